import type { Policy, SharedCode } from "./shared-code.js";

/** Chooses which of one machine's instructions go into the profile: the more it interprets, the more are sampled. */
export class Sampler {
  private untilSample: number;
  private sampleLeft = 0;
  /** Whether, if this were no sample, the interpreter would be running and not translated code. */
  private isMissing = false;
  private missedTime = 0;

  constructor(private readonly policy: Policy) {
    this.untilSample = policy.samplePeriod;
  }

  get isSampling(): boolean {
    return this.sampleLeft > 0;
  }

  noteInterpreted(tStates: number): void {
    this.untilSample -= tStates;
    if (this.untilSample > 0) return;
    this.untilSample = this.policy.samplePeriod;
    this.sampleLeft = this.policy.sampleLength;
    this.missedTime = 0;
  }

  /** Notes an instruction that has run, and where it jumped to if it did. */
  noteStep(shared: SharedCode, address: number, tStates: number, target: number | undefined): void {
    this.isMissing ||= !shared.profile.isSettled(address);
    if (this.isMissing) this.missedTime += tStates;
    if (target !== undefined) {
      shared.profile.noteJump(address, target);
      this.isMissing = !shared.translation?.entries[target];
    }
    this.sampleLeft -= tStates;
    if (this.sampleLeft <= 0) shared.sampleTaken(this.missedTime / this.policy.sampleLength);
  }
}
