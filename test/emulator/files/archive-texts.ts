/** Seeded texts in the styles of a forum's library: listings in every state of repair, and documents with numbers. */
import type { Dice } from "../../basic/generator/dice.js";

const SENTENCES = [
  "This program keeps track of your checks and prints a report.",
  "It needs about § bytes free, and runs on the Model 100 or 102.",
  "Change line § if you have a serial printer.",
  "Uploaded by J. Doe [7§,§] on 12/§/85.",
  "Remove these lines before you load it into BASIC.",
  'Type RUN "CHECKS" and press ENTER (or pick it from the menu).',
  "If you find a bug, please leave me a message on the SIG.",
  "For more speed, delete lines § to § and all the REMs.",
  "Note: the data file must end in .DO; see CHECKS.DOC for details.",
  "I get an ?SN error in § whenever the modem is on at 300 baud.",
  "Call me at 555-§ after 6 pm, or write to § Main Street.",
  "Print quality is fair, and it costs $§.95 with 2 cables.",
  "Let me know how it goes!",
  "On a 24K machine there is room for § records, or § with no index.",
  "Data is saved on exit. Press F8 to end.",
];
const TITLES = [
  ...["CHECKS.100", "CHECKS.BA  Version 2.1", "3D MAZE", "8 QUEENS", "(c) 1985 J. Doe", "by J. Doe [7§,§]"],
  ...["----------", "**********", "====== cut here ======", "12/25/84", "1 May 1986", "§ bytes", "7§,§"],
  ...["Checksum = §,§", "PRINT SPOOLER", "Instructions:", "1. Load it", "2) Run it", "100 POKER", "Rev: 3"],
];
const CLOSINGS = [
  ...["Enjoy!", "THE END", "Have fun.", "<EOF>", "-- Bob", "(c) 1985 J. Doe", "----------", "Ok", "73 de W1AW"],
  ...["Press <CR> for more :", "Key <ENTER> to continue:", "DL 3 !", "Bob Smith 7§,§", "7§,§", "END OF FILE"],
  ...["' end of it", "***", "[end]", "NO CARRIER", "Checksum = §,§", "1987 was the year", "Good luck", "/ex"],
];
const PHRASES = [
  ...["Press any key to continue", "Enter the name of the file", "You have 3 tries left. Try again", "GAME OVER"],
  ...["Copyright 1984 by John Q. Public, 12 Elm Street", "Do you want to play again (Y/N)", "main loop"],
  ...["Amount: ", "1) Add  2) List  3) Quit", "PRINT THE REPORT AND RETURN TO THE MENU", "-".repeat(38)],
  ...["The Wumpus is in Room 12. It Smells Bad", "set up 10 arrays for use in line 200", "*** Top Ten ***"],
];
const STATEMENTS = [
  ...['PRINT "¤"', 'PRINT@§,"¤";A$;', 'INPUT "¤";N$', 'LINE INPUT "¤";L$', 'A$="¤"', "CLS", "BEEP", "RETURN"],
  ...["GOSUB >", "GOTO >", "FOR I=1 TO §", "FOR J=N TO § STEP -1", "NEXT", "NEXT I", "X=X+§", "POKE §,PEEK(§)"],
  ...["IF A>§ THEN >", "IF K$=CHR$(27) THEN > ELSE >", "IF X<§ AND Y=§ THEN X=0 ELSE Y=Y-1", "K$=INKEY$"],
  ...["ON K GOTO >,>,>,>,>", "LINE (§,§)-(X,Y),1,BF", "SOUND §,5", "OPEN F$ FOR INPUT AS 1", "CLOSE", "MENU"],
  ...["B$=MID$(A$,I,1)+STRING$(§,32)", "DIM A(§),B$(§)", "READ A,B$", "CALL §,0,§", "DEFINT A-Z", "CLEAR §"],
  ...['PRINT USING "###.##";T', "PRINT #1,A$", "SUM=SUM+AMT", "PRINT", "END", "IF EOF(1) THEN CLOSE", "MAXFILES=2"],
];
const LAST_STATEMENTS = ["REM ¤ ¤", "'¤", "DATA §,§,§,§,§,§,§,§,§,§,§,§,§,§,§,§,§,§,§,§", "DATA ¤,§,¤", 'PRINT "¤'];
const MISTAKES = [
  ...['PRNT "HELLO"', "RETRUN", "COLOR 7,0", "LOCATE 1,1:PRINT A", "IF A=1 GOSUB 100", "A=(B+1", "WEND", "FOR I=1"],
  ...["SWAP A,B", "NEXT I J", "DEF FNA(X)=X*2", "PRINT A$(1", "RANDOMIZE", "X+1=Y", "*** setup ***", "TOTAL=0"],
];
const GOODS = ["PRINTER CABLE", "DATA CASSETTE", "Line filter", "Disk drive", "KEY CAPS", "Power pack", "MODEM"];
const STEPS = ["Open the case", "Print the label", "Run the test", "Stop", "Remove the cover", "call mum", "Save it"];
const WIDTHS = [40, 64, 72, 80, 132];

function fill(dice: Dice, form: string): string {
  return form.replace(/§/g, () => `${dice.between(1, 10 ** dice.between(1, 4))}`);
}

/** A program as people wrote them: long lines with words in them, spaced or crunched. */
export function periodProgram(dice: Dice): string[] {
  const [step, length, isCrunched, isLower] = [
    dice.pick([1, 5, 10, 10]),
    dice.between(8, 30),
    dice.oneIn(2),
    dice.oneIn(8),
  ];
  const first = dice.pick([0, 1, 10, 100, 1000]);
  return Array.from({ length }, (_, index) => {
    const forms = dice.several(0, 5, () => dice.pick(STATEMENTS));
    if (forms.length === 0 || dice.oneIn(6)) forms.push(dice.pick(LAST_STATEMENTS));
    const spaced = forms.join(":").replace(/(?<=[ ,])>/g, () => `${first + step * dice.between(0, length - 1)}`);
    const code = fill(dice, isCrunched ? spaced.replaceAll(" ", "") : spaced);
    const text = (isLower ? code.toLowerCase() : code).replace(/¤/g, () => dice.pick(PHRASES));
    return `${first + step * index} ${text}`.slice(0, 250);
  });
}

function atColumn(line: string, width: number): string[] {
  return line.match(new RegExp(`.{1,${width}}`, "g")) ?? [];
}

/** The blank stays at the end of its row. */
function atWords(line: string, width: number): string[] {
  return line.match(new RegExp(`.{1,${width}}$|.{8,${width - 1}} |.{${width}}`, "g")) ?? [];
}

function paragraph(dice: Dice): string[] {
  const text = fill(dice, dice.several(1, 5, () => dice.pick(SENTENCES)).join(" "));
  return atWords(dice.oneIn(5) ? text.toUpperCase() : text, dice.pick(WIDTHS)).map((row) => row.trimEnd());
}

const titles = (dice: Dice): string[] => dice.several(1, 3, () => fill(dice, dice.pick(TITLES)));
const header = (dice: Dice): string[] => [...titles(dice), "", ...paragraph(dice)];
const wrapped = (dice: Dice, lines: string[], wrap = dice.pick([atColumn, atWords])): string[] => {
  const width = dice.pick(WIDTHS);
  return lines.flatMap((line) => wrap(line, width));
};

/** Each gives the rows of a file that holds these lines. */
export const LISTINGS: Record<string, (dice: Dice, lines: string[]) => string[]> = {
  clean: (_, lines) => lines,
  "blank rows": (_, lines) => lines.flatMap((line) => [line, ""]),
  "a title": (dice, lines) => [...titles(dice), ...dice.several(0, 1, () => ""), ...lines],
  "prose around": (dice, lines) => [...header(dice), "", ...lines, "", ...paragraph(dice)],
  "prose that touches": (dice, lines) => [...header(dice), ...lines, ...paragraph(dice)],
  "prose between": (dice, lines) => lines.toSpliced(lines.length >> 1, 0, "", ...paragraph(dice), ""),
  "comments between": (dice, lines) =>
    lines.flatMap((line) => (dice.oneIn(6) ? [dice.any("' ", "REM ", "# ", "// ") + dice.pick(PHRASES), line] : line)),
  "a closing row": (dice, lines) => [...lines, fill(dice, dice.pick(CLOSINGS))],
  "a closing row apart": (dice, lines) => [...lines, "", fill(dice, dice.pick(CLOSINGS))],
  capture: (dice, lines) => ["DL 3 !rea checks.100", "", "Ok", "list", ...lines, "Ok", dice.any("RUN", "", "DL 3 !")],
  "broken at a column": (dice, lines) => wrapped(dice, lines, atColumn),
  "broken at words": (dice, lines) => wrapped(dice, lines, atWords),
  "broken without blanks": (dice, lines) => wrapped(dice, lines, atWords).map((row) => row.trimEnd()),
  "broken here and there": (dice, lines) =>
    lines.flatMap((line) => (dice.oneIn(4) ? atColumn(line, dice.between(30, 130)) : line)),
  "broken, in prose": (dice, lines) => [...header(dice), "", ...wrapped(dice, lines), "", ...paragraph(dice)],
  "broken anywhere": (dice, lines) =>
    lines.flatMap((line) => {
      const column = dice.between(8, 200);
      return column < line.length ? [line.slice(0, column), line.slice(column)] : line;
    }),
  "broken, and prose touches": (dice, lines) => [...header(dice), ...wrapped(dice, lines), ...paragraph(dice)],
  "a statement to a row": (_, lines) => lines.flatMap((line) => line.split(/(?<=^[^"']{8,})(?=:[A-Z])/)),
  "prose or a prompt within": (dice, lines) =>
    lines.toSpliced(lines.length >> 1, 0, ...(dice.oneIn(2) ? paragraph(dice) : ["Press <CR> for more :"])),
  "a number alone": (dice, lines) => {
    const at = dice.between(1, lines.length);
    const number = Number.parseInt(lines[at - 1], 10) + 1;
    return lines[at]?.startsWith(`${number} `) ? lines : lines.toSpliced(at, 0, `${number}`);
  },
  unsorted: (dice, lines) => {
    const cut = dice.between(1, lines.length);
    return [...lines.slice(cut), ...lines.slice(0, cut)];
  },
};

/** Puts a mistake in place of a line, often the first or the last. */
export function withMistake(dice: Dice, lines: string[]): string[] {
  const at = dice.pick([0, lines.length - 1, ...dice.several(4, 4, () => dice.between(0, lines.length - 1))]);
  return lines.with(at, `${Number.parseInt(lines[at], 10)} ${dice.pick(MISTAKES)}`);
}

const numbered = (dice: Dice, step: number, row: () => string[]): string[] =>
  dice.several(3, 25, row).flatMap(([first, ...rest], index) => [`${(index + 1) * step} ${first}`, ...rest]);
const quoted = (dice: Dice): string[] => periodProgram(dice).slice(0, dice.between(0, 2));

export const DOCUMENTS: Record<string, (dice: Dice) => string[]> = {
  thread: (dice) => [
    ...dice
      .several(12, 25, () => [fill(dice, "#: § S3/Tech\n12-Mar-86  10:15:22\nFm: Al 7§,§\n"), ...paragraph(dice), ""])
      .flat(),
    ...quoted(dice),
    ...paragraph(dice),
  ],
  article: (dice) => [...header(dice), ...quoted(dice), ...dice.several(18, 30, () => ["", ...paragraph(dice)]).flat()],
  note: (dice) => [...header(dice), ...paragraph(dice)],
  catalogue: (dice) => numbered(dice, 100, () => [fill(dice, `${dice.pick(GOODS)}${dice.any("", "  §.95", ", $§")}`)]),
  "catalogue with notes": (dice) => numbered(dice, 100, () => [dice.pick(GOODS), ...paragraph(dice)]),
  steps: (dice) => numbered(dice, 1, () => [dice.pick(STEPS)]),
  "notes on lines": (dice) => numbered(dice, 10, () => paragraph(dice)),
  assembly: (dice) =>
    numbered(dice, 10, () => [
      fill(dice, dice.any("\tCALL §H", ";set up", "\tLXI H,§", "LOOP\tMOV A,M", "\tRET", "N\tEQU §")),
    ]),
  figures: (dice) => numbered(dice, 1, () => [fill(dice, dice.any("§,§,§", ",§,Smith", "§ §", "-§.5", ":§ pm"))]),
};
