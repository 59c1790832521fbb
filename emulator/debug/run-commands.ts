/** The commands that run the machine, and that say where it is to stop. */

import { InputError } from "../common/input-error.js";
import { count } from "../files/ram-file.js";
import { keyboardOf } from "../input/keyboard.js";
import { parseKeys } from "../input/keys.js";
import { programLines } from "./basic-views.js";
import type { Breakpoint } from "./breakpoints.js";
import { type Command, parseChoice, parseCount } from "./command.js";
import type { Goal, Level } from "./debugger.js";
import { reachStatement, stepInstruction, stepOutOfCall, stepOverCall, stepStatement } from "./goals.js";
import type { DebugSession } from "./session.js";
import { breakTrigger, parseLocation, watchTrigger } from "./triggers.js";

const MOST_STEPS = 100_000;
const LONGEST_RUN_SECONDS = 3600;

type Goals = Readonly<Record<Level, (session: DebugSession) => Goal>>;

const INTO: Goals = { code: stepInstruction, basic: stepStatement };
const OVER: Goals = { code: stepOverCall, basic: (session) => stepStatement(session, session.basic.callers.length) };

function stepping(goals: Goals, level?: Level): Command["perform"] {
  return (session, operands) => {
    const times = parseCount(operands, 1, MOST_STEPS);
    session.level = level ?? session.level;
    return session.go(() => goals[session.level](session), times);
  };
}

function goalOfFinish(session: DebugSession): Goal {
  if (session.level === "code") return stepOutOfCall(session);
  if (session.basic.callers.length === 0) throw new InputError("no GOSUB is open");
  return stepStatement(session, session.basic.callers.length - 1);
}

function goalAt(session: DebugSession, location: string): Goal {
  const { event, at } = parseLocation(session, location);
  session.level = event === "line" ? "basic" : "code";
  if (event === "execute") return () => session.pc === at;
  const hasStepped = reachStatement(session);
  return () => hasStepped() && session.basic.statement?.line === at && session.basic.statement.startsLine;
}

function parseTime({ machine }: DebugSession, text: string): number {
  const seconds = /^[\d.]+\s*s?$/.test(text) ? Number(text.replace("s", "")) : Number.NaN;
  if (seconds > 0 && seconds <= LONGEST_RUN_SECONDS) return machine.tStates(seconds);
  throw new InputError(`${text} is not a number of seconds up to ${LONGEST_RUN_SECONDS}`);
}

export function breakpointRows({ breakpoints }: DebugSession): string[] {
  return breakpoints.all.map(
    ({ number, description, hits }) => `${number}  ${description}${hits > 0 ? `, ${count(hits, "hit")}` : ""}`,
  );
}

function announce(session: DebugSession, title: string, { number, description, events, start }: Breakpoint): string[] {
  const isMissing = events[0] === "line" && !programLines(session.machine).some((line) => line.number === start);
  return [`${title} ${number}: ${description}${isMissing ? " (the program has no such line now)" : ""}`];
}

function deleteBreakpoints({ breakpoints }: DebugSession, operands: string): string[] {
  const named = (operands.match(/[^\s,]+/g) ?? []).map((word) => {
    const breakpoint = breakpoints.all.find(({ number }) => `${number}` === word);
    if (!breakpoint) throw new InputError(`there is no breakpoint ${word}`);
    return breakpoint;
  });
  const removed = operands === "" ? breakpoints.all : named;
  breakpoints.remove(removed);
  return removed.map(({ number, description }) => `Deleted ${number}: ${description}`);
}

export const RUN_COMMANDS: readonly Command[] = [
  {
    names: ["continue", "c", "run"],
    usage: "[SECONDS]",
    summary: "run until something stops it",
    perform: (session, time) => session.go(() => () => false, 1, time === "" ? undefined : parseTime(session, time)),
  },
  { names: ["step", "s"], usage: "[N]", summary: "run one instruction or BASIC statement", perform: stepping(INTO) },
  { names: ["next", "n"], usage: "[N]", summary: "the same, over a call or a GOSUB", perform: stepping(OVER) },
  {
    names: ["stepi", "si"],
    usage: "[N]",
    summary: "run one instruction, even in BASIC",
    perform: stepping(INTO, "code"),
  },
  {
    names: ["finish", "out"],
    summary: "run until this routine returns",
    perform: (session) => session.go(() => goalOfFinish(session)),
  },
  {
    names: ["until", "u"],
    usage: "PLACE",
    summary: "run to a place",
    perform: (session, place) => session.go(() => goalAt(session, place)),
  },
  {
    names: ["restart"],
    summary: "read the files again and start anew",
    perform: (session) => void session.restart(),
  },
  {
    names: ["type"],
    usage: "KEYS",
    summary: "queue keys, with {ENTER} and so on",
    perform: ({ machine }, keys) => void keyboardOf(machine).type(parseKeys(keys, machine.model)),
  },
  {
    names: ["speed"],
    usage: "real|full",
    summary: "how fast the machine runs on the screen",
    perform({ wishes }, speed) {
      wishes.fullSpeed = parseChoice(speed, ["real", "full"]) === "full";
    },
  },
  {
    names: ["break", "b"],
    usage: "[PLACE] [if TEST]",
    summary: "stop at a line, a label or an address",
    perform: (session, text) => announce(session, "Breakpoint", session.breakpoints.add(breakTrigger(session, text))),
  },
  {
    names: ["watch", "w"],
    usage: "WHAT [if TEST]",
    summary: "[read|access] ADDR[,N]; in|out|port N; A$",
    perform: (session, text) => announce(session, "Watchpoint", session.breakpoints.add(watchTrigger(session, text))),
  },
  {
    names: ["breaks"],
    summary: "list breakpoints and watchpoints",
    perform: (session) =>
      session.breakpoints.all.length > 0 ? breakpointRows(session) : ["There are no breakpoints."],
  },
  { names: ["delete", "d"], usage: "[N...]", summary: "delete those, or all", perform: deleteBreakpoints },
];
