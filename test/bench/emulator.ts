/** The emulator's full speed beside MAME's, on one BASIC loop and one ROM image. */
import { secondsToTStates } from "../../emulator/board/scheduler.js";
import { freeRom } from "../../emulator/node/rom.js";
import { basicMachine, press } from "../support/machine.js";
import { MAME, runInMame } from "../support/mame.js";

const LOOP = "10 FOR I=1 TO 1E9:A=I/3*I+I:NEXT";
const EMULATED_SECONDS = 400;

/** Millions of T-states for each second of the host's processor. */
function ownSpeed(): number {
  const machine = basicMachine();
  press(machine, `${LOOP}{ENTER}RUN{ENTER}`);
  const start = process.cpuUsage();
  machine.run(secondsToTStates(EMULATED_SECONDS));
  const { user, system } = process.cpuUsage(start);
  return secondsToTStates(EMULATED_SECONDS) / (user + system);
}

export function benchEmulator(): void {
  const own = ownSpeed();
  console.log(`Emulated speed: ${own.toFixed(0)} MHz`);
  if (!MAME) return;
  const [[peer]] = runInMame(freeRom().image, ["wait(5)", `type("\\n${LOOP}\\nRUN\\n")`, `speed(${EMULATED_SECONDS})`]);
  console.log(`MAME: ${peer.toFixed(0)} MHz; m100 is ${(own / peer).toFixed(1)} x as fast`);
}
