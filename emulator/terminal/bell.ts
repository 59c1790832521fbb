import type { Device } from "../machine/devices.js";
import type { Machine } from "../machine/machine.js";

/** BEEP toggles the beeper every half millisecond. A few toggles are only a click. */
const LONGEST_GAP_SECONDS = 0.01;
const TOGGLES_IN_A_BEEP = 32;

/** Calls `ring` once for each BEEP. The tones of SOUND do not count: a tune on a bell is no tune. */
export function bellDevice(machine: Machine, ring: () => void): Device {
  let toggles = 0;
  let lastToggle = 0;
  const drive = (period: number, _level: boolean, now: number): void => {
    toggles = period === 0 && machine.seconds(now - lastToggle) < LONGEST_GAP_SECONDS ? toggles + 1 : 0;
    lastToggle = now;
    if (toggles === TOGGLES_IN_A_BEEP) ring();
  };
  return { plugs: { speaker: { drive } } };
}
