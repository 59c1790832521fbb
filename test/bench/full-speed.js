// node full-speed.js KEYS SECONDS RUNS
// Types the keys, then prints as JSON the millions of T-states for each second of processor time in each of the runs.
// It is a process of its own, so that the first run pays for all compiling, on whichever thread.
import { Model100 } from "m100";

const MHZ = 2.4576;
const [keys, seconds, runs] = process.argv.slice(2);

const machine = new Model100();
machine.type(keys);
const speeds = Array.from({ length: Number(runs) }, () => {
  const start = process.cpuUsage();
  machine.run(Number(seconds));
  const { user, system } = process.cpuUsage(start);
  return (seconds * MHZ * 1e6) / (user + system);
});
if (machine.screen().findLast((row) => row !== "") === "Ok") throw new Error("the program has stopped");
console.log(JSON.stringify(speeds));
