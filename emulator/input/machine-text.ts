import { InputError } from "../common/input-error.js";
import { describeCharacter, fromUnicode } from "../files/characters.js";

/** The machine's character codes for Unicode text. */
export function machineCodes(text: string): number[] {
  return [...text.normalize()].flatMap((character) => {
    const codes = fromUnicode(character);
    if (!codes) throw new InputError(`the Model 100 has no character ${describeCharacter(character)}`);
    return codes;
  });
}
