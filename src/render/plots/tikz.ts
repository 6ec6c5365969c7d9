import type { Fraction } from "../../piecewise/fraction.js";
import type { Point } from "../../piecewise/graph.js";
import type { Axis } from "../picture/axis.js";
import { layOutBands, type PlayOptions, readPlay } from "../picture/bands.js";
import { buildFrame, type Curve, type PlotOptions } from "../picture/frame.js";
import {
  drawMarked,
  FOOT,
  gutterOf,
  RIBBON_OPACITY,
  RIGHT_MARGIN,
  rulerOf,
  withMinus,
} from "../picture/parts.js";
import { COLOURS, fitted, type Shape, type Spot, widestText } from "../picture/shapes.js";
import { DASHES, Length, pixelScope, preambleFor, thinned, writeTikZ } from "../picture/write-tikz.js";
import type { Functions } from "../series.js";
import { type Labeller, type TeXOptions, texLabeller, texName } from "../tex.js";

/** Options for {@link toTikZ}. */
export interface TikZOptions<Move = unknown> extends PlotOptions, PlayOptions<Move>, TeXOptions {
  /** A length of TeX, such as `"8cm"` or `"0.8\\linewidth"`. Default: `"11.5cm"`. */
  readonly width?: string;
  /** Likewise, without the title, band names and legend. Default: `"6.5cm"`. */
  readonly height?: string;
}

/** Past this many breakpoints in all, marks would be a blur, and would fill TeX's memory. */
const MOST_MARKS = 1000;
const MOST_LEGEND_ROWS = 10;

/** The coordinates of an axis, and the settings that label them. */
interface Coordinates {
  readonly settings: readonly string[];
  of(value: Fraction): number;
}

/**
 * Coordinates are the numbers on the ticks, so that a reader can add to the figure. But TeX's arithmetic is
 * short, and on an axis that is narrow for its distance from 0 they run from 0 to 100.
 */
function chooseCoordinates(name: "x" | "y", axis: Axis, label: Labeller): Coordinates {
  const [from, to] = [axis.reading(axis.from), axis.reading(axis.to)];
  const isTame = to - from >= 0.01 && Math.max(-from, to) <= 500 * (to - from);
  const percent = (position: number): number => Number((100 * position).toFixed(4));
  const ticks = axis.ticks.map((tick) => (isTame ? tick.label : percent(tick.position)));
  return {
    of: (value) => (isTame ? axis.reading(value) : percent(axis.position(value))),
    settings: [
      `${name}label={${texName(axis.name + withMinus(axis.note), label)}}`,
      isTame ? `${name}min=${from}, ${name}max=${to}` : `${name}min=0, ${name}max=100`,
      `${name}tick={${ticks}}`,
      `${name}ticklabels={${axis.ticks.map((tick) => `$${tick.label}$`)}}`,
    ],
  };
}

function writePlots(curves: readonly Curve[], x: Coordinates, y: Coordinates): string[] {
  const markCount = curves.reduce((total, { breakpoints }) => total + breakpoints.length, 0);
  const listed = (points: readonly Point[]): string =>
    thinned(
      points.map((point): Spot => [x.of(point.x), y.of(point.y)]),
      Math.ceil(1200 / (curves.length + 1)),
    )
      .map((spot, i) => `${i % 8 ? " " : "\n  "}(${spot})`)
      .join("");
  return curves.flatMap(({ vertices, breakpoints, ribbons }, i) => {
    const colour = `payoff${i % COLOURS.length}`;
    const size = Math.max(0.3, Math.min(1.6, 60 / (breakpoints.length + 1))).toFixed(1);
    const weight = breakpoints.length > 100 ? "thin" : "thick";
    const line = `\\addplot[${colour}, ${weight}, ${DASHES[i % DASHES.length]}, line join=round]`;
    const marks = `\\addplot[${colour}, only marks, mark=*, mark size=${size}pt, forget plot]`;
    const isMarked = breakpoints.length > 0 && markCount <= MOST_MARKS;
    return [
      ...ribbons.map(
        ({ from, to, low, high }) =>
          `\\fill[${colour}, opacity=${RIBBON_OPACITY}] (axis cs:${x.of(from)},${y.of(low)}) rectangle (axis cs:${x.of(to)},${y.of(high)});`,
      ),
      `${line} coordinates {${listed(vertices)}};`,
      ...(isMarked ? [`${marks} coordinates {${listed(breakpoints)}};`] : []),
    ];
  });
}

interface Legend {
  readonly columns: number;
  readonly entries: readonly string[];
  readonly note: string | undefined;
}

/** As many names as fit under the plot, in as many columns as fit across it. */
function layOutLegend(curves: readonly Curve[], room: number, write: Labeller): Legend {
  const labels = curves.flatMap(({ label }) => label ?? []);
  const columns = Math.max(1, Math.floor(room / (widestText(labels) + 50)));
  const shown = labels.slice(0, columns * MOST_LEGEND_ROWS);
  const rest = labels.length - shown.length;
  return {
    columns,
    entries: shown.map((label) => `\\addlegendentry{{${write(label)}}}`),
    note: rest > 0 ? `and ${rest} more` : undefined,
  };
}

export function plotInTikZ<Move>(functions: Functions, given: TikZOptions<Move>): string {
  const width = new Length("width", given.width ?? "11.5cm", 4);
  const height = new Length("height", given.height ?? "6.5cm", 2);
  const label = texLabeller(given.math, given.variable);
  const play = readPlay(given);
  const frame = buildFrame(functions, given, { x: width.pixels / 75, y: height.pixels / 55 }, play.landmarks);
  const [x, y] = [chooseCoordinates("x", frame.x, label), chooseCoordinates("y", frame.y, label)];

  // The origin of the picture is the lower left corner of the axis.
  const right = width.pixels - gutterOf(rulerOf(frame.y)) - RIGHT_MARGIN;
  const plot = { left: 0, right, top: FOOT - height.pixels, bottom: 0 };
  const bands = layOutBands(play, frame, 0, right);
  const scope = (shapes: readonly Shape[], shift = ""): string[] => {
    const lines = writeTikZ(shapes, label, given.math);
    return lines.length === 0
      ? []
      : [`\\begin{scope}[${shift}${pixelScope(width, height)}]`, ...lines, "\\end{scope}"];
  };
  const legend = layOutLegend(frame.curves, right, (text) =>
    label(given.math ? text : fitted(text, right - 10)),
  );
  const titleStyle = `title style={font=\\small, align=flush center, text width=${width.part(right)}, yshift=${height.part(bands.height)}}`;
  const settings = [
    `scale only axis, width=${width.part(right)}, height=${height.part(-plot.top)}, font=\\footnotesize`,
    "grid=major, grid style={black, opacity=0.1}, scaled ticks=false, xlabel near ticks, ylabel near ticks",
    ...x.settings,
    ...y.settings,
    ...(frame.title ? [`title={${label(frame.title)}}`, titleStyle] : []),
    "legend style={at={(0.5,0)}, yshift=-28pt, anchor=north, draw=none}",
    `legend cell align=left, legend columns=${legend.columns}, legend style={column sep=4pt}`,
  ];
  return [
    "\\begin{tikzpicture}",
    preambleFor("pgfplots"),
    ...COLOURS.slice(0, frame.curves.length).map(
      (hex, i) => `\\definecolor{payoff${i}}{HTML}{${hex.slice(1).toUpperCase()}}`,
    ),
    ...scope(bands.draw(plot)),
    `\\begin{axis}[\n  ${settings.join(",\n  ")}]`,
    ...writePlots(frame.curves, x, y),
    ...legend.entries,
    "\\end{axis}",
    ...[legend.note, frame.note].flatMap((note) =>
      note ? `\\node[below, font=\\footnotesize] at (current bounding box.south) {${note}};` : [],
    ),
    ...scope(bands.drawKey(4).shapes, "shift={(0,0 |- current bounding box.south)}, "),
    ...scope([drawMarked(play.marked, frame.x, plot)]),
    "\\end{tikzpicture}\n",
  ].join("\n");
}
