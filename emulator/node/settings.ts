/** The user's choices, which last from one run to the next. */
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { PACES, type Pace } from "../machine/machine.js";
import { writeFileAndFolders } from "./disk.js";

export function homeFolder(): string {
  return resolve(process.env.M100_HOME || envPaths("m100", { suffix: "" }).data);
}

const settingsPath = (): string => join(homeFolder(), "settings.json");

/** A file that is missing or damaged holds no choices. */
export function readPace(): Pace | undefined {
  try {
    const { pace } = JSON.parse(readFileSync(settingsPath(), "utf8"));
    return PACES.find((known) => known === pace);
  } catch {
    return undefined;
  }
}

export function keepPace(pace: Pace): void {
  writeFileAndFolders(settingsPath(), `${JSON.stringify({ pace })}\n`);
}
