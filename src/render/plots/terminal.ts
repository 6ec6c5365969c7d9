import { wholeNumber } from "../../base/options.js";
import type { Point } from "../../piecewise/graph.js";
import { withoutControls } from "../escape.js";
import type { Axis } from "../picture/axis.js";
import { buildFrame, type Curve, type PlotFrame, type PlotOptions } from "../picture/frame.js";
import type { Functions } from "../series.js";

/** Options for {@link toTerminal}. */
export interface TerminalOptions extends PlotOptions {
  /** The width in characters, at least 30. Default: 72. */
  readonly width?: number;
  /** The height of the plot in lines, at least 4. Default: 15. */
  readonly height?: number;
}

/** A braille character is a grid of 2 by 4 dots. These are the dots' bits, by row and column. */
const DOTS: readonly (readonly number[])[] = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];
const BRAILLE = 0x2800;

/** The first function is drawn in dots. Having no colour, the others each take a character. */
const symbolOf = (index: number): string => (index === 0 ? "⠒" : "*+ox#@%="[(index - 1) % 8]);

/** The cells along an axis are centred on its ends, so that a dot and a tick of one value share a cell. */
const dotOf = (position: number, cells: number, dots: number): number =>
  Math.floor((position * (cells - 1) + 0.5) * dots);

function paint(cells: string[][], { x, y }: PlotFrame, { vertices, ribbons }: Curve, index: number): void {
  const [rows, columns] = [cells.length, cells[0].length];
  const dot = (point: Point): number[] => [
    dotOf(x.position(point.x), columns, 2),
    dotOf(1 - y.position(point.y), rows, 4),
  ];
  const line = ([x0, y0]: number[], [x1, y1]: number[]): void => {
    const steps = Math.max(1, Math.abs(x1 - x0), Math.abs(y1 - y0));
    for (let step = 0; step <= steps; step++) {
      const across = Math.round(x0 + ((x1 - x0) * step) / steps);
      const down = Math.round(y0 + ((y1 - y0) * step) / steps);
      const row = cells[down >> 2];
      const before = Math.max(BRAILLE, row[across >> 1].charCodeAt(0));
      row[across >> 1] =
        index > 0 ? symbolOf(index) : String.fromCharCode(before | DOTS[down & 3][across & 1]);
    }
  };
  const dots = vertices.map(dot);
  for (let i = 1; i < dots.length; i++) line(dots[i - 1], dots[i]);
  for (const { from, to, low, high } of ribbons) {
    const [[left, top], [right, bottom]] = [dot({ x: from, y: high }), dot({ x: to, y: low })];
    for (let across = left; across <= right; across++) line([across, top], [across, bottom]);
  }
}

/** The axis line, and under it as many labels as fit without touching. */
function drawAxis(axis: Axis, columns: number, gutter: number): string[] {
  const line: string[] = new Array(columns).fill("─");
  let labels = "";
  for (const { position, label } of axis.ticks) {
    const column = dotOf(position, columns, 1);
    const start = gutter + 1 + column - (label.length >> 1);
    line[column] = "┬";
    if (start > labels.length) labels = labels.padEnd(start) + label;
  }
  const indent = Math.max(0, gutter + ((columns - axis.title.length) >> 1));
  return [`${" ".repeat(gutter)}└${line.join("")}`, labels, " ".repeat(indent) + withoutControls(axis.title)];
}

export function plotInCharacters(functions: Functions, given: TerminalOptions): string {
  const width = wholeNumber("width", given.width ?? 72, 30, 1000);
  const rows = wholeNumber("height", given.height ?? 15, 4, 1000);
  const frame = buildFrame(functions, given, { x: width / 10, y: rows / 3.5 });
  const gutter = 1 + Math.max(...frame.y.ticks.map(({ label }) => label.length));
  const columns = width - gutter - 4;

  const cells = Array.from({ length: rows }, (): string[] => new Array(columns).fill(" "));
  frame.curves.forEach((curve, i) => {
    paint(cells, frame, curve, i);
  });
  const labels = new Map(frame.y.ticks.map(({ position, label }) => [dotOf(1 - position, rows, 1), label]));
  const lines = [
    ...(frame.title ? [withoutControls(frame.title)] : []),
    withoutControls(frame.y.title),
    ...cells.map(
      (row, i) => `${(labels.get(i) ?? "").padStart(gutter - 1)} ${labels.has(i) ? "┤" : "│"}${row.join("")}`,
    ),
    ...drawAxis(frame.x, columns, gutter),
    ...frame.curves.flatMap(({ label }, i) =>
      label === undefined ? [] : `${symbolOf(i).repeat(2)} ${withoutControls(label)}`,
    ),
    ...(frame.note ? [frame.note] : []),
  ];
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}
