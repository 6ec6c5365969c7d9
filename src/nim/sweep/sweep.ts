// Takes the positions of a box through the recurrence in row.ts, one strip of N at a time.
import { stonesIn } from "../../heaps/position.js";
import { Blocks } from "./blocks.js";
import { advance, type Bounds, Ranking, sumOf } from "./box.js";
import { CELLS, clearLines } from "./lines.js";
import { Row } from "./row.js";
import { Settled } from "./settled.js";
import { WIDTH, type Word } from "./words.js";

/** In shorter rows too few blocks are quiet to repay their upkeep. */
const LONG_ROW = 96;

/** The sweep of the box under two or more ascending piles. Its tables serve one strip after another. */
export class Sweep {
  /** A line is named by the piles that it holds fixed. */
  readonly lineRanking: Ranking;
  /** After a strip, the minimum of h over each whole line of the box. */
  readonly table: Int32Array;
  private readonly piles: Bounds;
  private readonly row: Row;
  private readonly blocks: Blocks | undefined;
  private readonly left: Settled;
  private readonly right: Settled;

  constructor(piles: Bounds, withBlocks: boolean = piles[piles.length - 1] >= LONG_ROW) {
    this.piles = piles;
    this.lineRanking = new Ranking(piles.slice(1));
    this.table = new Int32Array(this.lineRanking.size * CELLS);
    this.row = new Row(this.table, this.lineRanking, piles.length);
    this.blocks = withBlocks ? new Blocks(piles.slice(1)) : undefined;
    this.left = new Settled(this.table, -1);
    this.right = new Settled(this.table, 1);
  }

  /** The word of f, for the top of the box, over the strip that starts at N = `first`. */
  run(first: number): Word {
    const { piles, row } = this;
    const settled = 2 * first + WIDTH < 0 ? this.left : this.right;
    const stones = stonesIn(piles);
    const known = settled.restore(first);
    const settling = Math.min(settled.limit(first), stones - 1);
    this.blocks?.clear();
    this.visit(known + 1, settling);
    settled.save(first, settling);
    this.visit(settling + 1, stones - 1);

    const top = piles[piles.length - 1];
    row.enter(Int32Array.from(piles.slice(0, -1)), stones - top);
    return row.evaluate(top);
  }

  /** Gives the word of f over a strip for every position of the box, in lexicographic order. */
  runAll(first: number, record: (word: Word) => void): void {
    const { piles, row } = this;
    clearLines(this.table, first);
    record({ start: 0 - first, slopes: 0 });
    const fixed = new Int32Array(piles.length - 1);
    do {
      row.enter(fixed, sumOf(fixed));
      for (let x = Math.max(1, fixed[fixed.length - 1]); x <= piles[fixed.length]; x++)
        record(row.evaluate(x));
    } while (advance(fixed, piles));
  }

  /** Visits the positions that have from `least` to `most` stones. All smaller ones must have had their turn. */
  private visit(least: number, most: number): void {
    if (least > most) return;
    const { piles, row, blocks } = this;
    const fixed = new Int32Array(piles.length - 1);
    const top = piles[fixed.length];
    do {
      const stones = sumOf(fixed);
      const from = Math.max(least - stones, fixed[fixed.length - 1]);
      const to = Math.min(most - stones, top);
      if (from > to) continue;
      row.enter(fixed, stones);
      if (blocks) blocks.visit(row, fixed, from, to);
      else row.visit(from, to);
    } while (advance(fixed, piles));
  }
}
