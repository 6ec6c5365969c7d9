import { LimitError, ScoringNimError, show, showAmount, unlessTooLarge } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import { isIterable } from "../../base/options.js";
import { metered, openLimits } from "./steps.js";

export function invalidValue(message: string): ScoringNimError {
  return new ScoringNimError("INVALID_VALUE", message);
}

/** A caller's list of one player's options. */
export function listOfOptions<Operand>(options: Iterable<Operand>): Operand[] {
  if (isIterable<Operand>(options)) return Array.from(options);
  throw invalidValue(`A player's options must be a list of values, not ${show(options)}.`);
}

/** The longest string that every engine can hold. */
const LONGEST_STRING = 2 ** 28;

/** Refuses a value's text that has reached this length. */
export function checkLength(length: number): void {
  const limit = Math.min(openLimits().maxLength, LONGEST_STRING);
  if (length <= limit) return;
  throw new LimitError(
    `The value's text has at least ${showAmount(length)} characters`,
    { option: "maxLength", estimate: length, limit },
    (spell) =>
      `${limit < LONGEST_STRING ? `Raise ${spell("maxLength")}, or write` : "Write"} it as JSON, which holds each subgame once.`,
  );
}

/** Writes a value's text as an operation of its own. */
export function writeWithin(limits: Limits | undefined, write: () => string): string {
  return metered("Writing the value", [limits], () => {
    const text = write();
    checkLength(text.length);
    return text;
  });
}

/** A value's text for a message. */
export function briefly(write: () => string): string {
  return unlessTooLarge(() => writeWithin({ maxLength: 1000 }, write)) ?? "a value too long to show";
}
