import { optionalFunction, usageError } from "../options.js";
import type { SweepOptions } from "./limits.js";

/** Checks the options of one of Scoring Nim's own functions. */
export function nimOptions<Options extends SweepOptions>(options: Options | undefined): Options | undefined {
  // Other entries take a game's rules among their options, and to ignore them would answer for the wrong game.
  if ([options, ...Object.values(options ?? {})].some((value) => typeof value?.moves === "function")) {
    throw usageError("This function plays Scoring Nim only. For another game, use createSolver.");
  }
  optionalFunction("onProgress", options?.onProgress);
  return options;
}
