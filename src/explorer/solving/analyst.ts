import type { Progress } from "../../base/limits.js";
import type { Game } from "../../game.js";
import { type Fraction, integer } from "../../piecewise/fraction.js";
import { type LoopyResult, loopyPlay } from "../../structures/draws/outcome.js";
import { gameIn, isLoopy, SCORING_NIM, type Setting, type Step, writeStep } from "../problem.js";
import { SOLVER_LIMITS, SWEEP_LIMITS } from "./limits.js";

export type OnProgress = (progress: Progress) => void;

/** The results of a game that can repeat, from worst to best. */
const RESULTS: readonly LoopyResult[] = ["lose", "draw", "win"];

export function limitedGame(setting: Setting, onProgress?: OnProgress): Game {
  return gameIn(setting, { ...(setting.rules === SCORING_NIM ? SWEEP_LIMITS : SOLVER_LIMITS), onProgress });
}

/** What a position is worth to the player to move, and a move that keeps it so, unless the game is over. */
export type Analyst = (position: string) => { readonly worth: Fraction; readonly best?: Step };

/** The worth is the payoff at the bonus. In a game that can repeat it is 1, 0 or -1, for a win, draw or loss. */
export function createAnalyst(setting: Setting, bonus: string): Analyst {
  const game = limitedGame(setting);
  return (text) => {
    const position = game.parse(text);
    if (isLoopy(setting)) {
      const { result, move } = loopyPlay(game.ruleset, position, SOLVER_LIMITS)[setting.player];
      return { worth: integer(RESULTS.indexOf(result) - 1), best: move && writeStep(game, move) };
    }
    const move = game.bestMove(position, bonus);
    return { worth: game.payoffAt(position, bonus), best: move && writeStep(game, move) };
  };
}
