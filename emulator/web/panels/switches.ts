/** The buttons above the machine, and its power switch. */
import { onClick } from "../actions.js";
import { ask } from "../dialog.js";
import { byId, element } from "../elements.js";
import { notify } from "../notices.js";
import type { Session } from "../session.js";

const MUTED = "m100/muted";

function connectSwitch(session: Session, id: string, isOn: () => boolean, set: (on: boolean) => void): void {
  const button = byId(id);
  onClick(button, () => session.act(() => set(!isOn())));
  session.show(() => {
    if (button.ariaChecked !== `${isOn()}`) button.ariaChecked = `${isOn()}`;
  });
}

/** A browser that stores nothing forgets the choice, and no more. */
function withStorage<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A text field is the one way to a phone's clipboard that always works, and it lets its own keyboard type. */
async function askForText(session: Session): Promise<void> {
  const field = element("textarea", { ariaLabel: "Text to type", rows: 7, spellcheck: false, autocapitalize: "off" });
  const body = ["The machine types it as you would. A whole program goes in faster as a file.", field];
  if (await ask({ title: "Paste text", body, answers: { type: "Type it" } }))
    session.fingers.paste(field.value, notify);
}

export function connectSwitches(session: Session): void {
  const { machine, sound } = session;
  const setSpeed = (on: boolean): void => {
    session.fullSpeed = on;
  };
  const setSound = (on: boolean): void => {
    sound.isOn = on;
    withStorage(() => (on ? localStorage.removeItem(MUTED) : localStorage.setItem(MUTED, "yes")));
  };
  const setPower = (on: boolean): void => {
    machine.typist.abandon();
    if (on) machine.board.switchOn();
    else machine.switchOff();
  };
  sound.isOn = !withStorage(() => localStorage.getItem(MUTED));
  connectSwitch(session, "full-speed", () => session.fullSpeed, setSpeed);
  connectSwitch(session, "sound", () => sound.isOn, setSound);
  connectSwitch(session, "power", () => machine.board.isOn, setPower);
  onClick(byId("paste"), () => askForText(session));
}
