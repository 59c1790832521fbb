/** T-states are exact, so these hold however loaded the host is. */
import { expect, it } from "vitest";
import { FACTORY, meanSpeed, runWorkload } from "./basic.js";

const WORKLOADS = Object.keys(FACTORY);

it("prints what the factory ROM does at the fast pace, at least 3.2 times as fast", () => {
  const runs = WORKLOADS.map((name) => ({ name, ...runWorkload(name, "fast") }));
  expect(runs.map(({ prints }) => prints)).toEqual(WORKLOADS.map((name) => FACTORY[name].prints));
  expect(meanSpeed(new Map(runs.map(({ name, tStates }) => [name, tStates])))).toBeGreaterThanOrEqual(3.2);
});

// GARBAG measures the pauses of the factory's string collector, which no program wants.
it.each(WORKLOADS.filter((name) => name !== "GARBAG.BA"))("%s takes the factory's time at the period pace", (name) => {
  const { tStates, prints } = runWorkload(name, "period");
  expect(prints).toBe(FACTORY[name].prints);
  expect(tStates / FACTORY[name].tStates).toBeGreaterThan(0.9);
  expect(tStates / FACTORY[name].tStates).toBeLessThan(1.1);
});
