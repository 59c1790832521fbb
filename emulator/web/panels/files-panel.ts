/** The machine's files, and what can be done with each. */
import {
  exportText,
  FileError,
  findFile,
  fullName,
  isCodeProgram,
  type RamFile,
  shownName,
} from "../../files/index.js";
import { hostFileName } from "../../files/names.js";
import { captureUserMemory } from "../../files/ram/user-memory.js";
import { deleteFile, startFile } from "../../runtime/file-commands.js";
import type { Runtime } from "../../runtime/runtime.js";
import { ask } from "../dialog.js";
import { byId } from "../elements.js";
import { download } from "../transfer.js";
import { fileRow, rowButton } from "./file-row.js";
import { share } from "./share.js";

/** A program that writes a file changes the directory all the time, and each look takes a copy of the machine. */
const REFRESH_MS = 500;

/** A document that may pass for a listing keeps its .DO, by which alone it comes back as a document. */
function textName(file: RamFile): string {
  const name = hostFileName(file);
  if (file.type === "BA") return name.replace(/BA$/, "bas");
  return /^\s*\d/m.test(exportText(file)) ? name : name.replace(/DO$/, "txt");
}

async function downloadFile(file: RamFile): Promise<void> {
  const body = [
    "The machine's own bytes suit a real Model 100 or another emulator. Text is UTF-8, for an editor. Both can be added again.",
  ];
  const answers = { bytes: "The machine's bytes", text: "Text" };
  const form = file.type === "CO" ? "bytes" : await ask({ title: `Download ${shownName(file)}`, body, answers });
  const name = hostFileName(file);
  if (form === "bytes") download(name, file.bytes);
  if (form === "text") download(textName(file), exportText(file));
}

export class FilesPanel {
  private due = 0;
  private mark = "";
  private shown: string | undefined;

  constructor(private readonly runtime: Runtime) {}

  update(): void {
    if (performance.now() < this.due) return;
    const { machine } = this.runtime;
    const { DIRECTORY, DIRECTORY_END, VARIABLES } = machine.model.addresses;
    const mark = `${machine.memory.subarray(DIRECTORY, DIRECTORY_END)} ${machine.readWord(VARIABLES)}`;
    if (mark === this.mark) return;
    this.mark = mark;
    this.due = performance.now() + REFRESH_MS;
    const files = captureUserMemory(machine)?.files;
    const shown = files?.map((file) => `${fullName(file)} ${file.bytes.length}`).join();
    if (!files || shown === this.shown) return;
    this.shown = shown;
    byId("file-list").replaceChildren(...files.map((file) => this.row(file)));
  }

  /** As they are at this moment, which may be later than the list. */
  private files(): RamFile[] {
    const memory = captureUserMemory(this.runtime.machine);
    if (!memory) throw new FileError("the machine's file system is damaged. Try Reset.");
    return memory.files;
  }

  private row(file: RamFile): HTMLElement {
    const name = shownName(file);
    const button = (picture: string, verb: string, act: (current: RamFile) => unknown): HTMLElement =>
      rowButton(picture, verb, name, () => act(findFile(this.files(), name)));
    const runs = file.type === "BA" || isCodeProgram(file);
    return fileRow(name, file.bytes.length, [
      ...(runs || file.type === "DO" ? [button("run", runs ? "Run" : "Open", (current) => this.start(current))] : []),
      // A link runs on the free ROM.
      ...(runs && !file.dialect ? [button("link", "Share", (current) => share(current, this.files()))] : []),
      button("download", "Download", downloadFile),
      button("delete", "Delete", (current) => deleteFile(this.runtime, current)),
    ]);
  }

  private start(file: RamFile): void {
    startFile(this.runtime, file, () => byId("machine").scrollIntoView({ block: "nearest" }));
  }
}
