// The game that a command's flags name.

import { DEFAULT_LIMITS, type Limits, limitsIn } from "../base/limits.js";
import { heapBytes } from "../base/memory-guard.js";
import { usageError } from "../base/options.js";
import { createGame, type Game, type GameSpec } from "../game.js";
import { functionWork } from "../nim/methods.js";
import { payoffFunctionAsync } from "../node/threads.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { Position } from "../piles/position.js";
import { lookUp } from "../rulesets/catalogue.js";
import { onHeaps } from "../rulesets/on-heaps.js";
import type { Flags } from "./flags.js";
import { isModule, loadRuleset } from "./input/own-ruleset.js";
import { progressBar } from "./output/progress.js";

/** Below this many steps of sweeping, starting threads takes longer than they save. */
const WORTH_THREADS = 1e9;

/** The limits that the flags give, and a progress bar. */
export function limitsWithProgress(flags: Flags): Limits {
  return { ...limitsIn(flags), onProgress: progressBar(flags) };
}

/** Scoring Nim, or with --ruleset a game of the catalogue or a module's default export. */
async function loadSpec(flags: Flags): Promise<GameSpec> {
  const { ruleset, player } = flags;
  if (ruleset === undefined) {
    if (player)
      throw usageError("--player needs --ruleset: in Scoring Nim both players have the same moves.");
    return limitsWithProgress(flags);
  }
  const listed = isModule(ruleset) ? await loadRuleset(ruleset) : lookUp(ruleset);
  return { ...listed, player: player ?? "left", ...limitsWithProgress(flags) };
}

export async function chosenGame(flags: Flags): Promise<Game> {
  // Its results are lists on the heap, so in a small heap they must be shorter.
  const maxMemory = flags.maxMemory ?? Math.min(DEFAULT_LIMITS.maxMemory, heapBytes()?.size ?? Infinity);
  return createGame({ ...(await loadSpec(flags)), maxMemory });
}

/** The game of a command that goes through many positions of piles. */
export async function heapGameSpec(flags: Flags): Promise<GameSpec<Position>> {
  const spec = (await loadSpec(flags)) as GameSpec<Position>;
  if (spec.notation === "rows" || spec.notation === "words")
    throw usageError("This command needs a game that is played on heaps.");
  const remedy = "This command needs a game whose positions are arrays, such as [5] for one heap.";
  return { ...spec, ruleset: spec.ruleset && onHeaps(spec.ruleset, remedy) };
}

/** The payoff function. A sweep of its own runs in threads, if they are asked for or it is long. */
export function payoffInThreads(
  game: Game,
  position: unknown,
  flags: Flags,
): PiecewiseLinear | Promise<PiecewiseLinear> {
  const piles = position as Position;
  const isAlone = flags.ruleset === undefined && !game.sweeps?.shares(piles);
  if (!isAlone || (flags.threads === undefined && functionWork(piles) <= WORTH_THREADS))
    return game.payoff(position);
  return payoffFunctionAsync(piles, { ...limitsWithProgress(flags), threads: flags.threads });
}
