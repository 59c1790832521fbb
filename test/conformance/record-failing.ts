// Rewrites the list of the recorded cases that fail. A case that stays on it keeps its reason.
import { writeFileSync } from "node:fs";
import { refreshRom } from "../../roms-free/cache.js";
import { FAILING_LIST, readFailingList, recordedCases } from "./cases.js";

const HEADER = [
  "# The recorded cases that the free ROM does not pass. npm test holds this list exact, and",
  "# npm run conformance:record rewrites it. A comment right above a case gives the reason.",
];

await refreshRom();
const listed = readFailingList();
const cases = recordedCases();
const failing = cases.filter((recorded) => recorded.run() !== undefined).map(({ id }) => id);
const entries = failing.flatMap((id) => [...(listed.get(id) ?? []), id]);
writeFileSync(FAILING_LIST, `${[...HEADER, ...(entries.length > 0 ? ["", ...entries] : [])].join("\n")}\n`);

for (const id of failing) if (!listed.has(id)) console.log(`now fails: ${id}`);
console.log(`${cases.length - failing.length} of ${cases.length} recorded cases pass.`);
