// A candidate for a misère quotient: a finite commutative monoid, an image for each heap, and the P-elements.
// Positions are ordered by their heaps, largest first, as in a dictionary, so every move goes down. Elements are
// numbered in the order of their least positions, and the identity is 0.
import type { Meter } from "../../base/meter.js";

/** Heaps in descending order. */
export type Heaps = readonly number[];

/** The least position of each element but the identity: that of its `parent`, and one heap of size `largest`. */
export interface LeastPositions {
  readonly parent: Int32Array;
  readonly largest: Int32Array;
}

export interface HeapMonoid extends LeastPositions {
  /** `times[heap][x]` is x times the image of the heap. Heaps of one image may share a table. */
  readonly times: Int32Array[];
}

export interface QuotientCandidate extends HeapMonoid {
  readonly isP: Uint8Array;
}

/** For the heap 0 alone. Whoever cannot move wins. */
export function trivialQuotient(): QuotientCandidate {
  const [parent, largest, identity] = [0, 0, 0].map((entry) => Int32Array.of(entry));
  return { parent, largest, times: [identity], isP: Uint8Array.of(0) };
}

export function leastPosition({ parent, largest }: LeastPositions, element: number): number[] {
  const heaps: number[] = [];
  for (let x = element; x > 0; x = parent[x]) heaps.push(largest[x]);
  return heaps;
}

/** The element `start` times the images of some heaps. */
export function imageOf(times: HeapMonoid["times"], heaps: readonly number[], start = 0): number {
  let x = start;
  for (let i = 0; i < heaps.length; i++) x = times[heaps[i]][x];
  return x;
}

/**
 * What the heaps can reach from a start, in order of least position: all that heap 1 reaches, then all that heap 2
 * reaches from those, and so on. `numberOf` is -1 for what is out of reach.
 */
export function reachable(
  times: HeapMonoid["times"],
  start = 0,
): LeastPositions & { found: Int32Array; numberOf: Int32Array } {
  const [found, parent, largest, numberOf] = [0, 0, 0, -1].map((entry) =>
    new Int32Array(times[0].length).fill(entry),
  );
  const tried = new Set<Int32Array>();
  let count = 1;
  found[0] = start;
  numberOf[start] = 0;
  for (const [heap, table] of times.entries()) {
    if (tried.has(table)) continue;
    tried.add(table);
    for (let i = 0; i < count; i++) {
      const next = table[found[i]];
      if (numberOf[next] >= 0) continue;
      found[count] = next;
      parent[count] = i;
      largest[count] = heap;
      numberOf[next] = count++;
    }
  }
  return {
    found: found.subarray(0, count),
    parent: parent.subarray(0, count),
    largest: largest.subarray(0, count),
    numberOf,
  };
}

/** Merges the elements that no position tells apart. */
export function reduced(candidate: QuotientCandidate, meter: Meter): QuotientCandidate {
  const { times, isP, parent, largest } = candidate;
  const blocks = Int32Array.from(isP);
  // As the heaps commute, splitting by one heap keeps the blocks stable under those before it.
  let count = 2;
  for (const table of new Set(times)) {
    for (let before = 0; before < count; ) {
      meter.countSteps(2 * blocks.length);
      before = count;
      count = split(blocks, count, table);
    }
  }

  const numbers = new Int32Array(count).fill(-1);
  const firsts: number[] = [];
  for (let x = 0; x < blocks.length; x++) if (numbers[blocks[x]] < 0) numbers[blocks[x]] = firsts.push(x) - 1;
  const kept = Int32Array.from(firsts);
  const merged = (table: Int32Array): Int32Array => kept.map((x) => numbers[blocks[table[x]]]);
  const byImage: Int32Array[] = [];
  return {
    times: times.map((table) => (byImage[numbers[blocks[table[0]]]] ??= merged(table))),
    isP: Uint8Array.from(kept, (x) => isP[x]),
    parent: merged(parent),
    largest: kept.map((x) => largest[x]),
  };
}

/** Splits each block by where a table takes its elements, and gives the new number of blocks. */
function split(blocks: Int32Array, count: number, table: Int32Array): number {
  const before = blocks.slice();
  const firstTargets = new Int32Array(count).fill(-1);
  const others = new Map<number, number>();
  for (let x = 0; x < before.length; x++) {
    const block = before[x];
    const target = before[table[x]];
    if (firstTargets[block] < 0) firstTargets[block] = target;
    if (firstTargets[block] === target) continue;
    const pair = block * count + target;
    if (!others.has(pair)) others.set(pair, count + others.size);
    blocks[x] = others.get(pair) as number;
  }
  return count + others.size;
}
