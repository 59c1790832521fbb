/** BASIC's expressions in commands. The parser reads them, and the ROM works them out. */
import { parseLine } from "../../basic/syntax/parse.js";
import { replaceSpans, type Statement, type Variable, walkStatement } from "../../basic/syntax/tree.js";
import { KEYWORDS } from "../../basic/tokens.js";
import { InputError } from "../common/input-error.js";
import { machineCodes, readable } from "../files/characters.js";
import { TypeMismatch } from "./basic-copy.js";
import { type BasicValue, elementValue, variablesNamed } from "./basic-variables.js";
import type { DebugSession } from "./session.js";

/** What only the assembler's expressions have: a character, a hex number, a byte of memory, C's operators. */
const CODE_SYNTAX = /'|\b\d[\da-f]*h\b|\b0x|(?:^|[^\w$%!#\s]|\bword)\s*\[|&&|\|\||<<|>>/i;
const REFERENCE = /^[a-z][a-z\d]*[%$!#]?\s*(?:\(.*\))?$/i;
const ASSIGNED = "A=";

const withoutStrings = (text: string): string => text.replace(/"[^"]*"?/g, '""');

/** Whether a word means one of BASIC's variables just now, rather than a register or a name. */
export function meansVariable(session: DebugSession, text: string): boolean {
  const name = /^[a-z\d]*/i.exec(text)?.[0] ?? "";
  const isPlainWord = name === text;
  if (!REFERENCE.test(text) || /^(?:high|low|not)$/i.test(name) || (isPlainWord && session.level === "code"))
    return false;
  return !isPlainWord || !isCodeName(session, name);
}

function isCodeName({ names, machine }: DebugSession, word: string): boolean {
  const isBasicWord = word.length <= 2 || KEYWORDS.includes(word.toUpperCase()) || /^MAX(?:RAM|FILES)$/i.test(word);
  return !isBasicWord && names.valueOf(word) !== undefined && !isVariable(machine.memory, word);
}

function isVariable(memory: Uint8Array, word: string): boolean {
  return parseLine(`${word}=0`).problems.length === 0 && variablesNamed(memory, word).length > 0;
}

/** At a stop in BASIC an expression is BASIC's unless it shows otherwise; in machine code the reverse. */
export function meansBasic(session: DebugSession, text: string): boolean {
  const code = withoutStrings(text);
  if (session.level === "code") return /\w\$/.test(code) || meansVariable(session, text.split(/[<>=]|!=/)[0].trim());
  const words = code.match(/(?<![\w$'])[a-z_]\w*(?![\w$%!#(])/gi) ?? [];
  if (!CODE_SYNTAX.test(code) && !words.some((word) => isCodeName(session, word))) return true;
  // Or A+0AH would quietly be taken for the register A, plus ten.
  const variable = words.find(
    (word) => session.names.valueOf(word) === undefined && isVariable(session.machine.memory, word),
  );
  if (variable)
    throw new InputError(`${variable} is a variable here, and ${text} is not BASIC: view code for registers`);
  return false;
}

/** Gives it as machine text, and its variables. */
function parseAssignment(text: string, shown: string): { line: string; variables: Variable[]; statement: Statement } {
  const spelled = text.replace(/"[^"]*"?|==|(?<![a-z\d])!=/gi, (sign) => ({ "==": "=", "!=": "<>" })[sign] ?? sign);
  const line = String.fromCharCode(...machineCodes(spelled));
  const { statements, problems } = parseLine(line);
  if (problems.length > 0) throw new InputError(`${shown}: ${problems[0].message}`);
  if (statements.length !== 1 || statements[0].name !== "LET") throw new InputError(`${shown}: give one value`);
  const variables: Variable[] = [];
  walkStatement(statements[0], (node) => node.kind === "variable" && variables.push(node));
  return { line, variables, statement: statements[0] };
}

/** A name without a suffix means the double if there is one, and else whichever of these types exists. */
function withSuffixes(line: string, variables: readonly Variable[], memory: Uint8Array, suffixes: string): string {
  const ends = variables
    .filter(({ suffix }) => suffix === "")
    .map((node) => ({ ...node, start: node.nameEnd, end: node.nameEnd }));
  return replaceSpans(line, ends, ({ name, subscripts = [] }) => {
    const found = variablesNamed(memory, name).find(({ sizes }) => sizes.length === subscripts.length);
    return [...suffixes].find((suffix) => found?.name.endsWith(suffix)) ?? "";
  });
}

/** Only the ROM knows what DEFSTR has done, so where one reading mixes strings and numbers the next is tried. */
function firstThatFits<Result>(shown: string, [reading, ...others]: readonly (() => Result)[]): Result {
  try {
    return reading();
  } catch (error) {
    if (error instanceof TypeMismatch && others.length > 0) return firstThatFits(shown, others);
    throw error instanceof InputError ? new InputError(`${shown}: ${error.message}`) : error;
  }
}

/** The types that a bare name is tried as, in turn. */
const READINGS = ["%!", "", "%!$"];

export function isExpression(text: string): boolean {
  return parseLine(ASSIGNED + text).problems.length === 0;
}

function basicExpression({ machine, copy }: DebugSession, text: string): () => BasicValue {
  const { line, variables } = parseAssignment(ASSIGNED + text, text);
  return () =>
    firstThatFits(
      text,
      READINGS.flatMap((suffixes) =>
        (["#", "$"] as const).map((kind) => () => {
          const expression = withSuffixes(line, variables.slice(1), machine.memory, suffixes).slice(ASSIGNED.length);
          return copy.evaluate(expression, kind);
        }),
      ),
    );
}

/** A variable or an element is read where it lies, and is undefined if it does not exist. */
export function basicValue(session: DebugSession, text: string): () => BasicValue | undefined {
  const { line, statement } = parseAssignment(ASSIGNED + text, text);
  const { value } = statement.operands[0];
  if (value.kind !== "variable") return basicExpression(session, text);
  const subscripts = (value.subscripts ?? []).map(({ value: { start, end } }) =>
    basicExpression(session, readable(line.slice(start, end))),
  );
  return () =>
    elementValue(
      session.machine.memory,
      value.name + value.suffix,
      subscripts.map((subscript) => Math.trunc(Number(subscript()))),
    );
}

export function basicCondition(session: DebugSession, text: string): () => boolean {
  const evaluate = basicExpression(session, text);
  return () => {
    const value = evaluate();
    if (typeof value === "string") throw new InputError(`${text} is a string, and no test`);
    return value !== 0;
  };
}

/** Gives the variable's name as it was written. */
export function assignVariable(session: DebugSession, text: string): string {
  const { line, variables, statement } = parseAssignment(text, text);
  const assign = (suffixes: string) => () =>
    session.copy.assign(withSuffixes(line, variables, session.machine.memory, suffixes), session.isBetweenStatements);
  firstThatFits(text, READINGS.slice(0, -1).map(assign));
  const { start, end } = statement.targets[0].value;
  return readable(line.slice(start, end));
}
