/** Listings as dense and odd as those of the period, some with slips, on which the ROM judges checker and packer. */
import { check } from "../../../basic/check/check.js";
import { pack } from "../../../basic/rewrite/pack.js";
import { numberedSource } from "../../../basic/source/numbered.js";
import { bytesOf, scan } from "../../../basic/tokenizer.js";
import { insertTextFile } from "../../../emulator/files/index.js";
import { isAtPrompt } from "../../../emulator/machine/status.js";
import { basicMachine, press } from "../../support/machine.js";
import { secondsToTStates } from "../../support/time.js";
import { Dice } from "../generator/dice.js";

const LINES = 6;
const MARK = "~";

/** `>` stands for a later line, `§` for a number and `¤` for a string. */
const STATEMENTS = [
  ...["A=§", "LET AB1=§", "E=§", "D=§", "T=§", "G=§", "B(1)=§", "A$=¤", "S=¤", "S=§", "MID$(A$,1)=¤"],
  ...["LPRINT§;§", "LPRINT¤;§;¤;", "LPRINT§;¤;¤", "LPRINT¤§¤", "LPRINT;¤,;§", "LPRINTTAB(§);¤;TAB(9);§"],
  ...['LPRINT¤;USING"##";§;§;', 'LPRINT"open ', 'LPRINT"open', 'A$="a:b', "LPRINTA;AB;E;D;T;G;A$;S"],
  ...[
    "DEFSTRS",
    "DEFINTA-E,S",
    "DEF SNG S",
    "CLEAR99",
    "READA$:LPRINTA$",
    "READ A,A$:LPRINTA;A$;0",
    "RESTORE",
    "RESTORE>",
  ],
  ...[
    "DATA",
    "DATA 1, 2 ,",
    'DATA 3,"a:b" ,c',
    'DATA 4,5" d',
    'DATA 5, "e ',
    "DATA 6,it's",
    "DATA 7,a ELSE b",
    'DATA 8,"f"g, h',
    'DATA 9,a" , b"',
  ],
  ...["REM", "REM a:LPRINT1", "'IF:ELSE LPRINT2", 'REM"', "'x:DATA 0", "REMARK ELSE >"],
  ...[
    "GOTO>",
    "GO TO >",
    "GOTO> on",
    'GOTO>"',
    "GOTO>.5",
    "GOSUB900",
    "GOSUB 9 00 IF so",
    "GOSUB900,1",
    'GOSUB900"a:b"',
  ],
  ...["ON§GOTO>,>", "ON§GOTO>,,>", "ON§GOTO,>,", "ON§GOSUB900,900", "ON§GOSUB900 do it", "ON§GOTO>;>", "ON§GOTO>,>.>"],
  ...[
    "FORI=§TO2",
    "FOR J=1 TO § STEP 2",
    "NEXT",
    "NEXTI",
    "NEXTJ,I",
    "ERROR5",
    "A=1/0",
    "ONERRORGOTO950",
    "ONERRORGOTO0",
    "ONERRORGOTO",
  ],
  ...[
    "IF§THEN>",
    "IF§GOTO>",
    "IF§,THEN>",
    "IF§THEN GOTO>",
    "IF¤=¤THEN>ELSE>",
    "IF§THEN",
    "IF§THENELSE",
    "ELSE",
    "ELSE>",
    "END",
    "",
  ],
];
const NUMBERS = [
  "0",
  "1",
  "2",
  "1",
  "A",
  "ABC",
  "E",
  "D",
  "T",
  "G",
  "1.",
  ".",
  "1E",
  "1D0",
  "1 0",
  "2%",
  "1!",
  "-A",
  "(1)",
  "B(1)",
  "LEN(A$)",
  "NOT A",
  "T AND 1",
  "A OR E",
  "1 EQV 1",
  "A=>1",
  "A> <1",
  "ERR",
  "ERL=30",
  "ERL>25",
];
const STRINGS = ['"a"', '""', '" b "', '"\'"', '":"', '"ELSE"', "A$", "A $", "CHR$(65)", "STR$(A)", 'A$+"c"', "INKEY$"];

function oddListing(seed: number): string[] {
  const dice = new Dice(seed);
  const statement = (line: number): string => {
    const prefix = dice.oneIn(4) ? dice.any("IF§THEN", "IF § THEN ") : "";
    const text = (prefix + dice.pick(STATEMENTS))
      .replaceAll(">", () => String(10 * dice.between(line + 1, LINES + 1)))
      .replaceAll("§", () => dice.pick(NUMBERS))
      .replaceAll("¤", () => dice.pick(STRINGS));
    const pieces = [...scan(text)].map((piece) => piece.text + dice.any("", "", "", "", "", " "));
    if (dice.oneIn(25)) pieces.splice(dice.between(0, pieces.length), dice.between(0, 1), dice.pick(' ",;:(A1'));
    return dice.oneIn(8) ? pieces.join("").toLowerCase() : pieces.join("");
  };
  const joint = (): string => dice.any(":", ":", ":", ":", " : ", "::", "ELSE", " ELSE ", ":ELSE");
  const lines = Array.from({ length: LINES }, (_, index) => {
    const text = dice.several(1, 3, () => statement(index + 1)).reduce((line, next) => line + joint() + next);
    return `${10 * (index + 1)} ${text.trim() === "" || /^[\d ]/.test(text) ? ":" : ""}${text}`;
  });
  return [
    ...(dice.oneIn(4) ? [] : [`${dice.any("0", "5")} IFZ THENEND ELSEZ=1:ONERRORGOTO950`]),
    ...lines,
    `${10 * (LINES + 1)} ONERRORGOTO0:FORK=1TO9:READZ$:LPRINTZ$"|";:NEXT:END`,
    '900 LPRINT"sub":RETURN',
    '950 LPRINT"!"ERR:RESUMENEXT',
  ];
}

/** As the ROM takes the rows, without the importer's guesses at prose and broken lines. */
const sourceOf = (listing: readonly string[]) =>
  numberedSource(
    "",
    listing.map((text, index) => [{ file: "", row: index + 1, text, unknown: [] }]),
  );

const machine = basicMachine();
const fresh = machine.snapshot();

/** What a listing prints and the error that stops it, or nothing if it does not end soon. */
function outcomeOf(listing: readonly string[]): string | undefined {
  let printed = "";
  machine.restore(fresh);
  machine.board.peripherals.printer = { busy: false, print: (byte) => (printed += String.fromCharCode(byte)) };
  insertTextFile(machine, "X.DO", bytesOf(listing.map((line) => `${line}\r\n`).join("")));
  press(machine, 'RUN"X{ENTER}');
  if (!machine.runUntil(() => isAtPrompt(machine.status), secondsToTStates(1))) return undefined;
  return printed + (/\?(..) Error/.exec(machine.screenRows().join(""))?.[1].replace(/^/, "!") ?? "");
}

/** The errors at statements that the ROM gets through. A mark is printed before each, to be followed by a failure. */
function falseErrorsIn(listing: readonly string[]): string[] {
  const { diagnostics, program } = check(sourceOf(listing));
  return diagnostics.flatMap(({ severity, message, place: { row, start } }) => {
    if (severity !== "error" || /no line|line number/.test(message)) return [];
    const line = program.lines[row.row - 1];
    const head = row.text.length - line.text.length;
    const at = head + (line.statements.findLast((statement) => head + statement.start <= start)?.start ?? 0);
    // After THEN, a line's number takes no statement before it. A PRINT shows its items up to the mistake.
    if (/^\d|^GO ?TO|^LPRINT/i.test(row.text.slice(at))) return [];
    const marked = listing.with(row.row - 1, `${row.text.slice(0, at)}LPRINT"${MARK}";:${row.text.slice(at)}`);
    const outcome = outcomeOf(marked) ?? "";
    return new RegExp(`${MARK}(?!\\s*!)`).test(outcome) ? `${row.text}: ${message}` : [];
  });
}

export function judgeOddListings(seeds: readonly number[]) {
  const verdict = { judged: 0, falseErrors: [] as string[], changedByPacking: [] as string[] };
  for (const seed of seeds) {
    const listing = oddListing(seed);
    const before = outcomeOf(listing);
    if (before === undefined) continue;
    verdict.judged++;
    verdict.falseErrors.push(...falseErrorsIn(listing));
    const packed = pack(sourceOf(listing)).lines.map(({ number, text }) => `${number} ${text}`);
    const after = outcomeOf(packed);
    if (after !== before) verdict.changedByPacking.push([...listing, before, ...packed, after].join("\n"));
  }
  return verdict;
}
