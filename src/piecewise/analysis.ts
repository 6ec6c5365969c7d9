// Questions about functions: signs, extremes, areas, and which of several is highest.
import { negation, plusLine, sumOfLines } from "./arithmetic.js";
import { type Fraction, frozen, ratio, sortedSet, ZERO } from "./fraction.js";
import { constantLine, linesAt, listBreakpoints, type Point, point, valueAt } from "./graph.js";
import { closedInterval, type Interval, intersection, partition } from "./interval.js";
import { endBottom, endTop, type Lines } from "./lines.js";
import { maximumOfAll } from "./maximum.js";

/** The greatest or least value of a function on a range. */
export interface Extremum {
  /** That value. */
  readonly value: Fraction;
  /** Every N of the range where it is taken, as maximal intervals from left to right. */
  readonly at: readonly Interval[];
}

/** The slopes on the two sides of a point. They differ only at a breakpoint. */
export interface Slopes {
  /** The slope just left of the point. */
  readonly left: Fraction;
  /** The slope just right of the point. */
  readonly right: Fraction;
}

/** A maximal range of N on which the same functions of a list are greatest. */
export interface EnvelopeRange extends Interval {
  /** The places in the list of all those functions, ascending. */
  readonly indices: readonly number[];
}

/** The maximal intervals on which the sign of f is one of `signs`, from left to right. */
export function whereSign(f: Lines, signs: readonly number[]): Interval[] {
  const { a, b } = f;
  const intervals: Interval[] = [];
  let from: Fraction | null = null;
  let includesFrom = false;
  /** The sign changes from or to 0 at the root of line i, and the root goes with the sign 0. */
  const change = (before: number, after: number, i: number): void => {
    if (signs.includes(before) === signs.includes(after)) return;
    const root = ratio(-b[i], a[i]);
    if (signs.includes(before)) intervals.push({ from, to: root, includesFrom, includesTo: before === 0 });
    from = root;
    includesFrom = after === 0;
  };

  let left = Math.sign(Number(-a[0] || b[0]));
  for (let i = 0; i < a.length; i++) {
    const isLast = i + 1 === a.length;
    const right = Math.sign(Number(isLast ? a[i] || b[i] : a[i] * endTop(f, i) + b[i] * endBottom(f, i)));
    if (left !== right) {
      change(left, 0, i);
      change(0, right, i);
    }
    left = right;
  }
  if (signs.includes(left)) intervals.push({ from, to: null, includesFrom, includesTo: false });
  return intervals;
}

/** The graph at the finite ends of a range and at the breakpoints between. It is straight from each to the next. */
export function corners(f: Lines, from: Fraction | null, to: Fraction | null): Point[] {
  const first = from ? linesAt(f, from).right : 0;
  const inside = listBreakpoints(f).slice(first, to ? linesAt(f, to).left : undefined);
  const end = (n: Fraction | null): Point[] => (n ? [point(n, valueAt(f, n))] : []);
  return from && to?.equals(from) ? end(from) : [...end(from), ...inside, ...end(to)];
}

/** The maximum on a closed range if `direction` is 1, and the minimum if it is -1. */
export function extremum(
  f: Lines,
  direction: 1 | -1,
  [from, to]: readonly [Fraction | null, Fraction | null],
): Extremum | undefined {
  if (!from && direction * Number(f.a[0]) < 0) return undefined;
  if (!to && direction * Number(f.a.at(-1)) > 0) return undefined;
  const values = corners(f, from, to).map(({ y }) => y);
  // With no corner at all, the function is constant.
  const value = values.reduce(
    (a, b) => (direction * b.compare(a) > 0 ? b : a),
    values[0] ?? valueAt(f, ZERO),
  );
  const level = whereSign(plusLine(f, -1, constantLine(value, "The extremum")), [0]);
  return { value, at: level.flatMap((interval) => intersection(interval, closedInterval(from, to)) ?? []) };
}

/** The integral, by trapezoids. */
export function signedArea(f: Lines, from: Fraction, to: Fraction): Fraction {
  if (from.gt(to)) return frozen(signedArea(f, to, from).neg());
  const points = corners(f, from, to);
  const doubled = points.slice(1).map(({ x, y }, i) => x.sub(points[i].x).mul(y.add(points[i].y)));
  return frozen(doubled.reduce((sum, area) => sum.add(area), ZERO).div(2n));
}

/** Which of the functions touch their maximum at each N. */
export function contacts(functions: readonly Lines[]): EnvelopeRange[] {
  const below = negation(maximumOfAll(functions));
  // For each function, the intervals of contact that have yet to be passed, with the next one last.
  const ahead = functions.map((f) => whereSign(sumOfLines(f, below), [0]).reverse());
  const cuts = sortedSet(ahead.flat().flatMap(({ from, to }) => [from ?? [], to ?? []].flat()));
  const touching = [...ahead.keys()].filter((i) => ahead[i].length > 0);
  const highestAt = (n: Fraction): number[] =>
    touching.filter((i) => {
      while (ahead[i].at(-1)?.to?.lt(n)) ahead[i].pop();
      const next = ahead[i].at(-1);
      return next !== undefined && !next.from?.gt(n);
    });
  const same = (a: number[], b: number[]): boolean => `${a}` === `${b}`;
  return partition(cuts, highestAt, same).map(({ interval, label }) => ({ ...interval, indices: label }));
}
