import fc from "fast-check";
import { expect, it } from "vitest";
import { importFile } from "../../../emulator/files/index.js";
import { namesIn } from "../../../emulator/files/ram-file.js";
import { FileHistory, MOST_BYTES, MOST_ENTRIES } from "../../../emulator/runtime/saving/history.js";

const MINUTE = 60_000;
const memoryOf = (sizes) => ({
  files: Object.entries(sizes).map(([name, size]) => ({ name, type: "DO", bytes: Buffer.alloc(size, name) })),
  unsavedProgram: new Uint8Array(),
});

/** Looks at each state in turn, `interval` ms apart. */
function historyOf(states, interval) {
  const history = new FileHistory();
  for (const [index, state] of states.slice(1).entries()) {
    history.record(memoryOf(states[index]), memoryOf(state), index * interval, "machine");
  }
  return history.entries;
}

it("keeps a file that grows all the time once in ten minutes", () => {
  const entries = historyOf(
    Array.from({ length: 16 }, (_, minute) => ({ LOG: minute + 1 })),
    MINUTE,
  );
  expect(entries.map(({ files }) => files[0].bytes.length)).toEqual([11, 1]);
});

it("keeps a file that is cut to less than half, however soon", () => {
  const entries = historyOf([{ LOG: 1 }, { LOG: 2 }, { LOG: 900 }, { LOG: 3 }], MINUTE);
  expect(entries.map(({ files }) => files[0].bytes.length)).toEqual([900, 1]);
});

it("takes two programs that change at once for lost, and one for edited", () => {
  const programs = (...texts) => ({
    ...memoryOf({}),
    files: texts.map((text, index) => importFile(`P${index}.BA`, Buffer.from(`1 ${text}`)).file),
  });
  const lostOf = (after) => namesIn(new FileHistory().record(programs("END", "END"), after, 0, "machine"));
  expect([programs("CLS", "CLS"), programs("CLS", "END")].map(lostOf)).toEqual(["P0.BA, P1.BA", ""]);
});

it("takes a crash over several saves for one loss", () => {
  const entries = historyOf([{ A: 1, B: 2 }, { A: 0, B: 2 }, {}], 2000);
  expect(entries.map(({ files }) => namesIn(files))).toEqual(["A.DO, B.DO"]);
});

it("does not give up a loss for a work file, or for changes", () => {
  const work = Array.from({ length: 60 }, (_, index) => (index % 2 ? { WORK: index } : {}));
  const names = Array.from({ length: 30 }, (_, index) => `F${index}`);
  const changes = names.map((_, step) =>
    Object.fromEntries(names.map((name, index) => [name, index < step ? 901 : 900])),
  );
  const entries = historyOf([{ MINE: 20_000 }, ...work, ...changes], MINUTE);
  expect(namesIn(entries.at(-1).files)).toBe("MINE.DO");
});

it("stays within its bounds, and always has the latest loss", () => {
  const state = fc.dictionary(fc.constantFrom(..."ABCDEF"), fc.nat(5000), { noNullPrototype: true });
  fc.assert(
    fc.property(fc.array(state, { maxLength: 80, size: "max" }), (states) => {
      const entries = historyOf([...states, { LAST: 29_000 }, {}], 11 * MINUTE);
      expect(entries.length).toBeLessThanOrEqual(MOST_ENTRIES);
      expect(Buffer.concat(entries.flatMap(({ files }) => files.map(({ bytes }) => bytes))).length).toBeLessThanOrEqual(
        MOST_BYTES,
      );
      expect(namesIn(entries[0].files)).toBe("LAST.DO");
    }),
    { seed: 1, numRuns: 30 },
  );
});
