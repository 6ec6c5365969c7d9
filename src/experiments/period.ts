import { repeatsAtEnd } from "../base/collections.js";
import type { Limits } from "../base/limits.js";
import {
  invalidOption,
  isSequence,
  type OptionsOrIndex,
  readOptions,
  unlessMapped,
  wholeNumber,
} from "../base/options.js";
import { type Fraction, frozen } from "../piecewise/fraction.js";
import { type Operand, PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { rational } from "../piecewise/rational.js";
import { shapeKey } from "./shape.js";

/** That a(n + period) = a(n) + saltus for every n ≥ preperiod, as far as the terms go. They count from 0. */
export interface Period {
  /** How many terms come before the pattern. */
  readonly preperiod: number;
  /** The length of the pattern. */
  readonly period: number;
  /** What each round of the pattern adds. */
  readonly saltus: Fraction;
}

/** That a(n + period) = a(n) + saltuses[n % period] for every n ≥ preperiod, as far as the terms go. They count from 0. */
export interface QuasiPeriod {
  /** How many terms come before the pattern. */
  readonly preperiod: number;
  /** The length of the pattern. */
  readonly period: number;
  /** What each round of the pattern adds, for each residue of n. */
  readonly saltuses: readonly Fraction[];
}

/** How much of a sequence must follow a pattern before it is reported. */
export interface PeriodOptions extends Limits {
  /** The fewest whole periods, at least 2, or 3 for a quasi-period. Default: 3. */
  readonly minRepeats?: number;
  /** The fewest terms, at least 3. Default: half of them, and at least 5. */
  readonly minTerms?: number;
}

/**
 * The pattern that a sequence of numbers or functions ends in: the one with the least preperiod, and then
 * the least period. It is observed, not proved. With too little evidence the result is `undefined`.
 *
 * @example
 * ```ts
 * findPeriod([9, 9, 0, 1, 2, 3, 4, 5, 6, 7]); // { preperiod: 2, period: 1, saltus: Fraction(1) }
 * ```
 */
export function findPeriod(
  sequence: Iterable<Operand | undefined> | ArrayLike<Operand | undefined>,
  ...options: OptionsOrIndex<PeriodOptions | null>
): Period | undefined {
  const found = findPattern(sequence, unlessMapped(options), 2, coverWithOneSaltus);
  return found && { preperiod: found.preperiod, period: found.period, saltus: found.saltuses[0] };
}

/**
 * As {@link findPeriod}, but each residue may have a saltus of its own. It is observed, not proved. At worst its
 * time is quadratic in the number of terms.
 *
 * @example
 * ```ts
 * findQuasiPeriod([0, 0, 1, 5, 2, 10, 3, 15]); // { preperiod: 0, period: 2, saltuses: [Fraction(1), Fraction(5)] }
 * ```
 */
export function findQuasiPeriod(
  sequence: Iterable<Operand | undefined> | ArrayLike<Operand | undefined>,
  ...options: OptionsOrIndex<PeriodOptions | null>
): QuasiPeriod | undefined {
  // Any two rounds fit some saltuses, so they are no evidence.
  return findPattern(sequence, unlessMapped(options), 3, coverByResidue);
}

/** For each period in rising order, how many of the last levels follow it. */
type Cover = (levels: readonly Fraction[]) => (period: number) => number;

/** There is one saltus where the steps between neighbours repeat. */
const coverWithOneSaltus: Cover = (levels) => {
  const steps = repeatsAtEnd(levels.slice(1).map((level, i) => level.sub(levels[i]).toFraction()));
  return (period) => period + steps[period] + 1;
};

const coverByResidue: Cover = (levels) => {
  const known = new Int32Array(levels.length);
  return (period) => {
    if (known[period] > 0) return known[period];
    const gain = (n: number): Fraction => levels[n + period].sub(levels[n]);
    let start = levels.length - 2 * period;
    while (start > 0 && gain(start - 1).equals(gain(start - 1 + period))) start--;
    const covered = levels.length - start;
    // A multiple that fits twice holds on the same terms, and fails at the same one.
    for (let multiple = period; 2 * multiple <= covered; multiple += period) known[multiple] = covered;
    return covered;
  };
};

function findPattern(
  sequence: Iterable<unknown> | ArrayLike<unknown>,
  options: PeriodOptions | null | undefined,
  fewestRepeats: number,
  cover: Cover,
): QuasiPeriod | undefined {
  const given = readOptions(options, ["minRepeats", "minTerms"]);
  const terms = readTerms(sequence);
  const { length } = terms;
  const minRepeats = wholeNumber("minRepeats", given.minRepeats ?? 3, fewestRepeats);
  const minTerms = wholeNumber("minTerms", given.minTerms ?? Math.max(5, Math.ceil(length / 2)), 3);

  // A pattern holds where the shapes repeat and the levels follow it.
  const shapes = repeatsAtEnd(terms.map(({ shape }) => shape));
  const levels = terms.map(({ level }) => level);
  const coveredBy = cover(levels);
  let best: { preperiod: number; period: number } | undefined;
  for (let period = 1; period * minRepeats <= length; period++) {
    const covered = Math.min(period + shapes[period], coveredBy(period));
    if (covered < Math.max(minTerms, period * minRepeats)) continue;
    if (!best || length - covered < best.preperiod) best = { preperiod: length - covered, period };
  }
  if (!best) return undefined;
  const { preperiod, period } = best;
  const saltuses = new Array<Fraction>(period);
  for (let n = preperiod; n < preperiod + period; n++)
    saltuses[n % period] = frozen(levels[n + period].sub(levels[n]));
  return { preperiod, period, saltuses };
}

/** Each term as a shape and a constant. A number has the shape of a level line. */
function readTerms(sequence: Iterable<unknown> | ArrayLike<unknown>): { shape: string; level: Fraction }[] {
  if (!isSequence(sequence)) throw invalidOption("The sequence", sequence, "a list of numbers or functions");
  const flat = shapeKey(PiecewiseLinear.line(0, 0));
  return Array.from(sequence, (term, i) =>
    term instanceof PiecewiseLinear
      ? { shape: shapeKey(term), level: term.atZero }
      : { shape: flat, level: rational(term as number, `The term at index ${i}`) },
  );
}
