import { afterEach } from "vitest";
import { tryMutants } from "./trials.js";

afterEach(({ task }) => tryMutants(task));
