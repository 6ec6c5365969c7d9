// Equal piles that cancel: "Equal piles" in docs/proofs/many-piles.md.

import type { Position } from "../../piles/position.js";
import { cancelOnes } from "./reduce.js";

export function cancelsEveryPair(bonus: number): boolean {
  return bonus >= -1;
}

/** Ascending piles with the same payoff at every N from the integer `bonus` up, less the pairs that are proved to cancel. */
export function cancelPairs(ascending: Position, bonus: number): Position {
  const piles = cancelOnes(ascending, 0);
  if (cancelsEveryPair(bonus)) {
    const unpaired: number[] = [];
    for (const pile of piles) {
      if (pile === unpaired.at(-1)) unpaired.pop();
      else unpaired.push(pile);
    }
    return unpaired;
  }
  // At any N, a pair cancels beside two more piles, if none is a one.
  const pair = piles.length === 4 && piles[0] > 1 ? piles.findIndex((pile, i) => pile === piles[i + 1]) : -1;
  return pair < 0 ? piles : piles.filter((_, i) => i !== pair && i !== pair + 1);
}
