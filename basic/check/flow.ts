/**
 * Follows every way that a program can take, whatever its conditions, to find which statements it reaches and which
 * types the letters may have there. Where the way depends on the stack, all ways are taken: any RETURN may lead back to
 * any GOSUB, any NEXT to any FOR, and any statement to any handler that may be set.
 */
import type { Statement } from "../syntax/tree.js";
import { AFTER_RESET, type LetterTypes, resets, typesAfter } from "./letter-types.js";
import type { CodeLine, Program } from "./program.js";

export interface Flow {
  reaches(statement: Statement): boolean;
  lettersAt(statement: Statement): LetterTypes;
}

/** Nothing runs after these but what they name. */
const FINAL = ["GOTO", "GOSUB", "RETURN", "RESUME", "RESUME NEXT", "END", "MENU", "NEW", "RUN"];

/** Where control passes through. Besides the statements there are some junctions. */
interface Node {
  statement?: Statement;
  next: Node[];
  /** A junction, and where it leads back to once this node is reached. */
  opens?: [junction: Node, back: Node];
  /** On the way in; 0 while it is not reached. */
  letters: LetterTypes;
  mayBeTrapped: boolean;
}

const newNode = (statement?: Statement): Node => ({ statement, next: [], letters: 0n, mayBeTrapped: false });

/** The index of the ELSE that belongs to an IF, or else of the line's last statement. */
function endOfThen({ statements }: CodeLine, index: number): number {
  let open = 0;
  const found = statements.findIndex(({ name }, at) => {
    if (at >= index) open += name === "IF" ? 1 : name === "ELSE" ? -1 : 0;
    return at > index && open === 0;
  });
  return found < 0 ? statements.length - 1 : found;
}

class Graph {
  readonly start = newNode();
  readonly handlers = newNode();
  readonly nodes = new Map<Statement, Node>();
  private readonly returns = newNode();
  private readonly loops = newNode();
  private readonly lineStarts: Map<number, Node>;

  constructor({ lines }: Program) {
    const starts = [...lines.map(() => newNode()), newNode()];
    this.lineStarts = new Map(lines.map((line, index) => [line.number, starts[index]]));
    this.start.next.push(starts[0]);
    for (const [index, line] of lines.entries()) {
      const nodes = [...line.statements.map(newNode), starts[index + 1]];
      starts[index].next.push(nodes[0]);
      for (const [at, statement] of line.statements.entries()) {
        this.nodes.set(statement, nodes[at]);
        if (statement.name === "IF") nodes[at].next.push(nodes[endOfThen(line, at) + 1]);
        this.link(nodes[at], statement, statement.name === "ELSE" ? starts[index + 1] : nodes[at + 1]);
      }
    }
  }

  private link(node: Node, { name, references, operands, broken }: Statement, following: Node): void {
    // What follows a mistake is taken as reached, so that one mistake gives one message.
    let goesOn = broken || !FINAL.includes(name) || operands.length > 0;
    for (const { line, use } of references) {
      const target = this.lineStarts.get(line);
      if (!target) goesOn = true;
      else if (use === "handler") this.handlers.next.push(target);
      else if (use === "goto" || use === "gosub") node.next.push(target);
      if (use === "gosub") node.opens = [this.returns, following];
    }
    if (goesOn) node.next.push(following);
    if (name === "RUN" && references.length === 0) node.next.push(this.start);
    else if (name === "RETURN") node.next.push(this.returns);
    else if (name === "NEXT") node.next.push(this.loops);
    else if (name === "FOR") node.opens = [this.loops, following];
  }
}

/** Widens what is known at each node until nothing changes. */
function spread({ start, handlers }: Graph): void {
  start.letters = AFTER_RESET;
  const pending = new Set([start]);
  for (const node of pending) {
    pending.delete(node);
    const { statement, opens } = node;
    if (opens) {
      const [junction, back] = opens;
      junction.next.push(back);
      node.opens = undefined;
      if (junction.letters) pending.add(junction);
    }
    // A LOADM or the like that fails into a handler has reset nothing.
    const mayFail = node.mayBeTrapped && Boolean(statement?.operands.length);
    const letters = (statement ? typesAfter(statement, node.letters) : node.letters) | (mayFail ? node.letters : 0n);
    const setsHandler = statement?.references.some(({ use }) => use === "handler") ?? false;
    const mayBeTrapped = setsHandler || mayFail || (node.mayBeTrapped && !(statement && resets(statement)));
    for (const next of mayBeTrapped ? [...node.next, handlers] : node.next) {
      if ((next.letters | letters) === next.letters && (next.mayBeTrapped || !mayBeTrapped)) continue;
      next.letters |= letters;
      next.mayBeTrapped ||= mayBeTrapped;
      pending.add(next);
    }
  }
}

export function followFlow(program: Program): Flow {
  const graph = new Graph(program);
  spread(graph);
  // Code that nothing reaches may still be started by hand, after any DEF or none.
  const anywhere = program.steps.reduce((all, { statement }) => all | typesAfter(statement, 0n), AFTER_RESET);
  return {
    reaches: (statement) => Boolean(graph.nodes.get(statement)?.letters),
    lettersAt: (statement) => graph.nodes.get(statement)?.letters || anywhere,
  };
}
