import { type OptionsOrIndex, oneOf, readOptions, unlessMapped, usageError } from "../../../base/options.js";
import type { Rational } from "../../../piecewise/rational.js";
import { type CellContent, type GridData, type GridLabels, readGrid, readGridNames } from "../../cells.js";
import {
  drawBottomRuler,
  drawHeading,
  drawLeftRuler,
  FOOT,
  gutterOf,
  rules,
  tickMarks,
} from "../../picture/parts.js";
import { edgesOf, type Raster, rounded, widestText } from "../../picture/shapes.js";
import { PICTURE_KEYS, type PictureOptions, readSurface } from "../../picture/surface.js";
import { optionalText } from "../../series.js";
import { colourValues, contentText, SCALES } from "./colours.js";
import { colourKey } from "./key.js";
import { cellRuler, drawMark, drawTexts, plotSize } from "./plot.js";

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

/**
 * A grid as coloured cells, with x to the right and y upwards. The root of the SVG has the attribute
 * `data-plot="left right top bottom"`: the edges, in pixels, of the rectangle that the cells share equally.
 */
export function toHeatmap<Cell>(grid: GridData<Cell>, ...rest: OptionsOrIndex<HeatmapOptions<Cell>>): string {
  const given = readOptions(unlessMapped(rest), [
    ...PICTURE_KEYS,
    "title",
    "xLabel",
    "yLabel",
    "valueLabel",
    "cellLabel",
    "scale",
    "mark",
  ]);
  const { width, height, isTeX, write } = readSurface(given, { svg: [640, 560], tikz: ["11.5cm", "10cm"] });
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
  const distinct = new Map<string, CellContent>();
  const texts = ys.map((_, row) =>
    cells.map((column) => {
      const content = column[yOfRow(row)];
      const text = contentText(content);
      if (text) distinct.set(text, content);
      return text;
    }),
  );
  const colouring = colourValues(distinct, scale);

  const heading = drawHeading(title, width);
  const tallest = height - FOOT - 14;
  const gutter = gutterOf(cellRuler(yName, ys, tallest, () => 0));
  const keyWidth = colourKey(colouring, valueName, tallest, width / 3).width;
  const spare = Math.max(20, width - gutter - KEY_GAP - keyWidth - 14);
  const [plotWidth, plotHeight] = plotSize(xs.length, ys.length, spare, tallest);
  const keyHeight = Math.max(plotHeight, Math.min(tallest, 17 * (colouring.colours.size + 1)));
  const key = colourKey(colouring, valueName, keyHeight, width / 3);
  const left = gutter + (spare - plotWidth) / 2;
  const area = { left, right: left + plotWidth, top: heading.top, bottom: heading.top + plotHeight };
  const x = cellRuler(xName, xs, plotWidth, (labels) => widestText(labels) + 8);
  const y = cellRuler(yName, ys, plotHeight, () => 18);

  const raster: Raster = {
    kind: "raster",
    area,
    rows: texts.map((row) => row.map((text) => colouring.colours.get(text))),
    tip: (row, i) =>
      `${xName} = ${contentText(xs[i])}, ${yName} = ${contentText(ys[yOfRow(row)])}: ${texts[row][i]}`,
  };
  return write({
    height: Math.max(area.bottom + FOOT, area.top + keyHeight + 8),
    description: title ?? `A heat map over ${xName} and ${yName}`,
    data: { plot: [area.left, area.right, area.top, area.bottom].map(rounded).join(" ") },
    shapes: [
      heading.shape,
      raster,
      ...drawTexts(raster, texts, colouring),
      rules([edgesOf(area), ...tickMarks(x, y, area)], 0.6),
      ...drawMark(given.mark, xs, ys, raster),
      ...drawBottomRuler(x, area),
      ...drawLeftRuler(y, area),
      ...key.draw(area.right + KEY_GAP, area.top),
    ],
  });
}
