import { Option, type Command as PlainCommand } from "commander";
import { InputError, type Message } from "../../common/input-error.js";
import { fullName, type Imported } from "../../files/index.js";
import { awaitMenu } from "../../files/ram/transfer.js";
import { isLikeModel100, modelOf } from "../../machine/family.js";
import { Machine } from "../../machine/machine.js";
import { withAdvice } from "../../node/advice.js";
import { bundledGames, readHostFiles } from "../../node/host-files.js";
import { freeRom } from "../../node/rom.js";
import type { SavedMachine } from "../../node/saved-machine.js";
import { keepPace, readPace } from "../../node/settings.js";
import { readStarter } from "../../node/starter.js";
import { offerFiles } from "../../runtime/file-commands.js";
import { guardJumps } from "../../runtime/jump-guard.js";
import type { Runtime } from "../../runtime/runtime.js";
import { Autosave } from "../../runtime/saving/autosave.js";
import type { Save } from "../../runtime/saving/format.js";
import { VIEW_NAMES, type ViewName } from "../../terminal/view-names.js";
import type { Command } from "../command.js";
import { openSavedMachine, stockNewMachine } from "../files/own-machine.js";
import { IMPORT_OPTIONS, type ImportFlags } from "../options/file-options.js";
import { MACHINE_OPTIONS, type MachineFlags, machineOptions } from "../options/machine-options.js";
import { attachPorts, PORT_OPTIONS, type PortFlags, refuseOverwritingByPorts } from "../options/port-options.js";
import { EXIT, tell } from "../output.js";
import { RECORD_HELP, Recording, sourcesOf } from "./record.js";

interface WindowFlags extends MachineFlags, PortFlags {
  view?: ViewName;
}

interface TerminalFlags extends WindowFlags, ImportFlags {
  fresh?: boolean;
  record?: string;
}

/** Messages show in the window, and again on stderr once it is gone. */
class Messages {
  private readonly all = new Set<string>();
  private show: (text: string) => void = () => {};

  readonly report = (message: Message | string): void => {
    const text = withAdvice(message);
    this.all.add(text);
    this.show(text);
  };

  showWith(show: (text: string) => void): void {
    this.show = show;
    for (const text of this.all) show(text);
  }

  print(): void {
    for (const text of this.all) tell(text);
  }
}

/** Called once the clock is set, before the machine runs. */
export type OnStart = (runtime: Runtime) => void;

interface Extras {
  onStart?: OnStart;
  saved?: SavedMachine;
  /** To be added, after any questions that this takes. */
  imports?: readonly Imported[];
}

async function runInWindow(
  machine: Machine,
  flags: WindowFlags,
  messages: Messages,
  { saved, imports = [], onStart }: Extras,
): Promise<void> {
  // Loaded late, so that the other commands do not wait for blessed.
  const [{ Controller }, { TerminalWindow }] = await Promise.all([
    import("../../terminal/controller.js"),
    import("../../terminal/window.js"),
  ]);
  const ports = await attachPorts(machine, flags, messages.report);
  const autosave = saved && new Autosave(saved, messages.report);
  let status: number;
  try {
    machine.pace = flags.pace ?? readPace() ?? "period";
    const window = new TerminalWindow();
    const controller = new Controller(machine, window, { autosave, keepPace });
    controller.view = flags.view;
    messages.showWith((text) => controller.tell({ text }));
    guardJumps(controller.runtime, freeRom());
    if (imports.length > 0) offerFiles(controller.runtime, imports);
    onStart?.(controller.runtime);
    status = await window.show(controller);
    for (const text of controller.camera.saveGif()) messages.report(text);
  } finally {
    ports.close();
  }
  process.exitCode = status === EXIT.DONE && (autosave?.failure || ports.hasFailed) ? EXIT.BAD_INPUT : status;
}

/** Shows a machine until the user leaves. It is not saved. */
export async function showInTerminal(machine: Machine, flags: WindowFlags, onStart?: OnStart): Promise<void> {
  const messages = new Messages();
  try {
    await runInWindow(machine, flags, messages, { onStart });
  } finally {
    messages.print();
  }
}

/** The machine holds the files named or, without any, the games. */
async function record(script: string, paths: string[], imports: Imported[], flags: TerminalFlags): Promise<void> {
  const options = machineOptions(flags);
  const hasGames = paths.length === 0 && isLikeModel100(modelOf(options));
  const games = hasGames ? bundledGames().map((file) => ({ path: fullName(file), file })) : [];
  const recording = new Recording(script, options, [...sourcesOf(paths, imports), ...games], flags.disk);
  await showInTerminal(recording.machine, { ...flags, disk: undefined }, () => recording.start());
  recording.finish();
}

/** As a saved machine opens without a save. One that comes from the starter has its games, and so is not new. */
function openUnsavedMachine(flags: MachineFlags, starter: Save | undefined): Pick<SavedMachine, "machine" | "isNew"> {
  const machine = new Machine(machineOptions(flags));
  if (starter?.board) machine.restore(starter.board);
  else awaitMenu(machine);
  return { machine, isNew: !starter?.board };
}

async function startTerminal(paths: string[], flags: TerminalFlags): Promise<void> {
  refuseOverwritingByPorts(flags, paths, [flags.record]);
  const imports = readHostFiles(paths, { as: flags.as, encoding: flags.encoding });
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new InputError("this needs a terminal (a TTY). Without one, use: m100 run FILE --keys TEXT");
  }
  if (flags.record !== undefined) return record(flags.record, paths, imports, flags);
  const messages = new Messages();
  let saved: SavedMachine | undefined;
  try {
    const isStandard = imports.length === 0 && (flags.rom ?? flags.optionRom ?? flags.ram) === undefined;
    const starter = isStandard ? readStarter : undefined;
    saved = flags.fresh ? undefined : await openSavedMachine(flags, "terminal", messages.report, starter);
    const { machine, isNew } = saved ?? openUnsavedMachine(flags, starter?.());
    if (!isNew) return await runInWindow(machine, flags, messages, { saved, imports });
    const files = imports.map(({ file }) => file);
    const notes = [...imports.flatMap((entry) => entry.notes), ...stockNewMachine(machine, files)];
    if (files.length > 0) messages.report(`added ${files.map(fullName).join(", ")}`);
    for (const note of notes) messages.report(note);
    await runInWindow(machine, flags, messages, { saved });
  } finally {
    saved?.close();
    messages.print();
  }
}

/** In `m100 --rom FILE test ...` the option lands on the terminal's command, where it would be ignored. */
function handDownOptions(program: PlainCommand, command: PlainCommand): void {
  if (command === program) return;
  for (const option of program.options) {
    const name = option.attributeName();
    if (program.getOptionValueSource(name) !== "cli") continue;
    if (!command.options.some(({ long }) => long === option.long))
      throw new InputError(`${command.name()} has no option ${option.long}`);
    command.setOptionValue(name, program.getOptionValue(name));
  }
}

/** The command without a name. */
export function addTerminalCommand(program: Command): void {
  program
    .argument("[files...]", "programs and documents to add to your machine")
    .option("--fresh", "start cold, and leave the saved machine alone")
    .addOption(new Option("--view <view>", "how to draw the LCD, where the terminal allows").choices(VIEW_NAMES))
    .option("--record <script>", RECORD_HELP)
    .addOptions(IMPORT_OPTIONS, MACHINE_OPTIONS, PORT_OPTIONS)
    .hook("preAction", handDownOptions)
    .action(startTerminal);
}
