/**
 * The saved machine in a browser, as two copies of the same text. The one in localStorage is written at once, even as
 * the page closes. The one in IndexedDB is flushed to the disk, which localStorage may not be for a minute.
 */
import { InputError } from "../../common/input-error.js";
import type { MachineOptions } from "../../machine/machine.js";
import { decodeSave, encodeSave, type Save } from "../../runtime/saving/format.js";
import { KeptMachine } from "../../runtime/saving/kept-machine.js";
import { startWithGames } from "../bundled.js";
import { getValue, putValue, storageCause } from "./database.js";

/** `serial` counts the saves, to tell which copy is the later. */
type Copy = Save & { serial?: number };

const serialOf = (save: Copy | undefined): number => Number(save?.serial) || 0;

export class StoredMachine extends KeptMachine {
  /** The copies that were found damaged on opening. */
  readonly damaged: string[] = [];
  /** Resolves once the last save is in both places, or has failed. */
  flushed: Promise<void> = Promise.resolve();
  private serial = 0;
  /** What this tab last read from localStorage, or wrote there. */
  private known: string | null = null;
  private readonly key: string;

  constructor(
    options: MachineOptions,
    private readonly name: string,
    private readonly report: (text: string) => void,
  ) {
    super(options, () => Date.now());
    this.key = `m100/${name}`;
  }

  /** Throws an `InputError`, with the save untouched, if it cannot be used. */
  async load(): Promise<void> {
    const saves = await this.readCopies().catch((error) => {
      throw error instanceof InputError ? error : new InputError(storageCause(error));
    });
    const [latest] = saves.sort((a, b) => serialOf(b) - serialOf(a));
    this.serial = serialOf(latest);
    if (this.damaged.length > 0) {
      const outcome = latest ? "Using what is left whole." : "There is no good copy, so this is a new machine.";
      this.report(`A copy of your saved machine was damaged, and has been set aside. ${outcome}`);
    }
    if (!latest) return startWithGames(this.machine);
    const rebuilding = this.resume(latest, "the save");
    if (rebuilding) this.report(rebuilding.text);
  }

  protected write(save: Save): void {
    if (this.wasSavedElsewhere()) {
      throw new InputError(
        "another tab has saved the machine meanwhile. Download the files that you need, then reload.",
      );
    }
    const copy: Copy = { ...save, serial: ++this.serial };
    const text = encodeSave(copy);
    this.flushed = putValue(this.name, text).catch((error) =>
      this.report(`cannot keep a second copy of the machine: ${storageCause(error)}`),
    );
    try {
      localStorage.setItem(this.key, text);
      this.known = text;
    } catch (error) {
      throw new InputError(`cannot save the machine: ${storageCause(error)}`);
    }
  }

  private async readCopies(): Promise<Copy[]> {
    const durable = await getValue<string>(this.name);
    this.known = localStorage.getItem(this.key);
    const copies = [
      { text: this.known, remove: () => localStorage.removeItem(this.key) },
      { text: durable, remove: () => putValue(this.name, undefined) },
    ].flatMap(({ text, remove }) => (text ? [{ text, remove, ...decodeSave(text) }] : []));
    if (copies.some(({ state }) => state === "newer")) {
      throw new InputError("your machine was saved by a later m100 than this page's, and has been left alone");
    }
    for (const { text, remove } of copies.filter(({ state }) => state === "damaged")) {
      await putValue(`${this.name}.damaged-${Date.now()}-${this.damaged.push(text)}`, text);
      await remove();
    }
    const whole = copies.filter(({ state }) => state === "whole");
    return (whole.length > 0 ? whole : copies).flatMap(({ save }) => save ?? []);
  }

  /** A page that is served over plain HTTP to another computer gets no locks, so this is its only guard. */
  private wasSavedElsewhere(): boolean {
    const found = localStorage.getItem(this.key);
    if (found === null || found === this.known) return false;
    const { state, save } = decodeSave(found);
    return state === "newer" || (state === "whole" && serialOf(save) > this.serial);
  }
}
