/** The page's entry point. */
import { guardJumps } from "../runtime/jump-guard.js";
import { onClick } from "./actions.js";
import { FREE_ROM } from "./bundled.js";
import { byId } from "./elements.js";
import { connectHostKeyboard } from "./machine/host-keyboard.js";
import { LcdView } from "./machine/lcd-view.js";
import { Mirror } from "./machine/mirror.js";
import { ScreenKeyboard } from "./machine/screen-keyboard.js";
import { connectGames, connectMenu } from "./machine/starting.js";
import { clearNotices, complain, notify } from "./notices.js";
import { openLink, openOwnMachine } from "./opening.js";
import { connectAdding } from "./panels/add-files.js";
import { connectDisk } from "./panels/disk-panel.js";
import { FilesPanel } from "./panels/files-panel.js";
import { connectMachinePanel } from "./panels/machine-panel.js";
import { connectPictures } from "./panels/pictures.js";
import { connectRewind } from "./panels/rewind-dialog.js";
import { connectSwitches } from "./panels/switches.js";
import { connectCassette } from "./ports/cassette.js";
import { connectPrinter } from "./ports/printer.js";
import { connectSerial } from "./ports/serial.js";
import { copy } from "./transfer.js";

/** Lets the browser paint before the first frame, which saves the machine. */
const FIRST_FRAME_MS = 50;

async function start(): Promise<void> {
  const fragment = location.hash.slice(1);
  const opened = await (fragment ? openLink(fragment) : openOwnMachine());
  const { runtime } = opened;
  const { machine } = runtime;
  const mirror = new Mirror(machine);
  const keys = new ScreenKeyboard(runtime);
  const lcd = new LcdView(machine.lcd);
  for (const view of [lcd, mirror, keys, new FilesPanel(runtime)]) {
    runtime.onFrame(() => view.update());
  }
  connectHostKeyboard(runtime);
  connectSwitches(runtime);
  connectGames(runtime);
  connectMenu(runtime);
  connectRewind(runtime, lcd);
  connectPictures(runtime);
  connectAdding(runtime);
  connectPrinter(runtime);
  connectCassette(runtime);
  connectSerial(runtime);
  connectMachinePanel(opened);
  if (opened.stored) await connectDisk(runtime);
  onClick(byId("copy-screen"), () => copy(mirror.text).then(() => notify("Copied the screen.")));
  guardJumps(runtime, FREE_ROM);
  runtime.start(FIRST_FRAME_MS);
}

byId("close-notices").addEventListener("click", clearNotices);
// A link that is opened in a tab that already shows the page does not load it anew.
addEventListener("hashchange", () => location.reload());
start().catch(complain);
// Without it, as from a file or over plain HTTP, all works but opening the page while its host is out of reach.
if (location.protocol !== "file:") navigator.serviceWorker?.register("offline.js").catch(() => {});
