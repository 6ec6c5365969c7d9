import type { Game as SharedGame } from "../game/game.js";
import { rulesetGame } from "../game/ruleset-game.js";
import { scoringNim } from "../game/scoring-nim.js";
import type { Position } from "../heaps/position.js";
import { joinWords, runJob } from "../nim/job.js";
import { sweepWork } from "../nim/sweep/cost.js";
import { prepareForThreads, runJobInThreads, type ThreadOptions } from "../node/threads.js";
import { usageError } from "../options.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { type Listed, lookUp } from "../rulesets/catalogue.js";
import type { SolverOptions } from "../rulesets/meter.js";
import type { Flags } from "./flags.js";
import { isModule, loadRuleset } from "./own-ruleset.js";
import { progressBar } from "./progress.js";

/** A game whose payoff may be found in threads. */
export interface Game extends Omit<SharedGame, "payoff"> {
  payoff(position: unknown): PiecewiseLinear | Promise<PiecewiseLinear>;
}

/** Below this many steps of sweeping, starting threads takes longer than they save. */
const WORTH_THREADS = 1e9;

async function sweep(position: Position, options: ThreadOptions): Promise<PiecewiseLinear> {
  const job = prepareForThreads(position, options);
  if (job instanceof PiecewiseLinear) return job;
  const isLong = sweepWork(job.piles, job.plan.wanted.length) > WORTH_THREADS;
  if (isLong || options.threads) await runJobInThreads(job, options);
  else runJob(job, options.onProgress);
  return joinWords(job.plan.words, job.shift);
}

/** The limits and the progress report of any question about a ruleset. */
export function solverOptions(flags: Flags): SolverOptions {
  const { maxPositions, maxMoves, maxSteps } = flags;
  return { maxPositions, maxMoves, maxSteps, onProgress: progressBar(flags) };
}

/** The game that --ruleset names: one of the catalogue, or a module's default export. */
export async function rulesetOf(specification: string): Promise<Listed> {
  return isModule(specification) ? loadRuleset(specification) : lookUp(specification);
}

export async function gameOf(flags: Flags): Promise<Game> {
  const { ruleset, player, maxWork, maxMemory, threads } = flags;
  if (ruleset !== undefined)
    return rulesetGame(await rulesetOf(ruleset), player ?? "left", solverOptions(flags));
  if (player) throw usageError("--player needs --ruleset: in Scoring Nim both players have the same moves.");
  const options = { maxWork, maxMemory, threads, onProgress: progressBar(flags) };
  return { ...scoringNim(options), payoff: (position) => sweep(position as Position, options) };
}
