// What a fixed bonus allows: Theorem 2 in docs/proofs/closed-forms.md, and Theorem 4 in docs/proofs/huge-piles.md.

import { ceiling, type Fraction } from "../../piecewise/fraction.js";
import type { Position } from "../../piles/position.js";
import { capDominantPile, type Reduced } from "./reduce.js";

/** |N| rounded up, so that a threshold holds at the integers on both sides of N. */
export function magnitude(bonus: Fraction): number {
  return Number(ceiling(bonus.abs()));
}

/** Theorem 2: a pile that leads the next by more than |N| is dominant too. */
export function capAt(piles: Position, bonus: Fraction): Reduced {
  const lead = piles[piles.length - 2] + magnitude(bonus) + 1;
  return capDominantPile(piles, (others) => Math.min(others + 2, lead));
}

/**
 * The largest |N| at which three or four different ascending piles have a closed form, by Theorem 4(a) or by
 * "Four large piles" in docs/proofs/many-piles.md. It is negative if there is none.
 */
export function largeReach(piles: Position): number {
  if (piles.length < 3 || piles.length > 4 || new Set(piles).size < piles.length) return -1;
  return piles.length === 3 ? piles[0] - 8 : Math.floor(piles[0] / 2) - 4;
}

/** Theorem 4(a): whether there are three ascending piles x > y > z ≥ |N| + 8. */
export function areFarAbove(piles: Position, bonus: Fraction): boolean {
  return piles.length === 3 && largeReach(piles) >= magnitude(bonus);
}

/** Whether there are four different ascending piles of at least 2|N| + 8. It is then best to take the largest. */
export function areFourLarge(piles: Position, bonus: Fraction): boolean {
  return piles.length === 4 && largeReach(piles) >= magnitude(bonus);
}

/** Theorem 4(b): the level from which the band of a third pile z stays the same, where |N| ≤ n. */
export function settledLevel(z: number, n: number): number {
  return Math.max(n, z) + 2 * z + 7;
}

/** Of three ascending piles, lowers the two largest alike to the settled level. The payoff stays the same. */
export function lowerPair(piles: Position, bonus: Fraction): Position {
  const [z, y, x] = piles;
  const level = settledLevel(z, magnitude(bonus));
  return piles.length === 3 && y > level ? [z, level, x - y + level] : piles;
}
