import { isNamesake, type RamFile, shownName } from "../../files/index.js";
import { ask } from "../dialog.js";
import { element } from "../elements.js";
import { encodeLink } from "../link.js";
import { notify } from "../notices.js";
import { copy } from "../transfer.js";

const isOnThisComputer = (): boolean => ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** Shows a link that runs `program`, with those of the other files that the user ticks. */
export async function share(program: RamFile, all: readonly RamFile[]): Promise<void> {
  const field = element("input", { readOnly: true, ariaLabel: "Link", onfocus: () => field.select() });
  const length = element("small");
  const others = all
    .filter((file) => !isNamesake(file, program) && !file.dialect)
    .map((file) => ({ file, box: element("input", { type: "checkbox", onchange: () => refresh() }) }));
  const makeLink = async (): Promise<string> => {
    const ticked = others.filter(({ box }) => box.checked).map(({ file }) => file);
    return `${location.href.replace(/#.*/s, "")}#${await encodeLink([program, ...ticked])}`;
  };
  const refresh = async (): Promise<void> => {
    field.value = await makeLink();
    const reach = isOnThisComputer()
      ? " This address only works on this computer: for others, put the page on a web host."
      : "";
    length.textContent = `${field.value.length} characters.${reach}`;
  };
  await refresh();

  const labels = others.map(({ file, box }) => element("label", {}, box, shownName(file)));
  const choices = element(
    "fieldset",
    { hidden: others.length === 0 },
    element("legend", {}, "Send along any files that it needs"),
    ...labels,
  );
  const body = [
    "The link holds the program itself, and runs it on a scratch machine. Nothing is uploaded.",
    field,
    length,
    choices,
  ];
  if (
    !(await ask({
      title: `Share ${shownName(program)}`,
      body,
      answers: { copy: "Copy link" },
      dismiss: "Close",
    }))
  )
    return;
  await copy(await makeLink());
  notify("Copied the link.");
}
