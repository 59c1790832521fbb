/** Packs the `var` declarations into the RAM that `varspace` offers. */
import type { Program } from "./program.js";
import { Mistake, type Problems } from "./source.js";

/** A piece of RAM: shared variables fill it from the bottom, and each overlay anew from the top. */
interface Piece {
  bottom: number;
  readonly end: number;
  readonly overlayTops: Map<string, number>;
}

/** Defines each variable's symbol, and returns the number of bytes left over. */
export function placeVariables({ variables, variableSpace, symbols }: Program, problems: Problems): number {
  const pieces: Piece[] = variableSpace.map(({ start, end }) => ({ bottom: start, end, overlayTops: new Map() }));
  const sized = variables.map((variable) => ({ ...variable, bytes: 0 }));
  for (const variable of sized) {
    problems.attempt(variable.place, () => {
      const bytes = symbols.evaluate(variable.size);
      if (bytes < 0) throw new Mistake(`${bytes} is not a size`);
      variable.bytes = bytes;
    });
  }
  for (const { name, place, bytes, overlay } of sized.sort((a, b) => b.bytes - a.bytes)) {
    problems.attempt(place, () => {
      const [tightest] = pieces
        .filter((piece) => room(piece, overlay) >= bytes)
        .sort((a, b) => room(a, overlay) - room(b, overlay));
      if (tightest === undefined) problems.add(place, `no room in RAM for the ${bytes} bytes of ${name}`);
      const address = tightest ? take(tightest, bytes, overlay) : 0;
      symbols.define({ name, place, kind: "variable", expression: [{ kind: "number", value: address }] });
    });
  }
  return pieces.reduce((sum, piece) => sum + room(piece, undefined), 0);
}

function room({ bottom, end, overlayTops }: Piece, overlay: string | undefined): number {
  return (overlay === undefined ? Math.min(end, ...overlayTops.values()) : (overlayTops.get(overlay) ?? end)) - bottom;
}

function take(piece: Piece, bytes: number, overlay: string | undefined): number {
  if (overlay === undefined) {
    piece.bottom += bytes;
    return piece.bottom - bytes;
  }
  const address = (piece.overlayTops.get(overlay) ?? piece.end) - bytes;
  piece.overlayTops.set(overlay, address);
  return address;
}
