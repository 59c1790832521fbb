import type { Speaker } from "../board/peripherals.js";
import { T_STATES_PER_SECOND } from "../board/scheduler.js";

/** BEEP toggles the beeper every half millisecond. A few toggles are only a click. */
const LONGEST_GAP = T_STATES_PER_SECOND / 100;
const TOGGLES_IN_A_BEEP = 32;

/** Calls `ring` once for each BEEP. The tones of SOUND do not count: a tune on a bell is no tune. */
export function beepListener(ring: () => void, next?: Speaker): Speaker {
  let toggles = 0;
  let lastToggle = 0;
  return {
    drive(period, level, now) {
      next?.drive(period, level, now);
      toggles = period === 0 && now - lastToggle < LONGEST_GAP ? toggles + 1 : 0;
      lastToggle = now;
      if (toggles === TOGGLES_IN_A_BEEP) ring();
    },
  };
}
