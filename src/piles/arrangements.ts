// The orders in which given piles fit the slots of a region.
import type { Region } from "./odometer.js";
import type { Position } from "./position.js";

/** The slots by ascending top. What fits one is then never too large for a later one. */
function tightestFirst({ tops }: Region): number[] {
  return tops.map((_, slot) => slot).sort((i, j) => tops[i] - tops[j] || j - i);
}

function fits(pile: number, slot: number, { lows, tops }: Region): boolean {
  return lows[slot] <= pile && pile <= tops[slot];
}

/**
 * One arrangement: each slot in turn takes, of the piles left that fit it, the one that its choice names.
 * With no choices that is the smallest, which finds an arrangement whenever there is one.
 */
export function arrange(
  piles: Position,
  region: Region,
  choices: readonly number[] = [],
): number[] | undefined {
  const left = [...piles].sort((a, b) => a - b);
  const arranged = [...piles];
  for (const slot of tightestFirst(region)) {
    const fitting = left.filter((pile) => fits(pile, slot, region));
    if (fitting.length === 0) return undefined;
    arranged[slot] = fitting[(choices[slot] ?? 0) % fitting.length];
    left.splice(left.indexOf(arranged[slot]), 1);
  }
  return arranged;
}

/** Every arrangement, once. */
export function* listArrangements(piles: Position, region: Region): Generator<number[]> {
  const slots = tightestFirst(region);
  const order = [...piles].sort((a, b) => a - b);
  do {
    const misfit = slots.findIndex((slot, i) => !fits(order[i], slot, region));
    if (misfit >= 0) {
      // On to the last order that begins this way, since none of them fits.
      order.push(...order.splice(misfit + 1).sort((a, b) => b - a));
      continue;
    }
    const arranged = [...piles];
    for (const [i, slot] of slots.entries()) arranged[slot] = order[i];
    yield arranged;
  } while (nextPermutation(order));
}

/** Steps to the next order, lexicographically. Returns false at the last. */
function nextPermutation(order: number[]): boolean {
  let pivot = order.length - 2;
  while (pivot >= 0 && order[pivot] >= order[pivot + 1]) pivot--;
  if (pivot < 0) return false;
  const tail = order.splice(pivot + 1).reverse();
  const next = tail.findIndex((pile) => pile > order[pivot]);
  [order[pivot], tail[next]] = [tail[next], order[pivot]];
  order.push(...tail);
  return true;
}
