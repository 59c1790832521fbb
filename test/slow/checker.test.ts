import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { judge, mangled, sampleStatements } from "../basic/check/judge.js";
import { judgeOddListings } from "../basic/check/odd-listings.js";
import { expectSameBehaviour, packedListing, programsToRewrite } from "../basic/rewrite/behaviour.js";
import { GAMES, listing } from "../programs/game.js";
import { runScript } from "../support/machine.js";
import { folderWith } from "../support/scratch.js";

/** CHECKER_SEED picks other cases. */
const FIRST_SEED = Number(process.env.CHECKER_SEED ?? 1000);
const seeds = (count) => Array.from({ length: count }, (_, index) => FIRST_SEED + index);

const statements = sampleStatements();

it.each([
  ["recorded and generated", () => statements.flatMap((texts) => texts.slice(0, 150)), 50],
  ["mangled", () => seeds(5000).map((seed) => mangled(statements, seed)), 2000],
])("the checker agrees with the ROM on %s statements", (name, texts, fewestErrors) => {
  const { judged, syntaxErrors, falseErrors, missed } = judge(texts());
  console.log(`${name}: ${judged} judged, ${missed.length} of ${syntaxErrors} ?SN missed`, missed);
  expect(falseErrors).toEqual([]);
  expect(syntaxErrors).toBeGreaterThan(fewestErrors);
  expect(missed.length / syntaxErrors).toBeLessThan(0.02);
});

it("odd listings get no false error, and behave as before when they are packed", () => {
  const { judged, falseErrors, changedByPacking } = judgeOddListings(seeds(500));
  expect([...falseErrors, ...changedByPacking]).toEqual([]);
  expect(judged).toBeGreaterThan(450);
});

it("generated programs behave as before when they are packed, renumbered or given labels", () => {
  const programs = programsToRewrite(FIRST_SEED, 300);
  expect(programs.length).toBeGreaterThan(250);
  for (const [seed, program] of programs) expectSameBehaviour(seed, program);
});

it.each(GAMES)("%s follows its script when it is packed", (game) => {
  const script = readFileSync(new URL(`../programs/${game.toLowerCase()}.m100`, import.meta.url), "utf8");
  // To plant a secret, a script goes to a line by hand. A last line leads there, whatever number it gets.
  const entry = /GOTO \d+/.exec(script)?.[0] ?? "GOTO 65000";
  const packed = packedListing(...listing(game), `65000 ${entry}:GOTO 65000`);
  const path = folderWith({ [`${game}.BA`]: packed.join("\n") });
  runScript(script.replaceAll(entry, `GOTO ${packed.length}`), path("packed.m100"));
});
