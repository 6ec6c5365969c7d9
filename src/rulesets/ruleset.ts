import { ScoringNimError, shorten, show } from "../errors.js";
import { oneOf } from "../options.js";
import { type Rational, rational } from "../piecewise/rational.js";

/** The players of a partizan game. */
export type Player = "left" | "right";

/** A move as a ruleset gives it. */
export interface RulesetMove<P> {
  /** What the mover scores. */
  readonly points: Rational;
  /** The position that is left. */
  readonly to: P;
}

/** What identifies a position. */
export type Key = string | number | bigint;

/**
 * The rules of a finite game with positions of type P. A player who has no move on their turn ends the
 * game, and the opponent scores N.
 */
export interface Ruleset<P> {
  /** Must be `true` if the moves depend on the player. */
  readonly partizan?: boolean;
  /** The moves of `player`. It must not change `position`. */
  moves(position: P, player: Player): Iterable<RulesetMove<P>>;
  /** Positions with equal keys must be the same game. */
  key(position: P): Key;
  /** Checks a position that a caller gives, and returns it in the form that `moves` expects. */
  normalize?(position: P): P;
  /** Reads a position from text. */
  parse?(text: string): P;
  /** Writes a position as text. */
  format?(position: P): string;
}

/** A ruleset whose positions can be read and written as text, as all in the catalogue can. */
export interface TextRuleset<P> extends Ruleset<P> {
  /** Reads a position from text. */
  parse(text: string): P;
  /** Writes a position as text that `parse` reads. */
  format(position: P): string;
}

export function invalidRuleset(message: string, cause?: unknown): ScoringNimError {
  return new ScoringNimError("INVALID_RULESET", message, { cause });
}

export function opponent(player: Player): Player {
  return player === "left" ? "right" : "left";
}

/** Only a partizan game needs to be told who starts. */
export function firstPlayer(ruleset: Ruleset<unknown>, player: Player | undefined): Player {
  return player === undefined && !ruleset.partizan
    ? "left"
    : oneOf("The first player", player, ["left", "right"]);
}

export function checkRuleset(ruleset: Ruleset<unknown>): void {
  if (typeof ruleset?.moves !== "function" || typeof ruleset.key !== "function") {
    throw invalidRuleset(`A ruleset needs the functions moves and key, but it is ${show(ruleset)}.`);
  }
  // Solved as impartial, such a game would give wrong answers and no error.
  if (ruleset.partizan === undefined && ruleset.moves.length > 1) {
    throw invalidRuleset("The ruleset's moves take a player, so it must say partizan: true, or false.");
  }
}

export function normalized<P>(ruleset: Ruleset<P>, position: P): P {
  return ruleset.normalize ? ruleset.normalize(position) : position;
}

export function nameOf<P>(ruleset: Ruleset<P>, position: P): string {
  return ruleset.format ? shorten(ruleset.format(position)) : show(position);
}

export function keyOf<P>(ruleset: Ruleset<P>, position: P): Key {
  const key = ruleset.key(position);
  // "[object Object]" is what String makes of any object, so it would merge different positions.
  const isKey =
    typeof key === "string" ? !key.includes("[object ") : typeof key === "bigint" || Number.isFinite(key);
  if (isKey) return key;
  const rule = "it must be a string, a finite number or a bigint that tells positions apart";
  throw invalidRuleset(`The key of ${nameOf(ruleset, position)} is ${show(key)}, but ${rule}.`);
}

export function movesOf<P>(ruleset: Ruleset<P>, position: P, player: Player): Iterable<RulesetMove<P>> {
  const moves = ruleset.moves(position, player);
  if (typeof moves?.[Symbol.iterator] === "function") return moves;
  throw invalidRuleset(
    `The moves of ${nameOf(ruleset, position)} are ${show(moves)}, but they must be iterable.`,
  );
}

/** Checks a move from `position`, and gives its points in a form that can key a Map. */
export function pointsOf<P>(ruleset: Ruleset<P>, position: P, move: RulesetMove<P>): number | string {
  if (move?.to === undefined) {
    throw invalidRuleset(
      `A move from ${nameOf(ruleset, position)} is ${show(move)}, but it must be { points, to }.`,
    );
  }
  if (Number.isSafeInteger(move.points)) return move.points as number;
  try {
    return rational(move.points, "The value").toFraction();
  } catch (error) {
    throw invalidRuleset(
      `A move from ${nameOf(ruleset, position)} has bad points. ${(error as Error).message}`,
      error,
    );
  }
}
