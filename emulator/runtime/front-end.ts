/** What the runtime needs of the terminal or the page. */
import type { Message } from "../common/input-error.js";
import type { Note } from "../files/index.js";

/** What is needed of a `Date`. */
export type HostTime = Record<
  `get${"FullYear" | "Month" | "Date" | "Day" | "Hours" | "Minutes" | "Seconds"}`,
  () => number
>;

export interface WallClock {
  readonly milliseconds: () => number;
  readonly date: () => HostTime;
  /** Returns the function that calls it off. */
  after(milliseconds: number, action: () => void): () => void;
}

export interface Choice {
  /** The letter that picks it in a terminal. */
  readonly key: string;
  readonly label: string;
  /** It may ask the next question, or throw an `InputError` for the front end to show. */
  act(): void;
}

/** The user may also take none of the choices. */
export interface Question extends Message {
  readonly title: string;
  /** The first is the usual one. */
  readonly choices: readonly Choice[];
  /** Whether something would be lost, so that Enter alone must not agree. */
  readonly isDestructive?: boolean;
  /** Whether the machine waits for an answer, so that taking none is taking the first. */
  readonly needsAnswer?: boolean;
}

export interface FrontEnd {
  readonly clock: WallClock;
  tell(note: Note): void;
  ask(question: Question): void;
}
