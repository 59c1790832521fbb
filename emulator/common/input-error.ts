/** What the user could do about something. Each front end has its own words for it. */
export type Advice =
  | "add-games"
  | "choose-encoding"
  | "file-history"
  | "machine-encoding"
  | "name-model"
  | "own-rom"
  | "play-tape"
  | "remove-files";
export type Wording = Readonly<Record<Advice, string>>;

export interface Message {
  readonly text: string;
  readonly advice?: Advice;
}

/** A fault in what the user gave. Its message says all that they need, so it is shown without a stack trace. */
export class InputError extends Error implements Message {
  readonly advice: Advice | undefined;

  constructor(message: string, options?: ErrorOptions & { advice?: Advice }) {
    super(message, options);
    this.advice = options?.advice;
  }

  get text(): string {
    return this.message;
  }
}

export function capitalized(text: string): string {
  return text.replace(/^./, (first) => first.toUpperCase());
}

export function worded(message: Message | string, wording: Wording): string {
  if (typeof message === "string") return message;
  return message.advice ? `${message.text.replace(/\.?$/, ".")} ${wording[message.advice]}` : message.text;
}

/** For a message: `30 s`. */
export function formatSeconds(seconds: number): string {
  return `${Number(seconds.toFixed(3))} s`;
}
