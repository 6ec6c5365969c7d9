// Positions and moves as plain text, which passes between the page and its workers and is easy to compare.

import type { CommonOptions } from "../base/limits.js";
import { type Game, gameOf } from "../game.js";
import { CATALOGUE, lookUp } from "../games/catalogue.js";
import type { Entry } from "../games/entry.js";
import { opponent, type Player } from "../solver/ruleset.js";

/** The catalogue's name for the game that the page is about. */
export const SCORING_NIM = "nim";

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

export function gameIn({ rules, player }: Setting, options?: CommonOptions): Game {
  return gameOf({ ...(rules !== SCORING_NIM && lookUp(rules)), player, ...options });
}

export function stepOf(game: Game, move: { readonly to: unknown }): Step {
  const { points, keepsTurn } = game.after(move);
  return { to: game.format(move.to), points: points.toFraction(), keepsTurn, words: game.describe(move) };
}

/** The first legal moves, up to `most` of them. */
export function legalSteps(problem: Problem, most: number): Step[] {
  const game = gameIn(problem);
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
