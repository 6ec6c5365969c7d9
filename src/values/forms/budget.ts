// Sums of short games can grow exponentially, so every operation counts its steps.
import { LimitError, showAmount } from "../../errors.js";
import { limitOption, readOptions } from "../../options.js";
import type { Meter } from "../../rulesets/meter.js";
import { tidy } from "./caches.js";

/** A bound on the work of one operation on values. */
export interface ValueLimits {
  /** The most steps to take. A step takes a few nanoseconds. Default: 500,000,000. */
  readonly maxSteps?: number;
}

/** What it costs to keep something in memory, so that the limit bounds space as well as time. */
export const STORAGE = 64;
/** Work is counted in glances at a pair of forms, and limited in the solver's steps. */
const STEPS_A_GLANCE = 10;
const GLANCES_A_REPORT = 4096;

interface Budget {
  spent: number;
  readonly allowance: number;
  /** Told the steps, once they pass the allowance. Unless it throws, the count starts again. */
  settle(steps: number): void;
}

let budget: Budget = { spent: 0, allowance: Infinity, settle() {} };

export function spend(glances: number): void {
  budget.spent += glances;
  if (budget.spent <= budget.allowance) return;
  budget.settle(STEPS_A_GLANCE * budget.spent);
  budget.spent = 0;
}

function within<T>(allowance: number, settle: Budget["settle"], action: () => T): T {
  const outer = budget;
  budget = { spent: 0, allowance, settle };
  try {
    return action();
  } finally {
    budget = outer;
    tidy();
  }
}

/** Runs `action` on a budget of its own. `task` is the subject of the refusal, such as "The sum". */
export function metered<T>(task: string, limits: ValueLimits | undefined, action: () => T): T {
  const limit = limitOption("maxSteps", readOptions(limits, ["maxSteps"]).maxSteps ?? 5e8);
  const refuse = (estimate: number): never => {
    throw new LimitError(`${task} takes at least ${showAmount(estimate)} steps`, {
      option: "maxSteps",
      estimate,
      limit,
    });
  };
  return within(limit / STEPS_A_GLANCE, refuse, action);
}

/** Runs `action` as part of a question about a ruleset. */
export function chargedTo<T>(meter: Meter, action: () => T): T {
  const allowance = Math.min(GLANCES_A_REPORT, meter.limits.maxSteps / STEPS_A_GLANCE);
  return within(allowance, (steps) => meter.countSteps(steps), action);
}
