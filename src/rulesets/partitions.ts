// How many positions a heap that can be split leads to, at the least.
import type { Position } from "../piles/position.js";

/** A larger heap counts as one of this size, since it leads to no fewer positions. */
const LARGEST_HEAP = 1000;

/** Heaps up to this size lead to too few positions to be worth counting. */
const SMALL_HEAP = 20;

/** For each total up to `most`, its partitions into parts of at least `least`. */
function partitions(most: number, least: number): Float64Array {
  const counts = new Float64Array(most + 1);
  counts[0] = 1;
  for (let part = least; part <= most; part++) {
    for (let total = part; total <= most; total++) counts[total] += counts[total - part];
  }
  return counts;
}

/** The size that stands for the largest heap, if splitting it takes `take` beans. */
function countedHeap(heaps: Position, take: number): number {
  const heap = heaps.reduce((a, b) => Math.max(a, b), 0);
  return heap > LARGEST_HEAP + take ? LARGEST_HEAP : heap;
}

/**
 * In an octal game. If taking k beans may split a heap, then n leads to all heaps whose sizes, each with k added,
 * partition n + k. If taking j may leave one heap, the same holds of n - j, n - 2j and so on.
 */
export function fewestInOctal(digits: readonly number[], heaps: Position): number {
  const k = digits.findIndex((digit) => digit & 4);
  const j = digits.findIndex((digit) => digit & 2);
  const n = countedHeap(heaps, k);
  if (k < 0 || n <= SMALL_HEAP) return 1;
  const counts = partitions(n + k, k + 1);
  let total = 0;
  for (let size = n; size > 0; size -= j > 0 ? j : n) total += counts[size + k];
  return total;
}

/**
 * In Grundy's game, n leads to each of its partitions with one largest part, by splitting off the smallest part each
 * time. Taking 1 from the largest part matches those with the partitions of n - 1.
 */
export function fewestInGrundysGame(heaps: Position): number {
  const n = countedHeap(heaps, 0);
  return n <= SMALL_HEAP ? 1 : partitions(n - 1, 1)[n - 1];
}
