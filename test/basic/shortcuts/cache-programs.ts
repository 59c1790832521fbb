/** Random programs with far more lines and variables than the caches have entries. */
import { MAX_LINE_NUMBER } from "../../../basic/tokenizer.js";
import { Dice } from "../generator/dice.js";

const TURNS = 250;

/** Jumps about among lines whose numbers may be near one another, far apart, or alike in their low byte. */
export function jumpingProgram(seed: number): string[] {
  const dice = new Dice(seed);
  const spacing = dice.pick([1, 10, 32, 256, 541]);
  const any = (): number => 10 + spacing * dice.between(0, 120);
  const numbers = [...new Set(dice.several(80, 80, any))].sort((a, b) => a - b);
  const target = (): number => (dice.oneIn(20) ? any() : dice.pick(numbers));
  const targets = (): string => dice.several(3, 3, target).join();
  return [
    `0 ON ERROR GOTO ${MAX_LINE_NUMBER}:GOTO ${numbers[0]}`,
    `1 C%=C%+1:IF C%<${TURNS} THEN RETURN ELSE END`,
    ...numbers.map((number) => `${number} LPRINT ${number};:GOSUB 1:ON C% MOD 4 GOTO ${targets()}`),
    `${MAX_LINE_NUMBER - 1} GOTO ${numbers[0]}`,
    `${MAX_LINE_NUMBER} LPRINT ERR;ERL:RESUME NEXT`,
  ];
}

/** Sets and reads variables whose names are alike, while they are moved, erased and given other types. */
export function variablesProgram(seed: number): string[] {
  const dice = new Dice(seed);
  const name = (): string => dice.pick("ABQZ") + dice.any("", "0", "8", "A", "Q") + dice.any("", "%", "!", "#", "$");
  const statement = (): string => {
    const variable = name();
    const value = dice.between(1, 999);
    return dice.oneIn(2) ? `LPRINT ${variable};` : `${variable}=${variable.endsWith("$") ? `"${value}"` : value}`;
  };
  const upheaval = (): string =>
    dice.any(
      `DEF${dice.any("INT", "SNG", "DBL")} ${dice.pick("ABQZ")}`,
      `OPEN "T" FOR APPEND AS 1:PRINT#1,SPACE$(${dice.between(0, 99)}):CLOSE`,
      `LPRINT ${name()}(1);`,
      () => (dice.oneIn(4) ? "CLEAR" : "LPRINT"),
    );
  const line = (): string => [...dice.several(8, 8, statement), upheaval()].join(":");
  return Array.from({ length: 50 }, (_, index) => `${index + 1} ${line()}`);
}
