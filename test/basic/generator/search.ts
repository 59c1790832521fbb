// Holds the ROM to the model on random programs, and shows each that differs, cut down.
// Usage: npm run test:programs -- [count] [first seed]
import { refreshRom } from "../../../roms-free/cache.js";
import { randomProgram } from "./programs.js";

await refreshRom();
const { differs, runOnModel, runOnRom, shortened } = await import("./compare.js");
const [count = 3000, firstSeed = 1000] = process.argv.slice(2).map(Number);
let judged = 0;
let differing = 0;

for (let seed = firstSeed; seed < firstSeed + count; seed++) {
  const program = randomProgram(seed);
  if (runOnModel(program)) judged++;
  if (!differs(program)) continue;
  differing++;
  const short = shortened(program);
  console.log([`seed ${seed}`, ...short].join("\n"));
  console.log(`ROM:   ${runOnRom(short).join("|")}\nmodel: ${runOnModel(short)?.join("|")}\n`);
}

console.log(`${differing} of ${judged} programs differ. The model left ${count - judged} more open.`);
process.exitCode = differing > 0 ? 1 : 0;
