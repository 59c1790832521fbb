import { listTokens } from "../../basic/lister.js";
import { DIRECT_MODE, type ProgramLine } from "../../basic/program.js";
import { textOf } from "../../basic/tokenizer.js";
import { tokenOf } from "../../basic/tokens.js";
import { readable } from "../files/characters.js";
import type { Machine } from "../machine/machine.js";
import { currentProgram } from "../runtime/program-rows.js";
import { checkBasicIsKnown, type Statement } from "./basic-tracker.js";
import { type BasicVariable, basicVariables, elementCount, formatValue, valueAt } from "./basic-variables.js";
import { profileRows, type Row } from "./code-views.js";
import type { Debugger } from "./debugger.js";

const ELEMENTS_IN_A_SUMMARY = 12;
/** Longer than suits a row of the profile. */
const LONG_TEXT = /^(.{42}).{4,}/u;
const REM = String.fromCharCode(tokenOf("REM"));
const STATEMENT = new RegExp(`^(?:[^:"${REM}]|"[^"]*"?|${REM}.*)*`, "s");

const spelled = (tokens: Uint8Array): string => readable(listTokens(tokens)).replaceAll("\t", " ");

export function programLines(machine: Machine): ProgramLine[] {
  checkBasicIsKnown(machine);
  return currentProgram(machine);
}

function statementTokens(memory: Uint8Array, { address }: Statement): Uint8Array {
  const rest = memory.subarray(address, memory.indexOf(0, address));
  // A line that is all remark starts with the apostrophe's colon.
  return rest.subarray(0, STATEMENT.exec(textOf(rest))?.[0].length || rest.length);
}

export function describeStatement(session: Debugger, statement: Statement): string {
  return `${session.lineName(statement.line)}: ${spelled(statementTokens(session.machine.memory, statement)).trim()}`;
}

export function lineRow(
  { machine, basic: { statement }, breakpoints }: Debugger,
  { number, tokens }: ProgramLine,
): Row {
  const row: Row = { text: `${number} ${spelled(tokens)}`, hasBreakpoint: breakpoints.marks.line[number] !== 0 };
  if (statement?.line !== number) return row;
  const before = tokens.subarray(0, statement.address - (tokens.byteOffset - machine.memory.byteOffset));
  const start = [...`${number} ${spelled(before)}`].length;
  return {
    ...row,
    isCurrent: true,
    span: [start, start + [...spelled(statementTokens(machine.memory, statement))].length],
  };
}

/** The running statement and the GOSUBs that led to it. */
function openStatements(session: Debugger): string[] {
  const { statement, callers } = session.basic;
  return statement ? [statement, ...callers.toReversed()].map((one) => describeStatement(session, one)) : [];
}

export function gosubRows(session: Debugger): string[] {
  const rows = openStatements(session).map((place, index) => `${index === 0 ? "at" : "called from"} ${place}`);
  return rows.length > 0 ? rows : ["No BASIC program is running."];
}

/** How BASIC has come to the machine code that runs, if it has. */
export function basicCallerRows(session: Debugger): string[] {
  return session.machine.line === undefined ? [] : openStatements(session).map((place) => `called from ${place}`);
}

function summary(memory: Uint8Array, variable: BasicVariable): string {
  const { name, sizes } = variable;
  const length = Math.min(elementCount(variable), ELEMENTS_IN_A_SUMMARY);
  const values = Array.from({ length }, (_, element) => formatValue(valueAt(memory, variable, element)));
  const bounds = sizes.length > 0 ? `(${sizes.map((size) => size - 1).join(",")})` : "";
  return `${name}${bounds} = ${values.join(", ")}${length < elementCount(variable) ? ", ..." : ""}`;
}

/** A row for each variable; an array has its bounds and its first elements. */
export function variableRows(memory: Uint8Array): string[] {
  return basicVariables(memory).map((variable) => summary(memory, variable));
}

/** A row for each element. */
export function elementRows(memory: Uint8Array, variable: BasicVariable): string[] {
  return Array.from({ length: elementCount(variable) }, (_, element) => {
    let rest = element;
    const subscripts = variable.sizes.map((size) => {
      const subscript = rest % size;
      rest = Math.floor(rest / size);
      return subscript;
    });
    const brackets = subscripts.length > 0 ? `(${subscripts.join(",")})` : "";
    return `${variable.name}${brackets} = ${formatValue(valueAt(memory, variable, element))}`;
  });
}

export function lineProfileRows({ machine, profile }: Debugger, most: number): string[] {
  const texts = new Map(
    programLines(machine).map(({ number, tokens }) => [number, spelled(tokens).replace(LONG_TEXT, "$1...")]),
  );
  const times = [...profile.lineTimes.subarray(0, DIRECT_MODE).entries()]
    .filter(([, time]) => time > 0)
    .map(
      ([line, time]) => [`${`${profile.lineRuns[line]}`.padStart(7)}  ${line} ${texts.get(line) ?? ""}`, time] as const,
    );
  return profileRows(machine, "   runs  line", times, most);
}
