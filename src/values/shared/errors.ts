import { LimitError, ScoringNimError, showAmount } from "../../base/errors.js";

export function invalidValue(message: string): ScoringNimError {
  return new ScoringNimError("INVALID_VALUE", message);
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
