/** Starting things with a click: on a game's button, or on a name in the LCD's menu. */
import { changeAtMenu, filesOf, fullName, isNamesake, type RamFile } from "../../files/index.js";
import { keysToOpen, keysToStart, menuNameAt } from "../../input/menu-keys.js";
import { isLikeModel100 } from "../../machine/family.js";
import { offerFiles, startFile } from "../../runtime/file-commands.js";
import type { Runtime } from "../../runtime/runtime.js";
import { onClick } from "../actions.js";
import { GAMES } from "../bundled.js";
import { byId } from "../elements.js";
import { attempt } from "../notices.js";
import { focusMachine } from "./host-keyboard.js";

/** The machine's own copy, which the user may have changed. One that has been deleted comes back. */
function play(runtime: Runtime, game: RamFile): void {
  const { machine, keyboard } = runtime;
  focusMachine();
  if (filesOf(machine).some((file) => isNamesake(file, game))) startFile(runtime, game);
  else offerFiles(runtime, [{ file: game, notes: [] }], () => keyboard.type(keysToStart(game, machine)));
}

export function connectGames(runtime: Runtime): void {
  byId("games").hidden = !isLikeModel100(runtime.machine.model);
  for (const game of GAMES) {
    const button = byId("games").querySelector<HTMLElement>(`[value="${fullName(game)}"]`);
    if (button) onClick(button, () => play(runtime, game));
  }
}

export function connectMenu(runtime: Runtime): void {
  const { machine, keyboard } = runtime;
  const { rows, columns } = machine.model.screen;
  const canvas = byId("lcd");
  const nameAt = ({ offsetX, offsetY }: MouseEvent): string | undefined =>
    menuNameAt(
      machine,
      Math.floor((offsetY / canvas.clientHeight) * rows),
      Math.floor((offsetX / canvas.clientWidth) * columns),
    );
  const open = (name: string): void => {
    // A fresh menu has no half-typed name, and its bar is at the start.
    changeAtMenu(machine, () => {});
    keyboard.type(keysToOpen(name, machine));
  };
  canvas.addEventListener("pointermove", (event) => {
    canvas.style.cursor = nameAt(event) ? "pointer" : "";
  });
  canvas.addEventListener("click", (event) => {
    const name = nameAt(event);
    if (name) attempt(() => runtime.alter(() => open(name)));
  });
}
