import { ScoringNimError } from "../../../src/errors.js";

/** Why a question has no answer. */
export interface Refusal {
  readonly isTooLarge: boolean;
  readonly message: string;
}

function isTooLarge(error: unknown): boolean {
  return error instanceof ScoringNimError && error.code === "LIMIT_EXCEEDED";
}

export function refusalOf(error: unknown): Refusal {
  return { isTooLarge: isTooLarge(error), message: (error as Error).message };
}

export function unlessTooLarge<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (isTooLarge(error)) return undefined;
    throw error;
  }
}
