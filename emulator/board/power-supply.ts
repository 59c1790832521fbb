import { NEVER, type Timed } from "./scheduler.js";

export interface PowerState {
  on: boolean;
  /** When the supply collapses. */
  lostAt: number;
}

export class PowerSupply implements Timed {
  readonly state: PowerState = { on: false, lostAt: NEVER };

  /** `fire` is called as the supply collapses. */
  constructor(readonly fire: () => void) {}

  get due(): number {
    return this.state.lostAt;
  }
}
