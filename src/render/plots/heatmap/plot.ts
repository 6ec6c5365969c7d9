// The plot of a heat map: its size, its ticks, and what is drawn over the cells.
import { tickStep } from "d3-array";
import { invalidOption } from "../../../base/options.js";
import { isFraction } from "../../../piecewise/fraction.js";
import type { Rational } from "../../../piecewise/rational.js";
import { type CellContent, readCell } from "../../cells.js";
import { across, type Ruler, rules, textShape, up } from "../../picture/parts.js";
import {
  type Area,
  cellArea,
  edgesOf,
  fitted,
  inkOn,
  type Raster,
  type Shape,
  type Spot,
  widestText,
} from "../../picture/shapes.js";
import { type CellColours, contentText } from "./colours.js";

/** Ticks at the middles of cells, at round values if the values count up. */
export function cellRuler(
  title: string,
  values: readonly CellContent[],
  length: number,
  sizeOf: (labels: string[]) => number,
): Ruler {
  const labels = values.map((value) => fitted(contentText(value), 126));
  const needed = (values.length * sizeOf(labels)) / length;
  const step = needed <= 1 ? 1 : Math.ceil(tickStep(0, 2.2 * needed, 1));
  const phase = values.slice(0, step).findIndex((value) => isFraction(value) && value.divisible(step));
  const ticks = labels.map((label, i) => ({ position: (i + 0.5) / values.length, label }));
  return { title, ticks: ticks.filter((_, i) => i % step === Math.max(0, phase)) };
}

/** Cells are square, unless that would make the plot a sliver. */
export function plotSize(columns: number, rows: number, width: number, height: number): [number, number] {
  const side = Math.min(width / columns, height / rows, 56);
  const least = (count: number, room: number): number => Math.min(room / 3, 24 * count);
  return [Math.max(side * columns, least(columns, width)), Math.max(side * rows, least(rows, height))];
}

/** The text of each cell, if all of them fit. */
export function drawTexts(
  raster: Raster,
  texts: readonly (readonly string[])[],
  { colours }: CellColours,
): Shape[] {
  const { left, right, top, bottom } = cellArea(raster, 0, 0);
  if (bottom - top < 13 || right - left < widestText([...colours.keys()], "small") + 3) return [];
  return raster.rows.flatMap((row, i) =>
    row.flatMap((colour, j) => {
      const cell = cellArea(raster, i, j);
      const spot: Spot = [across(cell, 0.5), up(cell, 0.5) + 3.5];
      return colour
        ? textShape(texts[i][j], spot, { anchor: "middle", style: "small", colour: inkOn(colour) })
        : [];
    }),
  );
}

export function drawMark(
  mark: readonly Rational[] | undefined,
  xs: readonly CellContent[],
  ys: readonly CellContent[],
  raster: Raster,
): Shape[] {
  if (mark === undefined) return [];
  if (!Array.isArray(mark) || mark.length !== 2) throw invalidOption("mark", mark, "[x, y]");
  const [i, j] = [xs, ys].map((values, k) => values.map(contentText).indexOf(contentText(readCell(mark[k]))));
  if (i < 0 || j < 0) return [];
  const { left, right, top, bottom } = cellArea(raster, ys.length - 1 - j, i);
  const around = (gap: number): Area => ({
    left: left - gap,
    right: right + gap,
    top: top - gap,
    bottom: bottom + gap,
  });
  // White within black shows on every colour.
  return [
    { ...rules([edgesOf(around(2))], 1, 2), colour: "#000000" },
    { ...rules([edgesOf(around(0.25))], 1, 1.5), colour: "#ffffff" },
  ];
}
