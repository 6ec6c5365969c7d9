// The test for a quiet position, on many positions at once: "Quiet stretches" in docs/sweep.md.
import { type Lines, UNSEEN } from "./lines.js";
import { lesser, peakOf } from "./outlines.js";
import { bases, MOST_LINES, planes, type Row } from "./row.js";

enum Block {
  Bits = 3,
  Mask = 7,
}

const UNKNOWN: number = UNSEEN + 1;

/** For each plane of the row, its block with x = 0. */
const blockBases: Int32Array = new Int32Array(MOST_LINES);

/**
 * Upper bounds on K: one for each plane, and one for each *block* of eight values of x in it. Lines only fall,
 * so a bound that is out of date is still a bound.
 */
export class Peaks {
  private readonly lines: Lines;
  private readonly top: number;
  private readonly ofPlanes: Int32Array;
  private readonly ofBlocks: Int32Array;

  constructor(lines: Lines, top: number) {
    this.lines = lines;
    this.top = top;
    this.ofPlanes = new Int32Array(lines.planes.size);
    // Two blocks more for each plane keep those of different planes apart.
    this.ofBlocks = new Int32Array((lines.cells.length >> (1 + Block.Bits)) + 2 * lines.planes.size);
  }

  clear(): void {
    this.ofPlanes.fill(UNKNOWN);
    this.ofBlocks.fill(UNKNOWN);
  }

  /** Whether its own line shows that a whole row is quiet. Its `planes` and `bases` are set. */
  isQuiet(lineCount: number, s: number, y: number): boolean {
    const { cells, tail } = this.lines;
    const own = peakOf(cells[lesser(bases[lineCount - 1] + y, tail[planes[lineCount - 1]]) << 1]);
    let highest = own;
    for (let j = 1; j < lineCount; j++) highest = Math.max(highest, this.ofPlanes[planes[j]]);
    return own + highest <= 2 * (s - y);
  }

  /** Does what `row.visit` does, but passes over the quiet blocks. */
  visit(row: Row, from: number, to: number): void {
    const { ofBlocks } = this;
    const { cells } = this.lines;
    const { lineCount, s, y, own } = row;
    for (let j = 1; j < lineCount; j++) blockBases[j] = (bases[j] >> Block.Bits) + 2 * planes[j];
    for (let block = from >> Block.Bits; block <= to >> Block.Bits; block++) {
      let lowest = ofBlocks[blockBases[1] + block];
      let highest = lowest;
      for (let j = 2; j < lineCount; j++) {
        const peak = ofBlocks[blockBases[j] + block];
        lowest = lesser(lowest, peak);
        highest = ~lesser(~highest, ~peak);
      }
      const x = block << Block.Bits;
      const ownPeak = peakOf(cells[own << 1]) + 2 * (y - x);
      const ownSum = ownPeak + lesser(ownPeak, lowest);
      const crossingSum = highest + lesser(ownPeak, lowest + 2 * Block.Mask);
      if (ownSum <= 2 * (s - x) && crossingSum <= 2 * (s - x)) continue;

      const first = Math.max(x, from);
      const lowered = row.visit(first, Math.min(x + Block.Mask, to));
      const last = Math.min(x + Block.Mask, to + 1, this.top);
      for (let j = 1; j < lineCount; j++) {
        if ((lowered >> j) & 1 || ofBlocks[blockBases[j] + block] === UNKNOWN)
          ofBlocks[blockBases[j] + block] = this.highest(bases[j] + first, bases[j] + last);
      }
    }
  }

  /** Renews the bounds of the row's planes. */
  renew({ lineCount, y }: Row): void {
    for (let j = 1; j < lineCount; j++) {
      const entry = bases[j] + y;
      this.ofPlanes[planes[j]] = this.highest(entry, this.lines.tail[planes[j]]);
    }
  }

  private highest(first: number, last: number): number {
    const { cells } = this.lines;
    let highest = cells[first << 1];
    for (let entry = first + 1; entry <= last; entry++) highest = ~lesser(~highest, ~cells[entry << 1]);
    return peakOf(highest);
  }
}
