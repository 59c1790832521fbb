/** Panels that take the keyboard until they are answered. */

import { printable } from "../files/characters.js";
import type { Question } from "../runtime/front-end.js";
import { wrap } from "./canvas.js";
import type { InputEvent } from "./input-decoder.js";
import type { Panel } from "./scene.js";
import { completePath } from "./typed-path.js";

export interface Dialog extends Panel {
  /** The dialog closes unless it says that it stays. */
  handle(event: InputEvent): "stays" | undefined;
}

export function cancels(event: InputEvent): boolean {
  return "key" in event && (event.key === "ESC" || (event.ctrl === true && event.key === "c"));
}

/** In at most `most` rows. */
function wrapWithin(text: string, width: number, most: number): string[] {
  const rows = wrap(text, width);
  return rows.length > most ? [...rows.slice(0, most - 1), `${rows[most - 1].slice(0, width - 1)}…`] : rows;
}

/** Other keys than the choices, `n` and Esc are ignored, so that nothing typed ahead can answer by accident. */
export function question({ title, text, choices, needsAnswer }: Question): Dialog {
  const answers = (width: number, rowsEach: number = Infinity): string[] =>
    [...choices, ...(needsAnswer ? [] : [{ key: "n", label: "No" }])].flatMap(({ key, label }) =>
      wrapWithin(label, width - 2, rowsEach).map((row, index) => `${index === 0 ? `[[${key}]]` : " "} ${row}`),
    );
  return {
    title,
    // In a low window every choice still shows.
    rows(width, height) {
      const isCramped = wrap(text, width).length + answers(width).length > height;
      const shown = isCramped ? answers(width, 1) : answers(width);
      const room = Math.max(1, height - shown.length);
      return [...[...wrapWithin(text, width, room), ""].slice(0, room), ...shown];
    },
    handle(event) {
      const key = "key" in event && !event.ctrl ? event.key.toLowerCase() : undefined;
      const declines = cancels(event) || (key === "n" && !needsAnswer);
      const choice = declines && needsAnswer ? choices[0] : choices.find((candidate) => candidate.key === key);
      choice?.act();
      return choice || declines ? undefined : "stays";
    },
  };
}

const PATH_HINT =
  'Type its path or drop it here. Tab completes, Esc cancels. End with "as NAME.EX" to set its name or type.';

export function pathPrompt(accept: (typed: string) => void): Dialog {
  let text = "";
  return {
    title: "Add a file",
    rows: (width) => [
      ...wrap(PATH_HINT, width),
      "",
      `[[>]] ${`${printable(text)}█`.slice(2 - width).padEnd(width - 2)}`,
    ],
    handle(event) {
      if (cancels(event)) return undefined;
      if ("paste" in event) text += event.paste.replace(/[\r\n]+/g, "");
      else if (event.key === "ENTER") return text.trim() === "" ? undefined : void accept(text);
      else if (event.key === "TAB") text = completePath(text);
      else if (event.key === "BKSP") text = [...text].slice(0, -1).join("");
      else if (event.ctrl && event.key === "u") text = "";
      else if (!event.ctrl && [...event.key].length === 1) text += event.key;
      return "stays";
    },
  };
}
