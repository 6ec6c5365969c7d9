// Functions that --format json wrote, read back in.
import { invalidFile, show } from "../../base/errors.js";
import type { Game } from "../../game.js";
import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { Sawtooth } from "../../piecewise/sawtooth.js";
import { formatPosition, isPiles } from "../../piles/position.js";
import { type AnyFunction, MOST_LISTED } from "../../render/series.js";
import type { Flags } from "../flags.js";
import type { Solved } from "../output/functions.js";

const SAWTOOTH = "scoring-nim/sawtooth";
export const SAVED_FORMATS: readonly string[] = ["scoring-nim/function", SAWTOOTH];

/** What the command line writes beside a function's own fields. */
export interface Saved extends Pick<Solved, "outcome"> {
  readonly format?: string;
  readonly position?: unknown;
}

function textOf(position: unknown): string {
  if (typeof position === "string") return position;
  return isPiles(position) ? formatPosition(position) : JSON.stringify(position);
}

/** A Sawtooth stays one only if its breakpoints are too many to list. */
export function savedPayoff(saved: Saved): AnyFunction {
  if (saved.format !== SAWTOOTH) return PiecewiseLinear.fromJSON(saved);
  const runs = Sawtooth.fromJSON(saved);
  return runs.breakpointCount <= MOST_LISTED ? runs.toFunction() : runs;
}

/** The function as it was saved, whatever game it came from. */
export function savedFunction(saved: Saved): Solved<AnyFunction> {
  const { position, outcome } = saved;
  const name = position === undefined ? undefined : textOf(position);
  return { position, payoff: savedPayoff(saved), saved: { name }, outcome };
}

/** The position of a saved function, for a question that the function alone cannot answer. */
export function savedPosition({ position, outcome }: Saved, game: Game, { ruleset }: Flags): unknown {
  if (position === undefined) {
    throw invalidFile("This saved function names no position, and the question needs one.");
  }
  if (outcome !== undefined && ruleset === undefined) {
    throw invalidFile(`${show(position)} was saved from another game than Scoring Nim. Give its --ruleset.`);
  }
  return game.parse(
    game.notation === "numbers" || typeof position === "string" ? textOf(position) : game.format(position),
  );
}
