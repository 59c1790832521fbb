/** What the tests leave undone in the ROM, less what its source excuses. */
import { isConditional, type Site } from "./sites.js";
import { WENT } from "./trace.js";

type Lack = "never run" | "never taken" | "always taken";

/** A comment that excuses its row, with a reason. */
const EXCUSE = /\b(never run|never taken|always taken): \S/;

export interface Gap {
  readonly site: Site;
  /** An excuse is needless if the tests do what it says that they cannot. */
  readonly lack: Lack | "needless excuse";
  /** How many instructions in a row never ran. */
  length: number;
}

function lackOf({ instruction }: Site, ways: number): Lack | undefined {
  if (ways === 0) return "never run";
  if (!isConditional(instruction) || ways === (WENT.ON | WENT.AWAY)) return undefined;
  return ways === WENT.ON ? "never taken" : "always taken";
}

/** The row of a macro has several instructions, of which only a conditional one can be never or always taken. */
function excuseOf({ comment, instruction }: Site): string | undefined {
  const excuse = EXCUSE.exec(comment)?.[1];
  return excuse === "never run" || isConditional(instruction) ? excuse : undefined;
}

/** Instructions of one routine that follow each other and never ran are one gap, which its first row may excuse. */
export function findGaps(sites: readonly Site[], waysOf: (site: Site) => number): Gap[] {
  const gaps: Gap[] = [];
  let unrun: Gap | undefined;
  for (const site of sites) {
    const lack = lackOf(site, waysOf(site));
    const excuse = excuseOf(site);
    if (lack === "never run" && unrun?.site.routine === site.routine) {
      unrun.length++;
      continue;
    }
    const gap: Gap = { site, lack: lack ?? "needless excuse", length: 1 };
    if (lack !== excuse) gaps.push(gap);
    unrun = lack === "never run" ? gap : undefined;
  }
  return gaps;
}

export function describeGap({ site, lack, length }: Gap): string {
  const more = length > 1 ? `, nor the next ${length - 1}` : "";
  return `${site.file}:${site.row}: ${site.routine}: ${site.code}: ${lack}${more}`;
}
