import { layOutBands, type PlayOptions, readPlay } from "../picture/bands.js";
import { buildFrame, type PlotOptions } from "../picture/frame.js";
import { drawLegend } from "../picture/key.js";
import {
  drawBottomRuler,
  drawCurve,
  drawGrid,
  drawHeading,
  drawLeftRuler,
  drawMarked,
  drawNote,
  gutterOf,
  RIGHT_MARGIN,
  rulerOf,
} from "../picture/parts.js";
import { svgSurface } from "../picture/surface.js";
import type { Functions } from "../series.js";

/** Options for {@link toSVG}. */
export interface SVGOptions<Move = unknown> extends PlotOptions, PlayOptions<Move> {
  /** The width in pixels, at least 240. Default: 720. */
  readonly width?: number;
  /** The height in pixels, at least 160, without the title, band names and legend. Default: 340. */
  readonly height?: number;
  /** The picture has its own background, so it is legible on any page. Default: `"auto"`, the reader's scheme. */
  readonly theme?: "auto" | "light" | "dark";
}

export function plotInSVG<Move>(functions: Functions, given: SVGOptions<Move>): string {
  const { width, height, write } = svgSurface(given, [720, 340], 160);
  const play = readPlay(given);
  const frame = buildFrame(functions, given, { x: width / 85, y: height / 55 }, play.landmarks);
  const [x, y] = [frame.x, frame.y].map(rulerOf);

  const [left, right] = [gutterOf(y), width - RIGHT_MARGIN];
  const heading = drawHeading(frame.title, width);
  const bands = layOutBands(play, frame, left, right);
  const top = heading.top + bands.height;
  const plot = { left, right, top, bottom: top + height - 58 };
  const labels = frame.curves.map(({ label }) => label);
  const legend = drawLegend(labels, plot);
  const key = bands.drawKey(legend.bottom);
  const note = drawNote(frame.note, right, key.bottom);
  return write({
    height: note.bottom,
    description: frame.title ?? `The ${frame.y.name} as a function of the ${frame.x.name}`,
    data: {
      plot: `${left} ${right}`,
      heights: `${plot.top} ${plot.bottom}`,
      range: `${frame.x.from.toFraction()} ${frame.x.to.toFraction()}`,
    },
    shapes: [
      heading.shape,
      ...bands.draw(plot),
      ...drawGrid(x, y, plot),
      ...drawBottomRuler(x, plot),
      ...drawLeftRuler(y, plot),
      ...frame.curves.flatMap((curve, i) => drawCurve(curve, i, frame, plot, 0.25)),
      drawMarked(play.marked, frame.x, plot),
      ...legend.shapes,
      ...key.shapes,
      note.shape,
    ],
  });
}
