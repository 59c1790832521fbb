/** The printer, and its paper. */
import { LinePrinter } from "../../devices/printer.js";
import type { Runtime } from "../../runtime/runtime.js";
import { onClick } from "../actions.js";
import { byId } from "../elements.js";
import { download } from "../transfer.js";

/** In characters. A browser is slow to lay out more. */
const LONGEST_PAPER = 250_000;

export function connectPrinter(runtime: Runtime): void {
  const { board, devices } = runtime.machine;
  const paper = byId("paper");
  let printed = "";
  let shown = 0;
  const printer = devices.attach(
    new LinePrinter(board, (_, text) => {
      if (printed === "") runtime.tell("The paper is under Printer, further down the page.");
      printed += text;
      if (printed.length < LONGEST_PAPER) return;
      printer.plugs.printer.busy = true;
      runtime.tell("The printer is out of paper, and the machine waits for it. Save the paper, and tear it off.");
    }),
  );
  const show = (): void => {
    for (const id of ["paper-save", "paper-clear"]) byId(id).toggleAttribute("disabled", printed === "");
    paper.append(printed.slice(shown));
    paper.scrollTop = paper.scrollHeight;
    shown = printed.length;
  };
  show();
  runtime.onFrame(() => {
    if (printed.length > shown) show();
  });
  onClick(byId("paper-save"), () => download("paper.txt", printed));
  onClick(byId("paper-clear"), () => {
    printed = "";
    printer.plugs.printer.busy = false;
    paper.replaceChildren();
    show();
  });
}
