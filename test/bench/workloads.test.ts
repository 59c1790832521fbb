import { expect, it } from "vitest";
import { FACTORY, runWorkload } from "./basic.js";

it.each(Object.keys(FACTORY))("%s prints what it does on the factory ROM", (name) => {
  expect(runWorkload(name).prints).toBe(FACTORY[name].prints);
});
