import { Drive } from "../../../emulator/devices/disk/drive.js";
import { MemoryStore } from "../../../emulator/devices/disk/memory-store.js";
import { SerialDrive } from "../../../emulator/devices/disk/serial-drive.js";
import { fullName, listFiles } from "../../../emulator/files/index.js";
import type { Machine } from "../../../emulator/machine/machine.js";
import { basicMachine, enter } from "../../support/machine.js";

const latin1 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("latin1");

/** `10 PRINT 7` and `20 PRINT"B"`, as they are stored from 8001h. */
export const TOKENS = '\x09\x80\x0a\x00\xa3 7\x00\x12\x80\x14\x00\xa3"B"\x00';
/** At 60000, and entered there: MVI A,'*'; RST 4; RET. */
export const CODE = "\x60\xea\x04\x00\x60\xea\x3e*\xe7\xc9";

/** A machine in BASIC with a drive. `tamper` may change the drive's replies, which it is given with their count from 0. */
export function withDisk(files: Record<string, string> = {}, machine: Machine = basicMachine()) {
  const store = new MemoryStore(Object.entries(files).map(([name, text]) => [name, Buffer.from(text, "latin1")]));
  const drive = new Drive(store);
  const receive = drive.receive.bind(drive);
  const rig = {
    machine,
    store,
    drive,
    replies: 0,
    tamper: (reply: number[], _count: number): number[] => reply,
    disk: () => Object.fromEntries(store.list("").map(({ name }) => [name, latin1(store.read(name))])),
    ram: () => Object.fromEntries(listFiles(machine).map((file) => [fullName(file), latin1(file.bytes)])),
    /** What a line prints, without the `Ok`. */
    say: (line: string): string[] => enter(machine, `CLS:${line}`).slice(0, -1),
  };
  drive.receive = (byte, now) => {
    const reply = receive(byte, now);
    return reply.length > 0 ? rig.tamper(reply, rig.replies++) : reply;
  };
  machine.devices.attach(new SerialDrive(machine.board, drive));
  return rig;
}
