import type { Limits } from "../base/limits.js";
import { Meter } from "../base/meter.js";
import { usageError } from "../base/options.js";

/** The meter of one of Scoring Nim's own functions. */
export function nimMeter(options: Limits | undefined, subject: () => string): Meter {
  // Other entries take a game's rules among their options, and to ignore them would answer for the wrong game.
  const values = [options, ...Object.values(options ?? {})] as ({ moves?: unknown } | undefined)[];
  if (values.some((value) => typeof value?.moves === "function")) {
    throw usageError("This function plays Scoring Nim only. For another game, use createSolver.");
  }
  return new Meter(options, subject);
}
