/** Ways of catching one kind of error. Any other, which would be a fault in m100, goes on. */
import { InputError } from "./input-error.js";

/** The result of `action`, or undefined if it throws an error of that kind. */
export function unless<Result>(kind: new (...parameters: never[]) => Error, action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof kind) return undefined;
    throw error;
  }
}

/** Does `action`, and returns the `InputError` that it throws, if it does. */
export function refusalOf(action: () => unknown): InputError | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Puts `subject`, such as a file's name, before the message of an `InputError` that `action` throws. */
export function about<Result>(subject: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) error.message = `${subject}: ${error.message}`;
    throw error;
  }
}
