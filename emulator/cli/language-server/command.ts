import type { Command } from "../command.js";

export function addLanguageServerCommand(program: Command): void {
  program
    .command("lsp")
    .description("serve an editor as a language server for BASIC and 8085 assembly")
    .option("--stdio", "talk on standard input and output, as it always does")
    .option("--clientProcessId <id>", "end when the editor's process does")
    .examples(["m100 lsp", "the command to give an editor; docs/writing.md has the settings"])
    .action(async () => (await import("./server.js")).serve(process.stdin, process.stdout));
}
