/** Tries mutants against the tests that run the changed instruction. */
import { join } from "node:path";
import { BaseSequencer, type TestSpecification, type Vitest } from "vitest/node";
import type { Mutant } from "./mutants.js";
import { openRomTests, PROJECT_ROOT, type TracedTest } from "./rom-tests.js";

declare module "vitest" {
  interface ProvidedContext {
    patch: { address: number; bytes: readonly number[]; cpuSeconds: number };
  }
}

/** Tests hang if they take this many times the CPU time that they took when traced, and a margin for loading. */
const PATIENCE = 4;
const MARGIN_SECONDS = 20;

class AsGiven extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return files;
  }
}

const costOf = (tests: readonly TracedTest[]): number => tests.reduce((sum, { seconds }) => sum + seconds, 0);

export class Trials {
  /** Tests that have been seen to pass with no other test before them, on the true ROM. */
  private readonly sound = new Set<TracedTest>();

  private constructor(
    private readonly vitest: Vitest,
    private tests: readonly TracedTest[],
  ) {}

  static async open(tests: readonly TracedTest[]): Promise<Trials> {
    const options = { maxWorkers: 1, bail: 1, silent: true, reporters: [{}], sequence: { sequencer: AsGiven } };
    const vitest = await openRomTests("mutating.setup.ts", options);
    await vitest.standalone();
    return new Trials(
      vitest,
      tests.filter(({ passed }) => passed),
    );
  }

  /** What catches the mutant, if anything does. */
  async catcherOf(mutant: Mutant): Promise<string | undefined> {
    const { address } = mutant.site;
    const covering = this.tests.filter(({ ways }) => ways[address] !== 0);
    const failure = await this.firstFailure(covering, address, mutant.bytes);
    if (typeof failure !== "object") return failure;
    if (this.sound.has(failure) || !(await this.firstFailure([failure], address, []))) {
      this.sound.add(failure);
      return `${failure.file}: ${failure.name}`;
    }
    console.error(`Left out, as it fails by itself: ${failure.file}: ${failure.name}`);
    this.tests = this.tests.filter((test) => test !== failure);
    return this.catcherOf(mutant);
  }

  close(): Promise<void> {
    return this.vitest.close();
  }

  /** Takes the cheapest file first. A failure outside any test is given in words. */
  private async firstFailure(
    tests: readonly TracedTest[],
    address: number,
    bytes: readonly number[],
  ): Promise<TracedTest | string | undefined> {
    const { vitest } = this;
    const files = [...new Set(tests.map(({ file }) => file))]
      .map((name) => tests.filter(({ file }) => file === name))
      .sort((a, b) => costOf(a) - costOf(b));
    const specifications = files.map((inFile) =>
      vitest
        .getRootProject()
        .createSpecification(join(PROJECT_ROOT, inFile[0].file), { testIds: inFile.map(({ id }) => id) }),
    );
    vitest.provide("patch", { address, bytes, cpuSeconds: PATIENCE * costOf(tests) + MARGIN_SECONDS });
    vitest.state.filesMap.clear();
    vitest.state.clearErrors();
    const { testModules, unhandledErrors } = await vitest.runTestSpecifications(specifications);
    for (const module of testModules) {
      for (const { id } of module.children.allTests("failed")) return tests.find((test) => test.id === id);
      if (module.state() === "failed") return `${module.relativeModuleId}: its set-up`;
    }
    return unhandledErrors.length > 0 ? "a test hangs" : undefined;
  }
}
