// A quick key for heaps whose order and empty members do not matter.
import { type Position, pilesKey } from "../piles/position.js";
import type { Key } from "../solver/ruleset.js";

const BITS = 53;
const POWERS: Float64Array = Float64Array.from({ length: BITS }, (_, i) => 2 ** i);
const ascending: Int32Array = new Int32Array(BITS);

/**
 * A number wherever one fits, since making and hashing text is most of the cost of a move.
 * With the heaps in ascending order, the i-th sets the bit heap + i. Those bits differ, and give the heaps back.
 */
export function compactKey(heaps: Position): Key {
  let count = 0;
  let largest = 0;
  for (let i = 0; i < heaps.length; i++) {
    if (heaps[i] > 0) count++;
    if (heaps[i] > largest) largest = heaps[i];
  }
  if (count === 1) return -largest;
  if (largest + count > BITS) return pilesKey(heaps);

  // A split puts the larger part first, so from the end the heaps are nearly in order.
  for (let i = heaps.length - 1, sorted = 0; i >= 0; i--) {
    if (heaps[i] === 0) continue;
    let slot = sorted++;
    for (; slot > 0 && ascending[slot - 1] > heaps[i]; slot--) ascending[slot] = ascending[slot - 1];
    ascending[slot] = heaps[i];
  }
  let key = 0;
  for (let i = 0; i < count; i++) key += POWERS[ascending[i] + i];
  return key;
}
