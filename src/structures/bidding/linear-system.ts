// Exact solutions by Dixon's method: one elimination modulo a prime p gives the solution's digits in base p,
// one after another, and enough digits determine the fractions. No number grows during the elimination.
import type { Meter } from "../../base/meter.js";
import { type Factors, factorize, primes, type SparseRow, solveModulo } from "./modular.js";

/** Fractions over one denominator, which is positive. */
export interface Fractions {
  readonly numerators: readonly bigint[];
  readonly denominator: bigint;
}

/** What the meter is charged for each digit of an unknown, apart from the digits before it. */
const DIGIT_STEPS = 256;

function times({ columns, entries }: SparseRow, x: readonly bigint[]): bigint {
  return columns.reduce((sum, column, i) => sum + BigInt(entries[i]) * x[column], 0n);
}

/** The denominator of a fraction with this residue and a numerator of at most `bound`, by Euclid's algorithm. */
function recoverDenominator(residue: bigint, modulus: bigint, bound: bigint): bigint {
  let remainder = residue;
  let previous = modulus;
  let factor = 1n;
  let previousFactor = 0n;
  while (remainder > bound) {
    const quotient = previous / remainder;
    [remainder, previous] = [previous - quotient * remainder, remainder];
    [factor, previousFactor] = [previousFactor + quotient * factor, factor];
  }
  return factor;
}

/** The fractions with these residues, if their numerators and denominator are from 0 to `bound`. */
function recoverFractions(
  residues: readonly bigint[],
  modulus: bigint,
  bound: bigint,
): Fractions | undefined {
  let denominator = 1n;
  for (const residue of residues) {
    denominator *= recoverDenominator((residue * denominator) % modulus, modulus, bound);
    if (denominator > bound) return undefined;
  }
  return { numerators: residues.map((residue) => (residue * denominator) % modulus), denominator };
}

/**
 * The x for which the matrix times x is b. No principal minor of the matrix may be 0, and no part of x negative.
 * Both hold for the chances of leaving a set of states in which a random walk cannot stay for ever.
 */
export function solveExactly(matrix: readonly SparseRow[], b: readonly bigint[], meter: Meter): Fractions {
  let factors: Factors | undefined;
  for (const candidates = primes(); !factors; ) factors = factorize(matrix, candidates.next().value, meter);
  const prime = BigInt(factors.prime);
  // Throughout, b = matrix · residues + modulus · rest.
  let residues = b.map(() => 0n);
  let modulus = 1n;
  let rest = b;
  for (let length = 1, nextTry = 1; ; length++) {
    meter.countSteps(matrix.length * (DIGIT_STEPS + 2 * length));
    const lowest = rest.map((value) => Number(value % prime));
    solveModulo(factors, lowest, meter);
    const digits = lowest.map(BigInt);
    residues = residues.map((residue, i) => residue + modulus * digits[i]);
    rest = rest.map((value, i) => (value - times(matrix[i], digits)) / prime);
    modulus *= prime;
    if (length < nextTry) continue;
    nextTry = 1.25 * length;
    // The bound is below the square root of half the modulus, so that a residue has only one such fraction.
    const x = recoverFractions(residues, modulus, 1n << BigInt(12 * length - 1));
    if (x && matrix.every((row, i) => times(row, x.numerators) === b[i] * x.denominator)) return x;
  }
}
