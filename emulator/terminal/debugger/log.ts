/** What the commands have printed, and which part of it shows. */

export interface LogLine {
  readonly text: string;
  readonly kind: "command" | "output" | "error";
}

const MOST_LINES = 100_000;

export class Log {
  /** Whether the last command's output may take more of the window than the log usually has. */
  isOpen = false;
  private readonly lines: LogLine[] = [];
  /** How many lines the last command has printed, itself included. */
  private latest = 0;
  /** The line at the top, once the user has scrolled. */
  private top: number | undefined;
  private shown = { top: 0, count: 1 };

  add(text: string, kind: LogLine["kind"]): void {
    if (kind === "command") this.latest = 0;
    for (const line of text.split("\n")) {
      this.latest++;
      if (this.lines.push({ text: line, kind }) > MOST_LINES) this.lines.splice(0, MOST_LINES / 10);
    }
    this.isOpen = true;
    this.top = undefined;
  }

  scroll(pages: number): void {
    const { top, count } = this.shown;
    this.top = Math.max(0, Math.min(top + pages * count, this.lines.length - 1));
  }

  close(): void {
    this.isOpen = false;
    this.top = undefined;
  }

  /** From `least` to `most` rows, and whether more follow. Output that is too long shows from its start. */
  window(width: number, least: number, most: number): { rows: LogLine[]; hasMore: boolean } {
    const { lines } = this;
    const rowsOf = (part: readonly LogLine[]): LogLine[] =>
      part.flatMap(({ text, kind }) =>
        (text.match(new RegExp(`.{1,${width}}`, "gu")) ?? [""]).map((row) => ({ text: row, kind })),
      );
    const start = Math.max(0, lines.length - this.latest);
    const wanted = this.isOpen ? rowsOf(lines.slice(start, start + most + 1)).length : 0;
    const height = Math.max(least, Math.min(wanted, most));
    const top = this.top ?? (wanted > most ? start : undefined);
    const fromTop = top === undefined ? [] : rowsOf(lines.slice(top, top + height + 1));
    const hasMore = fromTop.length > height;
    const rows = hasMore ? fromTop.slice(0, height) : rowsOf(lines.slice(-height)).slice(-height);
    const wrapped = rowsOf(lines.slice(top, (top ?? 0) + height)).length - height;
    this.shown = hasMore
      ? { top: top ?? 0, count: Math.max(1, height - wrapped) }
      : { top: Math.max(0, lines.length - height), count: height };
    return { rows: [...rows, ...new Array<LogLine>(height - rows.length).fill({ text: "", kind: "output" })], hasMore };
  }
}
