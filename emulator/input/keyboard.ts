import { SYSTEM_RAM } from "../../basic/addresses.js";
import type { Key } from "../board/keyboard.js";
import { secondsToTStates } from "../board/scheduler.js";
import { InputError } from "../common/input-error.js";
import { describeCharacter } from "../files/characters.js";
import { runsProgram } from "../files/ram/transfer.js";
import { count } from "../files/ram-file.js";
import type { Machine } from "../machine/machine.js";
import { chordsForPaste } from "./key-map.js";
import { type Chord, isUrgent, parseChord } from "./keys.js";
import { Typist } from "./typist.js";

/** The least that every ROM is sure to notice. */
const HOLD_TICKS = 6;
/** A tap of the finger, for machine code that scans the matrix itself with interrupts off. */
const SCANNED_HOLD = secondsToTStates(0.08);
const ROM_BUFFER_KEYS = 32;
/** More waiting keys than this were pasted, or sent by a program: nobody types so far ahead. */
const BACKLOG = 12;

/** A program that lets the ROM's buffer fill and reads nothing for this long is taken to watch the matrix instead. */
const DEAF_TIME = secondsToTStates(10);

/** The gaps at which a host repeats a key that is held. */
const REPEAT_GAP = { shortest: secondsToTStates(0.015), longest: secondsToTStates(0.1) };
const REPEATS_OF_A_HELD_KEY = 4;
const MOST_REPEATS_WAITING = 3;
const ARROWS: readonly Key[] = ["LEFT", "RIGHT", "UP", "DOWN"];

/** Twice what fits in the machine. */
const LONGEST_PASTE = 0x10000;

const LONGEST_DRAIN = secondsToTStates(20);
/** For the last key to take effect. */
const LAST_KEY_TIME = secondsToTStates(0.5);

const CTRL_C = { keys: "CTRL,c", code: 3 };
/** For the ROM to act on a CTRL-C, if it is going to. */
const CTRL_C_PATIENCE = secondsToTStates(0.4);

export type Latch = "CAPS" | "NUM";

/** The machine's keyboard as a person at a host works it: in taps, which wait their turn and are never lost. */
export class Keyboard {
  /** Modifiers that go down with the next key. */
  private sticky: Key[] = [];
  private readonly latched = new Set<Latch>();
  /** Presses keys whether or not the ROM has room for them. */
  private readonly heedless: Typist;
  private hasBacklog = false;
  private lastRead = { time: 0, unread: 0 };
  /** When CTRL-C was pressed, until it is known whether the ROM has heeded it. */
  private ctrlCAt: number | undefined;
  private lastPress = { time: 0, keys: "", repeats: 0 };

  constructor(private readonly machine: Machine) {
    const pace = { holdTicks: HOLD_TICKS, scannedHold: SCANNED_HOLD, waitsOutStalls: true };
    Object.assign(machine.typist, pace, { typeAheadLimit: ROM_BUFFER_KEYS - 1 });
    this.heedless = Object.assign(new Typist(machine.board), pace, { typeAheadLimit: ROM_BUFFER_KEYS });
  }

  get lamps(): string[] {
    return [...this.sticky, ...this.latched];
  }

  /** Whether the machine should run at full speed to take in a paste. A program that is slow to read keeps its pace. */
  get wantsHaste(): boolean {
    const { machine } = this;
    const limit = runsProgram(machine) ? BACKLOG : ROM_BUFFER_KEYS;
    return this.hasBacklog && this.inBuffer <= limit && machine.now - this.lastRead.time < DEAF_TIME;
  }

  /** Keeps track of how the machine takes its keys. Call it often. */
  watch(): void {
    const { typist, now } = this.machine;
    this.followUpCtrlC();
    const unread = typist.pending + this.inBuffer;
    // A key that is on its way up counts twice, so a fall by one proves nothing.
    const wasRead = this.inBuffer === 0 || unread < this.lastRead.unread - 1;
    if (wasRead) this.lastRead = { time: now, unread };
    else this.lastRead.unread = Math.max(this.lastRead.unread, unread);
    this.hasBacklog = typist.pending > (this.hasBacklog ? 0 : BACKLOG);
  }

  /** Lets the machine take the keys that wait, ahead of a command that was typed after them. */
  drain(): void {
    const { machine } = this;
    if (machine.typist.pending === 0 || machine.typist.isBlocked) return;
    machine.runUntil(() => machine.typist.pending + this.inBuffer === 0, LONGEST_DRAIN);
    machine.run(LAST_KEY_TIME);
  }

  toggleSticky(modifier: Key): void {
    const others = this.sticky.filter((key) => key !== modifier);
    this.sticky = others.length < this.sticky.length ? others : [...others, modifier];
  }

  toggleLatch(latch: Latch): void {
    if (!this.latched.delete(latch)) this.latched.add(latch);
    this.machine.board.chips.keyboard.setKey(latch, this.latched.has(latch));
  }

  /**
   * Returns the chord as it is typed, with the sticky modifiers.
   * @param isLive False for a key that came in one burst with others before it.
   */
  press(chord: Chord, isLive: boolean): Chord {
    const { typist, now } = this.machine;
    const keys = [...this.sticky, ...chord];
    this.sticky = [];
    if (this.isSurplusRepeat(keys)) return keys;
    if (keys.join() === CTRL_C.keys) this.ctrlCAt ??= now;
    if (isUrgent(keys) && (typist.isBlocked || typist.isStalled || (isLive && this.hasBacklog))) this.overtake(keys);
    else if (isLive && this.inBuffer >= ROM_BUFFER_KEYS && now - this.lastRead.time > DEAF_TIME)
      this.heedless.type([keys]);
    else typist.type([keys]);
    return keys;
  }

  /** Returns what to tell the user. */
  paste(text: string): string[] {
    if (text.length > LONGEST_PASTE)
      throw new InputError("Nothing was pasted: the text is over 64K, and the machine holds 32K.");
    const { chords, unknown } = chordsForPaste(text);
    this.machine.typist.type(chords);
    if (unknown.length === 0) return [];
    const first = `${describeCharacter(unknown[0].character)} in line ${unknown[0].line}`;
    return [`Left out ${count(unknown.length, "character")} that cannot be typed, starting with ${first}.`];
  }

  private get inBuffer(): number {
    return this.machine.memory[SYSTEM_RAM.KEY_COUNT];
  }

  /** A ROM that waits for a tape, a serial byte or a carrier looks only for the BREAK key itself, so that follows. */
  private followUpCtrlC(): void {
    const { typist, memory, now } = this.machine;
    const isUnseen = typist.isStalled && typist.keysDown.join() === CTRL_C.keys;
    const isTyped = typist.pending === 0 || typist.isBlocked;
    if (this.ctrlCAt === undefined || !(isUnseen || (isTyped && now - this.ctrlCAt >= CTRL_C_PATIENCE))) return;
    this.ctrlCAt = undefined;
    const isUnread = this.inBuffer > 0 && memory[SYSTEM_RAM.KEY_BUFFER] === CTRL_C.code;
    if (isUnseen || isUnread) this.overtake(parseChord("BREAK"));
  }

  /** BREAK and PAUSE go ahead of keys that are stuck or were pasted, and BREAK cancels those. */
  private overtake(keys: Chord): void {
    const { typist } = this.machine;
    if (keys.includes("c") || (keys.includes("PAUSE") && keys.includes("SHIFT"))) typist.clear();
    typist.typeFirst(keys);
  }

  /** The ROM's own repeat pauses while keys wait, so that a game stops when the arrow is let go. So does the host's. */
  private isSurplusRepeat(keys: Chord): boolean {
    const { machine, lastPress } = this;
    const gap = machine.now - lastPress.time;
    const isRepeat = keys.join() === lastPress.keys && gap >= REPEAT_GAP.shortest && gap <= REPEAT_GAP.longest;
    this.lastPress = { time: machine.now, keys: keys.join(), repeats: isRepeat ? lastPress.repeats + 1 : 0 };
    const isHeldArrow = this.lastPress.repeats >= REPEATS_OF_A_HELD_KEY && keys.some((key) => ARROWS.includes(key));
    return isHeldArrow && machine.typist.pending + this.inBuffer >= MOST_REPEATS_WAITING;
  }
}
