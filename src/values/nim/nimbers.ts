const WORD = 2 ** 32;

/** The exclusive or of two whole numbers below 2^53. */
export function nimSum(a: number, b: number): number {
  const low = (a ^ b) >>> 0;
  return a < WORD && b < WORD ? low : ((a / WORD) ^ (b / WORD)) * WORD + low;
}

/** The least whole number that is not among the values. */
export function mex(values: readonly number[]): number {
  const seen = new Uint8Array(values.length + 1);
  for (const value of values) if (value < seen.length) seen[value] = 1;
  return seen.indexOf(0);
}
