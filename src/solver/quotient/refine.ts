// A candidate that gets a position wrong is refined by counting heaps, and is then labelled afresh.
import { compareLists } from "../../base/collections.js";
import type { Meter } from "../../base/meter.js";
import {
  type HeapMonoid,
  type Heaps,
  imageOf,
  leastPosition,
  type QuotientCandidate,
  reachable,
  reduced,
} from "./monoid.js";

/** For each size of heap, the heaps that each of its moves leaves. */
export type HeapMoves = readonly (readonly Heaps[])[];

/** The sizes of heap to count, each with a k. Its counter runs up to k + 2, and then alternates k + 1, k + 2. */
export type HeapCounters = ReadonlyMap<number, number>;

export function refined(
  monoid: HeapMonoid,
  counters: HeapCounters,
  moves: HeapMoves,
  meter: Meter,
): QuotientCandidate {
  let product = monoid;
  for (const [heap, k] of counters) product = withCounter(product, heap, k + 2, meter);
  return reduced({ ...product, isP: labels(product, moves, meter) }, meter);
}

/** What can be reached in the product with one counter. The pair (x, count) is first coded as count · order + x. */
function withCounter({ times }: HeapMonoid, counted: number, top: number, meter: Meter): HeapMonoid {
  const order = times[0].length;
  const entries = (new Set(times).size + 1) * order * (top + 1);
  meter.requireMemory(8 * entries, "a candidate's tables");
  meter.countSteps(3 * entries);
  const paired = (table: Int32Array, next: (count: number) => number): Int32Array => {
    const pairs = new Int32Array(order * (top + 1));
    for (let count = 0; count <= top; count++) {
      const base = next(count) * order;
      for (let x = 0; x < order; x++) pairs[count * order + x] = base + table[x];
    }
    return pairs;
  };
  const coded = eachTable(times, (table) => paired(table, (count) => count));
  coded[counted] = paired(times[counted], (count) => (count < top ? count + 1 : top - 1));
  const { found, numberOf, parent, largest } = reachable(coded);
  const renumbered = (table: Int32Array): Int32Array => {
    const products = new Int32Array(found.length);
    for (let x = 0; x < found.length; x++) products[x] = numberOf[table[found[x]]];
    return products;
  };
  return { parent, largest, times: eachTable(coded, renumbered) };
}

/** Maps the tables, and keeps them shared. */
function eachTable(times: HeapMonoid["times"], map: (table: Int32Array) => Int32Array): Int32Array[] {
  const mapped = new Map(Array.from(new Set(times), (table) => [table, map(table)]));
  return times.map((table) => mapped.get(table) as Int32Array);
}

/** An element is P if its least position has moves, and none leads to a P-element. Those have been labelled before. */
function labels({ times, parent, largest }: HeapMonoid, moves: HeapMoves, meter: Meter): Uint8Array {
  const isP = new Uint8Array(parent.length);
  let tried = 0;
  const hasMoveToP = (element: number): boolean => {
    // The heaps are taken from the largest down: x stands for those below, and `above` for those passed.
    const above: number[] = [];
    for (let x = element; x > 0; x = parent[x]) {
      const heap = largest[x];
      if (heap !== above.at(-1)) {
        const others = imageOf(times, above, parent[x]);
        tried += moves[heap].length;
        for (const option of moves[heap]) if (isP[imageOf(times, option, others)]) return true;
      }
      above.push(heap);
    }
    return false;
  };
  for (let element = 1; element < isP.length; element++) isP[element] = hasMoveToP(element) ? 0 : 1;
  meter.countSteps(4 * tried + 16 * isP.length);
  return isP;
}

/**
 * As few counters as will set right the least position that a candidate gets wrong. They do so just if it becomes
 * the least position of its element, which is sure when all its sizes are counted.
 */
export function countersFor({ times }: HeapMonoid, wrong: Heaps, meter: Meter): HeapCounters {
  const sizes = [...new Set(wrong)];
  const isEnough = (counted: readonly number[]): boolean => {
    meter.countSteps(times.length * times[0].length);
    const inside = wrong.filter((heap) => counted.includes(heap));
    const outside = wrong.filter((heap) => !counted.includes(heap));
    const uncounted = times.map((table, heap) => (counted.includes(heap) ? times[0] : table));
    const rest = reachable(uncounted, imageOf(times, inside));
    return compareLists(leastPosition(rest, rest.numberOf[imageOf(times, wrong)]), outside) >= 0;
  };
  // The loop also meets the larger subsets that are added on the way.
  const subsets = sizes.map((heap) => [heap]);
  let i = 0;
  for (; !isEnough(subsets[i]); i++) {
    const subset = subsets[i];
    for (const heap of sizes) if (heap < subset[subset.length - 1]) subsets.push([...subset, heap]);
  }
  return new Map(subsets[i].map((size) => [size, wrong.filter((heap) => heap === size).length]));
}
