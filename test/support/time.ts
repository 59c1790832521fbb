/** The Model 100's time, for where no machine is at hand. */
import { MODEL_100 } from "../../emulator/machine/models/model-100.js";

export const T_STATES_PER_SECOND = MODEL_100.board.clockRate;
export const T_STATES_PER_MS = T_STATES_PER_SECOND / 1000;
export const T_STATES_PER_TICK = MODEL_100.tick;

export function secondsToTStates(seconds: number): number {
  return Math.round(seconds * T_STATES_PER_SECOND);
}
