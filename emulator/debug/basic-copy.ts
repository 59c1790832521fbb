/** Has the ROM work out BASIC on a copy of the machine, through the documented entry that carries out an assignment. */
import { SYSTEM_RAM } from "../../basic/addresses.js";
import { tokenize } from "../../basic/tokenizer.js";
import { writeWord } from "../../basic/words.js";
import { sameBytes } from "../common/bytes.js";
import { formatSeconds, InputError } from "../common/input-error.js";
import { ALL_MASKED, REGISTER } from "../cpu/state.js";
import type { Machine } from "../machine/machine.js";
import { checkBasicIsKnown } from "./basic-tracker.js";
import { type BasicValue, type BasicVariable, basicVariables, valueAt } from "./basic-variables.js";

const { LINE_BUFFER, ERROR_EXIT, VARIABLES, FREE_MEMORY } = SYSTEM_RAM;
const { E, H, SP, PC } = REGISTER;

/** Carries out the tokenized `variable=expression` at HL. */
const ROM_ASSIGN = 0x09c3;
/** Where it returns to, and where an error goes. Nothing runs there: it is the last two bytes of memory. */
const [DONE, FAILED] = [0xfffe, 0xffff];
const PATIENCE_SECONDS = 5;
const LONGEST_TEXT = 255;

const TYPE_MISMATCH = 13;
const ERRORS: Readonly<Record<number, string>> = {
  5: "?FC Error, an argument is out of range",
  6: "?OV Error, a number is too large",
  7: "?OM Error, memory is full",
  9: "?BS Error, a subscript is out of range",
  11: "?/0 Error, division by zero",
  [TYPE_MISMATCH]: "?TM Error, a string and a number are mixed",
  14: "?OS Error, string space is full",
  15: "?LS Error, a string is too long",
};

/** BASIC has raised its ?TM Error. */
export class TypeMismatch extends InputError {}

/** Texts are machine text. */
export class BasicCopy {
  private spare: Machine | undefined;

  constructor(private readonly machine: Machine) {}

  /** The value goes through a variable: one that exists if there is any, so that no array moves. */
  evaluate(expression: string, suffix: "#" | "$"): BasicValue {
    const type = suffix === "#" ? 8 : 3;
    const holder = (memory: Uint8Array): BasicVariable | undefined =>
      basicVariables(memory).find((one) => one.type === type && one.sizes.length === 0);
    const name = holder(this.machine.memory)?.name.replace("$", "") ?? "Z";
    const { memory } = this.tryOut(`${name}${suffix}=${expression}`);
    const variable = holder(memory);
    if (!variable) throw new InputError("BASIC's variables are not in order just now");
    return valueAt(memory, variable);
  }

  /**
   * Carries out an assignment, and takes over the RAM that it leaves. No time passes on the machine itself.
   * @param isIdle BASIC is between statements, so that variables and strings may move.
   */
  assign(assignment: string, isIdle: boolean): void {
    const { machine } = this;
    const { memory, board } = machine;
    const copy = this.tryOut(assignment);
    const [first, end] = [machine.readWord(VARIABLES), machine.readWord(FREE_MEMORY)];
    if (isIdle) {
      copy.memory.set(memory.subarray(LINE_BUFFER, LINE_BUFFER + LONGEST_TEXT + 1), LINE_BUFFER);
      writeWord(copy.memory, ERROR_EXIT, machine.readWord(ERROR_EXIT));
      memory.set(copy.memory.subarray(board.ramStart), board.ramStart);
      return;
    }
    const strings = [SYSTEM_RAM.STACK_TOP, SYSTEM_RAM.STRINGS_TOP].map((pointer) => machine.readWord(pointer));
    const keepsStrings = sameBytes(
      memory.subarray(strings[0], strings[1] + 1),
      copy.memory.subarray(strings[0], strings[1] + 1),
    );
    if (copy.readWord(FREE_MEMORY) !== end || !keepsStrings) {
      throw new InputError("within a statement only a number that exists can be set: step to the next statement first");
    }
    memory.set(copy.memory.subarray(first, end), first);
  }

  private tryOut(assignment: string): Machine {
    const { board } = this.machine;
    checkBasicIsKnown(this.machine);
    if (!board.isOn || board.chips.optionRomSelected) throw new InputError("BASIC is not there to work that out");
    const tokens = tokenize(assignment);
    if (tokens.length > LONGEST_TEXT) throw new InputError(`BASIC takes at most ${LONGEST_TEXT} characters`);
    this.spare ??= this.machine.clone();
    const copy = this.spare;
    copy.board.restore(board.snapshot());
    const { registers, state } = copy.board.cpu;
    copy.memory.set([...tokens, 0], LINE_BUFFER);
    writeWord(copy.memory, ERROR_EXIT, FAILED);
    registers[SP] -= 2;
    writeWord(copy.memory, registers[SP], DONE);
    registers.set([LINE_BUFFER >> 8, LINE_BUFFER & 0xff], H);
    registers[PC] = ROM_ASSIGN;
    Object.assign(state, { halted: false, masks: ALL_MASKED });

    const deadline = state.time + copy.tStates(PATIENCE_SECONDS);
    while (registers[PC] < DONE && !state.halted && state.time < deadline) copy.board.cpu.step();
    if (registers[PC] === FAILED) {
      const text = ERRORS[registers[E]] ?? `BASIC's error ${registers[E]}`;
      throw registers[E] === TYPE_MISMATCH ? new TypeMismatch(text) : new InputError(text);
    }
    if (registers[PC] !== DONE)
      throw new InputError(`it waits for something, or takes over ${formatSeconds(PATIENCE_SECONDS)}`);
    return copy;
  }
}
