/** What is seldom done: resets, backups, and ROMs of the user's own. */

import { InputError } from "../../common/input-error.js";
import { MAX_HOST_FILE_SIZE } from "../../files/formats/import.js";
import { printable } from "../../files/index.js";
import { awaitMenu, settle } from "../../files/ram/transfer.js";
import { decodeSave, encodeSave } from "../../runtime/saving/format.js";
import { onClick, onPick } from "../actions.js";
import { GAMES } from "../bundled.js";
import { confirm } from "../dialog.js";
import { byId } from "../elements.js";
import { notify } from "../notices.js";
import type { Opened } from "../opening.js";
import type { Session } from "../session.js";
import { keepOwnRoms, type OwnRoms, type Socket, withRom } from "../storage/own-roms.js";
import type { StoredMachine } from "../storage/stored-machine.js";
import { download, readUpTo } from "../transfer.js";
import { offerFiles } from "./add-files.js";

function reset(session: Session): void {
  const { machine } = session;
  session.alter(() => {
    machine.typist.abandon();
    machine.board.switchOn();
    settle(machine);
    machine.board.reset();
  });
}

async function coldStart(session: Session): Promise<void> {
  if (!(await confirm("Cold start?", "A cold start erases every file in the machine.", "Erase everything"))) return;
  session.alter(() => {
    session.machine.coldStart();
    awaitMenu(session.machine);
    session.clock.set();
  });
}

async function restore(session: Session, stored: StoredMachine, file: File): Promise<void> {
  const decoded = decodeSave(new TextDecoder().decode(await readUpTo(file, MAX_HOST_FILE_SIZE)));
  if ("problem" in decoded) {
    const cause = decoded.problem === "newer" ? "was saved by a later m100" : "is not a saved machine, or is damaged";
    throw new InputError(`${file.name} ${cause}`);
  }
  const text = `The machine and all its files are replaced by those in ${printable(file.name)}.`;
  if (!(await confirm("Restore this backup?", text, "Replace my machine"))) return;
  session.alter(() => {
    stored.resume(decoded.save, file.name, notify);
    session.machine.board.switchOn();
    session.clock.set();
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

export function connectMachinePanel({ session, stored, roms }: Opened): void {
  onClick(byId("reset"), () => reset(session));
  onClick(byId("cold-start"), () => coldStart(session));
  onClick(byId("add-games"), () =>
    offerFiles(
      session,
      GAMES.map((file) => ({ file, notes: [] })),
    ),
  );
  byId("backups").hidden = !stored;
  byId("roms").hidden = !roms;
  if (stored) {
    onClick(byId("back-up"), () => download("machine.json", encodeSave(stored.toSave())));
    onPick(byId("restore"), byId("restore-input"), ([file]) => restore(session, stored, file));
  }
  if (roms) for (const socket of ["rom", "optionRom"] as const) connectSocket(socket, roms);
}
