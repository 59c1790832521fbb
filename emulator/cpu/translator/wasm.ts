/** Writes the little of WebAssembly's binary format that the translator needs. Every value is an i32. */

/** Stands for a block or loop that a branch can name. */
export type Label = symbol;

/** Encoded bytes, in order but nested at will, and the things that can be encoded only in their place. */
export type Code = readonly (number | Code | Scope | Target | Sized)[];
interface Scope {
  readonly label: Label | undefined;
  readonly body: Code;
}
interface Target {
  readonly target: Label;
}
interface Sized {
  /** Goes after its length in bytes. */
  readonly sized: Code;
}

/** Code that leaves one value, or a constant. */
export type Value = Code | number;
/** A local variable. As code, it reads the variable. */
export type Local = readonly [opcode: number, index: number];

const I32 = 0x7f;
const NO_RESULT = 0x40;
const END = 0x0b;

/** LEB128, in which a number that is not negative can be written the same way whether it is signed or not. */
function leb(value: number): number | Code {
  return value >= -0x40 && value < 0x40 ? value & 0x7f : [(value & 0x7f) | 0x80, leb(value >> 7)];
}

const code = (value: Value): Code => (typeof value === "number" ? [0x41, leb(value)] : value);

export const local = (index: number): Local => [0x20, index];
export const set = (variable: Local, value: Value): Code => [code(value), 0x21, variable[1]];

function binary(opcode: number): (left: Value, right: Value) => Code {
  return (left, right) => [code(left), code(right), opcode];
}

export const equal = binary(0x46);
export const less = binary(0x48);
export const greater = binary(0x4a);
export const add = binary(0x6a);
export const subtract = binary(0x6b);
export const multiply = binary(0x6c);
export const and = binary(0x71);
export const or = binary(0x72);
export const xor = binary(0x73);
export const shiftLeft = binary(0x74);
export const shiftRight = binary(0x76);
export const not = (value: Value): Code => [code(value), 0x45];
export const choose = (test: Value, yes: Value, no: Value): Code => [code(yes), code(no), code(test), 0x1b];

export const load8 = (address: Value, offset = 0): Code => [code(address), 0x2d, 0, leb(offset)];
export const load16 = (address: Value, offset = 0): Code => [code(address), 0x2f, 0, leb(offset)];
export const load32 = (address: Value): Code => [code(address), 0x28, 0, 0];
export const store8 = (address: Value, value: Value): Code => [code(address), code(value), 0x3a, 0, 0];
export const store16 = (address: Value, value: Value): Code => [code(address), code(value), 0x3b, 0, 0];
export const store32 = (address: Value, value: Value): Code => [code(address), code(value), 0x36, 0, 0];

/** A branch to a block goes to its end, and one to a loop goes to its start. */
export const block = (label: Label, body: Code): Code => [0x02, NO_RESULT, { label, body }, END];
export const loop = (label: Label, body: Code): Code => [0x03, NO_RESULT, { label, body }, END];
export const when = (test: Value, body: Code): Code => [code(test), 0x04, NO_RESULT, { label: undefined, body }, END];
export const branch = (target: Label): Code => [0x0c, { target }];

export function branchByIndex(index: Value, targets: readonly Label[], otherwise: Label): Code {
  return [code(index), 0x0e, leb(targets.length), [...targets, otherwise].map((target) => ({ target }))];
}

const HOST_TYPE = 0;
const FUNCTION_TYPE = 1;

/** Calls the one imported function, which takes three values and gives one. */
export const callHost = (first: Value, second: Value, third: Value): Code => [
  [first, second, third].map(code),
  0x10,
  0,
];

/** Goes on in another of the module's functions, by a tail call. */
export function continueIn(index: Value, first: Value, second: Value): Code {
  return [code(first), code(second), code(index), 0x13, FUNCTION_TYPE, 0];
}

function encode(piece: Code, bytes: number[], open: (Label | undefined)[]): void {
  for (let index = 0; index < piece.length; index++) {
    const part = piece[index];
    if (typeof part === "number") bytes.push(part);
    else if (Array.isArray(part)) encode(part, bytes, open);
    else if ("target" in part) encode([leb(open.length - 1 - open.lastIndexOf(part.target))], bytes, open);
    else if ("body" in part) {
      open.push(part.label);
      encode(part.body, bytes, open);
      open.pop();
    } else if ("sized" in part) {
      // LEB128 may be padded, so the length can be given room before it is known.
      const start = bytes.push(0x80, 0x80, 0x80, 0x80, 0);
      encode(part.sized, bytes, open);
      for (let digit = 0; digit < 4; digit++)
        bytes[start - 5 + digit] |= ((bytes.length - start) >> (7 * digit)) & 0x7f;
    }
  }
}

const list = (items: Code): Code => [leb(items.length), items];
const name = (text: string): Code => list([...text].map((character) => character.charCodeAt(0)));

/**
 * A module that imports `host.memory` and `host.call`, and exports the last of `functions` as `run`. Each function
 * takes two values, which are its first two locals, and gives one.
 */
export function encodeModule(functions: readonly Code[], localCount: number): Uint8Array<ArrayBuffer> {
  const SECTION = { TYPE: 1, IMPORT: 2, FUNCTION: 3, TABLE: 4, EXPORT: 7, ELEMENT: 9, CODE: 10 };
  const KIND = { FUNCTION: 0, MEMORY: 2 };
  const section = (id: number, items: Code): Code => [id, { sized: list(items) }];
  const signature = (parameters: number): Code => [0x60, list(new Array(parameters).fill(I32)), list([I32])];
  const atLeast = (size: number): Code => [0, leb(size)];
  // The imported function has index 0.
  const indexes = functions.map((_, index) => leb(index + 1));
  const types = functions.map(() => FUNCTION_TYPE);
  const bodies = functions.map((body) => ({ sized: [list([[localCount - 2, I32]]), body, END] }));
  const module = [
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(SECTION.TYPE, [signature(3), signature(2)]),
    section(SECTION.IMPORT, [
      [name("host"), name("memory"), KIND.MEMORY, atLeast(1)],
      [name("host"), name("call"), KIND.FUNCTION, HOST_TYPE],
    ]),
    section(SECTION.FUNCTION, types),
    section(SECTION.TABLE, [[0x70, atLeast(functions.length)]]),
    section(SECTION.EXPORT, [[name("run"), KIND.FUNCTION, leb(functions.length)]]),
    section(SECTION.ELEMENT, [[0, code(0), END, list(indexes)]]),
    section(SECTION.CODE, bodies),
  ];
  const bytes: number[] = [];
  encode(module, bytes, []);
  return new Uint8Array(bytes);
}
