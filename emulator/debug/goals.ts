/** The ways of stepping. An interrupt that comes in between is run through, unless it meets a breakpoint. */
import type { Debugger, Goal } from "./debugger.js";

export function stepInstruction(session: Debugger): Goal {
  const { calls, instructions } = session;
  const { interrupt } = calls;
  if (interrupt) return () => calls.interrupt === undefined || calls.interrupt === interrupt;
  return () => calls.interrupt === undefined && session.instructions > instructions;
}

export function stepOverCall(session: Debugger): Goal {
  const { calls } = session;
  const { serial } = calls;
  const hasStepped = stepInstruction(session);
  return () => hasStepped() && (calls.top?.serial ?? 0) <= serial;
}

export function stepOutOfCall(session: Debugger): Goal {
  const { calls, sp } = session;
  const { serial, lastReturn } = calls;
  const hasStepped = stepInstruction(session);
  let hasReturned = false;
  return () => {
    const latest = calls.lastReturn;
    // A return that ends no known call counts if its address was on the stack already.
    hasReturned ||= latest !== lastReturn && (latest.serial === 0 ? latest.slot >= sp : latest.serial <= serial);
    return hasReturned && hasStepped();
  };
}

/** The next statement, be it a remark. */
export function reachStatement({ basic }: Debugger): Goal {
  const { count } = basic;
  return () => basic.count > count;
}

/** The next statement that does something, and has at most `deepest` subroutines open. */
export function stepStatement(session: Debugger, deepest = Infinity): Goal {
  const { basic } = session;
  const hasStepped = reachStatement(session);
  return () => hasStepped() && !basic.statement?.isIdle && basic.callers.length <= deepest;
}
