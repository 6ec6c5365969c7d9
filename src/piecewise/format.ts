import { type Fraction, sign } from "./fraction.js";
import type { FunctionGraph } from "./graph.js";
import type { Line, Piece } from "./pieces.js";

/** How a notation writes the parts of a formula. */
export interface FormulaStyle {
  readonly variable: string;
  number(value: Fraction): string;
  /** A positive factor other than 1, as it stands before N. */
  factor(value: Fraction): string;
  readonly atMost: string;
  readonly atLeast: string;
}

export const PLAIN: FormulaStyle = {
  variable: "N",
  number: (value) => value.toFraction(),
  factor: (value) => (value.d === 1n ? value.toFraction() : `(${value.toFraction()})`),
  atMost: "≤",
  atLeast: "≥",
};

export function formatLine({ slope, intercept }: Line, notation: FormulaStyle = PLAIN): string {
  if (sign(slope) === 0) return notation.number(intercept);
  const factor = slope.abs().equals(1n) ? "" : notation.factor(slope.abs());
  const term = `${sign(slope) < 0 ? "-" : ""}${factor}${notation.variable}`;
  if (sign(intercept) === 0) return term;
  return `${term} ${sign(intercept) < 0 ? "-" : "+"} ${notation.number(intercept.abs())}`;
}

export function formatDomain({ from, to }: Piece, notation: FormulaStyle = PLAIN): string {
  const { variable, number, atMost, atLeast } = notation;
  if (!to) return from ? `${variable} ${atLeast} ${number(from)}` : `all ${variable}`;
  return `${from ? `${number(from)} ${atMost} ` : ""}${variable} ${atMost} ${number(to)}`;
}

/** One row a piece, aligned; a function of one piece is just its line. */
export function formatPieces(pieces: readonly Piece[]): string[] {
  const lines = pieces.map((piece) => formatLine(piece));
  if (pieces.length === 1) return lines;
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  return pieces.map((piece, i) => `${lines[i].padEnd(width)}  for ${formatDomain(piece)}`);
}

export function breakpointList({ breakpoints }: FunctionGraph): string {
  return breakpoints.map(({ x, y }) => `(${x.toFraction()},${y.toFraction()})`).join(" ");
}
