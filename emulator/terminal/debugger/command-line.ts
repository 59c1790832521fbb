/** The line on which commands are typed, with its history. */
import { LONGEST_COMMAND } from "../../debug/commands.js";
import type { KeyPress } from "../../input/key-map.js";

/** Readline's keys, as the plain keys that do the same. */
const CONTROL_KEYS: Readonly<Record<string, string>> = {
  a: "HOME",
  e: "END",
  b: "LEFT",
  f: "RIGHT",
  p: "UP",
  n: "DOWN",
};

export class CommandLine {
  private before: string[] = [];
  private after: string[] = [];
  private readonly history: string[] = [];
  /** How far back in the history the line is from. */
  private age = 0;

  get text(): string {
    return [...this.before, ...this.after].join("");
  }

  get cursor(): number {
    return this.before.length;
  }

  insert(text: string): void {
    this.before = [...this.before, ...text.replace(/\s/g, " ")].slice(0, LONGEST_COMMAND + 1);
  }

  /** Empties the line, and returns what it held. */
  take(): string {
    const { text } = this;
    if (text.trim() !== "" && text !== this.history.at(-1)) this.history.push(text);
    this.recall(0);
    return text;
  }

  edit({ key: pressed, ctrl, alt }: KeyPress): void {
    const key = (ctrl && CONTROL_KEYS[pressed]) || pressed;
    if (key === "BKSP") this.before.pop();
    else if (key === "DELETE") this.after.shift();
    else if (key === "LEFT") this.after.unshift(...this.before.splice(-1));
    else if (key === "RIGHT") this.before.push(...this.after.splice(0, 1));
    else if (key === "HOME") this.after.unshift(...this.before.splice(0));
    else if (key === "END") this.before.push(...this.after.splice(0));
    else if (key === "UP") this.recall(Math.min(this.age + 1, this.history.length));
    else if (key === "DOWN") this.recall(Math.max(this.age - 1, 0));
    else if (ctrl && (key === "u" || key === "c")) this.recall(0);
    else if (ctrl && key === "w") this.before = [...this.before.join("").replace(/\S*\s*$/, "")];
    else if (!ctrl && !alt && [...key].length === 1) this.insert(key);
  }

  private recall(age: number): void {
    this.age = age;
    this.before = [...(age === 0 ? "" : this.history[this.history.length - age])];
    this.after = [];
  }
}
