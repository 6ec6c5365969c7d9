// Over a strip of 32 units of N, a function with slopes ±1 is a *word*: its height at the start, and
// 32 slope bits, lowest first, 1 for up. To negate is to complement the bits; to shift is to add to the start.

/** An enum, because the build inlines its members, which the hot loops need. */
export enum Strip {
  /** The units of N in a strip. */
  Width = 32,
}

export const WIDTH: number = Strip.Width;

export interface Word {
  readonly start: number;
  readonly slopes: number;
}

function popcount(bits: number): number {
  // Without the first `| 0`, an overflow here makes the engine fall back on floats.
  const pairs = ((bits | 0) - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How far a word ends above its start. */
export function rise(slopes: number): number {
  return 2 * popcount(slopes) - WIDTH;
}

/** How far a word is above its start after 0 to 32 steps. */
export function riseAfter(slopes: number, steps: number): number {
  return steps === 0 ? 0 : 2 * popcount(slopes << (WIDTH - steps)) - steps;
}

/**
 * Four steps of a minimum, for every half gap within ±64 and every four slopes of each word.
 * An entry holds the minimum's four slopes, and from bit 8 the change in the half gap.
 */
const FOUR_STEPS: Int16Array = new Int16Array(128 << 8).map((_, index) => {
  let halfGap = (index >> 8) - 64;
  let entry = 0;
  for (let step = 0; step < 4; step++) {
    const low = (index >> (4 + step)) & 1;
    const high = (index >> step) & 1;
    // The gap halfway through the step says which word is the lower.
    entry += ((2 * halfGap + high - low >= 0 ? low : high) << step) + ((high - low) << 8);
    halfGap += high - low;
  }
  return entry;
});

/**
 * The slopes of the minimum of two words, of which `b` starts `gap` above `a`.
 * The gap is even, by the parity law, so the words cross only at integers and the minimum is a word.
 */
export function minSlopes(gap: number, a: number, b: number): number {
  const differing = a ^ b;
  const low = a ^ (differing & (gap >> 31));
  // A step with low up and the other down closes the gap, unless it only undoes a widening step before it.
  // The addition carries each widening step over the parallel steps that follow it.
  const closing = differing & low & ~(((differing & ~low) << 1) + ~differing);
  return closing === 0 ? low : crossingSlopes(gap, low, low ^ differing, closing);
}

/** Kept short: the engine inlines only so much code into `Row.visit`. */
function crossingSlopes(gap: number, low: number, high: number, closing: number): number {
  const halfGap = Math.abs(gap) >> 1;
  if (popcount(closing) <= halfGap) return low;
  let row = (halfGap + 64) << 8;
  let slopes = 0;
  for (let shift = 0; shift < Strip.Width; shift += 4) {
    const entry = FOUR_STEPS[row | (((low >> shift) & 15) << 4) | ((high >> shift) & 15)];
    row = (row + (entry & ~255)) | 0;
    slopes |= (entry & 15) << shift;
  }
  return slopes;
}
