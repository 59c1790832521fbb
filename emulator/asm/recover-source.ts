/** Turns machine code into source that assembles back to the same bytes. */

import { hexBytes, hexDigits } from "../common/bytes.js";
import { INSTRUCTIONS } from "../cpu/instructions.js";
import { disassemble } from "./disassemble.js";
import { endsFlow } from "./encode.js";
import { hexLiteral, MEMORY_SIZE } from "./program.js";
import type { Code } from "./segments.js";

export interface RecoveryOptions {
  /** Addresses of code that the start does not lead to. */
  readonly entries?: readonly number[];
  /** Takes everything that is left over for instructions too. */
  readonly allCode?: boolean;
  /** For addresses outside the code. */
  readonly names?: ReadonlyMap<number, string>;
}

const USE = { ABSENT: 0, DATA: 1, OPCODE: 2, OPERAND: 3, INLINE: 4 } as const;
/** On a Model 100 these read the byte that follows them, and return after it. */
const TAKES_INLINE_BYTE = ["rst 1", "rst 7"];
/** Smaller operands of LXI are nearly always counts. */
const LOWEST_POINTER = 0x100;
const SHORTEST_TEXT = 4;
const LONGEST_TEXT = 32;
const SHORTEST_RUN = 16;
const BYTES_IN_A_LINE = 8;

const isBranch = (mnemonic: string): boolean => /^[jc]/.test(mnemonic);
const isPrintable = (byte: number): boolean => byte >= 0x20 && byte < 0x7f;

function sourceLine(label: string, statement: string, comment?: string): string {
  const code = `${label.padEnd(7)} ${statement.replace(/^(\w+) /, (_, operation: string) => operation.padEnd(8))}`;
  return comment === undefined ? code : `${code.padEnd(47)} ; ${comment}`;
}

class Recovery {
  private readonly memory = new Uint8Array(MEMORY_SIZE);
  private readonly uses = new Uint8Array(MEMORY_SIZE);
  private readonly labels = new Set<number>();
  private readonly borrowed = new Map<number, string>();

  constructor(
    private readonly code: Code,
    private readonly options: RecoveryOptions,
  ) {
    for (const { address, bytes } of code.segments) {
      this.memory.set(bytes, address);
      this.uses.fill(USE.DATA, address, address + bytes.length);
    }
  }

  source(): string {
    const { start, segments } = this.code;
    for (const entry of [start ?? segments[0].address, ...(this.options.entries ?? [])]) {
      this.follow(entry);
      this.nameOf(entry);
    }
    if (this.options.allCode) for (const address of this.uses.keys()) this.follow(address);
    // Every label has to be known before the data is cut into lines.
    for (const [address, use] of this.uses.entries()) if (use === USE.OPCODE) this.instruction(address);
    const end = sourceLine(
      "",
      start === undefined ? "end" : `end ${(start && this.nameOf(start)) || hexLiteral(start, 4)}`,
    );
    const equates = [...this.borrowed]
      .sort(([a], [b]) => a - b)
      .map(([address, name]) => sourceLine(name.padEnd(31), `equ ${hexLiteral(address, 4)}`));
    return `${[...equates, ...this.body(), "", end].join("\n").replace(/^\n/, "")}\n`;
  }

  private wordAfter(address: number): number {
    return this.memory[address + 1] | (this.memory[address + 2] << 8);
  }

  private follow(entry: number): void {
    const { memory, uses } = this;
    const pending = [entry];
    for (let address = pending.pop(); address !== undefined; address = pending.pop()) {
      if (uses[address] !== USE.DATA) continue;
      const instruction = INSTRUCTIONS[memory[address]];
      const { mnemonic, operands, immediateBytes } = instruction;
      let next = address + 1 + immediateBytes;
      if (next > MEMORY_SIZE || uses.subarray(address, next).some((use) => use !== USE.DATA)) continue;
      uses.fill(USE.OPERAND, address, next)[address] = USE.OPCODE;
      if (TAKES_INLINE_BYTE.includes(`${mnemonic} ${operands[0]}`) && uses[next] === USE.DATA)
        uses[next++] = USE.INLINE;
      if (immediateBytes === 2 && isBranch(mnemonic)) pending.push(this.wordAfter(address));
      if (mnemonic === "rst") pending.push(8 * Number(operands[0]));
      if (!endsFlow(instruction)) pending.push(next);
    }
  }

  private nameOf(address: number): string | undefined {
    if (this.uses[address] === USE.ABSENT) {
      const name = this.options.names?.get(address);
      if (name !== undefined) this.borrowed.set(address, name);
      return name;
    }
    let start = address;
    while (this.uses[start] === USE.OPERAND) start--;
    this.labels.add(start);
    return `L${hexDigits(start, 4)}${start < address ? `+${address - start}` : ""}`;
  }

  private instruction(address: number): { text: string; size: number } {
    const { mnemonic } = INSTRUCTIONS[this.memory[address]];
    const isCount = (word: number): boolean => mnemonic === "lxi" && word < LOWEST_POINTER;
    return disassemble(this.memory, address, (word) => (isCount(word) ? undefined : this.nameOf(word)));
  }

  /** How many bytes from `address` on pass `test`, and could share a line. */
  private stretch(address: number, most: number, test: (byte: number, at: number) => boolean): number {
    let at = address;
    const belongs = (): boolean => at === address || (this.uses[at] === USE.DATA && !this.labels.has(at));
    while (at - address < most && belongs() && test(this.memory[at], at)) at++;
    return at - address;
  }

  private runAt(address: number, most: number): number {
    return this.stretch(address, most, (byte) => byte === this.memory[address]);
  }

  private data(address: number): { text: string; size: number } {
    const run = this.runAt(address, MEMORY_SIZE);
    if (run >= SHORTEST_RUN) return { text: `ds ${run},${hexLiteral(this.memory[address], 2)}`, size: run };
    const letters = this.stretch(address, LONGEST_TEXT, isPrintable);
    if (letters >= SHORTEST_TEXT) {
      const text = String.fromCharCode(...this.memory.subarray(address, address + letters));
      return { text: `db "${text.replaceAll('"', '""')}"`, size: letters };
    }
    const startsNothing = (_: number, at: number): boolean =>
      this.stretch(at, SHORTEST_TEXT, isPrintable) < SHORTEST_TEXT && this.runAt(at, SHORTEST_RUN) < SHORTEST_RUN;
    const size = this.stretch(address, BYTES_IN_A_LINE, startsNothing);
    const bytes = Array.from(this.memory.subarray(address, address + size), (byte) => hexLiteral(byte, 2));
    return { text: `db ${bytes.join(",")}`, size };
  }

  private *body(): Generator<string> {
    const { uses, memory } = this;
    for (let address = 0; address < MEMORY_SIZE; ) {
      if (uses[address] === USE.ABSENT) {
        address++;
        continue;
      }
      if (!uses[address - 1]) yield* ["", sourceLine("", `org ${hexLiteral(address, 4)}`)];
      const isCode = uses[address] === USE.OPCODE;
      const { text, size } = isCode ? this.instruction(address) : this.data(address);
      const bytes = isCode ? `  ${hexBytes(memory.subarray(address, address + size))}` : "";
      const label = this.labels.has(address) ? `${this.nameOf(address)}:` : "";
      yield sourceLine(label, text, hexDigits(address, 4) + bytes);
      address += size;
    }
  }
}

/** Follows jumps and calls from the start; what they do not reach is written as data. There has to be a segment. */
export function recoverSource(code: Code, options: RecoveryOptions = {}): string {
  return new Recovery(code, options).source();
}
