/** A file in one of the panels' lists. */
import { count } from "../../files/ram-file.js";
import { onClick } from "../actions.js";
import { element, icon } from "../elements.js";

export function rowButton(picture: string, verb: string, name: string, act: () => unknown): HTMLElement {
  const button = element("button", { className: picture, title: verb, ariaLabel: `${verb} ${name}` }, icon(picture));
  onClick(button, act);
  return button;
}

export function fileRow(name: string, size: number, buttons: readonly HTMLElement[]): HTMLElement {
  return element(
    "li",
    {},
    element("span", { className: "name" }, name),
    element("span", { className: "size" }, count(size, "byte")),
    ...buttons,
  );
}
