/** What is seldom done: resets, backups, and ROMs of the user's own. */
import { printable } from "../../files/index.js";
import { offerFiles } from "../../runtime/file-commands.js";
import { offerHistory } from "../../runtime/lost-files.js";
import type { Runtime } from "../../runtime/runtime.js";
import { encodeSave, LARGEST_SAVE, readBackup } from "../../runtime/saving/format.js";
import { onClick, onPick } from "../actions.js";
import { GAMES } from "../bundled.js";
import { byId } from "../elements.js";
import { notify } from "../notices.js";
import type { Opened } from "../opening.js";
import { keepOwnRoms, type OwnRoms, type Socket, withRom } from "../storage/own-roms.js";
import type { StoredMachine } from "../storage/stored-machine.js";
import { download, readUpTo } from "../transfer.js";

async function restore(runtime: Runtime, stored: StoredMachine, file: File): Promise<void> {
  const save = readBackup(file.name, await readUpTo(file, LARGEST_SAVE));
  const replace = (): void => {
    const rebuilding = stored.resume(save, file.name);
    if (rebuilding) notify(rebuilding);
    notify(`Restored ${file.name}.`);
  };
  runtime.frontEnd.ask({
    title: "Restore this backup?",
    text: `The machine and all its files are replaced by those in ${printable(file.name)}.`,
    choices: [{ key: "y", label: "Replace my machine", act: () => runtime.replace(replace) }],
    isDestructive: true,
  });
}

function connectSocket(socket: Socket, roms: OwnRoms): void {
  const restartWith = (changed: OwnRoms): Promise<void> => keepOwnRoms(changed).then(() => location.reload());
  const fitted = roms[socket];
  if (fitted) byId(`${socket}-name`).textContent = printable(fitted.name);
  byId(`${socket}-remove`).hidden = !fitted;
  onClick(byId(`${socket}-remove`), () => restartWith({ ...roms, [socket]: undefined }));
  onPick(byId(`${socket}-load`), byId(`${socket}-input`), async ([file]) =>
    restartWith(await withRom(roms, socket, file)),
  );
}

export function connectMachinePanel({ runtime, stored, roms }: Opened): void {
  onClick(byId("reset"), () => runtime.reset());
  onClick(byId("cold-start"), () => runtime.coldStart());
  onClick(byId("add-games"), () =>
    offerFiles(
      runtime,
      GAMES.map((file) => ({ file, notes: [] })),
    ),
  );
  byId("backups").hidden = !stored;
  byId("history").hidden = !stored;
  onClick(byId("history"), () => offerHistory(runtime));
  byId("roms").hidden = !roms;
  if (stored) {
    onClick(byId("back-up"), () => download("machine.json", encodeSave(stored.toSave())));
    onPick(byId("restore"), byId("restore-input"), ([file]) => restore(runtime, stored, file));
  }
  if (roms) for (const socket of ["rom", "optionRom"] as const) connectSocket(socket, roms);
}
