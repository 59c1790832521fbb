/** Random lines of BASIC that stand by themselves, by subject. */
import type { Dice } from "./dice.js";
import { Expressions } from "./expressions.js";

const COUNTERS = ["I", "J%", "E!"];

export class Statements {
  readonly expressions: Expressions;

  constructor(private readonly dice: Dice) {
    this.expressions = new Expressions(dice);
  }

  show(): string {
    return `LPRINT ${this.expressions.variable()};"/";${this.expressions.variable()}`;
  }

  assignment(): string {
    const { dice, expressions } = this;
    if (dice.oneIn(30)) return `${expressions.variable()}=${expressions.value(0)}`;
    if (dice.oneIn(3)) return `${expressions.stringVariable()}=${expressions.string()}`;
    return `${dice.oneIn(9) ? "LET " : ""}${expressions.numberVariable()}=${expressions.number(2)}`;
  }

  simple(): string {
    return this.dice.oneIn(2) ? this.show() : this.assignment();
  }

  literals(): string {
    const { dice, expressions } = this;
    return dice.any(
      () => `LPRINT ${expressions.constant()};-${expressions.constant()}`,
      () => `LPRINT VAL("${dice.any("", " ", "+")}${expressions.signedConstant()}${dice.any("", "", "X", ".5")}")`,
      () => `${dice.any("A", "C%", "E!")}=${expressions.signedConstant()}:LPRINT A;C%;E!`,
    );
  }

  calculation(): string {
    return this.dice.oneIn(4) ? this.assignment() : `LPRINT ${this.expressions.number(this.dice.between(1, 4))}`;
  }

  functions(): string {
    const { dice, expressions } = this;
    const [name, size] = dice.pick([
      ["A", 8],
      ["C%", 2],
      ["E!", 4],
    ]);
    const bytes = `FOR I=-3 TO ${size}-1:LPRINT PEEK(VARPTR(${name})+I);:NEXT:LPRINT`;
    return dice.any(
      () => `LPRINT ${expressions.approximation()}`,
      () => `LPRINT ${expressions.signedConstant()}${dice.pick("+-*/")}${expressions.signedConstant()}`,
      () => `${name}=${dice.between(1, 999)}.${dice.between(0, 99)}:${bytes}`,
    );
  }

  strings(): string {
    const { dice, expressions } = this;
    const name = expressions.stringVariable();
    const stretch = expressions.small(6) + dice.any("", () => `,${expressions.small(4)}`);
    const piece = `RIGHT$(${name}+STR$(I),${dice.between(1, 30)})`;
    return dice.any(
      () => `${name}=${expressions.string(3)}`,
      () => `LPRINT ${expressions.string(3)};"/"`,
      () => `${name}=${dice.any(expressions.text(), `${expressions.string(1)}+"WXYZ"`)}:LPRINT ${name}`,
      () => `MID$(${name},${stretch})=${dice.any(name, () => expressions.string())}:LPRINT ${name}`,
      () => `FOR I=0 TO ${dice.between(0, 60)}:S$(I MOD 11)=${piece}:NEXT:LPRINT S$(3);S$(7);${name}`,
    );
  }

  types(): string {
    const { dice, expressions } = this;
    const bounds = (): string => dice.several(1, 2, () => expressions.small(12)).join();
    return dice.any(
      () => `DEF${dice.any("INT", "SNG", "DBL", "INT", "SNG", "STR")} ${dice.any("A", "B", "A,I", "I-N", "A-Z", "M")}`,
      () => `DIM ${dice.several(1, 2, () => `${dice.any("M", "N", "N%", "N!", "S$")}(${bounds()})`).join()}`,
      () => this.loop(),
      () => this.assignment(),
      () => this.simple(),
      () => this.show(),
    );
  }

  loop(): string {
    const { dice } = this;
    const counter = dice.pick(COUNTERS);
    const bound = (): string => dice.between(-6, 6) + dice.any("", "", ".5");
    const step = dice.any("", "", " STEP 2", " STEP -1", " STEP -2", " STEP 1.5", " STEP -1.1");
    const head = `FOR ${counter}=${bound()} TO ${bound()}${step}`;
    const body = dice.any("", `A=A+${counter}`, `LPRINT ${counter};`, `N(ABS(${counter}))=${counter}`, "B=B+1");
    return dice.any(
      `${head}:${body}:NEXT:LPRINT ${counter};A`,
      `${head}:${body}:NEXT ${counter}:LPRINT ${counter};A`,
      `${head}:FOR K=1 TO 3:${body}:NEXT ${dice.any(`K,${counter}`, counter, `${counter},K`, ":NEXT")}:LPRINT B;K`,
      `FOR ${counter}=32764 TO ${dice.any("32766", "32767", "32768")}:${body}:NEXT:LPRINT ${counter}`,
    );
  }

  /** What follows LPRINT or the file number of PRINT. */
  printList(): string {
    const { dice, expressions } = this;
    const item = (): string =>
      dice.any(
        () => expressions.value(1),
        () => expressions.text(),
        () => expressions.signedConstant(),
        () => dice.any("LPOS(0)", `TAB(${expressions.small(50)})`),
      );
    const items = (): string => dice.several(0, 4, () => item() + dice.pick(";;,")).join("");
    return dice.any(
      () => `USING ${expressions.formatted()}`,
      () => items() + dice.any("", item, item, () => `USING ${expressions.formatted()}`),
    );
  }

  data(): string {
    const { dice, expressions } = this;
    const item = (): string =>
      dice.any(
        () => expressions.signedConstant(),
        () => expressions.text(),
        () => dice.any("", " X ", "AB C", "1E", "+7", "-5", '"A"B', 'A"B"', "12X", " 3 "),
      );
    const names = dice.several(1, dice.pick([1, 3]), () => expressions.variable());
    return dice.any(
      () => `DATA ${dice.several(1, 5, item).join()}${dice.any("", ":LPRINT 1")}`,
      () => `READ ${names.join()}:LPRINT ${names.join(';"/";')};"/"`,
    );
  }

  fileOutput(number: number): string {
    const { dice, expressions } = this;
    const item = (): string =>
      dice.any(
        () => expressions.signedConstant(),
        () => expressions.text(),
        () => `CHR$(34)+${expressions.text()}+CHR$(34)`,
        () => dice.any('","', "CHR$(10)", "CHR$(13)", "CHR$(9)", "CHR$(26)", `STRING$(${dice.between(250, 255)},65)`),
      );
    const items = (): string => dice.several(1, 3, item).join(dice.any(";", ",", ';",";')) + dice.any("", "", ";");
    return `PRINT#${number},${dice.any(items, items, () => this.printList())}`;
  }

  fileInput(number: number): string {
    const statement = this.dice.any(
      `INPUT#${number},${this.dice.any("A$", "A", "C%,A$", "A$,E!", "A$,A$")}`,
      `INPUT#${number},A$`,
      `LINE INPUT#${number},A$`,
      `A$=INPUT$(${this.expressions.small(9)},${this.dice.any("", "#")}${number})`,
    );
    return `${statement}:LPRINT LEN(A$);LEFT$(A$,30);"/";A;C%;E!;EOF(${number})`;
  }

  /** Any statement on files, in whatever state they are. */
  fileMisuse(): string {
    const { dice } = this;
    const number = dice.pick([0, 1, 1, 1, 2, 2, 3]);
    return dice.any(
      `OPEN "${dice.any("T", "U", "RAM:T.DO")}" FOR ${dice.any("INPUT", "OUTPUT", "APPEND")} AS ${number}`,
      dice.any("CLOSE", `CLOSE ${number}`, `CLOSE #1,#${number}`),
      () => this.fileOutput(number),
      () => this.fileInput(number),
    );
  }
}
