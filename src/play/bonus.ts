import { ScoringNimError, show } from "../errors.js";
import type { Fraction } from "../piecewise/fraction.js";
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
