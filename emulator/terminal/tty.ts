/** The process's terminal, taken over: its window, its keys, and the signals that end its use. */
import { closeSync } from "node:fs";
import { constants } from "node:os";
import { isatty } from "node:tty";
import { Abilities, ASK_ATTRIBUTES, ASK_GRAPHICS, ASK_KEYBOARD } from "./abilities.js";
import { Display } from "./display.js";
import { InputDecoder, type InputEvent, isInput, type Release, type TerminalEvent } from "./input-decoder.js";
import { KITTY_KEYS_OFF, KITTY_KEYS_ON, tellsReleases } from "./kitty-keys.js";

const SIGNALS = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;
const SIGNAL_STATUS_BASE = 128;
const LAST_REPLY_PATIENCE_MS = 300;

export type Outcome = { status: number } | { error: unknown };

export interface TtyListener {
  /** Takes the events that arrived together. */
  input(events: readonly InputEvent[]): void;
  release(event: Release): void;
  /** The window's size has changed, or what it can show. */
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
  readonly abilities = new Abilities();
  private hasKittyKeys = false;
  /** Set once the terminal is being given back. */
  private onLastReply: (() => void) | undefined;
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
    this.display = new Display(stdout, this.onResize);
    this.display.wipeWith(ASK_KEYBOARD + ASK_GRAPHICS);
    process.on("SIGTSTP", this.onSuspend).on("SIGCONT", this.onResume);
  }

  /** Leaves the terminal as it was found. */
  async release(): Promise<void> {
    if (this.hasKittyKeys) {
      this.stopKittyKeys();
      await this.readAllThatWasSent();
    }
    clearTimeout(this.flushTimer);
    this.display.close();
    process.stdin.off("data", this.onData).setRawMode(false).pause();
    process.off("uncaughtException", this.onError).off("SIGTSTP", this.onSuspend).off("SIGCONT", this.onResume);
  }

  /** Or the shell would get the release of the key that quit. */
  private readAllThatWasSent(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, LAST_REPLY_PATIENCE_MS);
      this.onLastReply = () => {
        clearTimeout(timer);
        resolve();
      };
      process.stdout.write(ASK_ATTRIBUTES);
    });
  }

  private stopKittyKeys(): void {
    if (this.hasKittyKeys) process.stdout.write(KITTY_KEYS_OFF);
    this.hasKittyKeys = false;
    this.listener.release({ blur: true });
  }

  private takeReply(reply: string): void {
    if (this.abilities.note(reply, this.display.size)) (this.onLastReply ?? this.listener.resized)();
    else if (tellsReleases(reply) !== undefined && !this.hasKittyKeys && !this.onLastReply) {
      this.hasKittyKeys = true;
      // The second answer tells the decoder how much of the protocol the terminal has taken on.
      process.stdout.write(KITTY_KEYS_ON + ASK_KEYBOARD);
    }
  }

  private dispatch(events: readonly TerminalEvent[]): void {
    let burst: InputEvent[] = [];
    const endBurst = (): void => {
      if (burst.length > 0) this.listener.input(burst);
      burst = [];
    };
    for (const event of events) {
      if (isInput(event)) burst.push(event);
      else if ("reply" in event) this.takeReply(event.reply);
      else {
        endBurst();
        this.listener.release(event);
      }
    }
    endBurst();
  }

  /** The cells may have another size too. */
  private readonly onResize = (): void => {
    if (this.abilities.hasAnswered && !this.onLastReply) this.display.wipeWith(ASK_GRAPHICS);
    this.listener.resized();
  };

  private readonly onSuspend = (): void => {
    this.stopKittyKeys();
    this.display.leave();
    process.stdin.setRawMode(false);
    process.kill(process.pid, "SIGSTOP");
  };

  /** The shell has had the terminal meanwhile. Node only sets a mode that it believes to be new. */
  private readonly onResume = (): void => {
    process.stdin.setRawMode(false).setRawMode(true);
    this.stopKittyKeys();
    this.display.enter();
    this.display.wipeWith(ASK_KEYBOARD + ASK_GRAPHICS);
    this.listener.resized();
  };

  private readonly onError = (error: unknown): void => this.listener.end({ error });

  private readonly onData = (text: string): void => {
    const { decoder } = this;
    clearTimeout(this.flushTimer);
    this.dispatch(decoder.feed(text));
    const { patience } = decoder;
    if (patience !== undefined) this.flushTimer = setTimeout(() => this.dispatch(decoder.flush()), patience);
  };
}
