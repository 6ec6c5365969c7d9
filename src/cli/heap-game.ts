// The game of a command that goes through many positions of piles.

import type { CaseOptions } from "../experiments/cases.js";
import type { Position } from "../heaps/position.js";
import { usageError } from "../options.js";
import type { Fraction } from "../piecewise/fraction.js";
import { onHeaps } from "../rulesets/on-heaps.js";
import type { Ruleset } from "../rulesets/ruleset.js";
import { createSolver } from "../rulesets/solver.js";
import type { Flags } from "./flags.js";
import { type Game, gameOf, solverOptions } from "./game.js";
import type { Solved } from "./show-functions.js";

export interface HeapGame {
  readonly game: Game;
  /** The game and its limits, as the experiments take them. */
  readonly options: CaseOptions<Position>;
  payoffAt(found: Solved, bonus: Fraction): Fraction;
}

export async function heapGameOf(flags: Flags): Promise<HeapGame> {
  const game = await gameOf(flags);
  if (game.notation !== "numbers" && game.notation !== "own")
    throw usageError("This command needs a game that is played on heaps.");
  const { maxWork, maxMemory } = flags;
  const remedy = "This command needs a game whose positions are arrays, such as [5] for one heap.";
  const ruleset =
    flags.ruleset === undefined ? undefined : onHeaps(game.ruleset as Ruleset<Position>, remedy);
  const solver = ruleset && createSolver(ruleset, solverOptions(flags));
  return {
    game,
    options: { ...solverOptions(flags), maxWork, maxMemory, ruleset, player: game.player },
    // A solver is quicker at one N, while a shared sweep gives whole functions.
    payoffAt: (found, bonus) =>
      solver?.payoffAt(found.position as Position, bonus, game.player) ?? found.payoff.at(bonus),
  };
}
