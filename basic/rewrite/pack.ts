/** Makes a program as small as it can be shown to behave the same. */
import { type CodeLine, type Program, parseProgram } from "../check/program.js";
import { type Diagnostic, type Row, rowOf, type Source, warning } from "../source/source.js";
import { replaceSpans } from "../syntax/tree.js";
import { MAX_LINE_NUMBER, scan } from "../tokenizer.js";
import { canBeContinued, compactLine, hasHiddenCode } from "./compact.js";
import { findHazards, type Hazard } from "./hazards.js";
import { findMentions, type Mention, renumberer } from "./mentions.js";

export interface PackedLine {
  number: number;
  text: string;
  /** The rows whose statements it holds. */
  rows: Row[];
}

export interface Packed {
  lines: PackedLine[];
  /** A warning for each thing that was declined. */
  declined: Diagnostic[];
}

/** With its number. A longer line could not be typed or edited on the machine. */
const LONGEST_LINE = 254;

/** In a remark on the first line, it asks the ROM for its fast pace. */
const PACE_REQUEST = "pace fast";

const OUTCOMES: Readonly<Record<Hazard["keeps"], string>> = {
  text: "so the program is not packed",
  numbers: "so lines keep their numbers and are not joined",
  lines: "so those lines are not packed",
};

/** The end of a line closes a string. A blank there would be lost in an editor. */
function withoutLastQuote(text: string): string {
  const pieces = [...scan(text)];
  const last = pieces.at(-1);
  const isData = pieces.findLast(({ kind }) => kind === "keyword")?.text === "DATA";
  return last?.kind === "string" && !isData && /[!#-~]"$/.test(last.text) ? text.slice(0, -1) : text;
}

class Packer {
  private readonly mentions: Map<CodeLine, Mention[]>;
  private readonly keepsNumbers: boolean;
  /** Lines that are only renumbered. */
  private readonly verbatim: Set<CodeLine>;
  /** Lines that ERL must tell from their neighbours. */
  private readonly alone = new Set<CodeLine | undefined>();
  private readonly jumpedTo = new Set<CodeLine | undefined>();

  constructor(
    private readonly program: Program,
    hazards: readonly Hazard[],
  ) {
    this.mentions = findMentions(program);
    this.keepsNumbers = hazards.some(({ keeps }) => keeps === "numbers");
    this.verbatim = new Set([
      ...hazards.flatMap(({ lines }) => lines ?? []),
      ...program.lines.filter((line) => line.problems.length > 0 || hasHiddenCode(line)),
    ]);
    for (const { target, isJump } of [...this.mentions.values()].flat())
      (isJump ? this.jumpedTo : this.alone).add(target);
  }

  pack(): PackedLine[] {
    const groups = this.groups();
    const numbers = new Map<CodeLine, number>();
    // Line 0 cannot be a handler, so only a line that is 0 and must stay so is.
    const first = groups[0]?.members[0].number === 0 && this.alone.has(groups[0].members[0]) ? 0 : 1;
    const numbered = groups.map(({ members, dropped }, index) => {
      const number = this.keepsNumbers ? members[0].number : first + index;
      for (const line of [...dropped, ...members]) numbers.set(line, number);
      return { number, members };
    });
    const numberFor = renumberer(numbers);
    return numbered.map(({ number, members }) => {
      const text = members.map((line) => this.spell(line, numberFor) || "REM").join(":");
      return { number, text: this.verbatim.has(members[0]) ? text : withoutLastQuote(text), rows: members.map(rowOf) };
    });
  }

  private asksForPace(line: CodeLine): boolean {
    const remark = line === this.program.lines[0] && line.statements.find(({ name }) => name === "REM");
    return Boolean(remark && line.text.slice(remark.start).toLowerCase().includes(PACE_REQUEST));
  }

  private spell(line: CodeLine, numberFor: (mention: Mention) => number): string {
    const numbers = (this.mentions.get(line) ?? []).map((mention) => ({
      ...mention,
      text: String(numberFor(mention)),
    }));
    if (this.verbatim.has(line)) return replaceSpans(line.text, numbers, ({ text }) => text);
    const code = compactLine(line, numbers);
    return this.asksForPace(line) ? `${code}${code && ":"}REM${PACE_REQUEST}` : code;
  }

  /** The lines that become one, each group with the emptied lines before it, whose jumps it takes over. */
  private groups(): { members: CodeLine[]; dropped: CodeLine[] }[] {
    const { lines } = this.program;
    // The numbers are not known yet, so room is left for the widest.
    const widest = this.keepsNumbers ? MAX_LINE_NUMBER : lines.length + 1;
    const groups: { members: CodeLine[]; dropped: CodeLine[] }[] = [];
    let dropped: CodeLine[] = [];
    let room = 0;
    for (const line of lines) {
      const { length } = this.spell(line, ({ target, number }) => (target ? widest : Math.max(number, widest)));
      const isEntered = [...dropped, line].some((one) => this.jumpedTo.has(one));
      const standsAlone = this.keepsNumbers || this.alone.has(line) || this.verbatim.has(line);
      if (length === 0 && !this.alone.has(line) && !(isEntered && line === lines.at(-1))) {
        dropped.push(line);
        continue;
      }
      if (length < room && !isEntered && !standsAlone) groups.at(-1)?.members.push(line);
      else {
        groups.push({ members: [line], dropped });
        room = LONGEST_LINE - String(widest).length;
      }
      dropped = [];
      room = standsAlone || !canBeContinued(line) || this.asksForPace(line) ? 0 : room - length - 1;
    }
    return groups.length > 0 ? groups : [{ members: [lines[0]], dropped: [] }];
  }
}

/** @param source Has at least one line. */
export function pack(source: Source): Packed {
  const program = parseProgram(source);
  const hazards = findHazards(program);
  const fatal = hazards.find(({ keeps }) => keeps === "text");
  const declined = (fatal ? [fatal] : hazards).map(({ place, reason, keeps }) =>
    warning(place, `${reason}, ${OUTCOMES[keeps]}`),
  );
  if (!fatal) return { lines: new Packer(program, hazards).pack(), declined };
  return {
    lines: program.lines.map((line) => ({ number: line.number, text: line.text, rows: [rowOf(line)] })),
    declined,
  };
}
