/** A fault in what the user gave. Its message says all that they need, so it is shown without a stack trace. */
export class InputError extends Error {}
