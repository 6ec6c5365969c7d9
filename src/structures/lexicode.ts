// In the game of a lexicode, a move turns over fewer than d coins of a row, the last of them from heads to tails.
// A coin's nim-value is the least number that is not the nim-sum of d - 2 or fewer earlier ones. Some coins get
// the next power of two, and are the code's checks. Each other coin, with the checks that cancel its value, is a
// P-position, and these are a basis (Conway and Sloane).

import { pastFixedLimit, type Wording } from "../base/errors.js";
import type { Limits } from "../base/limits.js";
import { guardedMeter } from "../base/memory-guard.js";
import type { Meter } from "../base/meter.js";
import { readOptions, wholeNumber } from "../base/options.js";

/** A binary linear code. Bit i of a word is its coin i. */
export interface Lexicode {
  /** The code has two to the power of this many words. */
  readonly dimension: number;
  /** Ascending. Each word is the least of the code that the earlier ones do not span. */
  readonly basis: bigint[];
}

const MAX_LENGTH = 1_000_000;
/** Nim-values index an array, and are added as 32-bit integers. */
const MAX_CHECKS = 30;
/** What the meter is charged for an entry of the table, for a new one, and for a bit of a word. */
const STEPS = { pass: 2, keep: 16, bit: 4 } as const;
const ADVICE: Wording = (spell) =>
  `Raise ${spell("maxSteps")}, which allows it if no nim-value has over ${MAX_CHECKS} bits.`;

/**
 * Takes in some checks and then one more coin, whose nim-value is `low` plus the values of those checks.
 * @param fewest For each nim-sum, the fewest coins that have it.
 */
function withCoins(fewest: Uint8Array, checks: number, low: number): Uint8Array {
  const size = fewest.length;
  // Taking one coin twice never helps, so with no new checks the table may change in place.
  const next = checks === 0 ? fewest : new Uint8Array(size * 2 ** checks);
  for (let high = 0; high < 2 ** checks; high++) {
    let used = 0;
    for (let bits = high; bits > 0; bits >>= 1) used += bits & 1;
    // The last coin's value has all the new bits, so with that coin the other new checks are needed instead.
    for (let sum = 0; sum < size; sum++) {
      const without = fewest[sum] + used;
      const change = 1 + fewest[sum ^ low] + checks - used - without;
      // The lesser of the two, with no branch to mispredict: `change >> 31` is all ones just if the change is negative.
      next[high * size + sum] = without + (change & (change >> 31));
    }
  }
  return next;
}

/** The first place of the greatest entry, which is at most `most`. */
function deepest(fewest: Uint8Array, most: number): number {
  let found = -1;
  for (let entry = most; found < 0; entry--) found = fewest.indexOf(entry);
  return found;
}

function findBasis(n: number, d: number, meter: Meter): bigint[] {
  const basis: bigint[] = [];
  /** The coins whose nim-values are 1, 2, 4 and so on. */
  const checks: number[] = [];
  let fewest: Uint8Array = Uint8Array.of(0);
  /** By Griesmer's bound, no code with one more dimension is shorter. That spares the last and largest table. */
  let shortest = d;
  for (let coin = 0; shortest <= n; coin++) {
    // Each new check makes the hardest nim-sum one coin harder, until it needs d - 1 and is the next coin's value.
    const low = deepest(fewest, Math.min(d - 1, checks.length));
    const added = d - 1 - fewest[low];
    if (coin + added >= n) break;
    meter.countSteps(STEPS.bit * (coin + added));
    const cancelling = checks.filter((_, bit) => (low >> bit) & 1);
    const run = ((2n << BigInt(added)) - 1n) << BigInt(coin);
    basis.push(cancelling.reduce((word, check) => word | (1n << BigInt(check)), run));

    shortest += Math.max(1, Math.ceil(d / 2 ** basis.length));
    if (shortest > n || coin + added + 1 === n) break;
    const bits = checks.length + added;
    if (bits > MAX_CHECKS)
      throw pastFixedLimit(
        `The lexicode (${n}, ${d}) needs nim-values of over ${MAX_CHECKS} bits`,
        bits,
        MAX_CHECKS,
      );
    const steps = (added > 0 ? STEPS.keep : STEPS.pass) * 2 ** bits;
    // Tables never shrink, so each later coin costs at least a pass of this one. Only the last 2d may be spared it.
    const least = meter.steps + steps + STEPS.pass * 2 ** bits * Math.max(0, n - coin - added - 2 * d);
    if (least > meter.limits.maxSteps)
      meter.refuse("maxSteps", least, "steps or more", ADVICE, `a length of ${coin}`);
    meter.countSteps(steps);
    fewest = withCoins(fewest, added, low);
    for (let i = 0; i < added; i++) checks.push(coin++);
  }
  return basis;
}

/**
 * The binary lexicode of length n and distance d: go through the words in order, and keep each that differs from
 * all those kept in at least d places. The work grows as two to the power of n less the dimension.
 *
 * @example
 * ```ts
 * lexicode(7, 3); // { dimension: 4, basis: [7n, 25n, 42n, 75n] }, the Hamming code
 * ```
 * @throws `INVALID_OPTION` or `LIMIT_EXCEEDED`.
 */
export function lexicode(n: number, d: number, options?: Limits): Lexicode {
  wholeNumber("The length", n, 0, MAX_LENGTH);
  wholeNumber("The distance", d, 1);
  const meter = guardedMeter(readOptions(options));
  const basis = meter.ask(
    () => `The lexicode (${n}, ${d})`,
    () => findBasis(n, d, meter),
  );
  return { dimension: basis.length, basis };
}
