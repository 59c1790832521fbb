/** The machine's files, and what can be done with each. */
import { SYSTEM_RAM } from "../../../basic/addresses.js";
import {
  changeAtMenu,
  exportText,
  FileError,
  findFile,
  fullName,
  isCodeProgram,
  type RamFile,
  readable,
  removeFiles,
} from "../../files/index.js";
import { hostFileName } from "../../files/names.js";
import { isBusy } from "../../files/ram/transfer.js";
import { captureUserMemory } from "../../files/ram/user-memory.js";
import { count } from "../../files/ram-file.js";
import { keysToStart } from "../../runtime/program-run.js";
import { onClick } from "../actions.js";
import { ask, confirm } from "../dialog.js";
import { byId, element, icon } from "../elements.js";
import { notify } from "../notices.js";
import type { Session } from "../session.js";
import { download } from "../transfer.js";
import { mayGoToMenu } from "./add-files.js";
import { share } from "./share.js";

/** A program that writes a file changes the directory all the time, and each look takes a copy of the machine. */
const REFRESH_MS = 500;

const nameOf = (file: RamFile): string => readable(fullName(file));

async function downloadFile(file: RamFile): Promise<void> {
  const body = [
    "The machine's own bytes suit a real Model 100 or another emulator. Text is UTF-8, for an editor. Both can be added again.",
  ];
  const answers = { bytes: "The machine's bytes", text: "Text" };
  const form = file.type === "CO" ? "bytes" : await ask({ title: `Download ${nameOf(file)}`, body, answers });
  const name = hostFileName(file);
  if (form === "bytes") download(name, file.bytes);
  if (form === "text") download(name.replace(/BA$/, "bas").replace(/DO$/, "txt"), exportText(file));
}

export class FilesPanel {
  private due = 0;
  private mark = "";
  private shown: string | undefined;

  constructor(private readonly session: Session) {}

  update(): void {
    if (performance.now() < this.due) return;
    const { machine } = this.session;
    const { DIRECTORY, DIRECTORY_END, VARIABLES } = SYSTEM_RAM;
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
    const memory = captureUserMemory(this.session.machine);
    if (!memory) throw new FileError("the machine's file system is damaged. Try Reset.");
    return memory.files;
  }

  private row(file: RamFile): HTMLElement {
    const name = nameOf(file);
    const button = (picture: string, verb: string, act: (current: RamFile) => unknown): HTMLElement => {
      const made = element("button", { className: picture, title: verb, ariaLabel: `${verb} ${name}` }, icon(picture));
      onClick(made, () => act(findFile(this.files(), name)));
      return made;
    };
    const runs = file.type === "BA" || isCodeProgram(file);
    return element(
      "li",
      {},
      element("span", { className: "name" }, name),
      element("span", { className: "size" }, count(file.bytes.length, "byte")),
      ...(runs || file.type === "DO" ? [button("run", runs ? "Run" : "Open", (current) => this.start(current))] : []),
      ...(runs ? [button("link", "Share", (current) => share(current, this.files()))] : []),
      button("download", "Download", downloadFile),
      button("delete", "Delete", (current) => this.remove(current)),
    );
  }

  private async start(file: RamFile): Promise<void> {
    const { machine } = this.session;
    if (isBusy(machine) && !(await mayGoToMenu(machine, `Starting ${nameOf(file)}`))) return;
    this.session.alter(() => changeAtMenu(machine, () => {}));
    machine.typist.type(keysToStart(file));
    byId("machine").scrollIntoView({ block: "nearest" });
  }

  private async remove(file: RamFile): Promise<void> {
    const { machine } = this.session;
    const name = nameOf(file);
    if (!(await confirm(`Delete ${name}?`, "It cannot be brought back.", "Delete"))) return;
    if (!(await mayGoToMenu(machine, `Deleting ${name}`))) return;
    this.session.alter(() => changeAtMenu(machine, (ram) => removeFiles(ram, [name])));
    notify(`Deleted ${name}.`);
  }
}
