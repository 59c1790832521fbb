/** The disk drive: its cable, and its files with what can be done with each. */
import { type Offer, offersIn } from "../../devices/disk/directory.js";
import { attachDrive, detachDrive } from "../../devices/disk/index.js";
import { isFolderName } from "../../devices/disk/names.js";
import { type DiskStore, nameOf } from "../../devices/disk/store.js";
import { count, importFile } from "../../files/index.js";
import { offerFiles } from "../../runtime/file-commands.js";
import type { Runtime } from "../../runtime/runtime.js";
import { onPick } from "../actions.js";
import { ask } from "../dialog.js";
import { byId, element } from "../elements.js";
import { notify } from "../notices.js";
import { storageCause } from "../storage/database.js";
import { keepSetting, readSetting } from "../storage/settings.js";
import { StoredDisk } from "../storage/stored-disk.js";
import { download } from "../transfer.js";
import { onDrop } from "./add-files.js";
import { addToDisk } from "./add-to-disk.js";
import { fileRow, rowButton } from "./file-row.js";

/** Every file. Those in the folders that TS-DOS makes have the way there before their names. */
function filesIn(store: DiskStore, folder: string = "", way: string = ""): Offer[] {
  return offersIn(store, folder)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap(({ name, path }) =>
      isFolderName(name) ? filesIn(store, path, `${way}${nameOf(path)}/`) : { name: way + name, path },
    );
}

function row(runtime: Runtime, store: DiskStore, { name, path }: Offer): HTMLElement {
  const copy = (): void => offerFiles(runtime, [importFile(nameOf(name), store.read(path), { role: "data" })]);
  const remove = async (): Promise<void> => {
    const body = ["It cannot be brought back."];
    const title = `Delete ${name} from the disk?`;
    if (await ask({ title, body, answers: { yes: "Delete" }, isDestructive: true })) store.remove(path);
  };
  const made = fileRow(name, store.read(path).length, [
    rowButton("copy", "Copy to the machine", `0:${name}`, copy),
    rowButton("download", "Download", `0:${name}`, () => download(nameOf(path), store.read(path))),
    rowButton("delete", "Delete", `0:${name}`, remove),
  ]);
  return Object.assign(made, { title: path });
}

function connectCable({ machine }: Runtime, store: DiskStore): void {
  const cable = byId<HTMLInputElement>("disk-cable");
  const follow = (): unknown => (cable.checked ? attachDrive(machine, store) : detachDrive(machine));
  cable.checked = !readSetting("disk-unplugged");
  cable.addEventListener("change", () => {
    keepSetting("disk-unplugged", cable.checked ? "" : "yes");
    follow();
  });
  follow();
}

function showFiles(runtime: Runtime, disk: StoredDisk): void {
  const { store } = disk;
  let shown: string | undefined;
  runtime.onFrame(() => {
    const { revision, failure } = disk;
    if (shown === `${revision} ${failure}`) return;
    shown = `${revision} ${failure}`;
    const files = filesIn(store);
    byId("disk-list").replaceChildren(...files.map((file) => row(runtime, store, file)));
    byId("disk-count").textContent = count(files.length, "file");
    byId("disk-failure").replaceChildren(...(failure ? [element("p", {}, `The disk is not saved: ${failure}.`)] : []));
  });
}

export async function connectDisk(runtime: Runtime): Promise<void> {
  const disk = await StoredDisk.load().catch((error) => notify(`There is no disk drive: ${storageCause(error)}.`));
  if (!disk) return;
  const add = (files: File[]): Promise<void> => addToDisk(disk.store, files);
  connectCable(runtime, disk.store);
  showFiles(runtime, disk);
  onPick(byId("disk-add"), byId("disk-input"), add);
  onDrop(byId("disk"), add);
  byId("disk").hidden = false;
}
