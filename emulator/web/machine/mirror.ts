import { readable } from "../../files/index.js";
import { isReversed } from "../../machine/cells.js";
import type { Machine } from "../../machine/machine.js";
import { trimRow } from "../../machine/screen.js";
import { byId } from "../elements.js";

/** A screen reader hears of a change once the screen has been still for this long. */
const SETTLE_MS = 400;

/** The screen's text in the document, to be copied and to be read aloud. */
export class Mirror {
  /** A node a row, so that a selection outlasts changes to other rows. */
  private readonly rows: Text[];
  private revision = -1;
  private latest: string[] = [];
  private announced: string[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly machine: Machine) {
    this.rows = machine.screenRows().map(() => new Text());
    byId("screen-text").replaceChildren(...this.rows.flatMap((row, index) => (index === 0 ? [row] : ["\n", row])));
  }

  get text(): string {
    return `${this.rows
      .map((row) => row.data)
      .join("\n")
      .trimEnd()}\n`;
  }

  update(): void {
    const { machine } = this;
    if (machine.lcd.revision === this.revision) return;
    this.revision = machine.lcd.revision;
    const rows = machine.screenRows().map((row) => (machine.board.isOn ? readable(trimRow(row)) : ""));
    for (const [index, row] of this.rows.entries()) if (row.data !== rows[index]) row.data = rows[index];

    // The menu's first row is a ticking clock, and its bar does not show in the text.
    const news = machine.status.kind === "menu" ? [...rows.slice(1), `Selected: ${this.selectedName()}`] : rows;
    if (news.join("\n") === this.latest.join("\n")) return;
    this.latest = news;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.announce(), SETTLE_MS);
  }

  /** Rows that have only scrolled are not read again. */
  private announce(): void {
    const old = [...this.announced];
    const isOld = (row: string): boolean => old.includes(row) && old.splice(old.indexOf(row), 1).length > 0;
    byId("announcer").textContent = this.latest.filter((row) => row !== "" && !isOld(row)).join("\n");
    this.announced = this.latest;
  }

  private selectedName(): string {
    const rows = this.machine.screenRows().slice(0, -1);
    const reversed = rows.flatMap((text, row) =>
      [...text].filter((_, column) => isReversed(this.machine, row, column)),
    );
    return readable(reversed.join("")).trim();
  }
}
