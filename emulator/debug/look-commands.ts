/** The commands that show and change the machine's state. */

import { quotedText } from "../asm/line.js";
import { MEMORY_SIZE } from "../asm/program.js";
import { hex, hexDigits } from "../common/bytes.js";
import { InputError } from "../common/input-error.js";
import { machineCodes, readable } from "../files/characters.js";
import { trimRow } from "../machine/screen.js";
import { assignVariable, basicCondition, basicValue, isExpression, meansBasic } from "./basic-expressions.js";
import { checkBasicIsKnown } from "./basic-tracker.js";
import { formatValue, variablesNamed } from "./basic-variables.js";
import {
  basicCallerRows,
  describeStatement,
  elementRows,
  gosubRows,
  lineProfileRows,
  lineRow,
  programLines,
  variableRows,
} from "./basic-views.js";
import {
  addressBefore,
  callRows,
  codeProfileRows,
  codeRows,
  memoryRows,
  plain,
  registerRows,
  traceRows,
} from "./code-views.js";
import { type Command, FailedAssertion, parseChoice, parseCount } from "./command.js";
import type { Level } from "./debugger.js";
import { REGISTERS } from "./expressions.js";
import { TRACE_LENGTH } from "./records.js";
import type { DebugSession } from "./session.js";
import { parseLocation, splitList } from "./triggers.js";

const LEVELS: readonly Level[] = ["basic", "code"];
const USUAL_ROWS = 10;
const ROWS_BEFORE = 3;
const USUAL_BYTES = 64;
const BYTES_IN_A_ROW = 16;

/** Reads `[basic|code] [N]`. */
function levelAndCount(session: DebugSession, operands: string): { level: Level; rows: number } {
  const [, level, rows] = /^([a-z]*)\s*(.*)$/i.exec(operands) ?? [];
  return {
    level: level ? parseChoice(level, LEVELS) : session.level,
    rows: parseCount(rows, USUAL_ROWS, TRACE_LENGTH),
  };
}

function describeBasicValue(session: DebugSession, text: string): string {
  const value = basicValue(session, text)();
  const shown = text.replace(/"[^"]*"?|[a-z]+/g, (part) => (part.startsWith('"') ? part : part.toUpperCase()));
  return value === undefined ? `${shown} does not exist` : `${shown} = ${formatValue(value)}`;
}

function describeValue(session: DebugSession, text: string): string {
  if (meansBasic(session, text)) return describeBasicValue(session, text);
  const value = session.evaluate(text);
  const inHex = value < 0 ? hex(value & 0xffff) : `${hexDigits(value, value > 0xff ? 4 : 2)}h`;
  const name = value >= 0x20 && value < 0x7f ? `'${String.fromCharCode(value)}'` : session.names.nameOf(value);
  return `${text} = ${inHex}  ${value}${name === undefined || name === text ? "" : `  ${name}`}`;
}

function showVariables({ machine }: DebugSession, operands: string): string[] {
  const { memory } = machine;
  checkBasicIsKnown(machine);
  if (operands === "") return variableRows(memory).length > 0 ? variableRows(memory) : ["BASIC has no variables."];
  return splitList(operands).flatMap((name) => {
    const variables = variablesNamed(memory, name.replace(/\s*\(\)$/, ""));
    if (variables.length === 0) throw new InputError(`BASIC has no variable or array ${name}`);
    return variables.flatMap((variable) => elementRows(memory, variable));
  });
}

function showProgram(session: DebugSession, operands: string): string[] {
  const [place, amount = ""] = splitList(operands);
  const rows = parseCount(amount, USUAL_ROWS, MEMORY_SIZE);
  const location = place === undefined ? undefined : parseLocation(session, place);
  if (location ? location.event === "execute" : session.level === "code") {
    return codeRows(session, location?.at ?? addressBefore(session, session.pc, ROWS_BEFORE), rows).map(plain);
  }
  const lines = programLines(session.machine);
  const index = lines.findIndex(({ number }) => number >= (location?.at ?? session.basic.statement?.line ?? 0));
  if (index < 0) return ["There are no such lines."];
  const first = location ? index : Math.max(0, index - ROWS_BEFORE);
  return lines.slice(first, first + rows).map((line) => plain(lineRow(session, line)));
}

function showMemory(session: DebugSession, operands: string): string[] {
  const [address = "", length = `${USUAL_BYTES}`] = splitList(operands);
  const size = parseCount(`${session.evaluate(length)}`, 0, MEMORY_SIZE);
  session.shownMemory = session.evaluate(address, 0xffff);
  return memoryRows(session.machine.memory, session.shownMemory, size, BYTES_IN_A_ROW);
}

function set(session: DebugSession, operands: string): string[] | undefined {
  const isVariable = session.level === "basic" || /^\w+[$%!#(]/.test(operands);
  return isVariable ? [describeBasicValue(session, assignVariable(session, operands))] : setRegister(session, operands);
}

function setRegister(session: DebugSession, operands: string): undefined {
  const [, name = "", value = ""] = /^(\w*)\s*=?\s*(.*)$/.exec(operands) ?? [];
  const register = REGISTERS.get(name.toLowerCase());
  if (!register) throw new InputError(`set takes one of ${[...REGISTERS.keys()].join(", ")}; poke changes memory`);
  const { registers, state } = session.machine.board.cpu;
  register.set(registers, session.evaluate(value, register.largest));
  if (name.toLowerCase() === "pc") state.halted = false;
}

function poke(session: DebugSession, operands: string): undefined {
  const { memory, board } = session.machine;
  const [place = "", ...values] = splitList(operands);
  const address = session.evaluate(place, 0xffff);
  const bytes = values.flatMap((value) => {
    const text = quotedText(value);
    return text === undefined ? session.evaluate(value, 0xff) : machineCodes(text);
  });
  if (bytes.length === 0) throw new InputError("poke takes an address, a comma and the bytes");
  if (address < board.ramStart || address + bytes.length > MEMORY_SIZE) {
    throw new InputError(`only RAM can be changed, from ${hex(board.ramStart)} to FFFFh`);
  }
  memory.set(bytes, address);
}

function assert(session: DebugSession, text: string): undefined {
  const sides = text.split(/<>|[<>=!]=|[<>=]/).map((side) => side.trim());
  const isBasic = meansBasic(session, text);
  if (isBasic ? basicCondition(session, text)() : session.evaluate(text) !== 0) return;
  const isSimple = sides.length === 2 && (isBasic ? isExpression(sides[0]) : /^[\w[\]]+$/.test(sides[0]));
  throw new FailedAssertion(`${text} does not hold${isSimple ? `: ${describeValue(session, sides[0])}` : ""}`);
}

export const LOOK_COMMANDS: readonly Command[] = [
  {
    names: ["print", "p"],
    usage: "VALUE, ...",
    summary: "show the values of expressions",
    perform: (session, operands) => splitList(operands).map((text) => describeValue(session, text)),
  },
  { names: ["regs", "r"], summary: "show the registers and flags", perform: registerRows },
  {
    names: ["vars", "v"],
    usage: "[NAME]",
    summary: "show BASIC's variables, or a whole array",
    perform: showVariables,
  },
  { names: ["list", "l"], usage: "[PLACE[,N]]", summary: "show the disassembly or the program", perform: showProgram },
  { names: ["memory", "x"], usage: "ADDR[,N]", summary: "show memory", perform: showMemory },
  {
    names: ["backtrace", "bt"],
    summary: "show the calls or GOSUBs that are open",
    perform: (session) =>
      session.level === "basic" ? gosubRows(session) : [...callRows(session), ...basicCallerRows(session)],
  },
  {
    names: ["trace", "t"],
    usage: "[basic|code] [N]",
    summary: "show what ran last",
    perform(session, operands) {
      const { level, rows } = levelAndCount(session, operands);
      if (level === "code") return traceRows(session, rows);
      return session.trace.lastStatements(rows).map((statement) => describeStatement(session, statement));
    },
  },
  {
    names: ["profile"],
    usage: "[basic|code] [N]",
    summary: "time by line or routine; or: profile reset",
    perform(session, operands) {
      if (operands.toLowerCase() === "reset") return void session.profile.clear();
      const { level, rows } = levelAndCount(session, operands);
      return level === "code" ? codeProfileRows(session, rows) : lineProfileRows(session, rows);
    },
  },
  {
    names: ["screen"],
    summary: "show the LCD's text",
    perform: ({ machine }) => machine.screenRows().map((row) => `|${readable(trimRow(row))}`),
  },
  {
    names: ["view"],
    usage: "basic|code",
    summary: "choose what to step through and look at",
    perform(session, level) {
      session.level = parseChoice(level, LEVELS);
      session.printPlace();
    },
  },
  { names: ["set"], usage: "NAME = VALUE", summary: "change a variable, a register or a flag", perform: set },
  { names: ["poke"], usage: "ADDR, BYTE, ...", summary: "change memory", perform: poke },
  { names: ["assert"], usage: "TEST", summary: "fail unless it holds", perform: assert },
];
