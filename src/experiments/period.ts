import { invalidOption, isSequence, readOptions, wholeNumber } from "../base/options.js";
import { repeatsAtEnd } from "../base/repeats.js";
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

/** How much of a sequence must follow a pattern before it is reported. */
export interface PeriodOptions {
  /** The fewest whole periods, at least 2. Default: 3. */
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
  options?: PeriodOptions | null,
): Period | undefined {
  const given = readOptions(options, ["minRepeats", "minTerms"]);
  const terms = readTerms(sequence);
  const { length } = terms;
  const minRepeats = wholeNumber("minRepeats", given.minRepeats ?? 3, 2);
  const minTerms = wholeNumber("minTerms", given.minTerms ?? Math.max(5, Math.ceil(length / 2)), 3);

  // A pattern holds where both the shapes and the steps between neighbours repeat.
  const shapes = repeatsAtEnd(terms.map(({ shape }) => shape));
  const steps = repeatsAtEnd(terms.slice(1).map(({ level }, i) => level.sub(terms[i].level).toFraction()));
  let best: { preperiod: number; period: number } | undefined;
  for (let period = 1; period * minRepeats <= length; period++) {
    const covered = period + Math.min(shapes[period], steps[period] + 1);
    if (covered < Math.max(minTerms, period * minRepeats)) continue;
    if (!best || length - covered < best.preperiod) best = { preperiod: length - covered, period };
  }
  if (!best) return undefined;
  return { ...best, saltus: frozen(terms[length - 1].level.sub(terms[length - 1 - best.period].level)) };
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
