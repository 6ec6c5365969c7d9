// Sums of short games can grow exponentially, so every operation counts its steps.

import { DEFAULT_LIMITS, type Limits } from "../../base/limits.js";
import { Meter } from "../../base/meter.js";
import { readOptions } from "../../base/options.js";
import { makeRoom, tidy } from "./caches.js";

/** For work that is bounded by the size of a value that already exists. */
export const UNLIMITED: Limits = { maxSteps: Infinity };

/** What it costs to keep something in memory, so that the limit bounds space as well as time. */
export const STORAGE = 64;
/** One unit is one comparison, about 10 steps. */
const STEPS_A_UNIT = 10;
const UNITS_A_REPORT = 4096;
const OPERATION_LIMITS = { ...DEFAULT_LIMITS, maxSteps: 5e8 };

/** The meter of the operation that is under way, and the units that it has yet to be told of. */
let counter: { readonly meter?: Meter; readonly batch: number; units: number } = {
  batch: Infinity,
  units: 0,
};

export function spend(units: number): void {
  counter.units += units;
  if (counter.units <= counter.batch) return;
  counter.meter?.countSteps(STEPS_A_UNIT * counter.units);
  counter.units = 0;
}

/** Runs `action` as part of the meter's open question. */
export function chargedTo<T>(meter: Meter, action: () => T): T {
  const outer = counter;
  counter = { meter, batch: Math.min(UNITS_A_REPORT, meter.limits.maxSteps / STEPS_A_UNIT), units: 0 };
  try {
    return action();
  } finally {
    counter = outer;
    if (outer.meter) makeRoom();
    else tidy();
  }
}

/** Runs `action` as an operation of its own. `task` is the subject of a refusal, such as "The sum". */
export function metered<T>(task: string, limits: Limits | undefined, action: (meter: Meter) => T): T {
  const meter = new Meter(readOptions(limits), () => task, OPERATION_LIMITS);
  return chargedTo(meter, () => action(meter));
}
