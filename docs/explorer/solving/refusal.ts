import { isOverLimit } from "../../../src/errors.js";

/** Why a question has no answer. */
export interface Refusal {
  readonly isTooLarge: boolean;
  readonly message: string;
}

export function refusalOf(error: unknown): Refusal {
  return { isTooLarge: isOverLimit(error), message: (error as Error).message };
}

export function unlessTooLarge<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (isOverLimit(error)) return undefined;
    throw error;
  }
}
