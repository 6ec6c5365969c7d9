// Sums of short games can grow exponentially, so every operation counts its steps.
import { LimitError, showAmount } from "../../errors.js";
import { limitOption, readOptions } from "../../options.js";

/** A bound on the work of one operation on values. */
export interface ValueLimits {
  /** The most steps to take. A step is about one comparison of two subgames. Default: 50,000,000. */
  readonly maxSteps?: number;
}

export const DEFAULT_STEPS = 5e7;
/** What it costs to keep something in memory, so that the limit bounds space as well as time. */
export const STORAGE_STEPS = 32;

interface Budget {
  readonly task: string;
  readonly limit: number;
  spent: number;
}

let budget: Budget = { task: "", limit: Infinity, spent: 0 };

export function spend(steps: number): void {
  budget.spent += steps;
  if (budget.spent > budget.limit) refuse(budget);
}

function refuse({ task, limit, spent }: Budget): never {
  const excess = { option: "maxSteps", estimate: spent, limit };
  throw new LimitError(`${task} takes at least ${showAmount(spent)} steps`, excess);
}

/** Runs `action` on a budget of its own. `task` is the subject of the refusal, such as "The sum". */
export function metered<T>(task: string, limits: ValueLimits | undefined, action: () => T): T {
  const { maxSteps } = readOptions(limits, ["maxSteps"]);
  const outer = budget;
  budget = { task, limit: limitOption("maxSteps", maxSteps ?? DEFAULT_STEPS), spent: 0 };
  try {
    return action();
  } finally {
    budget = outer;
  }
}
