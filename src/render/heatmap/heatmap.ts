import { tickStep } from "d3-array";
import { invalidOption, oneOf, readOptions, usageError } from "../../options.js";
import { isFraction } from "../../piecewise/fraction.js";
import type { Rational } from "../../piecewise/rational.js";
import {
  type Content,
  contentOf,
  type GridData,
  type GridLabels,
  readGrid,
  readGridNames,
} from "../cells.js";
import {
  across,
  drawBottomRuler,
  drawHeading,
  drawLeftRuler,
  FOOT,
  gutterOf,
  type Ruler,
  rules,
  tickMarks,
  up,
  word,
} from "../picture/parts.js";
import {
  type Area,
  cellArea,
  fitted,
  outline,
  type Raster,
  rounded,
  type Shape,
  type Spot,
  widest,
} from "../picture/shapes.js";
import { PICTURE_KEYS, type PictureOptions, surfaceOf } from "../picture/surface.js";
import { optionalText } from "../series.js";
import { type Colouring, colouringOf, inkOn, SCALES, textOf } from "./colours.js";
import { keyOf } from "./key.js";

/** Options for {@link toHeatmap}. The picture is less tall than `height` if square cells need no more. */
export interface HeatmapOptions<Cell = unknown> extends GridLabels<Cell>, PictureOptions {
  /** A heading. */
  readonly title?: string;
  /** The name of what the colours show. */
  readonly valueLabel?: string;
  /**
   * `"sequential"` runs from dark to light. `"diverging"` is red below 0 and blue above. `"categorical"` gives each
   * value a colour of its own. Default: `"auto"`, which is diverging for numbers of both signs, sequential for other
   * numbers, and categorical for anything else.
   */
  readonly scale?: "auto" | "sequential" | "diverging" | "categorical";
  /** The x and y of a cell to outline. */
  readonly mark?: readonly [x: Rational, y: Rational];
}

/** TeX keeps a whole picture in its memory. */
const MOST_TIKZ_CELLS = 129 * 129;
const KEY_GAP = 16;

/** Ticks at the middles of cells, at round values if the values count up. */
function cellRuler(
  title: string,
  values: readonly Content[],
  length: number,
  sizeOf: (labels: string[]) => number,
): Ruler {
  const labels = values.map((value) => fitted(textOf(value), 126));
  const needed = (values.length * sizeOf(labels)) / length;
  const step = needed <= 1 ? 1 : Math.ceil(tickStep(0, 1.4 * needed, 1));
  const phase = values.slice(0, step).findIndex((value) => isFraction(value) && value.divisible(step));
  const ticks = labels.map((label, i) => ({ position: (i + 0.5) / values.length, label }));
  return { title, ticks: ticks.filter((_, i) => i % step === Math.max(0, phase)) };
}

/** Cells are square, unless that would make the plot a sliver. */
function plotSize(columns: number, rows: number, width: number, height: number): [number, number] {
  const side = Math.min(width / columns, height / rows, 56);
  const least = (count: number, room: number): number => Math.min(room / 3, 24 * count);
  return [Math.max(side * columns, least(columns, width)), Math.max(side * rows, least(rows, height))];
}

/** The text of each cell, if all of them fit. */
function drawTexts(raster: Raster, texts: readonly (readonly string[])[], { colours }: Colouring): Shape[] {
  const { left, right, top, bottom } = cellArea(raster, 0, 0);
  if (bottom - top < 13 || right - left < widest([...colours.keys()], "small") + 3) return [];
  return raster.rows.flatMap((row, i) =>
    row.flatMap((colour, j) => {
      const cell = cellArea(raster, i, j);
      const spot: Spot = [across(cell, 0.5), up(cell, 0.5) + 3.5];
      return colour
        ? word(texts[i][j], spot, { anchor: "middle", style: "small", colour: inkOn(colour) })
        : [];
    }),
  );
}

function drawMark(
  mark: HeatmapOptions["mark"],
  xs: readonly Content[],
  ys: readonly Content[],
  raster: Raster,
): Shape[] {
  if (mark === undefined) return [];
  if (!Array.isArray(mark) || mark.length !== 2) throw invalidOption("mark", mark, "[x, y]");
  const [i, j] = [xs, ys].map((values, k) => values.map(textOf).indexOf(textOf(contentOf(mark[k]))));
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
    { ...rules([outline(around(2))], 1, 2), colour: "#000000" },
    { ...rules([outline(around(0.25))], 1, 1.5), colour: "#ffffff" },
  ];
}

/**
 * A grid as coloured cells, with x to the right and y upwards. The root of the SVG has the attribute
 * `data-plot="left right top bottom"`: the edges, in pixels, of the rectangle that the cells share equally.
 */
export function toHeatmap<Cell>(grid: GridData<Cell>, options?: HeatmapOptions<Cell>): string {
  const given = readOptions(options, [
    ...PICTURE_KEYS,
    "title",
    "xLabel",
    "yLabel",
    "valueLabel",
    "cellLabel",
    "scale",
    "mark",
  ]);
  const { width, height, isTeX, write } = surfaceOf(given, { svg: [640, 560], tikz: ["11.5cm", "10cm"] });
  const scale = oneOf("scale", given.scale ?? "auto", SCALES);
  const [xName, yName] = readGridNames(given);
  const title = optionalText("title", given.title);
  const valueName = optionalText("valueLabel", given.valueLabel);
  const { xs, ys, cells } = readGrid(grid, given.cellLabel);
  if (isTeX && xs.length * ys.length > MOST_TIKZ_CELLS) {
    throw usageError(
      `TikZ holds at most ${MOST_TIKZ_CELLS} cells, not ${xs.length} × ${ys.length}. Use SVG.`,
    );
  }

  // From here on the cells are in rows from the top, as they are drawn.
  const yOfRow = (row: number): number => ys.length - 1 - row;
  const distinct = new Map<string, Content>();
  const texts = ys.map((_, row) =>
    cells.map((column) => {
      const content = column[yOfRow(row)];
      const text = textOf(content);
      if (text) distinct.set(text, content);
      return text;
    }),
  );
  const colouring = colouringOf(distinct, scale);

  const heading = drawHeading(title, width);
  const tallest = height - FOOT - 14;
  const gutter = gutterOf(cellRuler(yName, ys, tallest, () => 0));
  const keyWidth = keyOf(colouring, valueName, tallest, width / 3).width;
  const spare = Math.max(20, width - gutter - KEY_GAP - keyWidth - 14);
  const [plotWidth, plotHeight] = plotSize(xs.length, ys.length, spare, tallest);
  const keyHeight = Math.max(plotHeight, Math.min(tallest, 17 * (colouring.colours.size + 1)));
  const key = keyOf(colouring, valueName, keyHeight, width / 3);
  const left = gutter + (spare - plotWidth) / 2;
  const area = { left, right: left + plotWidth, top: heading.top, bottom: heading.top + plotHeight };
  const x = cellRuler(xName, xs, plotWidth, (labels) => widest(labels) + 16);
  const y = cellRuler(yName, ys, plotHeight, () => 30);

  const raster: Raster = {
    kind: "raster",
    area,
    rows: texts.map((row) => row.map((text) => colouring.colours.get(text))),
    tip: (row, i) => `${xName} = ${textOf(xs[i])}, ${yName} = ${textOf(ys[yOfRow(row)])}: ${texts[row][i]}`,
  };
  return write({
    height: Math.max(area.bottom + FOOT, area.top + keyHeight + 8),
    description: title ?? `A heat map over ${xName} and ${yName}`,
    data: { plot: [area.left, area.right, area.top, area.bottom].map(rounded).join(" ") },
    shapes: [
      heading.shape,
      raster,
      ...drawTexts(raster, texts, colouring),
      rules([outline(area), ...tickMarks(x, y, area)], 0.6),
      ...drawMark(given.mark, xs, ys, raster),
      ...drawBottomRuler(x, area),
      ...drawLeftRuler(y, area),
      ...key.draw(area.right + KEY_GAP, area.top),
    ],
  });
}
