import { LcdBusyError } from "../board/board.js";
import { secondsToTStates, T_STATES_PER_SECOND } from "../board/scheduler.js";
import { findFile, insertTextFile, listFiles, type RamFile } from "../host/files/index.js";
import { InputError } from "../host/input-error.js";
import { type Chord, chordsForText } from "../host/keys.js";
import type { Machine } from "../host/machine.js";
import { trimRow } from "../host/screen.js";
import { type Task, typeKeys, until, wait } from "../host/tasks.js";
import { formatPattern, formatText, isWithin, matchesRow, type Pattern } from "./notation.js";
import { ScriptPorts } from "./ports.js";
import type { Action, Rectangle, Step, Test } from "./steps.js";

const DEFAULT_TIMEOUT = secondsToTStates(30);
/** How long a check must hold on end, so that it cannot pass on a screen that is still being drawn. */
const HOLD_TIME = secondsToTStates(0.1);

/** How a script reaches the host's files. Paths are as the script has them; faults are thrown as `InputError`. */
export interface ScriptHost {
  /** Puts a host file into the machine, as `name` if that is given. */
  load(machine: Machine, path: string, name: string | undefined): void;
  export(file: RamFile, path: string): void;
  png(machine: Machine, path: string): void;
}

export interface Failure {
  readonly line: number;
  readonly source: string;
  readonly reason: string;
  /** The fault is the script's, such as a missing file, and not the machine's. */
  readonly isMistake: boolean;
  /** Rows in the script's notation. */
  readonly wanted?: readonly string[];
  readonly actual: readonly string[];
  /** The indexes of the rows that differ. */
  readonly differing?: readonly number[];
}

type Mismatch = Pick<Failure, "reason"> & Partial<Pick<Failure, "wanted" | "actual" | "differing">>;

type Outcome = Task<Mismatch | undefined>;

function formatRows(rows: readonly string[]): string[] {
  const lines = rows.map((row) => formatText(trimRow(row)));
  while (lines[lines.length - 1] === "") lines.pop();
  return lines;
}

function differingRows(wanted: readonly Pattern[], actual: readonly string[]): number[] {
  const differing: number[] = [];
  for (let index = 0; index < Math.max(wanted.length, actual.length); index++) {
    if (!matchesRow(wanted[index] ?? [""], actual[index] ?? "")) differing.push(index);
  }
  return differing;
}

/** Carries out the steps of one test on a machine. */
export class Session {
  private timeout = DEFAULT_TIMEOUT;
  private readonly ports: ScriptPorts;

  constructor(
    private readonly machine: Machine,
    private readonly host: ScriptHost,
  ) {
    this.ports = new ScriptPorts(machine.board);
  }

  /** Takes a machine that has just been made to its menu, then performs the test's steps. */
  *runTest({ line, steps }: Test): Task<Failure | undefined> {
    return (yield* this.attempt({ line, source: "test" }, this.start())) ?? (yield* this.perform(steps));
  }

  /** Stops at the first step that fails. */
  *perform(steps: readonly Step[]): Task<Failure | undefined> {
    for (const step of steps) {
      const failure = yield* this.attempt(step, this.act(step.action));
      if (failure) return failure;
    }
    return undefined;
  }

  private *start(): Outcome {
    const started = this.machine.runToMenu();
    yield;
    return started ? undefined : { reason: "the ROM did not start up to a menu that shows Select:" };
  }

  private *attempt({ line, source }: Omit<Step, "action">, act: Outcome): Task<Failure | undefined> {
    let mismatch: Mismatch | undefined;
    let isMistake = false;
    try {
      mismatch = yield* act;
    } catch (error) {
      isMistake = error instanceof InputError;
      if (!(error instanceof InputError || error instanceof LcdBusyError)) throw error;
      mismatch = { reason: error.message };
    }
    return mismatch && { line, source, isMistake, actual: formatRows(this.machine.screenRows()), ...mismatch };
  }

  private *act(action: Action): Outcome {
    const { machine, ports, host } = this;
    switch (action.kind) {
      case "basic":
        return yield* this.enterBasic();
      case "type":
        return yield* this.type(action.chords);
      case "expect":
        return yield* this.expect(action.pattern);
      case "screen":
        return yield* this.checkRows("the screen", action.rows, () => machine.screenRows());
      case "pixels":
        return yield* this.checkRows("the LCD", action.rows, () => this.pixelRows(action.area));
      case "printer":
        return yield* this.checkRows("the printer's output", action.rows, () => ports.printer.rows());
      case "sent":
        return yield* this.checkRows("the serial output", action.rows, () => ports.sent.rows());
      case "wait":
        yield* wait(machine, action.duration);
        break;
      case "timeout":
        this.timeout = action.duration;
        break;
      case "freeze-clock":
        machine.freezeClock();
        break;
      case "reset":
        machine.board.reset();
        machine.runStartUp();
        break;
      case "power":
        if (action.on) machine.switchOn();
        else machine.switchOff();
        break;
      case "file":
        insertTextFile(machine.memory, action.name, action.bytes);
        break;
      case "load":
        host.load(machine, action.path, action.name);
        break;
      case "export":
        host.export(findFile(listFiles(machine.memory), action.name), action.path);
        break;
      case "png":
        host.png(machine, action.path);
        break;
      case "receive":
        ports.receive(action.bytes);
        break;
    }
    return undefined;
  }

  private *enterBasic(): Outcome {
    const { machine } = this;
    const showsPrompt = (): boolean => machine.screenRows().some((row) => trimRow(row) === "Ok");
    return (
      (yield* this.type(chordsForText("BASIC\n"))) ??
      ((yield* this.holds(showsPrompt)) ? undefined : { reason: `BASIC did not show Ok ${this.withinTimeout()}` }) ??
      (yield* this.type(chordsForText("CLS\n"))) ??
      (yield* this.checkRows("the screen", [["Ok"]], () => machine.screenRows()))
    );
  }

  private *type(chords: readonly Chord[]): Outcome {
    if (yield* typeKeys(this.machine, chords, this.timeout)) return undefined;
    return { reason: `the machine did not read the keys already typed ${this.withinTimeout()}` };
  }

  private *expect(pattern: Pattern): Outcome {
    if (yield* this.holds(() => this.machine.screenRows().some((row) => isWithin(pattern, row)))) return undefined;
    return { reason: `the text did not show ${this.withinTimeout()}` };
  }

  private *checkRows(subject: string, wanted: readonly Pattern[], read: () => readonly string[]): Outcome {
    if (yield* this.holds(() => differingRows(wanted, read()).length === 0)) return undefined;
    return {
      reason: `${subject} did not match ${this.withinTimeout()}`,
      wanted: wanted.map(formatPattern),
      actual: formatRows(read()),
      differing: differingRows(wanted, read()),
    };
  }

  /** A spell that begins before the timeout may run its 100 ms past it. */
  private *holds(condition: () => boolean): Task<boolean> {
    const { machine } = this;
    const deadline = machine.now + this.timeout;
    while (yield* until(machine, condition, deadline - machine.now)) {
      if (!(yield* until(machine, () => !condition(), HOLD_TIME))) return true;
    }
    return false;
  }

  private pixelRows({ x, y, width, height }: Rectangle): string[] {
    return Array.from({ length: height }, (_, down) => {
      let row = "";
      for (let across = 0; across < width; across++) row += this.machine.lcd.isDark(x + across, y + down) ? "#" : ".";
      return row;
    });
  }

  private withinTimeout(): string {
    return `within ${Number((this.timeout / T_STATES_PER_SECOND).toFixed(3))} s`;
  }
}
