/** A slider through the last minutes, while the LCD shows the moment that it is at. */
import { Rewind } from "../../runtime/rewind.js";
import type { Runtime } from "../../runtime/runtime.js";
import { onClick } from "../actions.js";
import { ask, closeDialogs } from "../dialog.js";
import { byId, element } from "../elements.js";
import { focusMachine } from "../machine/host-keyboard.js";
import type { LcdView } from "../machine/lcd-view.js";
import { clearNotices } from "../notices.js";

async function lookBack(runtime: Runtime, rewind: Rewind, view: LcdView): Promise<void> {
  const look = rewind.lookBack();
  // A crash may have been noticed only now, and this is the user's answer to it.
  closeDialogs();
  const last = `${look.last}`;
  const slider = element("input", { id: "moment", type: "range", max: last, value: last, ariaLabel: "Moment" });
  const when = element("output");
  const warning = element("small");
  const follow = (): void => {
    look.place = slider.valueAsNumber;
    when.value = slider.ariaValueText = look.when;
    warning.textContent = look.warning ?? "";
    view.show(look.shown.lcd);
  };
  slider.addEventListener("input", follow);
  follow();
  byId("lcd").scrollIntoView({ block: "center" });
  const answer = await ask({ title: "Rewind", body: [when, warning, slider], answers: { go: "Go on from here" } });
  view.show(runtime.machine.lcd);
  focusMachine();
  if (!answer) return look.cancel();
  clearNotices();
  look.accept();
}

export function connectRewind(runtime: Runtime, view: LcdView): void {
  const rewind = new Rewind(runtime);
  onClick(byId("rewind"), () => lookBack(runtime, rewind, view));
}
