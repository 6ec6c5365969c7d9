import type { Limits } from "../../base/limits.js";
import { invalidOption } from "../../base/options.js";
import { ceiling, clamp, Fraction, floor } from "../../piecewise/fraction.js";
import type { Point } from "../../piecewise/graph.js";
import { peaksBetween } from "../../piecewise/peaks.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import { Sawtooth } from "../../piecewise/sawtooth.js";
import { type AnyFunction, type Functions, optionalText, readSeries, readVariable } from "../series.js";
import { Axis, extent } from "./axis.js";
import { findRibbons, MOST_PEAKS, outerBends, type Ribbon, traceTeeth } from "./teeth.js";

/** What every kind of plot takes. */
export interface PlotOptions extends Limits {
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
  /** Those to mark. */
  readonly breakpoints: readonly Point[];
  readonly ribbons: readonly Ribbon[];
}

/** What a plot shows, in no particular format. */
export interface PlotFrame {
  readonly x: Axis;
  readonly y: Axis;
  readonly curves: readonly Curve[];
  readonly title: string | undefined;
  readonly variable: string;
  /** What the reader must be told, if there are ribbons. */
  readonly note: string | undefined;
}

const RIBBON_NOTE = "Filled: teeth too fine to draw";

/** How much of each tail to show: a twentieth of the span, or less if the tails would dwarf a low zigzag. */
function chooseMargin(span: Fraction, bends: readonly Point[], isHuge: boolean): bigint {
  if (span.equals(0n)) return 4n;
  const [low, high] = extent(bends.map(({ y }) => y));
  const usual = ceiling(span.div(20n));
  if (isHuge) return clamp(floor(high.sub(low)), 1n, usual) + 2n;
  if (bends.length < 4) return usual + 1n;
  return clamp(floor(high.sub(low).div(3n)), ceiling(span.div(200n)), usual) + 1n;
}

function chooseRange(
  payoffs: readonly AnyFunction[],
  landmarks: readonly Fraction[],
  options: PlotOptions,
): [Fraction, Fraction] {
  const bends = payoffs.flatMap((f) => (f instanceof Sawtooth ? outerBends(f) : f.breakpoints));
  const [first, last] = extent([...bends.map(({ x }) => x), ...landmarks]);
  const margin = chooseMargin(
    last.sub(first),
    bends,
    payoffs.some((f) => f instanceof Sawtooth),
  );
  return readWindow(first, last, margin, options);
}

/** The range of N that the options give, and by default a margin around `first` to `last`. */
export function readWindow(
  first: Fraction,
  last: Fraction,
  margin: bigint,
  options: PlotOptions,
): [Fraction, Fraction] {
  let from =
    options.from === undefined ? new Fraction(floor(first) - margin) : rational(options.from, "from");
  let to = options.to === undefined ? new Fraction(ceiling(last) + margin) : rational(options.to, "to");
  if (from.gte(to) && options.to === undefined) to = from.add(10n);
  if (from.gte(to) && options.from === undefined) from = to.sub(10n);
  if (from.gte(to)) throw invalidOption("from", options.from, `less than to, which is ${to.toFraction()}`);
  return [from, to];
}

function traceCurve(f: AnyFunction, from: Fraction, to: Fraction): Omit<Curve, "label"> {
  if (f instanceof Sawtooth) {
    const ribbons = findRibbons(f, from, to);
    if (ribbons.length > 0) return { breakpoints: [], vertices: traceTeeth(f, from, to, ribbons), ribbons };
    // One step further, so that a peak on the edge is still a breakpoint.
    const [step] = extent(f.runs.map((run) => run.step));
    const { runs, rays } = peaksBetween(f, from.sub(step), to.add(step));
    return traceCurve(Sawtooth.fromPeaks(runs, rays).toFunction(), from, to);
  }
  const breakpoints = f.breakpoints.filter(({ x }) => from.lte(x) && x.lte(to));
  return { breakpoints, vertices: f.points(from, to), ribbons: [] };
}

function heightsOf(points: readonly Point[], ribbons: readonly Ribbon[]): Fraction[] {
  return [...points.map(({ y }) => y), ...ribbons.flatMap(({ low, high }) => [low, high])];
}

/** `landmarks` are further values of N that the default range should show. */
export function buildFrame(
  functions: Functions,
  options: PlotOptions,
  ticks: { readonly x: number; readonly y: number },
  landmarks: readonly Fraction[] = [],
): PlotFrame {
  const series = readSeries(functions);
  const payoffs = series.map(({ payoff: f }) =>
    f instanceof Sawtooth && f.breakpointCount <= 2n * MOST_PEAKS ? f.toFunction() : f,
  );
  const [from, to] = chooseRange(payoffs, landmarks, options);
  const curves = series.map(({ label }, i) => ({ label, ...traceCurve(payoffs[i], from, to) }));

  const [low, high] = extent(curves.flatMap(({ vertices, ribbons }) => heightsOf(vertices, ribbons)));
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
    note: curves.some(({ ribbons }) => ribbons.length > 0) ? RIBBON_NOTE : undefined,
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
  const kept = curves.flatMap(({ vertices, ribbons }) =>
    heightsOf(vertices.length > 2 ? vertices.slice(1, -1) : vertices, ribbons),
  );
  const [low, high] = extent([...kept, ...landmarks]);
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
        ...vertices.slice(1, -1),
        cut(vertices[last], vertices[last - 1]),
      ],
    };
  };
  return { ...frame, y, curves: curves.map(shorten) };
}
