import { invalidOption, type OptionsOrIndex, readOptions, unlessMapped } from "../../../base/options.js";
import { Fraction, MINUS_ONE, ONE, ZERO } from "../../../piecewise/fraction.js";
import type { Point } from "../../../piecewise/graph.js";
import { type Rational, rational } from "../../../piecewise/rational.js";
import { Axis, extent, type Tick } from "../../picture/axis.js";
import { PLOT_KEYS } from "../../picture/frame.js";
import { drawLegend } from "../../picture/key.js";
import {
  across,
  drawBottomRuler,
  drawGrid,
  drawHeading,
  drawLeftRuler,
  dropOf,
  FOOT,
  gutterOf,
  RIGHT_MARGIN,
  type Ruler,
  rulerOf,
  rules,
  tickMarks,
  up,
  withMinus,
} from "../../picture/parts.js";
import type { Area, Shape, Spot, Stroke } from "../../picture/shapes.js";
import { textWidth } from "../../picture/shapes.js";
import { PICTURE_KEYS, type PictureOptions, readSurface } from "../../picture/surface.js";
import { optionalText, readVariable } from "../../series.js";
import { type CheckedWalls, readWalls, traceWalls, type VisibleWalls, type Walls } from "./walls.js";

/** Options for {@link toThermograph}. */
export interface ThermographOptions extends PictureOptions {
  /** The least tax to show, at least -1. Default: -1. */
  readonly from?: Rational;
  /** The greatest tax to show. Default: some way up the mast. */
  readonly to?: Rational;
  /** A heading. */
  readonly title?: string;
  /** The name of the tax. Default: `"t"`. */
  readonly variable?: string;
  /** The name of the horizontal axis. Default: `"value"`. */
  readonly xLabel?: string;
  /** The name of the vertical axis. Default: `"tax t"`. */
  readonly yLabel?: string;
}

function taxRange(graphs: readonly CheckedWalls[], options: ThermographOptions): [Fraction, Fraction] {
  const from = rational(options.from ?? MINUS_ONE, "from");
  if (from.lt(MINUS_ONE)) throw invalidOption("from", options.from, "at least -1");
  const [, hottest] = extent([ZERO, from, ...graphs.map(({ temperature }) => temperature)]);
  const mast = hottest.equals(from) ? ONE : hottest.sub(from).div(2n);
  const to = rational(options.to ?? hottest.add(mast), "to");
  if (to.lte(from)) throw invalidOption("to", options.to, `more than from, which is ${from.toFraction()}`);
  return [from, to];
}

/** It has the scale of the taxes if the walls then fit, so that they slant at 45°. */
function valueAxis(name: string, outlines: readonly VisibleWalls[], taxes: Axis, plot: Area): Axis {
  const [width, height] = [plot.right - plot.left, plot.bottom - plot.top];
  const [low, high] = extent(
    outlines.flatMap(({ walls, mast }) => [...walls.flat(), ...mast].map(({ y }) => y)),
  );
  const toScale = taxes.to.sub(taxes.from).mul(new Fraction(width, 2 * height));
  const [, reach] = extent([toScale, high.sub(low).mul("11/20")]);
  const middle = low.add(high).div(2n);
  return new Axis(name, middle.sub(reach), middle.add(reach), width / 85);
}

function drawOutline({ walls, mast }: VisibleWalls, pen: number, spotOf: (point: Point) => Spot): Shape[] {
  const stroke = (spots: readonly Spot[]): Stroke => ({ kind: "stroke", pen, width: 2, spots });
  const lines = [...walls, mast].filter((line) => line.length > 0).map((line) => stroke(line.map(spotOf)));
  if (mast.length === 0) return lines;
  const [x, y] = spotOf(mast[mast.length - 1]);
  const arrow = [-4, 0, 4].map((aside): Spot => [x + aside, y + 2 * Math.abs(aside)]);
  return [...lines, { ...stroke(arrow), isSolid: true }];
}

/**
 * One thermograph, or several together, as combinatorial game theory draws them: the tax runs upwards, and values
 * grow to the left, so that Left's wall is on the left. The ticks give the stops, the mean and the temperature exactly.
 */
export function toThermograph(
  walls: Walls | Iterable<Walls>,
  ...rest: OptionsOrIndex<ThermographOptions>
): string {
  const given = readOptions(unlessMapped(rest), [...PLOT_KEYS, ...PICTURE_KEYS]);
  const { width, height, write } = readSurface(given, { svg: [480, 320], tikz: ["9cm", "6cm"] });
  const title = optionalText("title", given.title);
  const valueName = optionalText("xLabel", given.xLabel) ?? "value";
  const taxName = optionalText("yLabel", given.yLabel) ?? `tax ${readVariable(given.variable, "t")}`;
  const graphs = readWalls(walls);
  const [from, to] = taxRange(graphs, given);
  const outlines = graphs.map((graph) => traceWalls(graph, from, to));
  const corners = outlines.flatMap((outline) => outline.walls.flat());

  const plotHeight = height - FOOT - 14;
  const taxes = new Axis(taxName, from, to, plotHeight / 50);
  const temperatures = graphs.map(({ temperature }) => temperature);
  const y = exactRuler(taxes, [...temperatures, ZERO, ...corners.map(({ x }) => x)], plotHeight, "left");
  const heading = drawHeading(title, width);
  const plot = {
    left: gutterOf(y),
    right: width - RIGHT_MARGIN,
    top: heading.top,
    bottom: heading.top + plotHeight,
  };

  const values = valueAxis(valueName, outlines, taxes, plot);
  const means = graphs.map(({ left, temperature }) => left.at(temperature));
  const stops = graphs.flatMap(({ left, right }) => [left.at(ZERO), right.at(ZERO)]);
  const notable = [...means, ...stops, ...corners.map(({ y }) => y)];
  const rightwards = exactRuler(values, notable, plot.right - plot.left, "bottom");
  const x = {
    ...rightwards,
    zero: undefined,
    ticks: rightwards.ticks.map((tick) => ({ ...tick, position: 1 - tick.position })),
  };

  const spotOf = (point: Point): Spot => [
    across(plot, 1 - values.position(point.y)),
    up(plot, taxes.position(point.x)),
  ];
  const labels = graphs.map(({ label }) => label);
  const legend = drawLegend(labels, { ...plot, bottom: plot.bottom + dropOf(x.ticks) });
  return write({
    height: legend.bottom,
    description: title ?? "A thermograph",
    shapes: [
      heading.shape,
      ...drawGrid(x, y, plot),
      rules(tickMarks(x, y, plot), 0.8),
      ...drawBottomRuler(x, plot),
      ...drawLeftRuler(y, plot),
      ...outlines.flatMap((outline, pen) => drawOutline(outline, pen, spotOf)),
      ...legend.shapes,
    ],
  });
}

const LONGEST_LABEL = 10;
const LINE_HEIGHT = 12;

/**
 * Ticks at exact values, the most important first. Along the bottom, a label that would touch another goes in a
 * second row. Those that find no room are left out. If the first is too long, the ticks are the usual ones.
 */
function exactRuler(axis: Axis, values: readonly Fraction[], length: number, side: "bottom" | "left"): Ruler {
  const usual = rulerOf(axis);
  const candidates = values
    .filter((value) => axis.contains(value))
    .map((value) => ({ position: axis.position(value), label: withMinus(value.toFraction()) }));
  if (candidates.length === 0 || candidates[0].label.length > LONGEST_LABEL) return usual;

  const sizeOf = ({ label }: Tick): number => (side === "bottom" ? textWidth(label) + 8 : LINE_HEIGHT);
  const rows: Tick[][] = side === "bottom" ? [[], []] : [[]];
  for (const tick of candidates.filter(({ label }) => label.length <= LONGEST_LABEL)) {
    const distance = (other: Tick): number => length * Math.abs(other.position - tick.position);
    const touches = (other: Tick): boolean => 2 * distance(other) < sizeOf(other) + sizeOf(tick);
    if (rows.flat().every((other) => distance(other) >= 2))
      rows.find((row) => !row.some(touches))?.push(tick);
  }
  const ticks = rows.flatMap((row, i) => row.map((tick) => ({ ...tick, isLower: i > 0 })));
  return { title: axis.name, ticks, zero: usual.zero };
}
