import { LimitError } from "../../base/errors.js";

/** Why a question has no answer. */
export interface Refusal {
  readonly isTooLarge: boolean;
  readonly message: string;
  readonly wouldFit?: string;
}

export function refusalOf(error: unknown): Refusal {
  const { message, wouldFit } = error as LimitError;
  return { isTooLarge: error instanceof LimitError, message, wouldFit };
}
