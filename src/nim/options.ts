import { Allowance } from "../base/allowance.js";
import type { CommonOptions } from "../base/limits.js";
import { usageError } from "../base/options.js";

/** The meter of one of Scoring Nim's own functions. */
export function nimMeter(options: CommonOptions | undefined, subject: () => string): Allowance {
  // Other entries take a game's rules among their options, and to ignore them would answer for the wrong game.
  const values = [options, ...Object.values(options ?? {})] as ({ moves?: unknown } | undefined)[];
  if (values.some((value) => typeof value?.moves === "function")) {
    throw usageError("This function plays Scoring Nim only. For another game, use createSolver.");
  }
  return new Allowance(options, subject);
}
