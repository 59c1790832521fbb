import { type Message, type Wording, worded } from "../common/input-error.js";

const FOR_THE_PAGE: Wording = {
  "add-games": "“Add the games” brings those back.",
  "choose-encoding": "If it is from Windows, save it as UTF-8 or choose windows-1252 under Options.",
  "file-history": "History, under Files, brings files back.",
  "machine-encoding": "For the Model 100's own characters, choose “machine” under Options.",
  "name-model": "If it is another version of one, first choose its model under Machine.",
  "own-rom": "With a dump of your own machine's ROM, load it under Machine.",
  "play-tape": "Insert it under Cassette, and type CLOAD.",
  "remove-files": "Delete, in the list of files, removes a file.",
};

/** Messages are written to follow "m100: ", so they start small and have no full stop. A file's name keeps its case. */
export function inPageWords(message: Message | string): string {
  const sentence = worded(message, FOR_THE_PAGE).replace(/^[a-z]+:? /, (word) => word[0].toUpperCase() + word.slice(1));
  return /[.?]$/.test(sentence) ? sentence : `${sentence}.`;
}
