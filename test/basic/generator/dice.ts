/** Seeded choices. */
import { pick, type Random, seeded } from "../../support/random.js";

export class Dice {
  private readonly random: Random;

  constructor(seed: number) {
    this.random = seeded(seed);
  }

  between(least: number, greatest: number): number {
    return least + this.random(greatest - least + 1);
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  pick<T>(choices: ArrayLike<T>): T {
    return pick(this.random, choices);
  }

  /** One of the choices, which is made only once it is chosen if it is a function. */
  any(...choices: (string | (() => string))[]): string {
    const choice = this.pick(choices);
    return typeof choice === "string" ? choice : choice();
  }

  several<T>(least: number, greatest: number, make: () => T): T[] {
    return Array.from({ length: this.between(least, greatest) }, make);
  }

  characters(least: number, greatest: number, alphabet: ArrayLike<string>): string {
    return this.several(least, greatest, () => this.pick(alphabet)).join("");
  }
}
