import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { PassThrough } from "node:stream";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { attachPorts } from "../../../../emulator/cli/options/port-options.js";
import { SerialLine } from "../../../../emulator/devices/serial-line.js";
import { exportText, listFiles } from "../../../../emulator/files/index.js";
import { until } from "../../../../emulator/machine/tasks.js";
import { DeviceLink } from "../../../../emulator/node/ports/device.js";
import { attachSerial } from "../../../../emulator/node/ports/serial.js";
import { parseAddress } from "../../../../emulator/node/ports/tcp.js";
import { receiveText, sendText } from "../../../../emulator/node/ports/transfer.js";
import { completePaced } from "../../../../emulator/node/real-time.js";
import { m100 } from "../../../support/home.js";
import { basicMachine, enter, menuMachine, press, screen, typeAhead, waitForText } from "../../../support/machine.js";
import { HAS_PTY, nullModemCable } from "../../../support/pty.js";
import { folderWith } from "../../../support/scratch.js";

const listing = (lines) =>
  Array.from({ length: lines }, (_, n) => `${n + 1} A=A+${n + 1}:REM the quick brown fox\r\n`).join("");

async function serve(onSocket) {
  const server = createServer((socket) => onSocket(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

/** A machine with ports, and a way to type on it and run it in step with the host until something holds. */
async function plugIn(machine, flags) {
  const told = [];
  const ports = await attachPorts(machine, flags, (message) => told.push(message));
  onTestFinished(ports.close);
  const runUntil = async (wanted, keys = "") => {
    const condition = typeof wanted === "string" ? () => screen(machine).join("\n").includes(wanted) : wanted;
    typeAhead(machine, keys);
    const met = await completePaced(machine, until(machine, condition, 1e8));
    expect(met, screen(machine).join("\n")).toBe(true);
  };
  return { told, runUntil };
}

describe("the line", () => {
  function lineTo(machine) {
    const sent = [];
    const line = new SerialLine(machine, {
      connected: true,
      write: (byte) => sent.push(byte),
      opened() {},
      setPaused() {},
    });
    return { line: machine.devices.attach(line), sent };
  }

  it.each(["E", "D"])("loses nothing of a burst that came before the port was opened, with flow control %s", (flow) => {
    const machine = basicMachine();
    const { line, sent } = lineTo(machine);
    line.push(Buffer.from(`${listing(200)}201 PRINT A\r\n\x1a`));
    press(machine, `RUN"COM:98N1${flow}"{ENTER}`);
    waitForText(machine, " 20100");
    expect(sent.includes(0x13)).toBe(flow === "E");
  });

  it("delivers at the emulated baud rate", () => {
    const machine = basicMachine();
    press(machine, 'OPEN"COM:38N1D"FOR INPUT AS 1:A$=INPUT$(90,1):PRINT"END"+"ED"{ENTER}');
    const start = machine.now;
    lineTo(machine).line.push(new Uint8Array(90).fill(65));
    waitForText(machine, "ENDED");
    expect((machine.now - start) / 2_457_600).toBeCloseTo(3.1, 0);
  });

  it("gives the modem a carrier", () => {
    const machine = menuMachine();
    const { line, sent } = lineTo(machine);
    line.push(Buffer.from("Welcome"));
    press(machine, "TELCOM{ENTER}{F4}");
    waitForText(machine, "Welcome");
    press(machine, "hi");
    expect(Buffer.from(sent).toString()).toContain("hi");
  });
});

describe("TCP", () => {
  it.each([
    ["2323", "127.0.0.1", 2323, false],
    ["tcp://localhost:1", "localhost", 1, false],
    ["[::1]:80", "::1", 80, false],
    ["telnet://bbs.example/", "bbs.example", 23, true],
  ])("reads the address %s", (text, host, port, telnet) => {
    expect(parseAddress(text)).toEqual({ host, port, telnet });
  });

  it.each(["", "host", "host:65536", "telnet://", "a b:1"])("refuses the address %j", (text) => {
    expect(() => parseAddress(text)).toThrow("not an address");
  });

  it("lets m100 run talk to a server, and wait for it longer than the screen stands still", async () => {
    const address = await serve((socket) => socket.once("data", () => setTimeout(() => socket.end("pong\r\n"), 400)));
    const program =
      '1 MAXFILES=2:OPEN"COM:98N1D"FOR OUTPUT AS 1:OPEN"COM:98N1D"FOR INPUT AS 2:PRINT#1,"ping":INPUT#2,A$:PRINT A$';
    const { status, stdout } = await m100(
      "run",
      folderWith({ "p.ba": program })("p.ba"),
      "--serial-connect",
      address,
      "--still",
      "0.3",
    );
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^pong\nOk/)]);
  });

  it("takes TELCOM to a Telnet server, reports a drop, and calls again", async () => {
    const sockets = [];
    const heard = [];
    const address = await serve((socket) => {
      sockets.push(socket.on("data", (bytes) => heard.push(...bytes)));
      socket.write(Buffer.from(`\xff\xfb\x01\xff\xfd\x18\xff\xfa\x18\x01\xff\xf0Call ${sockets.length}`, "latin1"));
    });
    const machine = menuMachine();
    press(machine, "TELCOM{ENTER}STAT 98N1D{ENTER}");
    const { told, runUntil } = await plugIn(machine, { serialConnect: `telnet://${address}` });
    await runUntil("\nCall 1", "{F4}");
    await runUntil(() => heard.length === 9, "x{ENTER}");
    expect(heard).toEqual([0xff, 0xfd, 0x01, 0xff, 0xfc, 0x18, 0x78, 0x0d, 0]);
    sockets[0].resetAndDestroy();
    await runUntil(() => told.length > 0);
    expect(told[0]).toMatch(/the connection with .* was dropped/);
    await runUntil("Call 2", "{F8}y{ENTER}{F4}");
  });

  it("listens on loopback, keeps output for the first caller, and turns away a second", async () => {
    const machine = basicMachine();
    const { told, runUntil } = await plugIn(machine, { serialListen: "0" });
    const port = Number(/listening on 127\.0\.0\.1:(\d+)/.exec(told[0])[1]);
    enter(machine, "1 END", 'SAVE"COM:98N1D"');
    const [received] = await once(connect(port, "127.0.0.1").setTimeout(5000), "data").then(async (first) => {
      await once(connect(port, "127.0.0.1").resume(), "close");
      return first;
    });
    expect(received[0]).toBe(0x31);
    await runUntil("Ok");
    await expect(attachPorts(basicMachine(), { serialListen: `${port}` }, () => {})).rejects.toThrow(
      "the port is in use",
    );
  });

  it.each([1, 12])(
    "gives the next caller just what is saved, after a LOAD of %i lines from one that has gone",
    async (lines) => {
      const machine = basicMachine();
      const { told, runUntil } = await plugIn(machine, { serialListen: "0" });
      const port = Number(/:(\d+)$/.exec(told[0])[1]);
      const sender = connect(port, "127.0.0.1");
      sender.end(`${listing(lines)}\x1a`, () => sender.destroy());
      await vi.waitFor(() => expect(told.at(-1)).toContain("closed by the other end"));
      await runUntil("\n 42", 'LOAD"COM:98N1E"{ENTER}SAVE"COM:98N1E"{ENTER}?6*7{ENTER}');
      let received = "";
      const receiver = connect(port, "127.0.0.1").on("data", (bytes) => (received += bytes));
      onTestFinished(() => void receiver.destroy());
      await vi.waitFor(() => expect(received).toBe(`${listing(lines)}\x1a`), 5000);
    },
  );

  it("says when nothing listens", async () => {
    const server = createServer();
    await once(server.listen(0, "127.0.0.1"), "listening");
    const serialConnect = `${server.address().port}`;
    await once(server.close(), "close");
    await expect(attachPorts(basicMachine(), { serialConnect }, () => {})).rejects.toThrow("nothing listens there");
  });
});

describe("a transfer", () => {
  it("stops at XOFF, goes on at XON, and gives up if that never comes", async () => {
    const line = new PassThrough();
    const written = [];
    vi.spyOn(line, "write").mockImplementation((bytes) => {
      if (written.push(...bytes) % 8 === 0) line.emit("data", [0x13]);
      if (written.length === 8) setTimeout(() => line.emit("data", [0x11]));
    });
    const { bytes, fault } = await sendText(line, Buffer.alloc(99), 19200, 100);
    expect([written.length, bytes.length, fault]).toEqual([16, 16, expect.stringContaining("never XON")]);
  });

  it("keeps what has come when the sender falls silent", async () => {
    const line = new PassThrough();
    line.write("\0ab\x11");
    const { bytes, fault } = await receiveText(line, 20, new AbortController().signal);
    expect([[...bytes], fault]).toEqual([[0x61, 0x62], expect.stringContaining("stopped before")]);
  });
});

it("a serial device has one handle at a time, and its handshake lines are the machine's", async () => {
  const log = [];
  const far = { cts: false, dsr: true };
  const open = async (_path, { dataBits }) => {
    log.push(`open ${dataBits}`);
    const logging = (word) => (value, done) => {
      log.push(`${word} ${Object.values(value)}`);
      done(null);
    };
    const close = (done) => logging("close")({}, done);
    const methods = { set: logging("set"), update: logging("update"), close, drain: (done) => done(null) };
    return Object.assign(new PassThrough(), methods, { isOpen: true, get: (done) => done(null, { ...far }) });
  };
  const machine = basicMachine();
  const link = new DeviceLink("device", (text) => log.push(text), open);
  onTestFinished((await attachSerial(machine, link)).close);
  const logOf = async (line, last) => {
    log.length = 0;
    enter(machine, line);
    await vi.waitFor(() => expect(log.at(-1)).toBe(last));
    return log;
  };
  expect(await logOf('OPEN"COM:38N1D"FOR OUTPUT AS 1', "update 300")).toContain("set true,true");
  expect(await logOf("CLOSE", "set false,false")).toHaveLength(1);
  await logOf('OPEN"COM:37E1D"FOR OUTPUT AS 1', "set true,true");
  expect(log.slice(-3, -1)).toEqual(["close ", "open 7"]);

  // Bit 4 of port BBh is CTS and bit 5 DSR, each low when asserted.
  expect(enter(machine, "CLS:?INP(187)AND 48")[0]).toBe(" 16");
  Object.assign(far, { cts: true, dsr: false });
  await vi.waitFor(() => expect(enter(machine, "CLS:?INP(187)AND 48")[0]).toBe(" 32"));
});

describe.skipIf(!HAS_PTY)("a serial device", () => {
  it("carries a program from m100 send to LOAD, and from SAVE to m100 receive", async () => {
    const { ends, unplug } = await nullModemCable();
    onTestFinished(unplug);
    const text = `${listing(20)}21 PRINT"é"\r\n`;
    const at = folderWith({ "out.ba": text });
    const machine = basicMachine();
    const { told, runUntil } = await plugIn(machine, { serialDevice: ends[0] });
    const cable = ["--device", ends[1], "--baud", "19200"];

    press(machine, 'LOAD "COM:98N1E"{ENTER}');
    // A change of the device's speed drops what is on its way, so that must be over first.
    const settled = machine.now + 2_000_000;
    await runUntil(() => machine.now > settled);
    const [sent] = await Promise.all([m100("send", at("out.ba"), ...cable, "--now"), runUntil('E"\nOk')]);
    expect(sent).toMatchObject({ status: 0, stdout: expect.stringContaining('LOAD "COM:98N1E"') });
    enter(machine, 'SAVE"P"', "CLS");
    expect(exportText(listFiles(machine)[0])).toBe(text.replaceAll("\r", ""));

    const receiving = m100("receive", at("in.ba"), ...cable, "--text");
    await vi.waitFor(() => expect(console.log).toHaveBeenCalled());
    await runUntil('E"\nOk', 'SAVE "COM:98N1E"{ENTER}');
    enter(machine, "CLS");
    expect(await receiving).toMatchObject({ status: 0, stdout: expect.stringContaining('SAVE "COM:98N1E"') });
    expect(readFileSync(at("in.ba"), "utf8")).toBe(text.replaceAll("\r", ""));

    unplug();
    await vi.waitFor(() => expect(told).toEqual([expect.stringContaining("has gone")]), 5000);
  });

  it("carries machine code from m100 send as a loader, and says how to keep it", async () => {
    const { ends, unplug } = await nullModemCable();
    onTestFinished(unplug);
    // At 60000: MVI A,'*'; RST 4; RET; then the bytes that COM: cannot carry.
    const code = Uint8Array.of(0x60, 0xea, 8, 0, 0x60, 0xea, 0x3e, 0x2a, 0xe7, 0xc9, 0x00, 0x11, 0x13, 0x1a);
    const machine = basicMachine();
    const { runUntil } = await plugIn(machine, { serialDevice: ends[0] });

    const settled = machine.now + 4_000_000;
    await runUntil(() => machine.now > settled, 'RUN "COM:98N1E"{ENTER}');
    const sending = m100("send", folderWith({ "STAR.CO": code })("STAR.CO"), "-d", ends[1], "--baud", "19200", "--now");
    const [{ stdout }] = await Promise.all([sending, runUntil("*\nOk")]);
    enter(machine, /SAVEM.*/.exec(stdout)[0]);
    expect(listFiles(machine)).toMatchObject([{ name: "STAR", type: "CO", bytes: code }]);
  });

  it("is for one m100 at a time", async () => {
    const { ends, unplug } = await nullModemCable();
    onTestFinished(unplug);
    await plugIn(basicMachine(), { serialDevice: ends[0] });
    expect(await m100("receive", folderWith()("new"), "-d", ends[0])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("another program is using it"),
    });
  });

  it("is refused in words when it is missing, as is a file that would be replaced", async () => {
    const at = folderWith({ old: "" });
    expect(await m100("send", "MSTMND.BA", "-d", at("none"))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("cannot open the serial device"),
    });
    expect((await m100("receive", at("old"), "-d", at("none"))).stderr).toContain("--force");
  });
});
