/** Holds the checker to the ROM, on statements from the recorded cases and the generator, as they are and mangled. */
import { readdirSync, readFileSync } from "node:fs";
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import { check } from "../../../basic/check/check.js";
import { numberedSource } from "../../../basic/source/numbered.js";
import { parseLine } from "../../../basic/syntax/parse.js";
import { bytesOf, scan, textOf, tokenize } from "../../../basic/tokenizer.js";
import { KEYWORDS } from "../../../basic/tokens.js";
import { insertTextFile } from "../../../emulator/files/index.js";
import { basicMachine, enter, press } from "../../support/machine.js";
import { secondsToTStates } from "../../support/time.js";
import { Dice } from "../generator/dice.js";
import { randomProgram } from "../generator/programs.js";

const CASES = new URL("../../conformance/cases/", import.meta.url);
const ROOM = "#".repeat(200);

/** It waits until line 10 is filled in, with a file open each way, items to read, and a loop and a subroutine open. */
const BENCH = [
  '1 MAXFILES=3:OPEN"O"FOR OUTPUT AS 1:OPEN"X"FOR INPUT AS 2:CLS:GOSUB 2:END',
  "2 FOR I=1 TO 1:PRINT INPUT$(1)",
  `10 ${ROOM}`,
  "20 END",
  "30 DATA 1,2,3,4,5,6,7,8,9",
];

class Bench {
  private readonly machine = basicMachine();
  private readonly waiting;
  private readonly room: number;

  constructor() {
    const { machine } = this;
    insertTextFile(machine, "X.DO", bytesOf(BENCH.map((line) => `${line}\r\n`).join("")));
    enter(machine, 'RUN"X');
    const start = machine.readWord(SYSTEM_RAM.PROGRAM_START);
    this.room = start + textOf(machine.memory.subarray(start, start + 400)).indexOf(ROOM);
    this.waiting = machine.snapshot();
  }

  /** The code of the error in line 10, "ok", or undefined if the statement goes on waiting or leaves BASIC. */
  run(text: string): string | undefined {
    const { machine } = this;
    const tokens = tokenize(text);
    machine.restore(this.waiting);
    machine.board.peripherals.printer = { busy: false, print() {} };
    machine.memory.fill(" ".charCodeAt(0), this.room, this.room + ROOM.length);
    machine.memory.set(tokens, this.room + ROOM.length - tokens.length);
    press(machine, "{ENTER}");
    const hasEnded = () => machine.screenRows().some((row) => row.startsWith("Ok"));
    if (/INPUT/i.test(text) && !machine.runUntil(hasEnded, secondsToTStates(0.1))) press(machine, "1,1,1{ENTER}");
    if (!machine.runUntil(hasEnded, secondsToTStates(0.5))) return undefined;
    return /\?(..) Error in 10\b/.exec(machine.screenRows().join(""))?.[1] ?? "ok";
  }
}

function recordedLines(): string[] {
  const scripts = readdirSync(CASES, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".m100"));
  const rows = scripts.sort().flatMap((name) => readFileSync(new URL(name, CASES), "utf8").split("\n"));
  return rows.flatMap((row) => /^(?:line \d*|\|\d+ )([ -z]+)$/.exec(row)?.[1] ?? []);
}

/** By the name of the statement, so that rare ones are tried as often as PRINT. */
export function sampleStatements(): string[][] {
  const generated = Array.from({ length: 60 }, (_, seed) =>
    randomProgram(seed).map((line) => line.replace(/^\d+ /, "")),
  );
  const byName = new Map<string, Set<string>>();
  for (const text of [...recordedLines(), ...generated.flat()]) {
    for (const { name, start, end } of parseLine(text).statements) {
      if (end - start < ROOM.length / 2) byName.set(name, (byName.get(name) ?? new Set()).add(text.slice(start, end)));
    }
  }
  return [...byName.values()].map((texts) => [...texts]);
}

export function mangled(statements: string[][], seed: number): string {
  const dice = new Dice(seed);
  const pieces = [...scan(dice.pick(dice.oneIn(4) ? statements.flat() : dice.pick(statements)))].map(
    ({ text }) => text,
  );
  for (let changes = dice.between(1, 2); changes > 0; changes--) {
    const added = dice.any("", "", dice.pick(KEYWORDS), dice.pick(pieces) ?? "", dice.pick(',;()[]"$%#@.=-&AEMRB10 '));
    pieces.splice(dice.between(0, pieces.length), added ? dice.between(0, 1) : 1, added);
  }
  return pieces.join("");
}

/** These can wreck the machine before their own mistake is met, or keep keys from being read. */
const UNSAFE = /CALL|POKE|OUT(?!PUT)|POWER|CAS:|CLOAD|CSAVE|SOUND.*,/i;

export function judge(texts: readonly string[]) {
  const bench = new Bench();
  const verdict = { judged: 0, syntaxErrors: 0, falseErrors: [] as string[], missed: [] as string[] };
  for (const text of texts) {
    const source = numberedSource("", [[{ file: "", row: 1, text: `10 :${text}`, unknown: [] }]]);
    const { diagnostics, program } = check(source);
    const errors = diagnostics.filter(
      ({ severity, message }) => severity === "error" && !/no line|line number/.test(message),
    );
    // A mistake after the first statement may lie on a way that is not taken.
    const first = program.lines[0].statements[0];
    const isCertain = errors.some(({ place }) => place.start - "10 ".length <= first.end);
    const outcome = UNSAFE.test(text) && !isCertain ? undefined : bench.run(text);
    if (outcome === undefined) continue;
    verdict.judged++;
    if (outcome === "SN") verdict.syntaxErrors++;
    if (outcome === "SN" && errors.length === 0) verdict.missed.push(text);
    if (outcome === "ok" && isCertain) verdict.falseErrors.push(`${text}: ${errors[0].message}`);
  }
  return verdict;
}
