import { isDeepStrictEqual } from "node:util";
import { expect, it } from "vitest";
import { DRIVER_COLUMNS, Hd44102 } from "../../../emulator/board/hd44102.js";
import { QUEUE_SIZE } from "../../../emulator/cpu/translator/layout.js";

const PAGE_2 = 0x80;

it.each([
  ["up", 0x3b],
  ["down", 0x3a],
])("takes a run of bytes as it takes each by itself, from every column, counting %s", (_, direction) => {
  const bytes = Uint8Array.from({ length: QUEUE_SIZE }, (_, at) => at + 1);
  for (let column = 0; column < DRIVER_COLUMNS; column++) {
    for (let count = 1; count <= QUEUE_SIZE; count++) {
      const [together, singly] = [new Hd44102(), new Hd44102()];
      for (const command of [direction, PAGE_2 | column]) {
        for (const driver of [together, singly]) driver.writeCommand(command, 0);
      }
      together.writeAll(bytes, count, 100);
      for (const byte of bytes.subarray(0, count)) singly.writeData(byte, 100);
      if (!isDeepStrictEqual(together, singly)) expect(together, `${count} from ${column}`).toEqual(singly);
    }
  }
});
