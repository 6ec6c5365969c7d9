// The table of line minima: "Tails" in docs/proofs/sweep.md.
import { stonesIn } from "../../piles/position.js";
import { advance, type Bounds, isUnder, Ranking } from "./box.js";
import { outlineOf, startOf } from "./outlines.js";
import type { Word } from "./words.js";

/** The start of the minimum over no positions: above every real height, with an outline that fits 31 bits. */
export const UNSEEN: number = 2 ** 18;

export function setWord(cells: Int32Array, entry: number, start: number, slopes: number): void {
  cells[entry << 1] = outlineOf(start, slopes);
  cells[(entry << 1) | 1] = slopes;
}

/** No row of the box has more positions to visit than this, since it ends where its pile is dominant. */
export function longestRow(piles: Bounds): number {
  return stonesIn(piles.slice(0, -2)) + 3;
}

/**
 * A *plane* fixes all piles but two. Each of its lines fixes one more, x, no smaller than the others, and has
 * an entry with the word of K = (the least h so far on the line) - 2x. From some x on, K is the same: that
 * one entry is the plane's *tail*.
 */
export class LineMinima {
  /** Numbers the planes, by the piles that they fix. */
  readonly planes: Ranking;
  /** Entry i has its word's outline in cell 2i, and its slopes in cell 2i + 1. */
  readonly cells: Int32Array;
  /** For each plane, the entry of its least x. Those of larger x follow it. */
  readonly first: Int32Array;
  /** For each plane, the entry that stands for its own x and all larger ones. */
  readonly tail: Int32Array;
  /** For each plane, the last entry that is a copy of its tail. Later ones hold nothing. */
  readonly copied: Int32Array;

  constructor(piles: Bounds) {
    const bounds = piles.slice(1, -1);
    const top = piles[piles.length - 1];
    const longest = longestRow(piles);
    this.planes = new Ranking(bounds);
    this.first = new Int32Array(this.planes.size);
    this.tail = new Int32Array(this.planes.size);
    this.copied = new Int32Array(this.planes.size);

    let entries = 0;
    const fixed = new Int32Array(bounds.length);
    for (let plane = 0; plane < this.planes.size; plane++, advance(fixed, bounds)) {
      this.first[plane] = entries;
      // Unless rows start all along a plane, they all start at its least x.
      const holdsRows = isUnder(fixed, piles);
      entries += Math.min(top - fixed[fixed.length - 1], holdsRows ? top : longest) + 1;
    }
    this.cells = new Int32Array(2 * entries);
  }

  /** The table of the strip from N = `from`, when only the empty position is visited. It has h = -N. */
  clear(from: number): void {
    const { cells, first } = this;
    for (let plane = 0; plane < first.length; plane++) setWord(cells, first[plane], UNSEEN, 0);
    this.setTails(first);
    this.startLine(0, 0, { start: 0 - from, slopes: 0 });
  }

  /** Gives a word of K to an entry of a plane in which no later entry has one. */
  startLine(plane: number, entry: number, { start, slopes }: Word): void {
    this.extend(plane, entry + 1);
    this.tail[plane] = entry + 1;
    setWord(this.cells, entry, start, slopes);
  }

  setTails(tails: Int32Array): void {
    this.tail.set(tails);
    this.copied.set(tails);
  }

  /** Copies a plane's tail as far as the entry `to`, so that those entries can be read and lowered one by one. */
  extend(plane: number, to: number): void {
    const { cells, copied } = this;
    const last = copied[plane];
    if (last >= to) return;
    const outline = cells[last << 1];
    const slopes = cells[(last << 1) | 1];
    for (let entry = last + 1; entry <= to; entry++) {
      cells[entry << 1] = outline;
      cells[(entry << 1) | 1] = slopes;
    }
    copied[plane] = to;
  }

  /** Starts a plane's tail, which the entry `last` holds, as early as it can, but not before `least`. */
  trim(plane: number, least: number, last: number): void {
    const { cells } = this;
    let cell = last << 1;
    while (cell > least << 1 && cells[cell - 2] === cells[cell] && cells[cell - 1] === cells[cell + 1])
      cell -= 2;
    this.tail[plane] = cell >> 1;
  }

  /** The least h so far on each line through the ascending piles. */
  through(position: Int32Array): Word[] {
    const words: Word[] = [];
    const fixed = position.slice(1);
    const last = fixed.length - 1;
    for (let slot = 0; slot < position.length; slot++) {
      if (slot > 0) fixed[slot - 1] = position[slot - 1];
      if (slot > 0 && position[slot] === position[slot - 1]) continue;
      const plane = this.planes.rank(fixed);
      const cell = Math.min(this.first[plane] + fixed[last] - fixed[last - 1], this.tail[plane]) << 1;
      words.push({ start: startOf(this.cells[cell]) + 2 * fixed[last], slopes: this.cells[cell + 1] });
    }
    return words;
  }
}
