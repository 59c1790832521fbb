/** The page, as the runtime sees it. */
import type { FrontEnd, Question, WallClock } from "../runtime/front-end.js";
import { ask } from "./dialog.js";
import { attempt, complain, notify } from "./notices.js";

const clock: WallClock = {
  milliseconds: () => performance.now(),
  date: () => new Date(),
  after(milliseconds, action) {
    const timer = setTimeout(() => Promise.resolve().then(action).catch(complain), milliseconds);
    return () => clearTimeout(timer);
  },
};

async function askInDialog({ title, text, choices, isDestructive }: Question): Promise<void> {
  const answers = Object.fromEntries(choices.map(({ key, label }) => [key, label]));
  const answer = await ask({ title, body: [text], answers, isDestructive });
  const choice = choices.find(({ key }) => key === answer);
  if (choice) await attempt(choice.act);
}

export const PAGE: FrontEnd = { clock, tell: notify, ask: askInDialog };
