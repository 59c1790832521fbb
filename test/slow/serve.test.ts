/** `m100 serve` in a process of its own, with the emulator as the Model 100. It all happens in real time. */
import { once } from "node:events";
import { rmSync, symlinkSync } from "node:fs";
import { connect } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { contentsOf, field, request } from "../emulator/devices/disk/client.js";
import { m100 } from "../support/home.js";
import { start } from "../support/process.js";
import { HAS_PTY, nullModemCable } from "../support/pty.js";
import { folderWith } from "../support/scratch.js";

const TEXT = "the quick brown fox\r\n".repeat(20);
const FILES = {
  "disk/long name.doc": TEXT,
  "disk/last.bas": '1 PRINT "the end"\n',
  "WORK.BA": [
    '1 OPEN"0:LONG_N"FOR INPUT AS 1:A$=INPUT$(200,1):FOR I=1 TO 220:B$=INPUT$(1,1):NEXT:CLOSE',
    '2 OPEN"0:COPY"FOR OUTPUT AS 1:PRINT#1,A$;:CLOSE',
    '3 NAME"0:COPY.DO"AS"0:NEW.DO":RUN"0:LAST"',
  ].join("\n"),
  "LIST.BA": "1 LFILES",
  "GET.BA": '1 RUN"COM:98N1ENN"',
  "loader.100": Buffer.from('1 PRINT ASC("\xff"):LFILES', "latin1"),
};

async function listening(...args: string[]) {
  const server = start(["serve", ...args, "--listen", "0"]);
  await server.shows(/listening on 127\.0\.0\.1:\d+\n/);
  return { server, port: Number(/127\.0\.0\.1:(\d+)/.exec(server.output())?.[1]) };
}

async function call(port: number) {
  const socket = connect(port, "127.0.0.1").on("error", () => {});
  onTestFinished(() => void socket.destroy());
  await once(socket, "connect");
  const ask = async (type: number, data: number[] = []): Promise<number> => {
    socket.write(Uint8Array.from(request(type, data)));
    return (await once(socket, "data"))[0][2];
  };
  return { socket, ask };
}

describe.skipIf(!HAS_PTY)("on a serial device", () => {
  /** The host's end is at `link`, as a USB adapter has the same name each time that it is plugged in. */
  async function plugIn(link: string) {
    const { ends, unplug } = await nullModemCable();
    onTestFinished(unplug);
    symlinkSync(ends[0], link);
    const pull = (): void => {
      rmSync(link);
      unplug();
    };
    return { port: ["--serial-device", ends[1]], pull };
  }

  it("serves drive 0:, says what moves, and goes on after the cable is pulled", async () => {
    const at = folderWith(FILES);
    const first = await plugIn(at("usb"));
    const server = start(["serve", at("disk"), "--device", at("usb")]);
    await server.shows("at 19200 baud");
    expect((await m100("run", at("WORK.BA"), ...first.port)).stdout).toContain("the end");
    expect(contentsOf(at("disk"))["NEW.DO"]).toBe(TEXT.slice(0, 200));
    await server.shows("read last.bas");
    expect(server.output()).toContain("long name.doc is LONG_N.DO on the disk");
    expect(server.output().match(/^(?!m100:).+/gm)).toEqual([
      "read long name.doc (LONG_N.DO), 420 bytes",
      "wrote COPY.DO, 200 bytes",
      "renamed COPY.DO to NEW.DO",
      "read last.bas (LAST.DO), 18 bytes",
    ]);

    first.pull();
    await server.shows("has gone; waiting");
    const second = await plugIn(at("usb"));
    await server.shows(/has gone.*serving on/s);
    expect((await m100("run", at("LIST.BA"), ...second.port)).stdout).toContain("LAST  .DO LONG_N.DO NEW   .DO");
  });
});

describe("on a TCP port", () => {
  it("serves drive 0:, and changes nothing if it is read-only", async () => {
    const at = folderWith(FILES);
    const before = contentsOf(at(""));
    const { server, port } = await listening(at("disk"), "--read-only");
    expect((await m100("run", at("WORK.BA"), "--serial-connect", `${port}`)).stdout).toContain("?IO Error in 2");
    await server.shows("COPY.DO: the disk is read-only");
    expect(contentsOf(at(""))).toEqual(before);
  });

  it("sends a loader as it is, once it is told to, and then serves", async () => {
    const at = folderWith(FILES);
    const { server, port } = await listening(at("disk"), "--bootstrap", at("loader.100"));
    const running = m100("run", at("GET.BA"), "--serial-connect", `${port}`);
    await server.shows(/RUN "COM:98N1ENN"\nThen press Enter/);
    server.child.stdin?.write("\n");
    expect((await running).stdout).toMatch(/ 255\nLAST {2}\.DO/);
  });

  it("serves one caller at a time, and each starts afresh", async () => {
    const at = folderWith(FILES);
    const before = contentsOf(at(""));
    const { port } = await listening(at("disk"));
    const first = await call(port);
    await first.ask(0, [...field("HALF.DO"), 0]);
    expect([await first.ask(1, [1]), await first.ask(4, [0x41])]).toEqual([0, 0]);
    await once((await call(port)).socket.resume(), "close");

    first.socket.resetAndDestroy();
    const next = await call(port);
    expect([await next.ask(4, [0x41]), await next.ask(2), await next.ask(5)]).toEqual([0x30, 0, 0x30]);
    expect(contentsOf(at(""))).toEqual(before);
  });
});

it("says what is wrong with its arguments", async () => {
  const at = folderWith({ ...FILES, empty: "\x1a", huge: "x".repeat(70_000) });
  const listen = [at("disk"), "--listen", "0"];
  const mistakes: [string[], string][] = [
    [[at("disk")], "--device PATH or --listen PORT"],
    [[at("none"), "--listen", "0"], "no such file or folder"],
    [[at("disk"), "--device", at("none")], "cannot open the serial device"],
    [[...listen, "--device", at("none")], "cannot be used with"],
    [[...listen, "--bootstrap", at("WORK.BA")], "LF alone"],
    [[...listen, "--bootstrap", at("empty")], "is empty"],
    [[...listen, "--bootstrap", at("huge")], "no loader"],
  ];
  for (const [args, cause] of mistakes) {
    expect(await m100("serve", ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
});
