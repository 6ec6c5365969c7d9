import { usageError } from "../base/options.js";
import { ceiling, Fraction, floor, frozen, ZERO } from "./fraction.js";
import { type Rational, rational } from "./rational.js";

/** A connected set of N. A single point has equal ends and includes both. */
export interface Interval {
  /** The left end, or `null` for -∞. */
  readonly from: Fraction | null;
  /** The right end, or `null` for ∞. */
  readonly to: Fraction | null;
  /** Whether the left end belongs to the set. */
  readonly includesFrom: boolean;
  /** Whether the right end belongs to the set. */
  readonly includesTo: boolean;
}

/** Whether N lies in the interval. */
export function intervalContains(interval: Interval, n: Rational): boolean {
  const x = rational(n, "N");
  const { from, to, includesFrom, includesTo } = interval;
  const pastLeftEnd = from === null || (includesFrom ? x.gte(from) : x.gt(from));
  return pastLeftEnd && (to === null || (includesTo ? x.lte(to) : x.lt(to)));
}

/** The N from one end to the other, with those ends that are finite. */
export function closedInterval(from: Fraction | null, to: Fraction | null): Interval {
  return { from, to, includesFrom: from !== null, includesTo: to !== null };
}

/** The part that two intervals share, if any. */
export function intersection(first: Interval, second: Interval): Interval | undefined {
  const from = first.from && !second.from?.gt(first.from) ? first.from : second.from;
  const to = first.to && !second.to?.lt(first.to) ? first.to : second.to;
  const isInBoth = (n: Fraction | null): boolean =>
    n !== null && intervalContains(first, n) && intervalContains(second, n);
  if (from && to?.lte(from) && !isInBoth(from)) return undefined;
  return { from, to, includesFrom: isInBoth(from), includesTo: isInBoth(to) };
}

/** The interval as `(-4, -1]` or `(4, ∞)`, and a single point as the number alone. */
export function formatInterval(interval: Interval): string {
  const { from, to, includesFrom, includesTo } = interval;
  if (from && to && from.equals(to)) return from.toFraction();
  const ends = `${from?.toFraction() ?? "-∞"}, ${to?.toFraction() ?? "∞"}`;
  return `${includesFrom ? "[" : "("}${ends}${includesTo ? "]" : ")"}`;
}

/** The ends of a closed range of N, as a caller gave them. `null` is an infinite end. */
export function readRange(from: Rational | null, to: Rational | null): [Fraction | null, Fraction | null] {
  const low = from === null ? null : rational(from, "The left end");
  const high = to === null ? null : rational(to, "The right end");
  if (!low || !high || low.lte(high)) return [low, high];
  throw usageError(`A range cannot run backwards, from ${low.toFraction()} to ${high.toFraction()}.`);
}

/** The same, where neither end may be infinite. */
export function readFiniteRange(from: Rational, to: Rational): [Fraction, Fraction] {
  return readRange(rational(from, "The left end"), rational(to, "The right end")) as [Fraction, Fraction];
}

/** Some N strictly between two ends. */
export function interiorPoint(from: Fraction | null, to: Fraction | null): Fraction {
  return frozen(from && to ? from.add(to).div(2n) : (from?.add(1n) ?? to?.sub(1n) ?? ZERO));
}

/** A point of a set: the integer nearest 0 if it holds one, the positive of two. */
export function simplestPoint(intervals: readonly Interval[]): Fraction | undefined {
  const candidates = intervals.flatMap((interval) => {
    const { from, to } = interval;
    const nearEnds = [from, to].flatMap((end) =>
      end ? [floor(end) + 1n, floor(end), ceiling(end) - 1n] : [],
    );
    const points = [ZERO, ...nearEnds.map((n) => new Fraction(n)), interiorPoint(from, to)];
    return points.filter((n) => intervalContains(interval, n));
  });
  const [simplest] = candidates.sort((a, b) => Number(a.d - b.d) || a.abs().compare(b.abs()) || b.compare(a));
  return simplest && frozen(simplest);
}

export interface Labelled<Label> {
  interval: Interval;
  label: Label;
}

/**
 * Splits the N axis into the maximal intervals on which a label is constant.
 * The label may change only at the ascending `cuts`. It is asked for from left to right.
 */
export function partition<Label>(
  cuts: Iterable<Fraction>,
  labelAt: (n: Fraction) => Label,
  same: (a: Label, b: Label) => boolean,
): Labelled<Label>[] {
  const parts: Labelled<Label>[] = [];
  const extend = (from: Fraction | null, to: Fraction | null, closed: boolean, label: Label): void => {
    const last = parts.at(-1);
    if (last && same(last.label, label)) last.interval = { ...last.interval, to, includesTo: closed };
    else parts.push({ interval: { from, to, includesFrom: closed, includesTo: closed }, label });
  };

  let previous: Fraction | null = null;
  for (const value of cuts) {
    const cut = frozen(value);
    extend(previous, cut, false, labelAt(interiorPoint(previous, cut)));
    extend(cut, cut, true, labelAt(cut));
    previous = cut;
  }
  extend(previous, null, false, labelAt(interiorPoint(previous, null)));
  return parts;
}
