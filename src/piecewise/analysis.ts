// Questions about graphs: extremes, areas, and which of several is highest.
import { type Fraction, frozen, sign, sortedSet, ZERO } from "./fraction.js";
import { breakpointsBefore, type FunctionGraph, graphAt } from "./graph.js";
import { type Interval, intervalContains, partition } from "./interval.js";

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

/** The finite ends of a range and the breakpoints between them. The graph is straight from each to the next. */
function corners(graph: FunctionGraph, from: Fraction | null, to: Fraction | null): Fraction[] {
  const inside = graph.breakpoints.slice(
    from ? breakpointsBefore(graph, from) : 0,
    to ? breakpointsBefore(graph, to) : undefined,
  );
  return sortedSet([from ?? [], inside.map(({ x }) => x), to ?? []].flat());
}

export function slopesAround(graph: FunctionGraph, n: Fraction): Slopes {
  const i = breakpointsBefore(graph, n);
  return { left: graph.slopes[i], right: graph.slopes[graph.breakpoints[i]?.x.equals(n) ? i + 1 : i] };
}

/** The maximum on a closed range if `direction` is 1, and the minimum if it is -1. */
export function extremum(
  graph: FunctionGraph,
  direction: 1 | -1,
  [from, to]: readonly [Fraction | null, Fraction | null],
): Extremum | undefined {
  const { slopes, breakpoints, atZero } = graph;
  if (!from && sign(slopes[0]) === -direction) return undefined;
  if (!to && sign(slopes[breakpoints.length]) === direction) return undefined;
  const cuts = corners(graph, from, to);
  const values = cuts.map((n) => graphAt(graph, n));
  // With no corner at all, the function is constant.
  const value = values.reduce((a, b) => (direction * b.compare(a) > 0 ? b : a), values[0] ?? atZero);
  const range = { from, to, includesFrom: true, includesTo: true };
  const parts = partition(
    cuts,
    (n) => intervalContains(range, n) && graphAt(graph, n).equals(value),
    Object.is,
  );
  return { value, at: parts.filter(({ label }) => label).map(({ interval }) => interval) };
}

/** The integral, by trapezoids. */
export function signedArea(graph: FunctionGraph, from: Fraction, to: Fraction): Fraction {
  if (from.gt(to)) return frozen(signedArea(graph, to, from).neg());
  const xs = corners(graph, from, to);
  const ys = xs.map((x) => graphAt(graph, x));
  const doubled = xs.slice(1).map((x, i) => x.sub(xs[i]).mul(ys[i].add(ys[i + 1])));
  return frozen(doubled.reduce((sum, area) => sum.add(area), ZERO).div(2n));
}

/** Which of the graphs touch `top`, their maximum, at each N. */
export function contacts(graphs: readonly FunctionGraph[], top: FunctionGraph): EnvelopeRange[] {
  // No graph crosses the top. So it can join or leave it only where one of the two bends.
  const bends = [top, ...graphs].flatMap(({ breakpoints }) => breakpoints);
  const cuts = sortedSet(bends.filter(({ x, y }) => graphAt(top, x).equals(y)).map(({ x }) => x));
  const all = [...graphs.keys()];
  const highestAt = (n: Fraction): number[] => {
    const height = graphAt(top, n);
    return all.filter((i) => graphAt(graphs[i], n).equals(height));
  };
  const same = (a: number[], b: number[]): boolean => a.length === b.length && a.every((i, k) => i === b[k]);
  return partition(cuts, highestAt, same).map(({ interval, label }) => ({ ...interval, indices: label }));
}
