import { expect, it } from "vitest";
import { sameBytes } from "../../../emulator/common/bytes.js";

it("finds a difference at any place, in arrays of any length and alignment", () => {
  const whole = Uint8Array.from({ length: 24 }, (_, at) => at);
  for (let start = 0; start < 5; start++) {
    for (let end = start; end < whole.length; end++) {
      const part = whole.subarray(start, end);
      expect(sameBytes(part, part.slice())).toBe(true);
      expect(sameBytes(part, whole.subarray(start, end + 1))).toBe(false);
      for (const place of part.keys()) expect(sameBytes(part, part.with(place, 0xff))).toBe(false);
    }
  }
});
