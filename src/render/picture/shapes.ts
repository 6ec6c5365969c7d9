// A picture is laid out once, as shapes in pixels with y downwards, and then written as SVG or as TikZ.
import { entryOf } from "../../base/collections.js";

export type Spot = readonly [x: number, y: number];

export interface Area {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Lines, by default in the colour of the text. A `tip` is shown on hovering, where a format can. */
export interface Polylines {
  readonly kind: "rules";
  readonly lines: readonly (readonly Spot[])[];
  readonly opacity: number;
  readonly width?: number;
  readonly isDotted?: boolean;
  readonly colour?: string;
  readonly tip?: string;
}

/** A line in the colour and dashes of the `pen`-th series, with round marks. */
export interface Stroke {
  readonly kind: "stroke";
  readonly pen: number;
  readonly width: number;
  readonly spots: readonly Spot[];
  readonly isSolid?: boolean;
  readonly marks?: readonly { readonly spot: Spot; readonly radius: number; readonly tip: string }[];
}

/** A rectangle of see-through grey. */
export interface Shade {
  readonly kind: "shade";
  readonly area: Area;
  readonly opacity: number;
  readonly tip: string;
}

/** Rectangles of one colour, `#rrggbb`. */
export interface Fill {
  readonly kind: "fill";
  readonly areas: readonly Area[];
  readonly colour: string;
  readonly opacity?: number;
  readonly tip?: string;
}

/** Black dots with a white rim, which show on every colour. */
export interface Dots {
  readonly kind: "dots";
  readonly radius: number;
  readonly dots: readonly { readonly spot: Spot; readonly tip?: string }[];
}

/** Equal cells, in rows from the top. A colour is `#rrggbb`, and a cell without one is left clear. */
export interface Raster {
  readonly kind: "raster";
  readonly area: Area;
  readonly rows: readonly (readonly (string | undefined)[])[];
  readonly tip?: (row: number, column: number) => string;
}

export interface Label {
  readonly text: string;
  /** A point of the baseline. */
  readonly spot: Spot;
}

export interface Labels {
  readonly kind: "words";
  readonly words: readonly Label[];
  readonly anchor: "start" | "middle" | "end";
  /** An axis's name may be a variable, which TeX sets as mathematics. */
  readonly style?: "heading" | "axis" | "small";
  /** Reads from the bottom up. */
  readonly isUpright?: boolean;
  /** The text is our own, and TeX sets all but its words as mathematics. */
  readonly isFormula?: boolean;
  /** Longer text is cut to this width. */
  readonly room?: number;
  readonly colour?: string;
}

export type Shape = Polylines | Stroke | Shade | Fill | Dots | Raster | Labels;

export interface Picture {
  readonly height: number;
  readonly shapes: readonly Shape[];
  /** For a reader who cannot see it. */
  readonly description: string;
  /** The `data-` attributes of an SVG. */
  readonly data?: Readonly<Record<string, string>>;
}

/** Told apart with most kinds of colour blindness, and visible on white and on black. */
export const COLOURS: readonly string[] = ["#1f7fd0", "#d9620b", "#0f9673", "#c4589b", "#9a8400", "#8468d8"];

/** The red, green and blue of `#rrggbb`. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((i) => Number.parseInt(colour.slice(i, i + 2), 16));
}

/** Black or white, whichever reads better on a colour. */
export function inkOn(colour: string): string {
  const [r, g, b] = channelsOf(colour);
  return 0.299 * r + 0.587 * g + 0.114 * b > 125 ? "#000000" : "#ffffff";
}

/** A rough width of some text, for laying it out without measuring it. */
export function textWidth(text: string, style?: Labels["style"]): number {
  return [...text].length * (style === "small" ? 5.8 : style === "heading" ? 8.75 : 7);
}

export function widestText(texts: readonly string[], style?: Labels["style"]): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text, style)), 0);
}

/** Cuts text to about a width. */
export function fitted(text: string, width = Infinity, style?: Labels["style"]): string {
  if (textWidth(text, style) <= width) return text;
  const length = Math.max(1, Math.floor(width / textWidth("0", style)));
  return `${[...text].slice(0, length - 1).join("")}…`;
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function cellArea({ area, rows }: Raster, row: number, column: number): Area {
  const [width, height] = [(area.right - area.left) / rows[0].length, (area.bottom - area.top) / rows.length];
  const [left, top] = [area.left + column * width, area.top + row * height];
  return { left, top, right: left + width, bottom: top + height };
}

/** The cells of each colour, joined along their rows. The unit is a cell, and the origin the upper left corner. */
export function joinCells(raster: Raster): Fill[] {
  const runs = new Map<string, Area[]>();
  for (const [i, row] of raster.rows.entries()) {
    for (let start = 0, end = 1; start < row.length; end++) {
      const colour = row[start];
      if (end < row.length && row[end] === colour) continue;
      if (colour) entryOf(runs, colour, () => []).push({ left: start, right: end, top: i, bottom: i + 1 });
      start = end;
    }
  }
  return Array.from(runs, ([colour, areas]) => ({ kind: "fill", colour, areas }));
}

export function edgesOf({ left, right, top, bottom }: Area): Spot[] {
  const corner: Spot = [left, top];
  return [corner, [right, top], [right, bottom], [left, bottom], corner];
}
