// The table of line minima. A line takes four cells: its word, then two heights that follow from the word
// and bound it from above. A line is addressed by the index of its first cell.
import { minSlopes, peak, rise } from "./words.js";

/** An enum, because the build inlines its members, which the hot loops need. */
export enum Cell {
  Start,
  Slopes,
  End,
  Peak,
}

export const CELLS = 4;

/** Stands for the minimum over no positions: above every real height, and two still add up in 31 bits. */
export const UNSEEN: number = 2 ** 28;

/** Replaces a line's word by its minimum with another word. Returns whether that changed it. */
export function lower(table: Int32Array, line: number, start: number, slopes: number): boolean {
  const oldStart = table[line | Cell.Start];
  const oldSlopes = table[line | Cell.Slopes];
  let newStart = oldStart;
  let newSlopes: number;
  if (oldStart <= start) {
    newSlopes = minSlopes((start - oldStart) | 0, oldSlopes, slopes);
    if (newSlopes === oldSlopes) return false;
  } else {
    newStart = start;
    newSlopes = minSlopes((oldStart - start) | 0, slopes, oldSlopes);
  }
  table[line | Cell.Start] = newStart;
  table[line | Cell.Slopes] = newSlopes;
  table[line | Cell.End] = newStart + rise(newSlopes);
  table[line | Cell.Peak] = newStart + peak(newSlopes);
  return true;
}
