import { expect, it } from "vitest";
import { attachDrive } from "../../../../emulator/devices/disk/index.js";
import { MemoryStore } from "../../../../emulator/devices/disk/memory-store.js";
import { basicMachine, enter, press, waitForText } from "../../../support/machine.js";
import { T_STATES_PER_MS } from "../../../support/time.js";
import { request } from "./client.js";

function machineWithDrive() {
  const machine = basicMachine();
  return { machine, drive: attachDrive(machine, new MemoryStore()) };
}

it.each([
  ["9", 1280],
  ["8", 2560],
])("answers within TS-DOS's 30 ms, at the speed of COM:%s", (rate, byteTime) => {
  const { machine, drive } = machineWithDrive();
  enter(machine, `OPEN"COM:${rate}8N1D"FOR INPUT AS 1`);
  const askedAt = machine.now;
  for (const byte of request(7)) drive.plugs.serial.write(byte);
  const first = drive.due;
  expect(first - askedAt).toBeLessThan(3 * T_STATES_PER_MS);
  machine.run(first - machine.now + 100);
  expect(drive.due - first).toBe(byteTime);
  expect(enter(machine, "CLS:FOR I=1 TO 4:?ASC(INPUT$(1,1));:NEXT")).toEqual([" 18  1  0  236", "Ok"]);
});

it("counts as work while it answers", () => {
  const { machine } = machineWithDrive();
  const before = machine.now;
  enter(machine, "LFILES");
  expect(machine.devices.activeAt).toBeGreaterThan(before);
});

it("is not waited for by a copy of the machine", () => {
  const { machine } = machineWithDrive();
  enter(machine, 'OPEN"0:A"FOR OUTPUT AS 1');
  const copy = machine.clone();
  press(copy, "MENU{ENTER}");
  waitForText(copy, "Bytes free", 2);
});
