// The table of line minima. A line takes two cells, and is addressed by the index of the first.
import { outlineOf, raised, startOf } from "./outlines.js";
import { minSlopes } from "./words.js";

export enum Cell {
  /** The word's outline, and with it the start. */
  Outline,
  Slopes,
}

export const CELLS = 2;

/** The start of the minimum over no positions: above every real height, with an outline that fits 31 bits. */
export const UNSEEN: number = 2 ** 18;

export function setLine(table: Int32Array, line: number, start: number, slopes: number): void {
  table[line] = outlineOf(start, slopes);
  table[line | Cell.Slopes] = slopes;
}

/** The table of the strip from N = `first`, when only the empty position is visited. It has h = -N. */
export function clearLines(table: Int32Array, first: number): void {
  for (let line = 0; line < table.length; line += CELLS)
    setLine(table, line, line === 0 ? 0 - first : UNSEEN, 0);
}

/** Replaces a line's word by its minimum with another word. */
export function lower(table: Int32Array, line: number, start: number, slopes: number): void {
  const old = table[line];
  const oldSlopes = table[line | Cell.Slopes];
  const gap = (start - startOf(old)) | 0;
  const fall = gap & (gap >> 31);
  const newSlopes = minSlopes(gap, oldSlopes, slopes);
  if (newSlopes === oldSlopes) table[line] = raised(old, fall);
  else setLine(table, line, (start - gap + fall) | 0, newSlopes);
}
