import { T_STATES_PER_SECOND } from "../board/scheduler.js";
import type { Device } from "../machine/devices.js";

/** BEEP toggles the beeper every half millisecond. A few toggles are only a click. */
const LONGEST_GAP = T_STATES_PER_SECOND / 100;
const TOGGLES_IN_A_BEEP = 32;

/** Calls `ring` once for each BEEP. The tones of SOUND do not count: a tune on a bell is no tune. */
export function bellDevice(ring: () => void): Device {
  let toggles = 0;
  let lastToggle = 0;
  const drive = (period: number, _level: boolean, now: number): void => {
    toggles = period === 0 && now - lastToggle < LONGEST_GAP ? toggles + 1 : 0;
    lastToggle = now;
    if (toggles === TOGGLES_IN_A_BEEP) ring();
  };
  return { plugs: { speaker: { drive } } };
}
