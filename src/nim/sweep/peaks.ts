// The test for a quiet position, on many positions at once: "Quiet stretches" in docs/proofs/sweep.md.
import { type LineMinima, UNSEEN } from "./line-minima.js";
import { greater, lesser, peakOf } from "./outlines.js";
import { MOST_LINES, type Row, type RowFilter } from "./row.js";

enum PeakBlock {
  Bits = 3,
  Mask = 7,
  /** A row shorter than this is quicker without blocks. */
  LeastRow = 24,
}

const UNKNOWN: number = UNSEEN + 1;

/**
 * Upper bounds on K: one for each plane, and one for each *block* of eight values of x in it. Lines only fall,
 * so a bound that is out of date is still a bound.
 */
export class Peaks implements RowFilter {
  private readonly ofPlanes: Int32Array;
  private readonly ofBlocks: Int32Array;
  /** For each plane of the row, its block with x = 0. */
  private readonly blockBases = new Int32Array(MOST_LINES);

  constructor(
    private readonly lines: LineMinima,
    private readonly top: number,
  ) {
    this.ofPlanes = new Int32Array(lines.planes.size);
    // Two blocks more for each plane keep those of different planes apart.
    this.ofBlocks = new Int32Array((lines.cells.length >> (1 + PeakBlock.Bits)) + 2 * lines.planes.size);
  }

  clear(): void {
    this.ofPlanes.fill(UNKNOWN);
    this.ofBlocks.fill(UNKNOWN);
  }

  /** Whether its own line shows that the whole row is quiet. It need not have been entered. */
  isQuiet({ planes, lineCount, own, s, y }: Row): boolean {
    const { cells, tail } = this.lines;
    const ownPeak = peakOf(cells[lesser(own, tail[planes[lineCount - 1]]) << 1]);
    let highest = ownPeak;
    for (let j = 1; j < lineCount; j++) highest = greater(highest, this.ofPlanes[planes[j]]);
    return ownPeak + highest <= 2 * (s - y);
  }

  /** Does what `row.visit` does for a whole row, but passes over the quiet blocks before its tails. */
  visit(row: Row, from: number, last: number): number {
    const to = Math.min(row.tails - 1, last);
    if (to - from < PeakBlock.LeastRow) return row.visit(from, last);
    const { ofBlocks, blockBases } = this;
    const { cells } = this.lines;
    const { planes, bases, lineCount, s, y, own } = row;
    for (let j = 1; j < lineCount; j++) blockBases[j] = (bases[j] >> PeakBlock.Bits) + 2 * planes[j];

    let lowered = 0;
    for (let block = from >> PeakBlock.Bits; block <= to >> PeakBlock.Bits; block++) {
      let lowest = ofBlocks[blockBases[1] + block];
      let highest = lowest;
      for (let j = 2; j < lineCount; j++) {
        lowest = lesser(lowest, ofBlocks[blockBases[j] + block]);
        highest = greater(highest, ofBlocks[blockBases[j] + block]);
      }
      // A sum with the own line is worst at the block's first x, and one of two crossing lines at its last.
      const x = block << PeakBlock.Bits;
      const ownPeak = peakOf(cells[own << 1]) + 2 * (y - x);
      const forOwn = ownPeak + lesser(ownPeak, lowest);
      const forCrossing = highest + lesser(ownPeak, lowest + 2 * PeakBlock.Mask);
      if (greater(forOwn, forCrossing) <= 2 * (s - x)) continue;

      const first = greater(x, from);
      const fallen = row.visit(first, lesser(x + PeakBlock.Mask, to));
      const end = lesser(lesser(x + PeakBlock.Mask, row.tails), this.top);
      for (let j = 1; j < lineCount; j++) {
        if ((fallen >> j) & 1 || ofBlocks[blockBases[j] + block] === UNKNOWN)
          ofBlocks[blockBases[j] + block] = this.highest(bases[j] + first, bases[j] + end);
      }
      lowered |= fallen;
    }
    return lowered | row.visit(to + 1, last);
  }

  /** Renews the bounds of the row's planes. */
  renew({ planes, bases, lineCount, y }: Row): void {
    for (let j = 1; j < lineCount; j++) {
      const entry = bases[j] + y;
      this.ofPlanes[planes[j]] = this.highest(entry, this.lines.tail[planes[j]]);
    }
  }

  private highest(first: number, last: number): number {
    const { cells } = this.lines;
    let highest = cells[first << 1];
    for (let entry = first + 1; entry <= last; entry++) highest = greater(highest, cells[entry << 1]);
    return peakOf(highest);
  }
}
