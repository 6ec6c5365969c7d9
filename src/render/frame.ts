import { invalidOption } from "../options.js";
import { ceiling, Fraction, floor, sortedSet, ZERO } from "../piecewise/fraction.js";
import type { Point } from "../piecewise/graph.js";
import { type Rational, rational } from "../piecewise/rational.js";
import { Axis } from "./axis.js";
import { type Functions, optionalText, readSeries } from "./series.js";

/** What every kind of plot takes. */
export interface PlotOptions {
  /** The least N to show. Default: a little left of all breakpoints. */
  readonly from?: Rational;
  /** The greatest N to show. Default: a little right of all breakpoints. */
  readonly to?: Rational;
  /** A heading. It stays plain text. */
  readonly title?: string;
}

export interface Curve {
  readonly label: string | undefined;
  /** The polyline, from one edge of the plot to the other. */
  readonly vertices: readonly Point[];
  readonly breakpoints: readonly Point[];
}

/** What a plot shows, in no particular format. */
export interface Frame {
  readonly x: Axis;
  readonly y: Axis;
  readonly curves: readonly Curve[];
  readonly title: string | undefined;
}

/** Told apart with most kinds of colour blindness, and visible on white and on black. */
export const COLOURS: readonly string[] = ["#1f7fd0", "#d9620b", "#0f9673", "#c4589b", "#9a8400", "#8468d8"];

function rangeOf(features: readonly Fraction[], options: PlotOptions): [Fraction, Fraction] {
  const xs = sortedSet(features);
  const [first = ZERO, last = ZERO] = [xs[0], xs.at(-1)];
  const margin = ceiling(last.sub(first).div(20n)) + (xs.length < 2 ? 4n : 1n);
  let from =
    options.from === undefined ? new Fraction(floor(first) - margin) : rational(options.from, "from");
  let to = options.to === undefined ? new Fraction(ceiling(last) + margin) : rational(options.to, "to");
  if (from.gte(to) && options.to === undefined) to = from.add(10n);
  if (from.gte(to) && options.from === undefined) from = to.sub(10n);
  if (from.gte(to)) throw invalidOption("from", options.from, `less than to, which is ${to.toFraction()}`);
  return [from, to];
}

/** `landmarks` are further values of N that the default range should show. */
export function frameOf(
  functions: Functions,
  options: PlotOptions,
  ticks: { readonly x: number; readonly y: number },
  landmarks: readonly Fraction[] = [],
): Frame {
  const series = readSeries(functions);
  const bends = series.flatMap(({ payoff }) => payoff.breakpoints.map(({ x }) => x));
  const [from, to] = rangeOf([...bends, ...landmarks], options);
  const curves = series.map(({ payoff, label }) => {
    const breakpoints = payoff.breakpoints.filter(({ x }) => from.lte(x) && x.lte(to));
    const [left, right] = [from, to].map((x) => ({ x, y: payoff.at(x) }));
    return { label, breakpoints, vertices: [left, ...breakpoints, right] };
  });

  const heights = curves.flatMap(({ vertices }) => vertices.map(({ y }) => y));
  const low = heights.reduce((a, b) => (b.lt(a) ? b : a));
  const high = heights.reduce((a, b) => (b.gt(a) ? b : a));
  const margin = low.equals(high) ? new Fraction(1n) : high.sub(low).div(50n);
  return {
    x: new Axis("bonus N", from, to, ticks.x),
    y: new Axis("payoff", low.sub(margin), high.add(margin), ticks.y, true),
    curves,
    title: optionalText("title", options.title),
  };
}
