import { Option } from "commander";
import { InputError } from "../../common/input-error.js";
import { PICTURE_SCALE } from "../../devices/picture.js";
import { Watch } from "../../node/watch.js";
import type { Command } from "../command.js";
import { withIncludes } from "../inputs/includes.js";
import { IMPORT_OPTIONS } from "../options/file-options.js";
import { MACHINE_OPTIONS } from "../options/machine-options.js";
import { PORT_OPTIONS, refuseOverwritingByPorts } from "../options/port-options.js";
import { repeatOnChange, SCRIPT_OPTIONS, timeOption, wholeNumber } from "../options/script-options.js";
import { parseReportPath } from "../overwriting.js";
import { RECORD_HELP } from "../terminal/record.js";
import { runHeadless } from "./headless.js";
import { runInTerminal } from "./interactive.js";
import type { RunFlags } from "./setup.js";

const LARGEST_PNG_SCALE = 16;

function run(program: string, data: string[], flags: RunFlags): Promise<void> {
  const paths = [program, ...data];
  refuseOverwritingByPorts(flags, [...withIncludes(paths), flags.script], [flags.png, flags.gif, flags.record]);
  const wantsHeadless = [flags.keys, flags.script, flags.png, flags.gif].some((flag) => flag !== undefined);
  if (!wantsHeadless && process.stdin.isTTY && process.stdout.isTTY) return runInTerminal(paths, flags);
  if (flags.record !== undefined)
    throw new InputError("--record needs a terminal (a TTY), and no --keys, --script, --png or --gif");
  const job = (watch: Watch): Promise<void> => runHeadless(paths, flags, watch);
  return flags.watch ? repeatOnChange(job) : job(new Watch());
}

export function addRunCommand(program: Command): void {
  program
    .command("run")
    .summary("run one program on a cold machine, in the terminal or headless")
    .description(
      "Run one program on a cold machine that holds only the files named. With --keys, --script, --png or --gif, or " +
        "without a terminal, it runs headless and prints the screen once the program has ended or waits.",
    )
    .argument("<program>", "a BASIC or machine-code program, assembly source, or the name of a bundled game")
    .argument("[data...]", "files that it needs")
    .addOption(
      new Option("--keys <text>", "keys to type once it runs, with {ENTER}, {F1} and so on").conflicts("script"),
    )
    .option("--script <file>", "a keystroke script whose steps start once it runs")
    .addOption(timeOption("--timeout <seconds>", "emulated time to go on for after the last key", 60))
    .addOption(timeOption("--still <seconds>", "stop once the LCD has not changed for this long", 2))
    .option("--png <file>", "write a picture of the LCD at the end", parseReportPath)
    .option("--gif <file>", "write the whole run as an animated GIF", parseReportPath)
    .option("--png-scale <n>", "the size of an LCD pixel in either", wholeNumber(1, LARGEST_PNG_SCALE), PICTURE_SCALE)
    .option("--out <folder>", "write the files that the program has made or changed")
    .addOption(new Option("--record <script>", RECORD_HELP).conflicts("watch"))
    .addOptions(SCRIPT_OPTIONS, IMPORT_OPTIONS, MACHINE_OPTIONS, PORT_OPTIONS)
    .examples(
      ["m100 run GAME.BA --watch", "play a program, and start it again whenever it is saved"],
      ["m100 run MSTMND.BA --keys bnnbbbb --png game.png", "type some keys, then print and picture the screen"],
      ['m100 run REPORT.BA SALES.DO --keys "1984{ENTER}" --printer report.txt', "run on a data file, and print"],
    )
    .action(run);
}
