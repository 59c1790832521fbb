import { afterEach, expect, it } from "vitest";
import { Model100 } from "../../../emulator/index.js";
import { MODEL_100 } from "../../../emulator/machine/models/model-100.js";

const { board, tick } = MODEL_100;
afterEach(() => void Object.assign(MODEL_100, { board, tick }));

function countForTenSeconds() {
  const machine = new Model100();
  machine.type('{ENTER}TIME$="00:00:00":FOR I=1 TO 1E9:A=I/3:NEXT{ENTER}');
  machine.run(10);
  machine.type("{BREAK}CLS:?TIME$:?I{ENTER}");
  machine.waitForText(/^ \d+$/);
  const [time, count] = machine.screen();
  return { time, count: Number(count) };
}

it("takes the clock rate from the machine's description", () => {
  const usual = countForTenSeconds();
  Object.assign(MODEL_100, { board: { ...board, clockRate: 2 * board.clockRate }, tick: 2 * tick });
  const doubled = countForTenSeconds();
  expect(doubled.time).toBe(usual.time);
  // The ticks take no more T-states than before.
  expect(doubled.count / usual.count).toSatisfy((ratio) => ratio > 2 && ratio < 2.2);
});
