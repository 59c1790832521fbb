/** The buttons above the machine, and its power switch. */

import type { Runtime } from "../../runtime/runtime.js";
import { onClick } from "../actions.js";
import { isPausedByKey } from "../bundled.js";
import { ask } from "../dialog.js";
import { byId, element } from "../elements.js";
import { focusMachine, pasteText } from "../machine/host-keyboard.js";
import { Sound } from "../machine/sound.js";
import { keepSetting, readSetting } from "../storage/settings.js";

function connectSwitch(runtime: Runtime, id: string, isOn: () => boolean, set: (on: boolean) => void): void {
  const button = byId(id);
  onClick(button, () => runtime.act(() => set(!isOn())));
  runtime.onFrame(() => {
    if (button.ariaChecked !== `${isOn()}`) button.ariaChecked = `${isOn()}`;
  });
}

/** A text field is the one way to a phone's clipboard that always works, and it lets its own keyboard type. */
async function askForText(runtime: Runtime): Promise<void> {
  const field = element("textarea", { ariaLabel: "Text to type", rows: 7, spellcheck: false, autocapitalize: "off" });
  const body = ["The machine types it as you would. A whole program goes in faster as a file.", field];
  const answer = await ask({ title: "Paste text", body, answers: { type: "Type it" } });
  focusMachine();
  if (answer) pasteText(runtime, field.value);
}

export function connectSwitches(runtime: Runtime): void {
  const { machine } = runtime;
  const sound = machine.devices.attach(new Sound(machine));
  runtime.onFrame(() => sound.play());
  const setSpeed = (on: boolean): void => {
    runtime.fullSpeed = on;
  };
  const setSound = (on: boolean): void => {
    sound.isOn = on;
    keepSetting("muted", on ? "" : "yes");
  };
  sound.isOn = !readSetting("muted");
  byId("pace").hidden = machine.pace === undefined;
  connectSwitch(
    runtime,
    "pace",
    () => machine.pace === "period",
    (on) => runtime.setPace(on ? "period" : "fast"),
  );
  connectSwitch(runtime, "full-speed", () => runtime.fullSpeed, setSpeed);
  connectSwitch(runtime, "sound", () => sound.isOn, setSound);
  connectSwitch(
    runtime,
    "power",
    () => machine.board.isOn,
    (on) => runtime.setPower(on),
  );
  runtime.onFrame(() => void byId("paused").toggleAttribute("hidden", !isPausedByKey(machine)));
  onClick(byId("paste"), () => askForText(runtime));
}
