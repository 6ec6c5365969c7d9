// Positions and moves as plain text, which passes between the page and its workers and is easy to compare.
import type { Game } from "../../src/game/game.js";
import { rulesetGame } from "../../src/game/ruleset-game.js";
import { scoringNim } from "../../src/game/scoring-nim.js";
import type { SweepOptions } from "../../src/nim/limits.js";
import { CATALOGUE, lookUp } from "../../src/rulesets/catalogue.js";
import type { Entry } from "../../src/rulesets/entry.js";
import type { SolverOptions } from "../../src/rulesets/meter.js";
import { opponent, type Player } from "../../src/rulesets/ruleset.js";

/** The catalogue's name for the game that the page is about. */
export const SCORING_NIM = "nim";

export const PLAYER_NAMES: Readonly<Record<Player, string>> = { left: "Left", right: "Right" };

/** A game and who is to move in it. */
export interface Setting {
  /** A name from the catalogue with its parameters, such as `octal:.77`. */
  readonly rules: string;
  readonly player: Player;
}

export interface Problem extends Setting {
  /** As the game itself writes it. */
  readonly position: string;
}

/** A move. */
export interface Step {
  readonly to: string;
  readonly points: string;
  readonly keepsTurn: boolean;
  readonly words: string;
}

export function entryOf(rules: string): Entry | undefined {
  return CATALOGUE.find(({ name }) => name === rules.split(":")[0]);
}

export function isLoopy({ rules }: Setting): boolean {
  return entryOf(rules)?.isLoopy === true;
}

export function gameOf({ rules, player }: Setting, options?: SweepOptions & SolverOptions): Game {
  return rules === SCORING_NIM ? scoringNim(options) : rulesetGame(lookUp(rules), player, options);
}

export function stepOf(game: Game, move: { readonly to: unknown }): Step {
  const { points, keepsTurn } = game.after(move);
  return { to: game.format(move.to), points: points.toFraction(), keepsTurn, words: game.describe(move) };
}

/** The first legal moves, up to `most` of them. */
export function legalSteps(problem: Problem, most: number): Step[] {
  const game = gameOf(problem);
  const steps: Step[] = [];
  for (const move of game.moves(game.parse(problem.position))) {
    if (steps.push(stepOf(game, move)) === most) break;
  }
  return steps;
}

export function after({ rules, player }: Problem, { to, keepsTurn }: Step): Problem {
  return { rules, player: keepsTurn ? player : opponent(player), position: to };
}

/** Equal for equal problems. */
export function keyOf(problem: Problem | undefined): string | undefined {
  return problem && JSON.stringify([problem.rules, problem.player, problem.position]);
}
