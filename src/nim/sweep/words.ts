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

/** The lowest and the highest bit of each of four bytes. */
enum Bytes {
  Ones = 0x01010101,
  Signs = 0x80808080 | 0,
}

/** How many bits are set in each byte. */
function bitsByByte(bits: number): number {
  // Without `| 0`, here and below, an overflow makes the engine fall back on floats.
  const pairs = ((bits | 0) - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return (nibbles + (nibbles >>> 4)) & 0x0f0f0f0f;
}

function popcount(bits: number): number {
  return Math.imul(bitsByByte(bits), Bytes.Ones) >>> 24;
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
 * The slopes of the minimum of two words, of which `b` starts `gap` above `a`.
 * The gap is even, by the parity law, so the words cross only at integers and the minimum is a word.
 */
export function minSlopes(gap: number, a: number, b: number): number {
  if (gap >= 2 * Strip.Width) return a;
  const differing = a ^ b;
  const sign = gap >> 31;
  const low = a ^ (differing & sign);
  const halfGap = ((gap ^ sign) - sign) >> 1;
  // A step with low up and the other down closes the gap, unless it only undoes a widening step before it.
  // The addition carries each widening step over the parallel steps that follow it.
  const closing = differing & low & ~(((differing & ~low) << 1) + ~differing);
  if (closing === 0 || popcount(closing) <= halfGap) return low;
  return crossingSlopes(halfGap, low, low ^ differing);
}

/** Follows the gap through the four quarters of the strip at once, one in each byte. `halfGap` is under 32. */
function crossingSlopes(halfGap: number, low: number, high: number): number {
  // A byte holds 128 more than half the gap, so its highest bit says that `low` is no higher than `high`.
  const earlierQuarters = Math.imul((bitsByByte(high) - bitsByByte(low)) | 0, Bytes.Ones << 8);
  let gaps = (Math.imul(128 + halfGap, Bytes.Ones) + earlierQuarters) | 0;
  // The eight steps are written out: a loop is slower, and the engine would crowd its callers with a copy.
  gaps = (gaps + (high & Bytes.Ones) - (low & Bytes.Ones)) | 0;
  let lowAfter = (gaps & Bytes.Signs) >>> 7;
  gaps = (gaps + ((high >> 1) & Bytes.Ones) - ((low >> 1) & Bytes.Ones)) | 0;
  lowAfter |= (gaps & Bytes.Signs) >>> 6;
  gaps = (gaps + ((high >> 2) & Bytes.Ones) - ((low >> 2) & Bytes.Ones)) | 0;
  lowAfter |= (gaps & Bytes.Signs) >>> 5;
  gaps = (gaps + ((high >> 3) & Bytes.Ones) - ((low >> 3) & Bytes.Ones)) | 0;
  lowAfter |= (gaps & Bytes.Signs) >>> 4;
  gaps = (gaps + ((high >> 4) & Bytes.Ones) - ((low >> 4) & Bytes.Ones)) | 0;
  lowAfter |= (gaps & Bytes.Signs) >>> 3;
  gaps = (gaps + ((high >> 5) & Bytes.Ones) - ((low >> 5) & Bytes.Ones)) | 0;
  lowAfter |= (gaps & Bytes.Signs) >>> 2;
  gaps = (gaps + ((high >> 6) & Bytes.Ones) - ((low >> 6) & Bytes.Ones)) | 0;
  lowAfter |= (gaps & Bytes.Signs) >>> 1;
  gaps = (gaps + ((high >> 7) & Bytes.Ones) - ((low >> 7) & Bytes.Ones)) | 0;
  lowAfter |= gaps & Bytes.Signs;
  const lowThroughout = lowAfter & ((lowAfter << 1) | 1);
  return high ^ ((low ^ high) & lowThroughout);
}
