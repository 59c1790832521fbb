/** A BASIC program that POKEs machine code into place, for a machine that can only be sent text. */
import { type Code, chunks, joined } from "./segments.js";

const BYTES_IN_A_LINE = 64;
const ZERO_DIGIT = "A".charCodeAt(0);

/** Two letters a byte take half the memory of decimal, and are quicker to decode than hex digits. */
function letters(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(ZERO_DIGIT + (byte >> 4), ZERO_DIGIT + (byte & 15))).join("");
}

/** It calls the code unless that starts at 0, which stands for nowhere as it does in a .CO file. */
export function basicLoader({ segments, start }: Code): string {
  const { address: top } = joined(segments);
  const pieces = segments.flatMap((segment) => [...chunks(segment, BYTES_IN_A_LINE)]);
  const sum = pieces.reduce((total, { address, bytes }) => bytes.reduce((a, b) => a + b, total + address), 0);
  const statements = [
    `IF HIMEM>${top} THEN CLEAR 256,${top}`,
    `FOR N%=1 TO ${pieces.length}:READ A,D$:S=S+A`,
    `FOR I%=1 TO LEN(D$) STEP 2:B%=ASC(MID$(D$,I%,1))*16+ASC(MID$(D$,I%+1,1))-${ZERO_DIGIT * 17}`,
    "POKE A,B%:S=S+B%:A=A+1:NEXT I%,N%",
    `IF S<>${sum} THEN PRINT "The DATA is damaged":STOP`,
    start ? `CALL ${start}` : "END",
    ...pieces.map(({ address, bytes }) => `DATA ${address},${letters(bytes)}`),
  ];
  return statements.map((statement, index) => `${10 * (index + 1)} ${statement}\r\n`).join("");
}
