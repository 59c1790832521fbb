import type { Key } from "../board/keyboard.js";
import { NEVER } from "../board/scheduler.js";
import type { Device } from "../machine/devices.js";
import type { Machine } from "../machine/machine.js";
import { type Task, until, wait } from "../machine/tasks.js";
import { type Chord, isBreak, isModifier, isUrgent, parseChord } from "./keys.js";
import { readPaste } from "./paste.js";
import { REPEAT_GAP, RepeatCounter, type Repeats } from "./repeats.js";
import { type Keystroke, type Manner, type Phase, Typist } from "./typist.js";

const ROM_BUFFER_KEYS = 32;

const SCRIPTED: Manner = { holdTicks: 12, typeAhead: 0, isPersonal: false };
/** For how long keys stay up after `hold`, so that a ROM sees the next as a new press. */
export const RELEASE_TICKS = SCRIPTED.holdTicks;
/** Of a key during a recording that a script's tap cannot stand for: it may be held, or come while others are unread. */
const RECORDED: Manner = { holdTicks: SCRIPTED.holdTicks, typeAhead: ROM_BUFFER_KEYS - 1, isPersonal: true };

/** More waiting keys than this were pasted, or sent by a program: nobody types so far ahead. */
const BACKLOG = 12;
/** A program that lets the ROM's buffer fill and reads nothing for this long is taken to watch the matrix instead. */
const DEAF_SECONDS = 10;

const REPEATS_OF_A_HELD_KEY = 4;
const MOST_REPEATS_WAITING = 3;
const ARROWS: Chord = ["LEFT", "RIGHT", "UP", "DOWN"];

const LONGEST_DRAIN_SECONDS = 20;
/** For the last key to take effect. */
const LAST_KEY_SECONDS = 0.5;

const CTRL_C = { keys: "CTRL,c", code: 3 };
/** For the ROM to act on a CTRL-C, if it is going to. */
const CTRL_C_SECONDS = 0.4;

export const LATCHES: Chord = ["CAPS", "NUM"];

/** Whatever holds a key down: a key of the host's by its code, or a pointer by its number. */
export type Finger = string | number;

/** The machine's one keyboard, which is attached when it is first wanted. */
export function keyboardOf(machine: Machine): Keyboard {
  return machine.devices.find(Keyboard) ?? machine.devices.attach(new Keyboard(machine));
}

/** The keyboard, for people and for scripts. Keys wait their turn and are never lost, however quickly they come. */
export class Keyboard implements Device {
  private readonly typist: Typist;
  private readonly repeats = new RepeatCounter();
  private manner: Manner;
  private readonly intoFullBuffer: Manner;
  private mayHold = true;
  /** CAPS and NUM, which stay down, and the other modifiers, which go down with the next key. */
  private toggled: Chord = [];
  private readonly fingers = new Map<Finger, Keystroke>();
  /** Modifiers that are down by themselves, which some games look for. */
  private readonly bare = new Map<Finger, Key>();
  private lastTap: Keystroke | undefined;
  private hasBacklog = false;
  private lastRead = { time: 0, unread: 0 };
  /** When CTRL-C was pressed, until it is known whether the ROM has heeded it. */
  private ctrlCAt: number | undefined;

  constructor(private readonly machine: Machine) {
    this.typist = new Typist(machine);
    this.manner = { ...RECORDED, holdTicks: machine.model.strokeTicks };
    this.intoFullBuffer = { ...this.manner, typeAhead: ROM_BUFFER_KEYS };
  }

  get due(): number {
    return this.typist.due;
  }

  /** The keys not yet pressed and released. */
  get pending(): number {
    return this.typist.pending;
  }

  /** Whether keys are going in, and do not just wait for the ROM to read earlier ones. */
  get isTyping(): boolean {
    return this.pending > 0 && !this.typist.isBlocked;
  }

  /** The modifiers that `toggle` has turned on. */
  get lamps(): Chord {
    return this.toggled;
  }

  get keysHeld(): Key[] {
    return [...[...this.fingers.values()].flatMap(({ chord }) => chord), ...this.bare.values()];
  }

  /** Whether the machine should run at full speed to take in a paste. A program that is slow to read keeps its pace. */
  get needsFastForward(): boolean {
    const limit = this.machine.line === undefined ? ROM_BUFFER_KEYS : BACKLOG;
    return this.hasBacklog && this.typist.unread <= limit && !this.isIgnored;
  }

  get isRecorded(): boolean {
    return this.typist.listener !== undefined;
  }

  /** Off at full speed, where even a tap would last for many of the machine's seconds, and repeat. */
  get holdsKeys(): boolean {
    return this.mayHold;
  }

  set holdsKeys(holds: boolean) {
    if (this.mayHold && !holds) for (const keystroke of this.fingers.values()) this.typist.hold(keystroke, 0);
    this.mayHold = holds;
  }

  /** Queues a script's keys. Each waits until the one before has been read. */
  type(chords: readonly Chord[]): void {
    this.addText(chords, SCRIPTED);
  }

  /** Types as a script does. Gives up, with false, if the ROM leaves a key unread for `patience` T-states. */
  *typeAll(chords: readonly Chord[], patience: number): Task<boolean> {
    const { machine, typist } = this;
    this.type(chords);
    while (typist.pending > 0) {
      yield* until(
        machine,
        () => !this.isTyping,
        NEVER,
        () => typist.due,
      );
      if (!(yield* until(machine, () => !typist.isBlocked, patience))) {
        this.cancel();
        return false;
      }
    }
    return true;
  }

  /** Keeps keys down together for just that long, whatever the machine does. */
  *hold(keys: Chord, tStates: number): Task<void> {
    const { machine } = this;
    this.typist.rest(keys);
    yield* wait(machine, tStates);
    this.rest();
    yield* wait(machine, RELEASE_TICKS * machine.model.tick);
  }

  /** Types a text as it stands, whatever is latched. Returns what to tell the user. */
  paste(text: string): string[] {
    const { machine } = this;
    machine.switchOn();
    const { chords, notes } = readPaste(text, machine.status.kind === "application", machine.model);
    this.releaseBare();
    this.addText(chords, this.manner);
    return notes;
  }

  /**
   * A press and a release. The key that wakes the machine does no more.
   * @param isAlone False for a key that came in one burst with others before it, as from a paste.
   */
  tap(chord: Chord, isAlone = true): void {
    const { machine, typist, lastTap } = this;
    const repeats = this.repeats.note(chord, machine.seconds(machine.now));
    const isHeld = repeats.count >= (this.isRecorded ? REPEATS_OF_A_HELD_KEY : 1);
    const heldUntil = isHeld && this.mayHold ? machine.now + machine.tStates(REPEAT_GAP.longest) : 0;
    // The ROM's own repeat pauses while keys wait, so that a game stops when the key is let go. So does the host's,
    // and meanwhile the key stays down, for a program that reads the matrix.
    if (lastTap && this.isSurplus(chord, repeats)) typist.hold(lastTap, heldUntil);
    else this.lastTap = this.press(chord, heldUntil, isAlone);
  }

  /** As `tap`, but the key stays down until `up`. */
  down(finger: Finger, chord: Chord): void {
    this.up(finger);
    if (chord.length === 1 && isModifier(chord[0])) {
      if (this.pending === 0 && this.fingers.size === 0) this.bare.set(finger, chord[0]);
      this.rest();
      return;
    }
    const keystroke = this.press(chord, this.mayHold ? NEVER : 0, true);
    if (keystroke) this.fingers.set(finger, keystroke);
  }

  up(finger: Finger): void {
    const keystroke = this.fingers.get(finger);
    if (keystroke) this.typist.hold(keystroke, 0);
    this.fingers.delete(finger);
    if (this.bare.delete(finger)) this.rest();
  }

  allUp(): void {
    for (const finger of [...this.fingers.keys(), ...this.bare.keys()]) this.up(finger);
  }

  /** Latches or frees CAPS or NUM. Any other modifier goes down with the next key. */
  toggle(modifier: Key): void {
    const others = this.toggled.filter((key) => key !== modifier);
    this.toggled = others.length < this.toggled.length ? others : [...others, modifier];
    this.rest();
  }

  /** Forgets the keys that wait. */
  cancel(): void {
    this.typist.clear();
  }

  /** Lets the machine take the keys that wait, ahead of a command that was typed after them. */
  drain(): void {
    const { machine, typist } = this;
    if (!this.isTyping) return;
    machine.runUntil(() => typist.pending + typist.unread === 0, machine.tStates(LONGEST_DRAIN_SECONDS));
    machine.run(machine.tStates(LAST_KEY_SECONDS));
  }

  /**
   * Tells `listener` of each chord, and whether it may be held. From now on a person's taps go in as a script's keys do,
   * so that a replay can meet the machine in the same states.
   */
  record(listener: (chord: Chord, phase: Phase, mayBeHeld: boolean) => void): void {
    this.manner = SCRIPTED;
    this.typist.listener = ({ latches, chord, manner }, phase) =>
      listener([...latches, ...chord], phase, manner !== SCRIPTED);
  }

  fire(): void {
    const { typist, machine } = this;
    this.followUpCtrlC();
    typist.step();
    this.followReading();
    if (this.ctrlCAt !== undefined) typist.due = Math.min(typist.due, machine.now + machine.model.tick);
  }

  interrupt(): void {
    this.typist.abandon();
    this.ctrlCAt = this.lastTap = undefined;
    this.hasBacklog = false;
    this.lastRead = { time: this.machine.now, unread: 0 };
  }

  restore(): void {
    this.interrupt();
  }

  private get latches(): Chord {
    return this.toggled.filter((key) => LATCHES.includes(key));
  }

  /** Whether no key has been read for a long time, though some wait. */
  private get isIgnored(): boolean {
    return this.machine.now - this.lastRead.time >= this.machine.tStates(DEAF_SECONDS);
  }

  private rest(): void {
    this.typist.rest([...this.latches, ...this.bare.values()]);
  }

  /** The host's modifiers have gone into the character, which may need others on the machine. */
  private releaseBare(): void {
    for (const finger of this.bare.keys()) this.up(finger);
  }

  private addText(chords: readonly Chord[], manner: Manner): void {
    for (const chord of chords) this.typist.add({ chord, latches: [], manner, heldUntil: 0 });
    this.followReading();
  }

  private press(keys: Chord, heldUntil: number, isAlone: boolean): Keystroke | undefined {
    const { machine, typist, latches } = this;
    if (!machine.board.isOn) return void machine.board.switchOn();
    const chord = [...this.toggled.filter((key) => !latches.includes(key)), ...keys];
    this.toggled = latches;
    this.releaseBare();
    this.followReading();
    if (chord.join() === CTRL_C.keys) this.ctrlCAt ??= machine.now;
    const isForMatrix = isAlone && typist.unread >= ROM_BUFFER_KEYS && this.isIgnored;
    const usual = this.isRecorded && (heldUntil > 0 || typist.unread > 0) ? RECORDED : this.manner;
    const keystroke = { chord, latches, manner: isForMatrix ? this.intoFullBuffer : usual, heldUntil };
    const isHeldUp = typist.isBlocked || typist.isStalled || (isAlone && this.hasBacklog);
    if (isUrgent(chord) && isHeldUp) this.overtake(keystroke);
    else typist.add(keystroke, isForMatrix ? ({ manner }) => manner !== this.intoFullBuffer : undefined);
    return keystroke;
  }

  /** BREAK and PAUSE go ahead of keys that are stuck or were pasted, and BREAK cancels those. */
  private overtake(keystroke: Keystroke): void {
    if (isBreak(keystroke.chord)) this.cancel();
    this.typist.add(keystroke, () => true);
  }

  /** Whether enough repeats of a held key wait already. Other keys that wait were typed, and are no reason. */
  private isSurplus(chord: Chord, { count, beganAfterPause }: Repeats): boolean {
    const { pending, unread } = this.typist;
    const isReadSlowly = unread > 0 || this.typist.isScannedByProgram;
    const isHeld = beganAfterPause || isReadSlowly || chord.some((key) => ARROWS.includes(key));
    return isHeld && count >= REPEATS_OF_A_HELD_KEY && pending <= count && pending + unread >= MOST_REPEATS_WAITING;
  }

  private followReading(): void {
    const { pending, unread } = this.typist;
    const wasRead = unread === 0 || unread < this.lastRead.unread;
    this.lastRead = { time: wasRead ? this.machine.now : this.lastRead.time, unread };
    this.hasBacklog = pending > (this.hasBacklog ? 0 : BACKLOG);
  }

  /** A ROM that waits for a tape, a serial byte or a carrier looks only for the BREAK key itself, so that follows. */
  private followUpCtrlC(): void {
    const { typist, ctrlCAt } = this;
    if (ctrlCAt === undefined) return;
    const { memory, model, now } = this.machine;
    const isUnseen = typist.isStalled && typist.pressing.join() === CTRL_C.keys;
    if (!isUnseen && (this.isTyping || now - ctrlCAt < this.machine.tStates(CTRL_C_SECONDS))) return;
    this.ctrlCAt = undefined;
    const isUnread = typist.unread > 0 && memory[model.addresses.KEY_BUFFER] === CTRL_C.code;
    if (isUnseen || isUnread)
      this.overtake({ chord: parseChord("BREAK", model), latches: [], manner: this.manner, heldUntil: 0 });
  }
}
