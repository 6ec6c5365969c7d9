// The parts that pictures share: a heading, axes, curves and a legend.
import { type Fraction, ZERO } from "../../piecewise/fraction.js";
import type { Point } from "../../piecewise/graph.js";
import type { Axis, Tick } from "./axis.js";
import type { Curve, PlotFrame } from "./frame.js";
import {
  type Area,
  COLOURS,
  type Labels,
  type Polylines,
  type Shape,
  type Spot,
  textWidth,
  widestText,
} from "./shapes.js";

/** The room for ticks and a name under a plot. */
export const FOOT = 44;
export const RIGHT_MARGIN = 24;
export const RIBBON_OPACITY = 0.45;

/** What is written along one side of a plot. A position runs from 0, at the left or the bottom, to 1. */
export interface Ruler {
  readonly title: string;
  /** The offset or unit in which the labels count. */
  readonly note?: string;
  readonly ticks: readonly (Tick & { readonly isLower?: boolean })[];
  /** The position of 0, if it is to be marked. */
  readonly zero?: number;
}

export function withMinus(label: string): string {
  return label.replace(/(?<!e)-/g, "−");
}

export function rulerOf(axis: Axis): Ruler {
  return {
    title: axis.name,
    note: withMinus(axis.note),
    ticks: axis.ticks.map(({ position, label }) => ({ position, label: withMinus(label) })),
    zero: axis.contains(ZERO) ? axis.position(ZERO) : undefined,
  };
}

/** The room for the ticks and the name to the left of a plot. */
export function gutterOf({ ticks }: Ruler): number {
  return 34 + widestText(ticks.map(({ label }) => label));
}

export const across = ({ left, right }: Area, position: number): number => left + (right - left) * position;
export const up = ({ top, bottom }: Area, position: number): number => bottom - (bottom - top) * position;

function uprightAt(plot: Area, position: number): Spot[] {
  return [plot.top, plot.bottom].map((y) => [across(plot, position), y]);
}

export function levelAt(plot: Area, position: number): Spot[] {
  return [plot.left, plot.right].map((x) => [x, up(plot, position)]);
}

export function rules(lines: Polylines["lines"], opacity: number, width?: number): Polylines {
  return { kind: "rules", lines, opacity, width };
}

export function textShape(text: string, spot: Spot, manner: Omit<Labels, "kind" | "words">): Labels {
  return { kind: "words", words: text ? [{ text, spot }] : [], ...manner };
}

/** A heading, and where the rest of the picture may start. */
export function drawHeading(title: string | undefined, width: number): { shape: Shape; top: number } {
  const shape = textShape(title ?? "", [width / 2, 22], {
    anchor: "middle",
    style: "heading",
    room: width - 8,
  });
  return { shape, top: title ? 36 : 14 };
}

/** Short marks outside the plot. */
export function tickMarks(x: Ruler, y: Ruler, plot: Area): Spot[][] {
  return [
    ...x.ticks.map(({ position }) => [0, 4].map((out): Spot => [across(plot, position), plot.bottom + out])),
    ...y.ticks.map(({ position }) => [0, 4].map((out): Spot => [plot.left - out, up(plot, position)])),
  ];
}

export function drawGrid(x: Ruler, y: Ruler, plot: Area): Shape[] {
  const lines = (xs: readonly number[], ys: readonly number[]): Spot[][] => [
    ...xs.map((position) => uprightAt(plot, position)),
    ...ys.map((position) => levelAt(plot, position)),
  ];
  const [xs, ys] = [x, y].map(({ ticks }) => ticks.map(({ position }) => position));
  const [xZero, yZero] = [x, y].map(({ zero }) => (zero === undefined ? [] : [zero]));
  return [rules(lines(xs, ys), 0.1), rules(lines([0], [0]), 0.8), rules(lines(xZero, yZero), 0.3)];
}

/** The name of an axis. Its note is never cut, since the ticks would mislead without it: it takes a line of its own. */
export function drawAxisName(
  { title, note = "" }: Ruler,
  [x, y]: Spot,
  room: number,
  isUpright = false,
): Shape[] {
  const manner = { anchor: "middle", style: "axis", isUpright, room } as const;
  if (!note || textWidth(title + note) <= room) return [textShape(title + note, [x, y], manner)];
  const moved = (by: number): Spot => (isUpright ? [x + by, y] : [x, y + by]);
  return [
    textShape(title, moved(-5), manner),
    textShape(note.replace(/^,? /, ""), moved(6), { anchor: "middle", style: "small", isUpright }),
  ];
}

/** The room that a second row of labels takes. */
export function dropOf(ticks: Ruler["ticks"]): number {
  return ticks.some(({ isLower }) => isLower) ? 14 : 0;
}

export function drawBottomRuler(ruler: Ruler, plot: Area): Shape[] {
  const { ticks } = ruler;
  const words = ticks.map((tick) => ({
    text: tick.label,
    spot: [across(plot, tick.position), plot.bottom + 17 + dropOf([tick])] as const,
  }));
  const room = plot.right - plot.left + 2 * RIGHT_MARGIN;
  return [
    { kind: "words", words, anchor: "middle" },
    ...drawAxisName(ruler, [across(plot, 0.5), plot.bottom + 35 + dropOf(ticks)], room),
  ];
}

export function drawLeftRuler(ruler: Ruler, plot: Area): Shape[] {
  const words = ruler.ticks.map(({ position, label }) => ({
    text: label,
    spot: [plot.left - 7, up(plot, position) + 4] as const,
  }));
  const middle: Spot = [plot.left - gutterOf(ruler) + 17, up(plot, 0.5)];
  const room = plot.bottom - plot.top + FOOT;
  return [...drawAxisName(ruler, middle, room, true), { kind: "words", words, anchor: "end" }];
}

/** `leastSpacing` is the least mean distance, in pixels, at which breakpoints are still marked. */
export function drawCurve(
  curve: Curve,
  pen: number,
  frame: PlotFrame,
  plot: Area,
  leastSpacing: number,
): Shape[] {
  const spotOf = ({ x, y }: Point): Spot => [
    across(plot, frame.x.position(x)),
    up(plot, frame.y.position(y)),
  ];
  // Marks shrink as breakpoints crowd, so that they never swallow the line.
  const spacing = (plot.right - plot.left) / (curve.breakpoints.length + 1);
  const radius = Math.max(1.2, Math.min(3.5, spacing / 4, (plot.bottom - plot.top) / 40));
  const marks = (spacing < leastSpacing ? [] : curve.breakpoints).map((point) => ({
    spot: spotOf(point),
    radius,
    tip: `(${point.x.toFraction()}, ${point.y.toFraction()})`,
  }));
  const ribbons = curve.ribbons.map(({ from, to, low, high }): Shape => {
    const [[left, top], [right, bottom]] = [spotOf({ x: from, y: high }), spotOf({ x: to, y: low })];
    const [start, end, least, most] = [from, to, low, high].map((value) => value.toFraction());
    return {
      kind: "fill",
      areas: [{ left, right, top, bottom }],
      colour: COLOURS[pen % COLOURS.length],
      opacity: RIBBON_OPACITY,
      tip: `Between ${least} and ${most} for ${frame.variable} in [${start}, ${end}]`,
    };
  });
  const spots = curve.vertices.map(spotOf);
  return [...ribbons, { kind: "stroke", pen, width: Math.min(2, radius), spots, marks }];
}

/** A line of small print under all else, which ends at `bottom`, and where the picture then ends. */
export function drawNote(
  note: string | undefined,
  right: number,
  bottom: number,
): { shape: Shape; bottom: number } {
  const shape = textShape(note ?? "", [right, bottom + 5], { anchor: "end", style: "small" });
  return { shape, bottom: note ? bottom + 12 : bottom };
}

/** An upright line at each of the values that the axis shows. */
export function drawMarked(values: readonly Fraction[], axis: Axis, plot: Area): Polylines {
  const lines = values.filter((n) => axis.contains(n)).map((n) => uprightAt(plot, axis.position(n)));
  return rules(lines, 0.9, 2);
}
