import { LcdBusyError } from "../board/board.js";
import { sameBytes } from "../common/bytes.js";
import { formatSeconds, InputError, type Message } from "../common/input-error.js";
import { attachDrive } from "../devices/disk/index.js";
import { MemoryStore } from "../devices/disk/memory-store.js";
import type { DiskStore } from "../devices/disk/store.js";
import { filesOf, findFile, type Imported, type RamFile } from "../files/index.js";
import { inDialectOf } from "../files/ram/dialect.js";
import { sameContent } from "../files/ram/file-system.js";
import { keyboardOf } from "../input/keyboard.js";
import { type Chord, chordsForText } from "../input/keys.js";
import { keysToBasic } from "../input/menu-keys.js";
import type { Machine } from "../machine/machine.js";
import { trimRow } from "../machine/screen.js";
import { holds, type Task, wait } from "../machine/tasks.js";
import { errorAtRow, type Sourced } from "../runtime/program-rows.js";
import { errorOnScreen, type Failure, formatRows, hintFrom, type Mismatch, rowMismatch, rowsMatch } from "./failure.js";
import { loadFile, loadText } from "./load-file.js";
import { isWithin, type Pattern, parsePattern } from "./notation.js";
import { ScriptPorts } from "./ports.js";
import type { Action, Step, Subject } from "./steps.js";
import { fileRows, fileSource, rowSource, testOnChange } from "./subjects.js";

export const DEFAULT_TIMEOUT_SECONDS = 30;

/** How a script reaches the host's files. Paths are as the script has them; faults are thrown as `InputError`. */
export interface ScriptHost {
  /** A host file in the form that it takes in the machine, as `name` if that is given. */
  read(path: string, name: string | undefined): Imported;
  /** A host file's bytes, just as they are. */
  bytes(path: string): Uint8Array;
  export(file: RamFile, path: string): void;
  png(machine: Machine, path: string): void;
  /** A host folder, which the script only reads. */
  folder(path: string): DiskStore;
  /** Puts a message and its advice into words. */
  word(message: Message): string;
  /** Hears of each file that has gone into the machine, with anything that the user should know about that. */
  loaded(imported: Imported, path: string, notes: readonly Message[]): void;
}

type Outcome = Task<Mismatch | undefined>;

/** Carries out the steps of one test on a machine. */
export class ScriptRun {
  private timeoutSeconds = DEFAULT_TIMEOUT_SECONDS;
  private readonly ports: ScriptPorts;

  /** @param files Those that are in the machine already. */
  constructor(
    private readonly machine: Machine,
    private readonly host: ScriptHost,
    private files: readonly Sourced[] = [],
  ) {
    this.ports = machine.devices.attach(new ScriptPorts(machine.board));
  }

  /** In T-states. */
  private get timeout(): number {
    return this.machine.tStates(this.timeoutSeconds);
  }

  /** Stops at the first step that fails. */
  *perform(steps: readonly Step[]): Task<Failure | undefined> {
    for (const { action, ...step } of steps) {
      let mismatch: Mismatch | undefined;
      let isMistake = false;
      try {
        mismatch = yield* this.act(action);
      } catch (error) {
        if (!(error instanceof InputError || error instanceof LcdBusyError)) throw error;
        isMistake = error instanceof InputError;
        mismatch = { reason: error instanceof InputError ? this.host.word(error) : error.message };
      }
      if (!mismatch) continue;
      const { machine } = this;
      return {
        ...mismatch,
        ...step,
        isMistake,
        hint: action.kind === "start" ? undefined : hintFrom(machine),
        errorRow: errorAtRow(machine, this.files, errorOnScreen(machine) ?? ""),
        screen: formatRows(machine.screenRows()),
      };
    }
    return undefined;
  }

  private *act(action: Action): Outcome {
    const { machine, host } = this;
    switch (action.kind) {
      case "basic":
        return yield* this.enterBasic();
      case "type":
        return yield* this.type(action.chords);
      case "expect":
      case "absent":
        return yield* this.checkText(action.pattern, action.kind === "expect");
      case "block":
        return yield* this.checkRows(action.subject, action.rows);
      case "compare":
        return yield* this.compare(action.name, action.path);
      case "export":
        return this.export(action.name, action.path);
      case "start":
        if (!machine.runToMenu()) return { reason: `the ROM did not start up to the ${machine.model.name}'s menu` };
        break;
      case "hold":
        yield* keyboardOf(machine).hold(action.keys, machine.tStates(action.seconds));
        break;
      case "wait":
        yield* wait(machine, machine.tStates(action.seconds));
        break;
      case "timeout":
        this.timeoutSeconds = action.seconds;
        break;
      case "freeze-clock":
        machine.freezeClock();
        break;
      case "clock":
        machine.setClock({ ...machine.clock, ...action.setting });
        break;
      case "pace":
        machine.pace = action.pace;
        break;
      case "reset":
        machine.board.reset();
        if (machine.board.isOn) machine.runStartUp();
        break;
      case "power":
        if (action.on) machine.switchOn();
        else machine.switchOff();
        break;
      case "file":
        loadText(machine, action.name, action.bytes);
        break;
      case "load": {
        const imported = host.read(action.path, action.name);
        this.files = [...this.files, imported];
        host.loaded(imported, action.path, loadFile(machine, imported.file));
        break;
      }
      case "png":
        host.png(machine, action.path);
        break;
      case "disk":
        attachDrive(machine, MemoryStore.copyOf(host.folder(action.path)));
        break;
      case "receive":
        this.ports.receive(action.bytes);
        break;
    }
    return undefined;
  }

  private *enterBasic(): Outcome {
    const showsPrompt = this.screenTest((row) => trimRow(row) === "Ok");
    const { model } = this.machine;
    const labels = model.showsLabels ? [...Array<string>(model.screen.rows - 2).fill(""), "{*}"] : [];
    return (
      (yield* this.type(keysToBasic(model))) ??
      ((yield* this.holds(showsPrompt)) ? undefined : { reason: this.late("BASIC did not show Ok") }) ??
      (yield* this.type(chordsForText("CLS\n", model))) ??
      (yield* this.checkRows({ kind: "screen" }, ["Ok", ...labels].map(parsePattern)))
    );
  }

  private *type(chords: readonly Chord[]): Outcome {
    if (yield* keyboardOf(this.machine).typeAll(chords, this.timeout)) return undefined;
    return { reason: this.late("the machine did not read the keys already typed") };
  }

  private *checkText(pattern: Pattern, isWanted: boolean): Outcome {
    const shows = this.screenTest((row) => isWithin(pattern, row));
    if (yield* this.holds(() => shows() === isWanted)) return undefined;
    return { reason: this.late(isWanted ? "the text did not show" : "the text did not go") };
  }

  private *checkRows(subject: Subject, wanted: readonly Pattern[]): Outcome {
    const { title, read } = rowSource(subject, this.machine, this.ports);
    if (yield* this.holds(testOnChange(read, (rows) => !!rows && rowsMatch(wanted, rows)))) return undefined;
    const rows = read();
    return rows ? rowMismatch(this.late(`${title} did not match`), wanted, rows) : this.missing(title);
  }

  private *compare(name: string, path: string): Outcome {
    const [wanted] = inDialectOf(this.machine, [this.host.read(path, name).file]);
    // Loading mends line ends and guesses an encoding, which an exported file must not be held to.
    const exported = this.host.bytes(path);
    const read = fileSource(this.machine, name);
    const matches = (file: RamFile | undefined): boolean =>
      !!file && (sameBytes(file.bytes, exported) || sameContent(file, wanted));
    if (yield* this.holds(() => matches(read()))) return undefined;
    const file = read();
    if (!file) return this.missing(name);
    const reason = this.late(`${name} (${file.bytes.length} bytes) did not match ${path} (${wanted.bytes.length})`);
    return rowMismatch(reason, formatRows(fileRows(wanted)).map(parsePattern), fileRows(file));
  }

  /** A file that is not there is the program's failure, and no mistake in the script. */
  private export(name: string, path: string): Mismatch | undefined {
    let file: RamFile;
    try {
      file = findFile(filesOf(this.machine), name);
    } catch (error) {
      if (error instanceof InputError) return { reason: error.message };
      throw error;
    }
    this.host.export(file, path);
    return undefined;
  }

  private screenTest(isSought: (row: string) => boolean): () => boolean {
    return testOnChange(
      () => this.machine.screenRows(),
      (rows) => rows.some(isSought),
    );
  }

  private holds(condition: () => boolean): Task<boolean> {
    return holds(this.machine, condition, this.timeout);
  }

  private missing(name: string): Mismatch {
    return { reason: this.late(`no file ${name} was made`) };
  }

  private late(what: string): string {
    return `${what} within ${formatSeconds(this.timeoutSeconds)}`;
  }
}
