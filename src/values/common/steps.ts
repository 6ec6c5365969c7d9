// Sums of short games can grow exponentially, so every operation counts its steps.

import { LimitError, pastFixedLimit, showAmount } from "../../base/errors.js";
import { DEFAULT_LIMITS, type Limits } from "../../base/limits.js";
import { guardedMeter } from "../../base/memory-guard.js";
import type { Meter } from "../../base/meter.js";
import { type OptionsOrIndex, readOptions, unlessMapped } from "../../base/options.js";
import { makeRoom, tidy } from "./caches.js";

/** For work that is bounded by the size of a value that already exists. */
export const UNLIMITED: [Limits] = [{ maxSteps: Infinity }];

/** What it costs to keep something in memory, so that the limit bounds space as well as time. */
export const STORAGE = 64;
/** One unit is one comparison, about 10 steps. */
const STEPS_A_UNIT = 10;
const OPERATION_LIMITS = { ...DEFAULT_LIMITS, maxSteps: 5e8 };

/** The meter of the operation that is under way. */
let open: Meter | undefined;

/** The limits of the operation that is under way. */
export function openLimits(): Meter["limits"] {
  return open?.limits ?? OPERATION_LIMITS;
}

export function spend(units: number): void {
  open?.countSteps(STEPS_A_UNIT * units);
}

/** Runs `action` as part of the meter's open question. */
export function chargedTo<T>(meter: Meter, action: () => T): T {
  const outer = open;
  open = meter;
  try {
    return action();
  } finally {
    open = outer;
    if (outer) makeRoom();
    else tidy();
  }
}

/** Runs `action` as an operation of its own. `task` is the subject of a refusal, such as "The sum". */
export function metered<T>(task: string, limits: OptionsOrIndex<Limits>, action: () => T): T {
  const meter = guardedMeter(readOptions(unlessMapped(limits)), () => task, OPERATION_LIMITS);
  return chargedTo(meter, action);
}

/** The same for a getter, to which nobody can pass a higher limit. */
export function meteredGetter<T>(task: string, action: () => T, maxSteps = OPERATION_LIMITS.maxSteps): T {
  try {
    return metered(task, [{ maxSteps }], action);
  } catch (error) {
    if (!(error instanceof LimitError && error.option === "maxSteps")) throw error;
    throw pastFixedLimit(
      `${task} takes at least ${showAmount(error.estimate)} steps`,
      error.estimate,
      maxSteps,
    );
  }
}
