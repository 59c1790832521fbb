/** The advice that the shared code gives to users of the command, and what it means in the page. */
const ADVICE: readonly (readonly [string, string])[] = [
  ["or m100 files rm", "or Delete in the list of files"],
  ["use --encoding windows-1252", "choose windows-1252 under Options"],
  ["use --rom", "load it under Machine"],
];

/** The command's messages follow "m100: ", so they start small and have no full stop. A file's name keeps its case. */
export function inPageWords(message: string): string {
  const text = ADVICE.reduce((result, [command, page]) => result.replace(command, page), message);
  const sentence = text.replace(
    /^(?:the|there|cannot|lowered|replaced|left|using|warning:) /,
    (word) => word[0].toUpperCase() + word.slice(1),
  );
  return /[.?]$/.test(sentence) ? sentence : `${sentence}.`;
}
