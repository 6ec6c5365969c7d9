import { ScoringNimError, show } from "../base/errors.js";
import type { Fraction } from "../piecewise/fraction.js";
import { lineOfIndex } from "../piecewise/graph.js";
import type { Line } from "../piecewise/pieces.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { plainSigns, type Rational, rational } from "../piecewise/rational.js";

/** Who wins a game without scores: whoever moves last under `"normal"` play, the other under `"misere"`. */
export type Convention = "normal" | "misere";

export const CONVENTIONS: readonly Convention[] = ["normal", "misere"];

/** A bonus, or the convention that decides play for all large enough |N| of one sign. */
export type ExtendedBonus = Fraction | Convention;

export function readBonus(bonus: Rational): Fraction {
  const n = readExtendedBonus(bonus);
  if (typeof n !== "string") return n;
  throw new ScoringNimError("INVALID_NUMBER", `The bonus is ${show(bonus)}, but a score needs a finite one.`);
}

export function readExtendedBonus(bonus: Rational): ExtendedBonus {
  const text = typeof bonus === "string" || typeof bonus === "number" ? plainSigns(String(bonus)) : "";
  const infinite = /^([+-]?)(?:inf|infinity|∞)$/i.exec(text);
  if (infinite) return infinite[1] === "-" ? "misere" : "normal";
  return rational(bonus, "The bonus");
}

/** The line that a function follows for all large N in normal play, or all large -N in misère play. */
export function tailOf({ lines }: PiecewiseLinear, convention: Convention): Line {
  return lineOfIndex(lines, convention === "normal" ? lines.a.length - 1 : 0);
}

/** A function's value at a bonus. At an infinite one, what is left of it apart from the multiple of N. */
export function finitePart(f: PiecewiseLinear, bonus: ExtendedBonus): Fraction {
  return typeof bonus === "string" ? tailOf(f, bonus).intercept : f.at(bonus);
}

/** The payoff of a player who has no move, unless a ruleset says otherwise. */
export const MINUS_N: PiecewiseLinear = PiecewiseLinear.line(-1, 0);
