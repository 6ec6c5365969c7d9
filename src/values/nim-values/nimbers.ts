const WORD = 2 ** 32;

/** The exclusive or of two whole numbers below 2^53. */
export function addNimbers(a: number, b: number): number {
  const low = (a ^ b) >>> 0;
  return a < WORD && b < WORD ? low : ((a / WORD) ^ (b / WORD)) * WORD + low;
}
