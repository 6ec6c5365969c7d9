import { batched } from "../../base/collections.js";
import { type OptionsOrIndex, readOptions, unlessMapped, wholeNumber } from "../../base/options.js";
import type { Rational } from "../../piecewise/rational.js";
import { readPlay } from "../picture/bands.js";
import { buildFrame, PLOT_KEYS, type PlotOptions, withShortTails } from "../picture/frame.js";
import {
  across,
  drawBottomRuler,
  drawCurve,
  drawGrid,
  drawHeading,
  drawLeftRuler,
  drawMarked,
  drawNote,
  FOOT,
  gutterOf,
  RIGHT_MARGIN,
  type Ruler,
  rulerOf,
  textShape,
} from "../picture/parts.js";
import { type Shape, widestText } from "../picture/shapes.js";
import { PICTURE_KEYS, type PictureOptions, readSurface } from "../picture/surface.js";
import { type Functions, readSeries } from "../series.js";

/** Options for {@link toSmallMultiples}. The `height` is that of one row. */
export interface SmallMultiplesOptions extends PlotOptions, PictureOptions {
  /** How many plots stand side by side. Default: up to four, as the width allows. */
  readonly columns?: number;
  /** An N to mark with an upright line. */
  readonly bonus?: Rational;
}

const GAP = 14;
/** The room for a plot's name above it, and for its ticks below. */
const MARGIN = 22;
const NARROWEST = 60;

/** The ticks whose labels stay clear of each other, and of those of the next plot. */
function clearTicks({ ticks }: Ruler, width: number): Ruler["ticks"] {
  const size = widestText(ticks.map(({ label }) => label));
  const inner = ticks.filter(({ position }) => width * Math.min(position, 1 - position) > (size - GAP) / 2);
  const isCrowded = inner.length > 1 && width * (inner[1].position - inner[0].position) < size + 4;
  return isCrowded ? inner.filter((_, i) => (i - (inner.length >> 1)) % 2 === 0) : inner;
}

/**
 * A small plot of each function, all on the same axes, to compare by eye. In TikZ each row is a `tikzpicture`
 * and a paragraph of its own, so that a page may end between rows.
 */
export function toSmallMultiples(
  functions: Functions,
  ...rest: OptionsOrIndex<SmallMultiplesOptions>
): string {
  const given = readOptions(unlessMapped(rest), [...PLOT_KEYS, ...PICTURE_KEYS, "columns", "bonus"]);
  const { width, height, isTeX, write } = readSurface(given, { svg: [720, 150], tikz: ["11.5cm", "2.8cm"] });
  const series = readSeries(functions);
  const usual = Math.min(Math.ceil(Math.sqrt(series.length)), Math.floor(width / 160));
  const columns = wholeNumber(
    "columns",
    given.columns ?? usual,
    1,
    Math.floor(width / (NARROWEST + 2 * GAP)),
  );
  const { marked } = readPlay(given);
  const whole = buildFrame(series, given, { x: width / columns / 60, y: height / 40 }, marked);
  const markedValues = marked
    .filter((n) => whole.x.contains(n))
    .flatMap((n) => series.map(({ payoff }) => payoff.at(n)));
  const frame = withShortTails(whole, markedValues, height / 40);
  const [x, y] = [frame.x, frame.y].map(rulerOf);
  const [left, right] = [gutterOf(y), width - RIGHT_MARGIN];
  const pitch = (right - left + GAP) / columns;
  const ticks = clearTicks(x, pitch - GAP);

  const rows = [...batched(frame.curves, columns)];
  const heading = drawHeading(frame.title, width);
  const start = heading.top - 10;
  const drawn = rows.map((curves, row): Shape[] => {
    // In TikZ each row starts afresh, for TeX cannot measure more than about 5 metres.
    const top = start + MARGIN + (isTeX ? 0 : row * height);
    const area = { left, right, top, bottom: top + height - 2 * MARGIN };
    const panels = curves.flatMap((curve, column) => {
      const plot = { ...area, left: left + column * pitch, right: left + (column + 1) * pitch - GAP };
      return [
        textShape(curve.label ?? "", [across(plot, 0.5), top - 6], { anchor: "middle", room: pitch - 4 }),
        ...drawGrid(x, y, plot),
        ...drawBottomRuler({ title: "", ticks }, plot),
        ...drawCurve(curve, 0, frame, plot, 5),
        drawMarked(marked, frame.x, plot),
      ];
    });
    return [
      ...(row === 0 ? [heading.shape] : []),
      ...drawLeftRuler(y, area),
      ...panels,
      ...(row === rows.length - 1
        ? [
            ...drawBottomRuler({ ...x, ticks: [] }, area),
            drawNote(frame.note, right, area.bottom + FOOT).shape,
          ]
        : []),
    ];
  });
  const picture = {
    height: drawNote(frame.note, right, start + rows.length * height - MARGIN + FOOT).bottom,
    description: frame.title ?? `${series.length} functions on the same axes`,
  };
  if (!isTeX) return write({ ...picture, shapes: drawn.flat() });
  return drawn.map((shapes) => `\\noindent${write({ ...picture, shapes })}`).join("\\par\\smallskip\n");
}
