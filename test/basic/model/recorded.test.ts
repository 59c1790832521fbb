/** The model is worth what it shows here: it prints what the factory ROM did. */
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { readScript } from "../../../emulator/cli/inputs/script-files.js";
import { MODEL_100 } from "../../../emulator/machine/models/model-100.js";
import { runModel } from "./run.js";

const RECORDED = fileURLToPath(new URL("../../conformance/cases/generated/programs.m100", import.meta.url));

it.each(readScript(RECORDED, MODEL_100))("the model prints what was recorded for $name", ({ steps }) => {
  const actions = steps.map(({ action }) => action);
  const { bytes } = actions.find(({ kind }) => kind === "file");
  const { rows } = actions.find(({ kind }) => kind === "block");
  const { printed } = runModel(Buffer.from(bytes).toString("latin1").split("\r\n").slice(0, -1));
  expect(`${printed}END\r`).toBe(rows.join(""));
});
