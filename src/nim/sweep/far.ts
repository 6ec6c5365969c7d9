// The walk of plain.ts on two integers, which gives both straight ends of a function: "Where to stop" in docs/sweep.md.
import { lesser } from "./outlines.js";
import { MOST_LINES } from "./row.js";
import type { TreeRanking } from "./tree.js";

/** A *pair* holds h + R at N = -R in its high half and at N = R in its low half. Each is from 0 to 4R, under 2^14. */
enum Halves {
  Ones = 0x00010001,
  Guards = 0x40004000,
}

/** The most stones for which the pairs fit, with R = |p| + 3. */
export const MOST_STONES: number = 2 ** 12 - 4;

/** The minimum in each half. A guard bit survives the subtraction just where a ≥ b, and is then spread downwards. */
function lesserPair(a: number, b: number): number {
  const guards = ((a | Halves.Guards) - b) & Halves.Guards;
  return a ^ ((a ^ b) & (guards - (guards >> 14)));
}

export class FarSweep {
  /** The pair of the latest position, and so in the end that of the top. */
  private top = 0;

  /** It borrows the tables of a `PlainSweep`. */
  constructor(
    private readonly bounds: Int32Array,
    private readonly ranking: TreeRanking,
    private readonly minima: Int32Array,
    private readonly lines: Int32Array,
  ) {}

  /** h at N = -reach and at N = reach. */
  run(reach: number): number[] {
    this.visit(0, this.bounds[0] + 1, 2 * reach * Halves.Ones, 0, 0, (2 * reach) << 16);
    return [(this.top >> 16) - reach, (this.top & 0xffff) - reach];
  }

  /** `parent` is the pair of the position whose descendants are visited, and `twice` has its 2|p| + 2R in both halves. */
  private visit(
    slot: number,
    least: number,
    twice: number,
    own: number,
    count: number,
    parent: number,
  ): void {
    const { bounds, minima, lines } = this;
    const { terms, stride } = this.ranking;
    const from = slot * MOST_LINES;
    const last = lesser(least, bounds[slot]);
    const isLeaf = slot === bounds.length - 1;
    const row = slot > 0 ? (slot - 1) * stride : 0;
    let ownMinimum = parent;
    let h = 0;
    for (let x = 1; x <= last; x++) {
      const term = terms[row + x];
      const to = x < least ? from + count : from + count - 1;
      let minimum = ownMinimum;
      for (let j = from; j < to; j++) minimum = lesserPair(minimum, minima[lines[j] + term]);
      twice = (twice + 2 * Halves.Ones) | 0;
      h = (twice - minimum) | 0;
      ownMinimum = lesserPair(ownMinimum, h);
      for (let j = from; j < to; j++) {
        const line = lines[j] + term;
        minima[line] = lesserPair(minima[line], h);
      }
      this.top = h;
      if (isLeaf) continue;

      const next = own + terms[slot * stride + x];
      if (x === 1) {
        minima[next] = lesserPair(h, parent + 2 * Halves.Ones);
        continue;
      }
      for (let j = from; j < to; j++) lines[j + MOST_LINES] = lines[j] + term;
      lines[to + MOST_LINES] = own;
      this.visit(slot + 1, x, twice, next, to - from + 1, h);
    }
    minima[own] = ownMinimum;
  }
}
