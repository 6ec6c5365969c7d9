import { invalidOption } from "../../base/options.js";
import { ceiling, clamp, Fraction, floor, ZERO } from "../../piecewise/fraction.js";
import type { Point } from "../../piecewise/graph.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import { type Functions, optionalText, readSeries, readVariable } from "../series.js";
import { Axis } from "./axis.js";

/** What every kind of plot takes. */
export interface PlotOptions {
  /** The least N to show. Default: a little left of all breakpoints. */
  readonly from?: Rational;
  /** The greatest N to show. Default: a little right of all breakpoints. */
  readonly to?: Rational;
  /** A heading. */
  readonly title?: string;
  /** The name of the variable. Default: `"N"`. */
  readonly variable?: string;
  /** The name of the horizontal axis. Default: `"bonus N"`, or the `variable` if one is given. */
  readonly xLabel?: string;
  /** The name of the vertical axis. Default: `"payoff"`. */
  readonly yLabel?: string;
}

export const PLOT_KEYS = ["from", "to", "title", "variable", "xLabel", "yLabel"] as const;

export interface Curve {
  readonly label: string | undefined;
  /** The polyline, from one edge of the plot to the other. */
  readonly vertices: readonly Point[];
  readonly breakpoints: readonly Point[];
}

/** What a plot shows, in no particular format. */
export interface PlotFrame {
  readonly x: Axis;
  readonly y: Axis;
  readonly curves: readonly Curve[];
  readonly title: string | undefined;
  readonly variable: string;
}

export function extent(values: readonly Fraction[]): [Fraction, Fraction] {
  const first = values[0] ?? ZERO;
  return [
    values.reduce((a, b) => (b.lt(a) ? b : a), first),
    values.reduce((a, b) => (b.gt(a) ? b : a), first),
  ];
}

/** How much of each tail to show: a twentieth of the span, or less if the tails would dwarf a low zigzag. */
function marginOf(span: Fraction, bends: readonly Point[]): bigint {
  if (span.equals(0n)) return 4n;
  const [low, high] = extent(bends.map(({ y }) => y));
  const usual = ceiling(span.div(20n));
  if (bends.length < 4) return usual + 1n;
  return clamp(floor(high.sub(low).div(3n)), ceiling(span.div(200n)), usual) + 1n;
}

function rangeOf(
  bends: readonly Point[],
  landmarks: readonly Fraction[],
  options: PlotOptions,
): [Fraction, Fraction] {
  const [first, last] = extent([...bends.map(({ x }) => x), ...landmarks]);
  const margin = marginOf(last.sub(first), bends);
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
): PlotFrame {
  const series = readSeries(functions);
  const bends = series.flatMap(({ payoff }) => payoff.breakpoints);
  const [from, to] = rangeOf(bends, landmarks, options);
  const curves = series.map(({ payoff, label }) => {
    const breakpoints = payoff.breakpoints.filter(({ x }) => from.lte(x) && x.lte(to));
    const [left, right] = [from, to].map((x) => ({ x, y: payoff.at(x) }));
    return { label, breakpoints, vertices: [left, ...breakpoints, right] };
  });

  const [low, high] = extent(curves.flatMap(({ vertices }) => vertices.map(({ y }) => y)));
  const margin = low.equals(high) ? new Fraction(1n) : high.sub(low).div(50n);
  const variable = readVariable(options.variable);
  const xLabel = optionalText("xLabel", options.xLabel) ?? options.variable ?? "bonus N";
  const yLabel = optionalText("yLabel", options.yLabel) ?? "payoff";
  return {
    x: new Axis(xLabel, from, to, ticks.x),
    y: new Axis(yLabel, low.sub(margin), high.add(margin), ticks.y, true),
    curves,
    title: optionalText("title", options.title),
    variable,
  };
}

/**
 * The frame with no more height than its bends and the `landmarks` need, and the tails cut where they leave it. Among many functions,
 * the long tails of the narrowest would flatten all the others.
 */
export function withShortTails(
  frame: PlotFrame,
  landmarks: readonly Fraction[],
  tickCount: number,
): PlotFrame {
  const { curves, y: whole } = frame;
  const kept = curves.flatMap(({ breakpoints, vertices }) =>
    breakpoints.length > 0 ? breakpoints : vertices,
  );
  const [low, high] = extent([...kept.map(({ y }) => y), ...landmarks]);
  if (low.equals(high)) return frame;
  const margin = high.sub(low).div(4n);
  const [[, from], [to]] = [extent([whole.from, low.sub(margin)]), extent([whole.to, high.add(margin)])];
  const y = new Axis(whole.name, from, to, tickCount, true);
  const cut = (end: Point, inner: Point): Point => {
    if (y.contains(end.y)) return end;
    const edge = end.y.lt(y.from) ? y.from : y.to;
    return { x: inner.x.add(end.x.sub(inner.x).mul(edge.sub(inner.y)).div(end.y.sub(inner.y))), y: edge };
  };
  const shorten = ({ vertices, ...curve }: Curve): Curve => {
    const last = vertices.length - 1;
    return {
      ...curve,
      vertices: [
        cut(vertices[0], vertices[1]),
        ...curve.breakpoints,
        cut(vertices[last], vertices[last - 1]),
      ],
    };
  };
  return { ...frame, y, curves: curves.map(shorten) };
}
