/** The process's terminal, taken over: its window, its keys, and the signals that end its use. */
import { closeSync } from "node:fs";
import { constants } from "node:os";
import { isatty } from "node:tty";
import { Display } from "./display.js";
import { InputDecoder, type InputEvent } from "./input-decoder.js";

const SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;
const SIGNAL_STATUS_BASE = 128;

export type Outcome = { status: number } | { error: unknown };

export interface TtyListener {
  /** Takes the events that arrived together. */
  input(events: readonly InputEvent[]): void;
  resized(): void;
  end(outcome: Outcome): void;
}

/** As it exits, Node resets the terminal, and crashes if that is gone. It leaves a closed descriptor alone. */
function closeLostTerminal(): void {
  if (isatty(process.stdin.fd)) return;
  for (const { fd } of [process.stdin, process.stdout, process.stderr]) closeSync(fd);
}

export class Tty {
  readonly display: Display;
  private readonly decoder = new InputDecoder();
  private flushTimer: NodeJS.Timeout | undefined;

  /** Holds the terminal until `release`. */
  constructor(private readonly listener: TtyListener) {
    const { stdin, stdout, stderr } = process;
    const onSignal = (signal: NodeJS.Signals): void =>
      listener.end({ status: SIGNAL_STATUS_BASE + constants.signals[signal] });
    const onHangUp = (): void => onSignal("SIGHUP");

    process.on("uncaughtException", this.onError);
    // These stay: a second signal must not cut the cleaning up short, nor must a terminal that has gone away.
    process.once("exit", closeLostTerminal);
    for (const signal of SIGNALS) process.on(signal, onSignal);
    for (const stream of [stdin, stdout, stderr]) stream.on("error", onHangUp);
    stdin.setRawMode(true).setEncoding("utf8").on("data", this.onData).on("end", onHangUp);
    this.display = new Display(stdout, () => listener.resized());
    process.on("SIGTSTP", this.onSuspend).on("SIGCONT", this.onResume);
  }

  /** Leaves the terminal as it was found. */
  release(): void {
    clearTimeout(this.flushTimer);
    this.display.close();
    process.stdin.off("data", this.onData).setRawMode(false).pause();
    process.off("uncaughtException", this.onError).off("SIGTSTP", this.onSuspend).off("SIGCONT", this.onResume);
  }

  private readonly onSuspend = (): void => {
    this.display.leave();
    process.stdin.setRawMode(false);
    process.kill(process.pid, "SIGSTOP");
  };

  /** The shell has had the terminal meanwhile. Node only sets a mode that it believes to be new. */
  private readonly onResume = (): void => {
    process.stdin.setRawMode(false).setRawMode(true);
    this.display.enter();
    this.listener.resized();
  };

  private readonly onError = (error: unknown): void => this.listener.end({ error });

  private readonly onData = (text: string): void => {
    const { decoder, listener } = this;
    clearTimeout(this.flushTimer);
    listener.input(decoder.feed(text));
    const { patience } = decoder;
    if (patience !== undefined) this.flushTimer = setTimeout(() => listener.input(decoder.flush()), patience);
  };
}
