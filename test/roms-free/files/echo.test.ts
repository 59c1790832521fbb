import { describe, expect, it } from "vitest";
import { basicMachine, enter, press } from "../../support/machine.js";
import { secondsToTStates } from "../../support/time.js";

/** 400 Hz is no carrier and no leader, so the machine goes on listening. */
const tone = (now) => Math.floor(now / secondsToTStates(1 / 800)) % 2 === 0;

describe.each([
  ["the tape", "CLOAD", { cassette: { setMotor() {}, record() {}, play: tone } }],
  ["the telephone line", 'OPEN"MDM:7E1E"FOR INPUT AS 1', { phone: { write() {}, tone } }],
])("the beeper, while the machine listens to %s,", (_, command, source) => {
  function edgesInASecond(setting) {
    const machine = basicMachine();
    enter(machine, setting);
    press(machine, `${command}{ENTER}`);
    machine.run(secondsToTStates(1));
    let edges = 0;
    Object.assign(machine.board.peripherals, source, { speaker: { drive: () => edges++ } });
    machine.run(secondsToTStates(1));
    return edges;
  }

  it("follows it after SOUND ON", () => expect(edgesInASecond("SOUND ON")).toBeGreaterThan(200));
  it.each(["SOUND OFF", "POKE -188,1"])("is silent after %s", (setting) => expect(edgesInASecond(setting)).toBe(0));
});
