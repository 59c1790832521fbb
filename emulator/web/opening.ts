/** Which machine the page shows: the visitor's own, or a scratch one that is never saved. */

import { capitalized, InputError } from "../common/input-error.js";
import { putFiles, shownName } from "../files/index.js";
import { awaitMenu } from "../files/ram/transfer.js";
import { keysToStart } from "../input/menu-keys.js";
import { Machine } from "../machine/machine.js";
import { Runtime } from "../runtime/runtime.js";
import { Autosave } from "../runtime/saving/autosave.js";
import { saveName } from "../runtime/saving/hardware.js";
import { onClick } from "./actions.js";
import { FREE_ROM, startWithGames } from "./bundled.js";
import { ask, closeDialogs } from "./dialog.js";
import { byId, element } from "./elements.js";
import { PAGE } from "./front-end.js";
import { decodeLink } from "./link.js";
import { notify, showBanner } from "./notices.js";
import { askToPersist } from "./storage/database.js";
import { loadOwnRoms, machineOptions, type OwnRoms } from "./storage/own-roms.js";
import { withChosenRam } from "./storage/ram-size.js";
import { keepSetting, readSetting } from "./storage/settings.js";
import { StoredMachine } from "./storage/stored-machine.js";
import { TabLock } from "./storage/tab-lock.js";
import { download } from "./transfer.js";

export interface Opened {
  runtime: Runtime;
  /** Not for a scratch machine. */
  stored?: StoredMachine;
  /** Not for a link, which has nothing to do with what the browser keeps. */
  roms?: OwnRoms;
}

const FREE_ROM_MACHINE = saveName({ rom: FREE_ROM.image });
const RAM_IN_NAME = /-\d+k/;
const SCRATCH = "This is a scratch machine: nothing here is saved.";

function runtimeFor(machine: Machine, autosave?: Autosave): Runtime {
  machine.pace = readSetting("pace") === "fast" ? "fast" : "period";
  return new Runtime(machine, PAGE, { autosave, keepPace: (pace) => keepSetting("pace", pace) });
}

function scratchRuntime(reason: string, ...controls: Node[]): Runtime {
  const machine = new Machine({ rom: FREE_ROM.image });
  startWithGames(machine);
  showBanner(`${reason.replace(/\.?$/, ".")} ${SCRATCH}`, ...controls);
  return runtimeFor(machine);
}

function linkToOwnMachine(): HTMLElement {
  return element("a", { className: "button", href: location.href.replace(/#.*/s, "") }, "Go to my machine");
}

export async function openLink(fragment: string): Promise<Opened> {
  try {
    const files = await decodeLink(fragment);
    const machine = new Machine({ rom: FREE_ROM.image });
    awaitMenu(machine);
    notify(...putFiles(machine, files));
    const runtime = runtimeFor(machine);
    runtime.keyboard.type(keysToStart(files[0], runtime.machine));
    const name = shownName(files[0]);
    document.title = `${name} · m100`;
    showBanner(`${name} came with the link. ${SCRATCH}`, linkToOwnMachine());
    return { runtime };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { runtime: scratchRuntime(error.message, linkToOwnMachine()) };
  }
}

async function wantsToTakeOver(dismiss: string): Promise<boolean> {
  const body = ["Only one tab at a time can have it, so that neither overwrites what the other has saved."];
  const answers = { here: "Use it here" };
  return (await ask({ title: "Your machine is open in another tab", body, answers, dismiss })) === "here";
}

function keepSaved(stored: StoredMachine, lock: TabLock): Runtime {
  const autosave = new Autosave(stored, (failure) => showBanner(`Not saved: ${failure}`));
  const runtime = runtimeFor(stored.machine, autosave);
  let hadFailed = false;
  runtime.onFrame(() => {
    if (hadFailed && !autosave.failure) showBanner();
    hadFailed = autosave.failure !== undefined;
  });
  // A phone may end a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && runtime.save());
  addEventListener("pagehide", () => runtime.save());
  lock.onRequest = () => {
    runtime.save();
    runtime.stop();
    closeDialogs();
    return stored.flushed;
  };
  lock.onLoss = () => {
    runtime.stop();
    closeDialogs();
    const button = element("button", {}, "Use it here");
    onClick(button, () => lock.takeOver().then(() => location.reload()));
    showBanner("Your machine has moved to another tab.", button);
    for (const id of ["tools", "desk"]) byId(id).inert = true;
  };
  return runtime;
}

function offerDamagedCopy({ damaged }: StoredMachine): void {
  if (damaged.length === 0) return;
  const button = element("button", {}, "Download it");
  onClick(button, () => download("machine.damaged.json", damaged[0]));
  showBanner("A damaged copy of your machine has been set aside.", button);
}

/** Each ROM and size of RAM has a machine of its own, so after a change the files seem to be gone. */
function tellOfOtherMachine(name: string): void {
  const last = readSetting("last-machine") ?? FREE_ROM_MACHINE;
  if (last === name) return;
  keepSetting("last-machine", name);
  const isSameRom = last.replace(RAM_IN_NAME, "") === name.replace(RAM_IN_NAME, "");
  const toRom = last.replace(RAM_IN_NAME, "") === FREE_ROM_MACHINE ? "remove your ROM" : "load that ROM again";
  const [change, way] = isSameRom ? ["size of RAM", "choose the size that you had"] : ["ROM", toRom];
  notify(
    `This ${change} has a machine of its own. The files that you had are in the other machine: to get back, ${way}, under Machine.`,
  );
}

export async function openOwnMachine(): Promise<Opened> {
  const roms = await loadOwnRoms();
  const options = withChosenRam(machineOptions(roms));
  const name = saveName(options);
  const lock = new TabLock(`m100/${name}`);
  if (!(await lock.acquire())) {
    if (!(await wantsToTakeOver("Use a scratch machine"))) {
      return { runtime: scratchRuntime("Your machine is open in another tab", linkToOwnMachine()) };
    }
    await lock.takeOver();
  }
  const stored = new StoredMachine(options, name, notify);
  try {
    await stored.load();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { runtime: scratchRuntime(capitalized(error.message)), roms };
  }
  offerDamagedCopy(stored);
  tellOfOtherMachine(name);
  askToPersist();
  return { runtime: keepSaved(stored, lock), stored, roms };
}
