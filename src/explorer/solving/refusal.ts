import { LimitError, ScoringNimError, worded } from "../../base/errors.js";

/** Why a question has no answer. */
export interface Refusal {
  readonly isTooLarge: boolean;
  readonly message: string;
  readonly wouldFit?: string;
}

/** An option of the library as the page labels it: Max take for maxTake, or for max-take. */
export function labelOf(name: string): string {
  return (
    name[0].toUpperCase() +
    name
      .slice(1)
      .replace(/-|(?=[A-Z])/g, " ")
      .toLowerCase()
  );
}

/** An error, in words for someone who has only the page, and no option to raise. */
export function messageOf(error: unknown): string {
  if (error instanceof LimitError) return "That is too large for this page.";
  return error instanceof ScoringNimError ? worded(error.wording, labelOf) : (error as Error).message;
}

export function refusalOf(error: unknown): Refusal {
  const isTooLarge = error instanceof LimitError;
  return { isTooLarge, message: messageOf(error), wouldFit: isTooLarge ? error.wouldFit : undefined };
}
