// Saves a machine and writes outputs until it is killed. It prints the number of each round that it has finished.
import { writeSync } from "node:fs";
import { join } from "node:path";
import { addFiles } from "../../emulator/files/index.js";
import { writeFile } from "../../emulator/node/disk.js";
import { WavFile } from "../../emulator/node/ports/wav-file.js";
import { freeRom } from "../../emulator/node/rom.js";
import { SavedMachine } from "../../emulator/node/saved-machine.js";
import { T_STATES_PER_SECOND } from "../support/time.js";

const [folder, first] = process.argv.slice(2);
const fail = (problem: unknown): never => {
  throw new Error(JSON.stringify(problem));
};
const contents = (round: number): string => `${round}`.padStart(8).repeat(1000);

const machine = { rom: freeRom().image };
const saved = await SavedMachine.open({ machine, path: join(folder, "machine.json"), access: "command", report: fail });

const STEPS = [
  (round: number): void => {
    addFiles(saved.machine, [{ name: "ROUND", type: "DO", bytes: Buffer.from(contents(round)) }], {
      replace: true,
    });
    saved.save();
  },
  (round: number): void => writeFile(join(folder, "output"), contents(round)),
  ...(["append", "replace"] as const).map((mode) => (): void => {
    const { sampler, file } = new WavFile(join(folder, `${mode}.wav`), mode, T_STATES_PER_SECOND, fail);
    sampler.addTone(1024, 250_000);
    sampler.flush();
    file.close();
  }),
];

for (let round = Number(first); ; round++) {
  for (const step of STEPS) step(round);
  writeSync(1, `${round}\n`);
}
