import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it, vi } from "vitest";
import { m100, scratchHome } from "../../support/home.js";
import { HAS_PTY } from "../../support/pty.js";
import { AS_FOUND, MAIN, PATIENCE, start } from "../../support/terminal.js";

describe.skipIf(process.platform === "win32")("the terminal", () => {
  it("goes on where it was after quitting, SIGTERM and kill -9", async () => {
    const home = scratchHome();
    const first = start();
    await first.shows(/MSTMND.BA/);
    first.type("\r");
    await first.shows(/Ok/);
    first.type("A=6:BEEP:?A+1\r");
    await first.shows(/ 7 /);
    expect(first.seen).toEqual({ raw: true, bells: 1 });
    first.resize(130, 30);
    await first.shows(/[⠁-⣿]/);
    expect((await m100("files", "rm", "MSTMND")).stderr).toContain("in use by another m100");
    first.type("\x1dq");
    expect(await first.ending()).toEqual({ status: 0, ...AS_FOUND });

    const second = start();
    await second.shows(/ 7 /);
    second.type("B=A*7:?B\r");
    await second.shows(/ 42 /);
    second.child.kill("SIGTERM");
    expect(await second.ending()).toEqual({ status: 143, ...AS_FOUND });

    const third = start();
    await third.shows(/ 42 /);
    third.type('OPEN"B"FOROUTPUTAS1:?#1,B\r');
    await vi.waitFor(
      async () => expect((await m100("files", "get", "B", "-o", "-")).stdout).toBe(" 42 \r\n"),
      PATIENCE,
    );
    third.child.kill("SIGKILL");
    await third.ending();
    expect((await m100("files", "rm", "B.DO", "--menu")).status).toBe(0);
    expect(readdirSync(home).sort()).toEqual(["machine.backup.json", "machine.json"]);
  }, 120_000);

  it("gives the terminal back while it is suspended, and remembers the pace", async () => {
    scratchHome();
    const first = start("--fresh");
    await first.shows(/MSTMND.BA/);
    first.child.kill("SIGTSTP");
    await first.shows(/^\s*$/);
    // The screen is cleared a moment before the process stops.
    await vi.waitFor(() => expect(`${execFileSync("ps", ["-o", "stat=", "-p", `${first.child.pid}`])}`).toMatch(/T/));
    first.child.kill("SIGCONT");
    await first.shows(/MSTMND.BA/);
    first.type("\x1dz");
    await first.shows(/FAST PACE/);
    expect(first.seen.raw).toBe(true);
    first.type("\x1dq");
    expect(await first.ending()).toEqual({ status: 0, ...AS_FOUND });
    await start("--fresh").shows(/FAST PACE/);
  });

  it("holds a key until the focus goes, and leaves neither kitty's keys nor its picture behind", async () => {
    scratchHome();
    const session = start("--fresh");
    await session.shows(/MSTMND.BA/);
    session.type("\r");
    await session.shows(/Ok/);
    session.type("\x1b[?0u\x1b[?31u\x1b[120;;120u");
    await session.shows(/xxxx/);
    session.type("\x1b[O\x15?6*7\r");
    await session.shows(/ 42 /);
    session.type("\x1b_Gi=1;OK\x1b\\\x1b[6;20;10t\x1b[?62;c");
    await vi.waitFor(() => expect(session.output()).toContain("a=T"), PATIENCE);
    session.child.kill("SIGTERM");
    expect(await session.ending()).toEqual({ status: 143, ...AS_FOUND });
    const switches = session.output().match(/\[>31u|\[<u|\?1049l|a=d/g);
    expect(switches).toEqual(["[>31u", "[<u", "a=d", "?1049l"]);
  }, 120_000);

  it("leaves the saved machine alone with --fresh, and the terminal as found after SIGHUP", async () => {
    const home = scratchHome();
    const session = start(
      "--fresh",
      fileURLToPath(new URL("../../conformance/cases/host-files/wrapped.100", import.meta.url)),
    );
    await session.shows(/WRAPPE.BA[\s\S]*joined/);
    session.child.kill("SIGHUP");
    expect(await session.ending()).toEqual({ status: 129, ...AS_FOUND });
    expect(readdirSync(home)).toEqual([]);
  });
});

it.skipIf(!HAS_PTY)("the terminal saves and ends cleanly when its window is closed", () => {
  const home = scratchHome();
  const closeOnceDrawn = `
import os, pty, sys
pid, window = pty.fork()
if pid == 0: os.execv(sys.argv[1], sys.argv[1:])
shown = b""
while b"2004h" not in shown: shown += os.read(window, 9999)
os.close(window)
print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))`;
  const status = execFileSync("python3", ["-c", closeOnceDrawn, process.execPath, "--import", "tsx", MAIN]);
  expect([`${status}`, readdirSync(home).sort()]).toEqual(["129\n", ["machine.backup.json", "machine.json"]]);
});

it("without a TTY, the terminal points to m100 run", async () => {
  scratchHome();
  expect(await m100()).toMatchObject({ status: 2, stderr: expect.stringContaining("m100 run") });
});
