import { range } from "./minimax.js";

/** Every tuple within a family's bounds, pile by pile, by brute force. It needs `below`. */
export function tuplesWithin({ below, above = [], maxPile = Infinity, minStones = 0, maxStones = Infinity }) {
  let tuples = [[]];
  for (const [i, top] of below.entries()) {
    const piles = range(0, top).filter((pile) => pile >= (above[i] ?? 0) && pile <= maxPile);
    tuples = tuples.flatMap((tuple) => piles.map((pile) => [...tuple, pile]));
  }
  return tuples.filter((tuple) => {
    const stones = tuple.reduce((a, b) => a + b, 0);
    return minStones <= stones && stones <= maxStones;
  });
}
