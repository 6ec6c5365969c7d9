import { parsePosition } from "../heaps/parse.js";
import { formatPosition, type Position } from "../heaps/position.js";
import { joinWords, runJob } from "../nim/job.js";
import type { Move } from "../nim/move.js";
import { bestLine, optimalMoves, payoffAt } from "../nim/moves.js";
import { strategy } from "../nim/strategy.js";
import { boxSize } from "../nim/sweep/box.js";
import { prepareForThreads, runJobInThreads } from "../node/threads.js";
import { usageError } from "../options.js";
import type { Fraction } from "../piecewise/fraction.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { LineOfPlay } from "../play/line-of-play.js";
import type { StrategyRange } from "../play/strategy.js";
import { createSolver, type SolvedMove } from "../rulesets/index.js";
import { lookUp, type Notation } from "./catalogue.js";
import type { Flags } from "./flags.js";
import { progressBar } from "./progress.js";

/** Scoring Nim or a ruleset, as the commands see it. */
export interface Game<P = unknown, M extends { readonly to: P } = { readonly to: P }> {
  readonly notation: Notation;
  /** Whose side the results are from. */
  readonly mover: string;
  readonly start?: P;
  parse(text: string): P;
  format(position: P): string;
  describe(move: M): string;
  /** Remarks on a position that its payoff does not show at a glance. */
  remarks(position: P): string[];
  payoff(position: P): Promise<PiecewiseLinear>;
  payoffAt(position: P, bonus: string): Fraction;
  optimalMoves(position: P, bonus: string): readonly M[];
  strategy(position: P): readonly StrategyRange<M>[];
  bestLine(position: P, bonus: string): LineOfPlay<M>;
}

/** Below this many positions times strips, starting threads takes longer than they save. */
const WORTH_THREADS = 2e7;

function scoringNim(flags: Flags): Game<Position, Move> {
  const options = { ...flags, onProgress: progressBar(flags) };
  return {
    notation: "numbers",
    mover: "the player to move",
    parse: parsePosition,
    format: formatPosition,
    describe: ({ pile, take, to }) =>
      `take ${take} from the pile of ${to[pile] + take}, leaving ${formatPosition(to)}`,
    remarks: () => [],
    async payoff(position) {
      const job = prepareForThreads(position, options);
      if (job instanceof PiecewiseLinear) return job;
      const isLong = boxSize(job.piles) * job.plan.wanted.length > WORTH_THREADS;
      if (isLong || flags.threads) await runJobInThreads(job, options);
      else runJob(job, options.onProgress);
      return joinWords(job.plan.words, job.shift);
    },
    payoffAt: (position, bonus) => payoffAt(position, bonus, options),
    optimalMoves: (position, bonus) => optimalMoves(position, bonus, options),
    strategy: (position) => strategy(position, options),
    bestLine: (position, bonus) => bestLine(position, bonus, options),
  };
}

function fromCatalogue(specification: string, flags: Flags): Game<unknown, SolvedMove<unknown>> {
  const { ruleset, notation } = lookUp(specification);
  const solver = createSolver(ruleset, flags);
  const { player = "left" } = flags;
  return {
    notation,
    mover: ruleset.partizan ? `${player === "left" ? "Left" : "Right"}, moving first` : "the player to move",
    start: ruleset.start,
    parse: ruleset.parse,
    format: ruleset.format,
    describe: ({ points, to }) => `score ${points.toFraction()}, leaving ${ruleset.format(to)}`,
    remarks: (position) => [
      `Outcome: ${solver.outcome(position, "normal")} in normal play, ${solver.outcome(position, "misere")} in misère play`,
    ],
    payoff: async (position) => solver.payoff(position, player),
    payoffAt: (position, bonus) => solver.payoff(position, player).at(bonus),
    optimalMoves: (position, bonus) => solver.optimalMoves(position, bonus, player),
    strategy: (position) => solver.strategy(position, player),
    bestLine: (position, bonus) => solver.bestLine(position, bonus, player),
  };
}

export function gameOf(flags: Flags): Game {
  if (flags.ruleset !== undefined) return fromCatalogue(flags.ruleset, flags);
  if (flags.player)
    throw usageError("--player needs --ruleset: in Scoring Nim both players have the same moves.");
  return scoringNim(flags);
}
