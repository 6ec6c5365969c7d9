// Positions and moves as plain text, which passes between the page and its workers and is easy to compare.

import type { Limits } from "../base/limits.js";
import { createGame, type Game } from "../game.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { CATALOGUE, lookUp } from "../rulesets/catalogue.js";
import { type Entry, plainName } from "../rulesets/entry.js";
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
  /** It scores points + bonuses · N. */
  readonly points: string;
  readonly bonuses: string;
  readonly keepsTurn: boolean;
}

/** A move, and where it was made. */
export interface Played {
  readonly from: Problem;
  readonly step: Step;
}

export function catalogueEntry(rules: string): Entry | undefined {
  return CATALOGUE.find(({ name }) => name === rules.split(":")[0]);
}

/** What is typed after a game's name, as its entry reads it. */
export function readParameters(rules: string): unknown[] {
  const [, ...texts] = rules.split(":");
  return catalogueEntry(rules)?.parameters.map(({ read, sample }, i) => read(texts[i] ?? sample)) ?? [];
}

/** The texts of the settings that are typed as name=value, by their plain names. */
export function settingsIn(rules: string): Map<string, string> {
  const pairs = rules.split(":").map((text) => text.split("="));
  return new Map(pairs.map(([name, value]) => [plainName(name), value]));
}

/** Whether the game is Scoring Nim or a variant of it. */
export function isNim({ rules }: Setting): boolean {
  return catalogueEntry(rules)?.name === SCORING_NIM;
}

export function isLoopy({ rules }: Setting): boolean {
  return catalogueEntry(rules)?.isLoopy === true;
}

export function gameIn({ rules, player }: Setting, options?: Limits): Game {
  return createGame({ ...(rules !== SCORING_NIM && lookUp(rules)), player, ...options });
}

export function writeStep(game: Game, move: { readonly to: unknown }): Step {
  const { points, bonuses, keepsTurn } = game.after(move);
  return { to: game.format(move.to), points: points.toFraction(), bonuses: bonuses.toFraction(), keepsTurn };
}

export function scoreOf({ points, bonuses }: Step): PiecewiseLinear {
  return PiecewiseLinear.line(bonuses, points);
}

/** The first legal moves, up to `most` of them. Moves that leave the same text are one. */
export function legalSteps(problem: Problem, most: number): Step[] {
  const game = gameIn(problem);
  const steps = new Map<string, Step>();
  for (const move of game.moves(game.parse(problem.position))) {
    const step = writeStep(game, move);
    if (steps.set(step.to, step).size === most) break;
  }
  return [...steps.values()];
}

export function after({ rules, player }: Problem, { to, keepsTurn }: Step): Problem {
  return { rules, player: keepsTurn ? player : opponent(player), position: to };
}

/** Equal for equal problems. */
export function problemKey(problem: Problem | undefined): string | undefined {
  return problem && JSON.stringify([problem.rules, problem.player, problem.position]);
}
