/** What is seldom done: resets, backups, and ROMs of the user's own. */
import { fullRamK } from "../../board/board.js";
import { printable } from "../../files/index.js";
import { isLikeModel100, MODELS } from "../../machine/family.js";
import type { Machine } from "../../machine/machine.js";
import { MODEL_IDS, type Model } from "../../machine/model.js";
import { offerFiles } from "../../runtime/file-commands.js";
import { offerHistory } from "../../runtime/lost-files.js";
import type { Runtime } from "../../runtime/runtime.js";
import { encodeSave, LARGEST_SAVE, readBackup } from "../../runtime/saving/format.js";
import { checkFits } from "../../runtime/saving/hardware.js";
import { onClick, onPick } from "../actions.js";
import { GAMES } from "../bundled.js";
import { byId } from "../elements.js";
import { attempt, notify } from "../notices.js";
import type { Opened } from "../opening.js";
import { keepOwnRoms, type OwnRoms, type Socket, withRom } from "../storage/own-roms.js";
import { chooseRam } from "../storage/ram-size.js";
import type { StoredMachine } from "../storage/stored-machine.js";
import { download, readUpTo } from "../transfer.js";

async function restore(runtime: Runtime, stored: StoredMachine, file: File): Promise<void> {
  const save = readBackup(file.name, await readUpTo(file, LARGEST_SAVE));
  checkFits(save, runtime.machine.options, file.name);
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

const restartWith = (changed: OwnRoms): Promise<void> => keepOwnRoms(changed).then(() => location.reload());
const modelChoice = (): HTMLSelectElement => byId("rom-model");

function connectModel({ board, name }: Model, { rom, optionRom }: OwnRoms): void {
  modelChoice().append(...MODELS.map((model) => new Option(model.name, model.id)));
  if (!rom) return;
  byId("subtitle").textContent = `the ${name}, with your ROM`;
  const banks = byId<HTMLSelectElement>("rom-banks");
  banks.append(...Array.from({ length: board.mostBanks }, (_, bank) => new Option(`${bank + 1}`)));
  banks.value = `${rom.banks ?? 1}`;
  banks.onchange = () => attempt(() => restartWith({ rom: { ...rom, banks: Number(banks.value) }, optionRom }));
  byId("banks").hidden = board.mostBanks === 1;
}

function connectRam({ model, options }: Machine): void {
  const { ramSizesK } = model.board;
  const fullK = fullRamK(model.board);
  const { ramK = fullK, banks = 1 } = options;
  byId("ram").textContent = `${ramK + fullK * (banks - 1)}K`;
  const sizes = byId<HTMLSelectElement>("ram-size");
  sizes.append(...ramSizesK.map((size) => new Option(`${size}K`, `${size}`)));
  sizes.value = `${ramK}`;
  sizes.onchange = () => chooseRam(sizes.value);
}

function connectSocket(socket: Socket, roms: OwnRoms): void {
  const fitted = roms[socket];
  if (fitted) byId(`${socket}-name`).textContent = printable(fitted.name);
  byId(`${socket}-remove`).hidden = !fitted;
  onClick(byId(`${socket}-remove`), () => restartWith({ ...roms, [socket]: undefined }));
  onPick(byId(`${socket}-load`), byId(`${socket}-input`), async ([file]) => {
    const model = MODEL_IDS.find((id) => id === modelChoice().value);
    await restartWith(await withRom(roms, socket, file, model));
  });
}

export function connectMachinePanel({ runtime, stored, roms }: Opened): void {
  onClick(byId("reset"), () => runtime.reset());
  onClick(byId("cold-start"), () => runtime.coldStart());
  const games = GAMES.map((file) => ({ file, notes: [] }));
  onClick(byId("add-games"), () => offerFiles(runtime, games));
  byId("add-games").hidden = !isLikeModel100(runtime.machine.model);
  byId("backups").hidden = !stored;
  byId("history").hidden = !stored;
  onClick(byId("history"), () => offerHistory(runtime));
  byId("roms").hidden = !roms;
  if (stored) {
    onClick(byId("back-up"), () => download("machine.json", encodeSave(stored.toSave())));
    onPick(byId("restore"), byId("restore-input"), ([file]) => restore(runtime, stored, file));
  }
  connectRam(runtime.machine);
  if (roms) connectModel(runtime.machine.model, roms);
  if (roms) for (const socket of ["rom", "optionRom"] as const) connectSocket(socket, roms);
}
