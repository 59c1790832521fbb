import fc from "fast-check";
import { expect, it } from "vitest";
import { runProgram } from "../../support/machine.js";

type Point = readonly [x: number, y: number];

function lineDots(first: Point, second: Point): Point[] {
  const [[x, y], [endX, endY]] = first[1] <= second[1] ? [first, second] : [second, first];
  const [width, height] = [Math.abs(endX - x), endY - y];
  const [n, k] = [Math.max(width, height), Math.min(width, height)];
  return Array.from({ length: n + 1 }, (_, i) => {
    const shorter = n === 0 ? 0 : Math.floor((i * k + Math.floor(n / 2)) / n);
    const [across, down] = width >= height ? [i, shorter] : [shorter, i];
    return [x + Math.sign(endX - x) * across, y + down];
  });
}

function boxDots([x1, y1]: Point, [x2, y2]: Point, filled: boolean): Point[] {
  const dots = lineDots([x1, y1], [x2, y1]).flatMap(([x]) => lineDots([x, y1], [x, y2]));
  return dots.filter(([x, y]) => filled || x === x1 || x === x2 || y === y1 || y === y2);
}

const nearEdges = (edges: number[], last: number) => fc.oneof(fc.nat(last), fc.constantFrom(0, last, ...edges));
const point = fc.tuple(nearEdges([24, 25, 49, 50, 199, 200], 239), nearEdges([7, 8, 31, 32], 63));
const kind = fc.constantFrom("line", "line", "line", "line", "short", ",B", ",BF", "PSET", "PRESET");
const shape = fc.record({ kind, from: point, to: point, colour: fc.nat(3) });

function describe({ kind, from, to, colour }): { statement: string; dots: Point[]; dark: boolean } {
  const dark = colour % 2 === 1;
  if (kind === "PSET") return { statement: `PSET(${from},${colour})`, dots: [from], dark };
  if (kind === "PRESET") return { statement: `PRESET(${from},${colour})`, dots: [from], dark: !dark };
  const end: Point = kind === "short" ? [Math.abs(from[0] - (to[0] % 12)), to[1]] : to;
  const line = `LINE(${from})-(${end}),${colour}`;
  if (!kind.startsWith(",")) return { statement: line, dots: lineDots(from, end), dark };
  return { statement: line + kind, dots: boxDots(from, end, kind === ",BF"), dark };
}

it("draws and clears any points, lines and boxes on exactly their dots", () => {
  const property = fc.property(fc.array(shape, { maxLength: 20, size: "max" }), fc.boolean(), (shapes, onDark) => {
    const drawn = shapes.map(describe);
    const wanted = new Uint8Array(240 * 64).fill(+onDark);
    for (const { dots, dark } of drawn) for (const [x, y] of dots) wanted[y * 240 + x] = +dark;
    const machine = runProgram(
      `1 LINE(0,0)-(239,63),${+onDark},BF`,
      ...drawn.map(({ statement }, index) => `${index + 2} ${statement}`),
      "99 POWER CONT:CALL 30300:POKE -3,118:CALL -3", // Halts, with no tick to draw a cursor.
    );
    const wrong = [...wanted.keys()].filter(
      (at) => machine.lcd.isDark(at % 240, Math.floor(at / 240)) !== !!wanted[at],
    );
    expect(wrong).toEqual([]);
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});
