// Over a strip of 32 units of N, a function with slopes ±1 is a *word*: its height at the start, and
// 32 slope bits, lowest first, 1 for up. To negate is to complement the bits; to shift is to add to the start.

/** The units of N in a strip. */
export const WIDTH = 32;

export interface Word {
  readonly start: number;
  readonly slopes: number;
}

function popcount(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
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

const BYTE_RISE: Int8Array = Int8Array.from({ length: 256 }, (_, byte) => riseAfter(byte, 8));
const BYTE_PEAK: Int8Array = Int8Array.from({ length: 256 }, (_, byte) =>
  Math.max(...Array.from({ length: 9 }, (_, steps) => riseAfter(byte, steps))),
);

/** How far a word's highest point is above its start. */
export function peak(slopes: number): number {
  if (slopes === 0 || slopes === -1) return slopes & WIDTH;
  let highest = 0;
  for (let shift = 24; shift >= 0; shift -= 8) {
    const byte = (slopes >>> shift) & 255;
    highest = Math.max(BYTE_PEAK[byte], BYTE_RISE[byte] + highest);
  }
  return highest;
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
 * The slopes of the minimum of two words, of which `high` starts `gap` ≥ 0 above `low`.
 * The gap is even, by the parity law, so the words cross only at integers and the minimum is a word.
 */
export function minSlopes(gap: number, low: number, high: number): number {
  if (gap >= 2 * WIDTH) return low;
  // A step with low up and high down closes the gap by 2; one just after a widening step only undoes it.
  const closing = low & ~high & ~((high & ~low) << 1);
  return closing === 0 || 2 * popcount(closing) <= gap ? low : crossingSlopes(gap >> 1, low, high);
}

function crossingSlopes(halfGap: number, low: number, high: number): number {
  // Each byte of these pairs four slopes of `low` with the same four of `high`.
  const even = ((low & 0x0f0f0f0f) << 4) | (high & 0x0f0f0f0f);
  const odd = (low & 0xf0f0f0f0) | ((high >>> 4) & 0x0f0f0f0f);
  let row = (halfGap + 64) << 8;
  let slopes = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const first = FOUR_STEPS[row | ((even >> shift) & 255)];
    row = (row + (first & ~255)) | 0;
    const second = FOUR_STEPS[row | ((odd >> shift) & 255)];
    row = (row + (second & ~255)) | 0;
    slopes |= ((first & 15) | ((second & 15) << 4)) << shift;
  }
  return slopes;
}
