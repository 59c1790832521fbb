/** The profile and the translation that all machines with the same ROM share, and the choice of when to translate. */
import { sameBytes } from "../../common/bytes.js";
import type { Platform } from "./decode.js";
import { compile } from "./engine.js";
import { Profile } from "./profile.js";
import { translate } from "./translate.js";

/** When to translate. Times are T-states that have been interpreted. */
export interface Policy {
  /** On the reference core, in all machines together, before any code is generated. */
  readonly warmUp: number;
  /** Between two samples. */
  readonly samplePeriod: number;
  /** The T-states of a sample, which is single-stepped. */
  readonly sampleLength: number;
  /** Before a translation, and more for each instruction of the last one: about what a translation costs the host. */
  readonly translationCost: number;
  readonly costPerInstruction: number;
}

export const DEFAULT_POLICY: Policy = {
  warmUp: 100_000,
  samplePeriod: 600_000,
  sampleLength: 10_000,
  translationCost: 20_000_000,
  costPerInstruction: 40_000,
};

/** How many ROMs' code is kept for machines that are yet to be made. */
const MOST_PLATFORMS = 4;
/** Of a sample. Returns from interrupts alone, which land inside blocks, can make translated code miss half of this. */
const NEGLIGIBLE_SHARE = 0.02;

export interface Translation {
  readonly module: WebAssembly.Module;
  readonly entries: Uint16Array;
}

export class SharedCode {
  readonly profile: Profile;
  translation: Translation | undefined;
  private samplesToGo: number;

  constructor(
    readonly platform: Platform,
    readonly policy: Policy,
  ) {
    this.profile = new Profile(platform.rom);
    this.samplesToGo = policy.translationCost / policy.samplePeriod;
  }

  /**
   * Translates all that is hot, afresh, once going without has cost about as much as that will. `missedShare` is the part
   * of the sample that the last translation would not have run.
   */
  sampleTaken(missedShare: number): void {
    const { policy, profile } = this;
    if (missedShare < NEGLIGIBLE_SHARE || --this.samplesToGo > 0) return;
    const { binary, entries, instructionCount } = translate(this.platform, profile);
    profile.settle();
    const module = compile(binary);
    const nextCost = module ? policy.translationCost + policy.costPerInstruction * instructionCount : Infinity;
    this.samplesToGo = nextCost / policy.samplePeriod;
    this.translation = module && { module, entries };
  }
}

/** The most recently used first. */
let recent: readonly SharedCode[] = [];

/** Keeps copies of the platform's arrays. */
export function sharedCodeFor({ rom, firstWritable, watchedOrigins }: Platform, policy: Policy): SharedCode {
  const suits = ({ platform, policy: itsPolicy }: SharedCode): boolean =>
    itsPolicy === policy &&
    platform.firstWritable === firstWritable &&
    sameBytes(platform.rom, rom) &&
    sameBytes(platform.watchedOrigins, watchedOrigins);
  const shared =
    recent.find(suits) ??
    new SharedCode({ rom: rom.slice(), firstWritable, watchedOrigins: watchedOrigins.slice() }, policy);
  recent = [shared, ...recent.filter((other) => other !== shared)].slice(0, MOST_PLATFORMS);
  return shared;
}
