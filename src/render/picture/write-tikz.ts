import { batched } from "../../base/collections.js";
import { invalidOption } from "../../base/options.js";
import { type Labeller, texFormula, texName } from "../tex.js";
import {
  type Area,
  COLOURS,
  cellArea,
  channelsOf,
  type Dots,
  type Fill,
  fitted,
  joinCells,
  type Labels,
  type Polylines,
  type Raster,
  rounded,
  type Shape,
  type Spot,
  type Stroke,
} from "./shapes.js";

/** A pixel is two thirds of a point, so that the 12-pixel text of a layout is \footnotesize. */
const PIXELS_IN_A_POINT = 1.5;
/** In points. Those that depend on the page are as in the article class, with one column or with two. */
const UNITS: Readonly<Record<string, number>> = {
  pt: 1,
  mm: 2.845,
  cm: 28.45,
  in: 72.27,
  "\\linewidth": 345,
  "\\textwidth": 345,
  "\\columnwidth": 230,
};
const FONTS = {
  heading: "\\small\\bfseries",
  axis: "\\footnotesize",
  small: "\\fontsize{7}{8}\\selectfont",
};
const ANCHORS = { start: "base west", middle: "base", end: "base east" };

export const DASHES: readonly string[] = ["solid", "dashed", "dotted", "dashdotted", "densely dashed"];

/** A length of TeX, and the pixels of a layout that it stands for. */
export class Length {
  readonly pixels: number;
  private readonly amount: number;
  private readonly unit: string;

  constructor(name: string, text: unknown, leastCentimetres: number) {
    const [, digits, unit = ""] =
      /^(\d*\.?\d*) *(\\?[a-z]+)$/.exec(typeof text === "string" ? text : "") ?? [];
    this.amount = Number(digits || 1);
    this.unit = unit;
    const points = this.amount * UNITS[unit];
    if (!(points >= leastCentimetres * UNITS.cm && points <= 200 * UNITS.cm)) {
      const rule = `a length of TeX from ${leastCentimetres}cm to 200cm, such as 8cm or 0.8\\linewidth`;
      throw invalidOption(name, text, rule);
    }
    this.pixels = Math.round(points * PIXELS_IN_A_POINT);
  }

  /** Some of the pixels, in this length's unit. */
  part(pixels: number): string {
    return `${Number(((this.amount * pixels) / this.pixels).toFixed(3))}${this.unit}`;
  }
}

/** The options of a picture or scope whose coordinates are the pixels of a layout. */
export function pixelScope(width: Length, height: Length): string {
  const [x, y] = [width, height].map((length) => `${length.part(length.pixels)}/${length.pixels}`);
  return `x=${x}, y=-${y}, inner sep=0pt, line join=round`;
}

/** TeX's memory holds some thousands of points. Of each run, this keeps the ends, the highest and the lowest. */
export function thinned(spots: readonly Spot[], columns = 600): readonly Spot[] {
  if (spots.length <= 4 * columns) return spots;
  const [first, last] = [spots[0][0], spots[spots.length - 1][0]];
  const runs: Spot[][] = Array.from({ length: columns + 1 }, () => []);
  for (const spot of spots) runs[Math.floor((columns * (spot[0] - first)) / (last - first))].push(spot);
  return runs.flatMap((run) => {
    const byHeight = [...run].sort((a, b) => a[1] - b[1]);
    const kept = [run[0], run.at(-1), byHeight[0], byHeight.at(-1)];
    return run.filter((spot) => kept.includes(spot));
  });
}

const at = (spot: Spot): string => `(${spot.map(rounded)})`;
const points = (pixels: number): string => `${rounded(pixels / PIXELS_IN_A_POINT)}pt`;
const path = (spots: readonly Spot[]): string =>
  spots.map((spot, i) => (i % 8 === 7 ? "\n  " : "") + at(spot)).join("--");
const rectangle = ({ left, right, top, bottom }: Area): string =>
  `${at([left, top])} rectangle ${at([right, bottom])}`;

function colour(hex: string): string {
  const [red, green, blue] = channelsOf(hex);
  return `color={rgb,255:red,${red};green,${green};blue,${blue}}`;
}

function rules({ lines, opacity, width = 1, isDotted, colour: hex }: Polylines): string[] {
  const pen = [
    `opacity=${opacity}`,
    `line width=${points(0.6 * width)}`,
    isDotted && "densely dotted",
    hex && colour(hex),
  ];
  const start = `\\draw[${pen.filter(Boolean).join(", ")}]`;
  return Array.from(batched(lines, 20), (some) => `${start} ${some.map(path).join(" ")};`);
}

function stroke({ pen, width, spots, isSolid, marks = [] }: Stroke): string[] {
  const ink = colour(COLOURS[pen % COLOURS.length]);
  return [
    `\\draw[${ink}, ${DASHES[isSolid ? 0 : pen % DASHES.length]}, line width=${points(0.75 * width)}] ${path(thinned(spots, 150))};`,
    ...marks.map(({ spot, radius }) => `\\fill[${ink}] ${at(spot)} circle[radius=${points(0.75 * radius)}];`),
  ];
}

function fill({ areas, colour: hex, opacity }: Fill): string[] {
  // The thin outline closes the seams that a viewer would leave between neighbours.
  const start = opacity
    ? `\\fill[${colour(hex)}, opacity=${opacity}]`
    : `\\filldraw[${colour(hex)}, line width=0.1pt]`;
  return Array.from(batched(areas, 20), (some) => `${start} ${some.map(rectangle).join(" ")};`);
}

function dots({ dots, radius }: Dots): string[] {
  const pen = `fill=black, draw=white, line width=${points(radius / 3)}, radius=${points(radius)}`;
  return Array.from(
    batched(dots, 20),
    (some) => `\\filldraw[${pen}] ${some.map(({ spot }) => `${at(spot)} circle[]`).join(" ")};`,
  );
}

function raster(shape: Raster): string[] {
  const placed = ({ left, right, top }: Area): Area => ({
    ...cellArea(shape, top, left),
    right: cellArea(shape, top, right).left,
  });
  return joinCells(shape).flatMap((cells) => fill({ ...cells, areas: cells.areas.map(placed) }));
}

function words(
  { words, anchor, style, isUpright, isFormula, room, colour: hex }: Labels,
  label: Labeller,
  math: boolean,
): string[] {
  const settings = [
    `anchor=${ANCHORS[anchor]}`,
    `font=${FONTS[style ?? "axis"]}`,
    ...(isUpright ? ["rotate=90"] : []),
    ...(hex ? [colour(hex)] : []),
  ];
  return words.map(({ text, spot }) => {
    // The source of mathematics says little about its width, and must not be cut in the middle.
    const shown = math && text.includes("$") ? text : fitted(text, room, style);
    const source = isFormula ? texFormula(shown) : style === "axis" ? texName(shown, label) : label(shown);
    return `\\node[${settings.join(", ")}] at ${at(spot)} {${source}};`;
  });
}

export function writeTikZ(shapes: readonly Shape[], label: Labeller, math = false): string[] {
  return shapes.flatMap((shape) => {
    if (shape.kind === "stroke") return stroke(shape);
    if (shape.kind === "fill") return fill(shape);
    if (shape.kind === "dots") return dots(shape);
    if (shape.kind === "raster") return raster(shape);
    if (shape.kind === "words") return words(shape, label, math);
    if (shape.kind === "shade")
      return `\\fill[black!${Math.round(50 * shape.opacity)}] ${rectangle(shape.area)};`;
    return rules(shape);
  });
}

/** A comment that gives a picture's preamble. Without the library, a language that makes = or - active stops TeX. */
export const preambleFor = (name: "tikz" | "pgfplots"): string =>
  `% In the preamble: \\usepackage{${name}} \\usetikzlibrary{babel}`;
