/** The page, as the runtime sees it. */
import type { FrontEnd, Question, WallClock } from "../runtime/front-end.js";
import { ask } from "./dialog.js";
import { attempt, complain, notify } from "./notices.js";
import { inPageWords } from "./wording.js";

const clock: WallClock = {
  milliseconds: () => performance.now(),
  date: () => new Date(),
  after(milliseconds, action) {
    const timer = setTimeout(() => Promise.resolve().then(action).catch(complain), milliseconds);
    return () => clearTimeout(timer);
  },
};

async function askInDialog(question: Question): Promise<void> {
  const { title, choices, isDestructive, needsAnswer } = question;
  const answers = Object.fromEntries(choices.map(({ key, label }) => [key, label]));
  const answer = await ask({
    title,
    body: [inPageWords(question)],
    answers,
    isDestructive,
    dismiss: needsAnswer ? false : undefined,
  });
  const choice = choices.find(({ key }) => key === answer) ?? (needsAnswer ? choices[0] : undefined);
  if (choice) await attempt(choice.act);
}

export const PAGE: FrontEnd = { clock, tell: notify, ask: askInDialog };
