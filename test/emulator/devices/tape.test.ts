import fc from "fast-check";
import { expect, it } from "vitest";
import { InputError } from "../../../emulator/common/input-error.js";
import { Cassette } from "../../../emulator/devices/cassette.js";
import { tapeFrom } from "../../../emulator/devices/tape.js";
import { parseWav } from "../../../emulator/devices/wav.js";
import { encodeTape } from "../../roms-free/files/tape-deck.js";
import { basicMachine, enter } from "../../support/machine.js";
import { T_STATES_PER_SECOND } from "../../support/time.js";

const PROGRAM = [0x0b, 0x80, 0x0a, 0x00, 0xa3, ...Buffer.from(" 123"), 0x00]; // 10 PRINT 123
const NAME_BLOCK = [...Buffer.from("TAPE  "), 0, 0, PROGRAM.length, 0, 0, 0, 0, 0, 0, 0];
const BLOCKS = [
  { type: 0xd3, body: NAME_BLOCK },
  { type: 0x8d, body: PROGRAM },
];

/** A sine cycle for each bit, as it comes off a tape, in the last of the channels. */
function recording({
  rate,
  bits,
  float = false,
  channels = 1,
  gain = 0.7,
  offset = 0,
  noise = 0,
  hum = 0,
  stretch = 1,
}) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed / 0x3fffffff - 1;
  };
  const samples = [];
  let start = 0;
  for (const [index, length] of [...encodeTape(BLOCKS, stretch), 100_000].entries()) {
    const tone = Math.min(length, 1024 * stretch);
    for (
      let time = (samples.length * 2_457_600) / rate;
      time < start + length;
      time = (samples.length * 2_457_600) / rate
    ) {
      const wave =
        Math.sin((Math.PI * Math.max(0, time - (start + length - tone))) / tone) * (index % 2 ? gain : -gain);
      samples.push(wave + offset + noise * random() + hum * Math.sin((time / 2_457_600) * 100 * Math.PI));
    }
    start += length;
  }
  const size = bits / 8;
  const data = Buffer.alloc(samples.length * channels * size, bits === 8 ? 0x80 : 0);
  for (const [index, value] of samples.entries()) {
    const at = ((index + 1) * channels - 1) * size;
    if (float) data.writeFloatLE(value, at);
    else if (bits === 8) data[at] = Math.round(128 + value * 127);
    else data.writeIntLE(Math.round(value * (2 ** (bits - 1) - 1)), at, size);
  }
  const format = Buffer.alloc(16);
  format.writeUInt16LE(float ? 3 : 1, 0);
  format.writeUInt16LE(channels, 2);
  format.writeUInt32LE(rate, 4);
  format.writeUInt16LE(channels * size, 12);
  const chunks = ["RIFF\0\0\0\0WAVELIST\x03\0\0\0odd\0fmt \x10\0\0\0", format, "data\xff\xff\xff\xff", data];
  return Buffer.concat(chunks.map((chunk) => Buffer.from(chunk, "latin1")));
}

it.each([
  { rate: 44_100, bits: 16 },
  { rate: 44_100, bits: 16, gain: -0.7, channels: 2 },
  { rate: 8000, bits: 8 },
  { rate: 11_025, bits: 8, gain: -0.2, offset: 0.3 },
  { rate: 22_050, bits: 32, stretch: 1.1 },
  { rate: 48_000, bits: 32, float: true, gain: 0.01, noise: 0.001, hum: 0.003 },
  { rate: 96_000, bits: 24, noise: 0.2, stretch: 0.9 },
])("CLOAD reads a recording with %j", (sound) => {
  const machine = basicMachine();
  machine.devices.attach(
    new Cassette(machine.board, tapeFrom(parseWav(recording(sound)), machine.board.clockRate), undefined, () => {}),
  );
  expect(enter(machine, "CLOAD", "LIST")).toEqual(["Ok", "CLOAD", "Found:TAPE", "Ok", "LIST", "10 PRINT 123", "Ok"]);
});

it("reads a damaged WAV file, or refuses it in words", () => {
  const sound = recording({ rate: 8000, bits: 16 }).subarray(0, 2000);
  const damage = fc.array(fc.tuple(fc.nat(60), fc.constantFrom(0, 1, 3, 0xfe, 0xff)), { maxLength: 3 });
  fc.assert(
    fc.property(damage, fc.nat(2000), (changes, length) => {
      const bytes = Uint8Array.from(sound);
      for (const [at, value] of changes) bytes[at] = value;
      try {
        expect(tapeFrom(parseWav(bytes.subarray(0, length)), T_STATES_PER_SECOND).edges.every(Number.isFinite)).toBe(
          true,
        );
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
