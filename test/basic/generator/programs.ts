/** Whole programs made at random from BASIC's grammar. They print on the printer, and trap and print their errors. */
import { MAX_LINE_LENGTH } from "../../../basic/tokenizer.js";
import { Dice } from "./dice.js";
import { Statements } from "./statements.js";

const PROLOGUE = "1 CLEAR 900:MAXFILES=2:ON ERROR GOTO 900";
const LINE_STEP = 10;
const SUBROUTINES = [700, 710, 720];
const REPORT = '900 LPRINT "?"ERR;ERL';

class ProgramWriter {
  private readonly statements: Statements;
  private readonly length: number;

  constructor(private readonly dice: Dice) {
    this.statements = new Statements(dice);
    this.length = dice.between(10, 18);
  }

  /** How each kind of program makes the line that has an index. */
  readonly kinds = {
    literals: (): string => this.statements.literals(),
    expressions: (): string => this.statements.calculation(),
    functions: (): string => this.statements.functions(),
    strings: (): string => this.statements.strings(),
    types: (): string => this.statements.types(),
    formats: (): string => `LPRINT ${this.statements.printList()}`,
    control: (index: number): string => this.control(index),
    data: (): string =>
      this.dice.oneIn(7) ? `RESTORE ${this.dice.any("", this.lineFrom(0))}` : this.statements.data(),
    files: (index: number): string => this.fileStep(index),
    mixed: (index: number): string => this.mixed(index),
  };

  write(kind: ProgramKind): string[] {
    const body = Array.from({ length: this.length }, (_, index) => this.numbered(index, this.kinds[kind]));
    return [PROLOGUE, ...body, "699 END", ...this.subroutines(), ...this.handler()];
  }

  private numbered(index: number, make: (index: number) => string): string {
    const line = `${(index + 1) * LINE_STEP} ${make(index)}`;
    return line.length < MAX_LINE_LENGTH ? line : this.numbered(index, make);
  }

  /** The number of a line from an index on, or now and then of one that is missing. */
  private lineFrom(index: number): string {
    return `${this.dice.between(index + 1, Math.min(index + 6, this.length + 1)) * LINE_STEP}`;
  }

  private subroutines(): string[] {
    return [
      `${SUBROUTINES[0]} FOR K=1 TO 3:LPRINT K;:IF K=2 THEN RETURN ELSE NEXT`,
      `${SUBROUTINES[1]} ${this.statements.show()}:RETURN`,
      `${SUBROUTINES[2]} R%=R%+1:IF R% MOD 4 THEN GOSUB ${SUBROUTINES[2]}:LPRINT R%;`,
      `730 ${this.dice.any("", "", "NEXT:")}RETURN`,
    ];
  }

  private handler(): string[] {
    const { dice } = this;
    if (!dice.oneIn(6)) return [`${REPORT}:RESUME NEXT`];
    const second = dice.any("RESUME", "RESUME 0", "RESUME 50", "RESUME 5", "ON ERROR GOTO 0", "ERROR 77", "GOTO 920");
    return [REPORT, `910 X%=X%+1:IF X%=2 THEN ${second} ELSE RESUME NEXT`, "920 REM"];
  }

  private condition(index: number, depth: number): string {
    const { dice, statements } = this;
    const part = (): string =>
      dice.any(
        () => this.lineFrom(index + 1),
        () => dice.several(1, 2, () => statements.simple()).join(":"),
        () => (depth > 0 ? this.condition(index, depth - 1) : `GOSUB ${dice.pick(SUBROUTINES)}`),
      );
    const then = dice.oneIn(8) ? `GOTO ${this.lineFrom(index + 1)}` : `THEN ${part()}`;
    return `IF ${statements.expressions.number(1)} ${then}${dice.any("", () => ` ELSE ${part()}`)}`;
  }

  private control(index: number): string {
    const { dice, statements } = this;
    const choice = statements.expressions.small(3);
    return dice.any(
      () => this.condition(index, 2),
      () => this.condition(index, 0),
      () => statements.loop(),
      () => statements.simple(),
      () => `ON ${choice} GOTO ${dice.several(1, 3, () => this.lineFrom(index + 1)).join()}:LPRINT ${index}`,
      () => `${dice.any("GOSUB", `ON ${choice} GOSUB 710,`)} ${dice.pick(SUBROUTINES)}:LPRINT ${index}`,
      () => dice.any(`FOR ${dice.any("L", "L%", "P")}=1 TO 2`, "NEXT", "NEXT L", "NEXT P,L", "RETURN"),
      () => dice.any(`ERROR ${dice.between(0, 60)}`, "LPRINT ERR;ERL", "REM :LPRINT 1", "LPRINT 2'3", "::"),
    );
  }

  /** Writes a file, adds to it and reads it. */
  private fileStep(index: number): string {
    const { dice, statements } = this;
    const half = this.length >> 1;
    if (index === 0) return 'OPEN "T" FOR OUTPUT AS 1';
    if (index === half - 2) return 'CLOSE:OPEN "T" FOR APPEND AS #1';
    if (index === half) return 'CLOSE 1:OPEN "T" FOR INPUT AS 1';
    if (dice.oneIn(8)) return statements.fileMisuse();
    return index < half ? statements.fileOutput(1) : statements.fileInput(1);
  }

  /** Statements of any kinds, some typed without blanks. */
  private mixed(index: number): string {
    const { dice } = this;
    const line = dice.several(1, 2, () => dice.pick(Object.values(this.kinds))(index)).join(":");
    return dice.oneIn(3) ? line.replace(/("[^"]*")| /g, "$1") : line;
  }
}

export type ProgramKind = keyof ProgramWriter["kinds"];

export const PROGRAM_KINDS = Object.keys(new ProgramWriter(new Dice(0)).kinds) as ProgramKind[];

/** The lines of a program. The same seed gives the same program; by default the seeds take the kinds in turn. */
export function randomProgram(seed: number, kind = PROGRAM_KINDS[seed % PROGRAM_KINDS.length]): string[] {
  return new ProgramWriter(new Dice(seed)).write(kind);
}
