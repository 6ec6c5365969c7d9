// Smaller positions that play the same way. Both rules are proved in docs/proofs/closed-forms.md.
import { type Position, sortedPiles, stonesIn } from "../../piles/position.js";

/** Drops pairs of ones from sorted piles, but keeps at least `keep` ones if there are that many. */
export function cancelOnes(piles: Position, keep: 0 | 1): Position {
  const ones = piles.lastIndexOf(1) + 1;
  return piles.slice(2 * Math.floor(Math.max(0, ones - keep) / 2));
}

/** Ascending piles with the same payoff. */
export function payoffPiles(position: Position): Position {
  return cancelOnes(sortedPiles(position), 0);
}

/** Ascending piles with the same best moves. A one is kept, because taking it may be best. */
export function essentialPiles(position: Position): Position {
  return cancelOnes(sortedPiles(position), 1);
}

/** Sorted piles, and how far the payoff of the position that they stand for lies above theirs. */
export interface Reduced {
  readonly piles: Position;
  readonly shift: number;
}

/**
 * Beside S other stones, whatever a pile holds beyond S + 2 goes to the first player.
 * So any larger `threshold` serves too.
 */
export function capDominantPile(
  piles: Position,
  threshold = (others: number): number => others + 2,
): Reduced {
  const rest = piles.slice(0, -1);
  const cap = threshold(stonesIn(rest));
  const shift = Math.max(0, (piles.at(-1) ?? 0) - cap);
  return { piles: shift > 0 ? [...rest, cap] : piles, shift };
}
