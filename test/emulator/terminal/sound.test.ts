import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { PlayerSound } from "../../../emulator/terminal/sound.js";
import { scratchHome } from "../../support/home.js";
import { basicMachine, enter } from "../../support/machine.js";
import { PATIENCE } from "../../support/terminal.js";

function playing(players, isMuted = false) {
  const machine = basicMachine();
  const told: string[] = [];
  const sound = machine.devices.attach(new PlayerSound(machine, (text) => told.push(text), players));
  onTestFinished(() => sound.close());
  sound.isMuted = isMuted;
  sound.play();
  enter(machine, "SOUND 2793,25");
  sound.play();
  return { machine, sound, told };
}

describe.skipIf(process.platform === "win32")("live sound", () => {
  it("sends a tone at its pitch to the first player that is there", async () => {
    const file = join(scratchHome(), "samples");
    const { told } = playing(["m100-no-player", `tee ${file}`]);
    await vi.waitFor(() => expect(readFileSync(file).length).toBeGreaterThanOrEqual(2 * 8192), PATIENCE);
    const tenth = new Int16Array(new Uint8Array(readFileSync(file)).buffer, 4000, 4410);
    const cycles = tenth.filter((sample, at) => sample > 0 && tenth[at - 1] <= 0).length;
    expect(Math.abs(cycles - 88)).toBeLessThanOrEqual(1);
    expect(told).toEqual([]);
  });

  it("says once that no player works", async () => {
    const { machine, told } = playing(["false", "m100-no-player"]);
    await vi.waitFor(() => expect(told).toHaveLength(1), PATIENCE);
    enter(machine, "BEEP");
    expect(told).toEqual([expect.stringContaining("No sound")]);
  });

  it("starts a player for a BEEP, but not for the clicks of a resumed machine and a reset", () => {
    const machine = basicMachine().clone();
    const sound = machine.devices.attach(new PlayerSound(machine, () => {}, ["cat"]));
    onTestFinished(() => sound.close());
    enter(machine, "FOR I=1 TO 999:NEXT");
    machine.board.reset();
    machine.runToMenu();
    enter(machine, "BASIC");
    expect(sound.hasPlayer).toBe(false);
    enter(machine, "BEEP");
    expect(sound.hasPlayer).toBe(true);
  });

  it("starts no player while it is muted", () => {
    expect(playing(["cat"], true).sound.hasPlayer).toBe(false);
  });
});
