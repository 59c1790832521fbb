import { expect, it } from "vitest";
import { readFailingList, recordedCases } from "./cases.js";

const cases = recordedCases();
const failing = readFailingList();

it("lists only cases that exist, and can tell each from the others", () => {
  const ids = cases.map(({ id }) => id);
  expect([...failing.keys()].filter((id) => !ids.includes(id))).toEqual([]);
  expect(new Set(ids).size).toBe(ids.length);
});

for (const { id, run } of cases) {
  if (failing.has(id)) {
    it(`${id} (listed as failing)`, () => {
      expect(run(), "it passes now: take it off test/conformance/failing.txt").toBeDefined();
    });
  } else {
    it(id, () => {
      const failure = run();
      if (failure) expect.fail(failure);
    });
  }
}
