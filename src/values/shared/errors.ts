import { LimitError, ScoringNimError, showAmount, unlessTooLarge } from "../../base/errors.js";

export function invalidValue(message: string): ScoringNimError {
  return new ScoringNimError("INVALID_VALUE", message);
}

/** A value's text for a message. */
export function briefly(write: (maxLength: number) => string): string {
  return unlessTooLarge(() => write(1000)) ?? "a value too long to show";
}

/** The longest string that every engine can hold. */
const LONGEST_STRING = 2 ** 28;

/** Refuses a value's text that has reached this length. */
export function checkLength(length: number, maxLength: number): void {
  const limit = Math.min(maxLength, LONGEST_STRING);
  if (length <= limit) return;
  throw new LimitError(
    `The value's text has at least ${showAmount(length)} characters`,
    { option: "maxLength", estimate: length, limit },
    (spell) =>
      `${limit < LONGEST_STRING ? `Raise ${spell("maxLength")}, or write` : "Write"} it as JSON, which holds each subgame once.`,
  );
}
