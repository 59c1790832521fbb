import { type Option, Command as PlainCommand } from "commander";

/** Commander's, with what all of m100's commands use. */
export class Command extends PlainCommand {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  /** Adds sets of options that several commands share. */
  addOptions(...sets: readonly (readonly Option[])[]): this {
    for (const option of sets.flat()) this.addOption(option);
    return this;
  }

  /** They end the help. */
  examples(...rows: readonly (readonly [command: string, meaning: string])[]): this {
    const lines = rows.map(([command, meaning]) => `  ${command}\n      ${meaning}`);
    return this.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
  }
}
