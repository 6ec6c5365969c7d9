// The recurrence on words, one strip of N at a time. docs/sweep.md proves each step.
//
// With h(p) = |p| + f(p), the recurrence f(p) = max(|p| - |q| - f(q)) becomes h(p) = 2|p| - min h(q).
// A *line* is the set of positions that differ in one pile, so the options q of p are the earlier
// positions on the lines through p, and each line need only keep its running minimum.
import { stonesIn } from "../position.js";
import { BLOCK_BITS, Blocks } from "./blocks.js";
import { advance, type Bounds, Ranking } from "./box.js";
import { CELLS, Cell, lower, UNSEEN } from "./lines.js";
import { minSlopes, WIDTH, type Word } from "./words.js";

/** Receives the word of f for every position of the box, in lexicographic order. */
export type Recorder = (start: number, slopes: number) => void;

/** In shorter rows too few blocks are quiet to repay their upkeep. */
const LONG_ROW = 96;

/** The sweep of the box under two or more ascending piles. Its tables serve one strip after another. */
export class Sweep {
  /** A line is named by the piles that it holds fixed. */
  readonly lineRanking: Ranking;
  /** After `run`, the minimum of h over each whole line of the box. */
  readonly table: Int32Array;
  private readonly piles: Bounds;
  private readonly blocks: Blocks | undefined;

  // A *row* fixes all piles but the largest, x. The j-th line through its position x has the rank
  // `bases[j] + x`. Line 0 is the row itself, so its base falls as x grows.
  private readonly bases: Int32Array;
  private lineCount = 0;
  private rowRank = 0;
  private rowStones = 0;

  constructor(piles: Bounds, withBlocks: boolean = piles[piles.length - 1] >= LONG_ROW) {
    this.piles = piles;
    this.lineRanking = new Ranking(piles.slice(1));
    this.table = new Int32Array(this.lineRanking.size * CELLS);
    this.blocks = withBlocks ? new Blocks(piles.slice(1)) : undefined;
    this.bases = new Int32Array(piles.length);
  }

  /** The word of f, for the top of the box, over the strip that starts at N = `first`. */
  run(first: number, record?: Recorder): Word {
    const { piles, table, blocks, lineRanking } = this;
    const top = piles[piles.length - 1];
    const lastRowStones = stonesIn(piles) - top;
    const word = { start: 0 - first, slopes: 0 }; // f(empty) = -N
    const keepLatest: Recorder = (start, slopes) => {
      word.start = start;
      word.slopes = slopes;
      record?.(start, slopes);
    };

    table.fill(UNSEEN);
    blocks?.clear();
    lower(table, 0, word.start, word.slopes);
    record?.(word.start, word.slopes);

    const row = new Int32Array(piles.length - 1);
    do {
      this.rowStones = 0;
      for (let i = 0; i < row.length; i++) this.rowStones += row[i];
      this.rowRank = lineRanking.rank(row);
      this.lineCount = lineRanking.ranksWithoutEach(row, this.bases);
      const from = Math.max(1, row[row.length - 1]);
      if (record || this.rowStones === lastRowStones) this.visit(from, top, keepLatest);
      else if (blocks) this.visitByBlocks(blocks, row, from, top);
      else this.visit(from, top, undefined);
    } while (advance(row, piles));
    return word;
  }

  private visitByBlocks(blocks: Blocks, row: Int32Array, first: number, last: number): void {
    const { table, bases, lineCount, rowRank, rowStones } = this;
    blocks.enterRow(row);
    for (let from = first, to = 0; from <= last; from = to + 1) {
      to = Math.min(last, from | ((1 << BLOCK_BITS) - 1));
      if (blocks.isQuiet(table, rowRank << 2, rowStones, from)) continue;
      const lowered = this.visit(from, to, undefined);
      for (let j = 1; j < lineCount; j++)
        if (lowered & (1 << j)) blocks.refresh(j, table, bases[j], from, to);
    }
  }

  /** Visits part of the current row. Returns a bit for each j whose lines it lowered. */
  private visit(from: number, to: number, record: Recorder | undefined): number {
    const { table, bases, lineCount, rowRank, rowStones } = this;
    const own = rowRank << 2;
    let lowered = 0;
    for (let x = from; x <= to; x++) {
      const twiceStones = (rowStones + x) << 1;
      bases[0] = rowRank - x;

      // Three heights of `least`, the minimum over the lines: its start, its end, and a bound on its peak.
      let lowest = own;
      let leastStart = table[own | Cell.Start];
      let leastEnd = table[own | Cell.End];
      let leastPeak = table[own | Cell.Peak];
      for (let j = 1; j < lineCount; j++) {
        const line = (bases[j] + x) << 2;
        if (table[line | Cell.Start] < leastStart) {
          leastStart = table[line | Cell.Start];
          lowest = line;
        }
        leastEnd = Math.min(leastEnd, table[line | Cell.End]);
        leastPeak = Math.min(leastPeak, table[line | Cell.Peak]);
      }

      // h lowers a line only where line + least > 2|p|. That needs all three of the line's heights to pass
      // their limits, which is when three differences are negative: when their AND has the sign bit.
      const startLimit = (twiceStones - WIDTH - leastEnd) | 0;
      const endLimit = (twiceStones - WIDTH - leastStart) | 0;
      const peakLimit = (twiceStones - leastPeak) | 0;
      let exposed = 0;
      for (let j = 0; j < lineCount; j++) {
        const line = (bases[j] + x) << 2;
        const room =
          (startLimit - table[line | Cell.Start]) &
          (endLimit - table[line | Cell.End]) &
          (peakLimit - table[line | Cell.Peak]);
        exposed |= (room >>> 31) << j;
      }
      if (exposed === 0 && record === undefined) continue;

      // min. If the lowest line falls all the way, nothing can pass under it.
      let leastSlopes = table[lowest | Cell.Slopes];
      for (let j = 0; j < lineCount && leastSlopes !== 0; j++) {
        const line = (bases[j] + x) << 2;
        leastSlopes = minSlopes(
          (table[line | Cell.Start] - leastStart) | 0,
          leastSlopes,
          table[line | Cell.Slopes],
        );
      }

      // negate and shift: h = 2|p| - least.
      const start = (twiceStones - leastStart) | 0;
      const slopes = ~leastSlopes;
      if (record !== undefined) record(start - rowStones - x, slopes);

      for (; exposed !== 0; exposed &= exposed - 1) {
        const j = 31 - Math.clz32(exposed & -exposed);
        if (lower(table, (bases[j] + x) << 2, start, slopes)) lowered |= 1 << j;
      }
    }
    return lowered;
  }
}
