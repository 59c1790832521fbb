import { type Message, type Wording, worded } from "../common/input-error.js";

const FOR_THE_COMMAND: Wording = {
  "add-games": 'After you quit, "m100 files games" brings the games back.',
  "choose-encoding": "If it is from Windows, save it as UTF-8 or use --encoding windows-1252.",
  "file-history": "Ctrl-] y brings files back.",
  "machine-encoding": "For the Model 100's own characters, use --encoding machine.",
  "name-model": "If it is another version of one, name the machine with --model.",
  "own-rom": "With a dump of your own machine's ROM, use --rom.",
  "play-tape": "Play it as a cassette, with --tape-in, and type CLOAD.",
  "remove-files": 'KILL "NAME.EX" in BASIC, or m100 files rm, removes a file.',
};

/** A message with its advice in the words of the command line. */
export function withAdvice(message: Message | string): string {
  return worded(message, FOR_THE_COMMAND);
}
