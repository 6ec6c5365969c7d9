// g at a bonus past every breakpoint, for each position of a box: "The table" in docs/proofs/far-bonus.md.
import { stonesIn } from "../../piles/position.js";
import { type Bounds, Ranking } from "../sweep/box.js";
import { lesser } from "../sweep/outlines.js";
import { Entries } from "./entries.js";

/** Is told from time to time what part of some work is done, from 0 to 1. */
export type PartReport = (part: number) => void;

/** The g of a position of ones. */
function onesValue(ones: number): number {
  return ones + 1;
}

/** The plain sweep of the box under three or more ascending piles, at one bonus. */
export class FarTable {
  /** The bonus F. */
  readonly bonus: number;
  readonly positions: Ranking;
  /**
   * First g at F for each position, by its rank. Until a position's turn, its entry is the least g known among its
   * options. Then for each line, the least g on it so far.
   */
  readonly entries: Entries;
  /** Numbers the lines by the piles that they fix. Its slot i has the terms of slot i + 1 in `positions`. */
  private readonly lines: Ranking;

  constructor(
    readonly piles: Bounds,
    private readonly report?: PartReport,
  ) {
    this.bonus = stonesIn(piles) + 1;
    this.positions = new Ranking(piles);
    this.lines = new Ranking(piles.slice(1));
    const { size } = this.positions;
    this.entries = new Entries(size + this.lines.size);
    this.visit(0, size, 0, 0, size, 0);
  }

  /**
   * Visits the positions whose piles before `slot` are fixed. The largest of those is `least`, and together they
   * hold `stones`. They add `rank` to the entry of a position, and `line` to that of a line which fixes them all.
   * @param ways The size of the box from `slot` on.
   */
  private visit(slot: number, ways: number, least: number, rank: number, line: number, stones: number): void {
    const { piles, entries } = this;
    const { terms, stride, size } = this.positions;
    const row = slot * stride;
    const laterWays = ways - terms[row + piles[slot]];
    for (let pile = least; pile <= piles[slot]; pile++) {
      // The later piles have the same terms in a position and in its line that leaves out this pile. That line is
      // taken here for the last `count` positions. In the others the next pile is equal, and its slot takes it.
      const count = pile + 1 < stride ? terms[row + pile + 1] - terms[row + pile] : 0;
      const block = rank + terms[row + pile];
      const firstPosition = block + laterWays - count;
      const firstLine = line + laterWays - count;
      if (count > 0 && pile > 0) {
        if (stones === 0) entries.copy(firstPosition, firstLine, count);
        else entries.lower(firstPosition, firstLine, count);
      }

      const withPile = line + this.lines.terms[row + pile];
      if (slot < piles.length - 3) this.visit(slot + 1, laterWays, pile, block, withPile, stones + pile);
      else this.visitPlane(pile, block, withPile, stones + pile);

      if (pile === 0) entries.copy(firstLine, firstPosition, count);
      else if (count > 0) entries.lower(firstLine, firstPosition, count);
      if (slot < 2) this.report?.((block + laterWays) / size);
    }
  }

  /** The same for the two largest piles, y ≤ x. To leave out either gives a line of one plane. */
  private visitPlane(least: number, rank: number, plane: number, stones: number): void {
    const { values } = this.entries;
    const { terms, stride } = this.positions;
    const slot = this.piles.length - 2;
    const highestY = this.piles[slot];
    const top = this.piles[slot + 1];
    const prize = 2 * this.bonus + 1;
    for (let y = least; y <= highestY; y++) {
      const row = (rank + terms[slot * stride + y]) | 0;
      let own = y < 2 ? onesValue(stones + y) : values[plane + y];
      let x = y;
      for (; x < 2; x++) values[row + x] = onesValue(stones + y + x);
      for (let total = (2 * (stones + y + x) + prize) | 0; x <= top; x++, total = (total + 2) | 0) {
        const crossing = values[(plane + x) | 0];
        const others = values[(row + x) | 0];
        const g = (total - lesser(lesser(others, crossing), own)) | 0;
        values[(row + x) | 0] = g;
        values[(plane + x) | 0] = lesser(crossing, g);
        own = lesser(own, g);
      }
      values[plane + y] = own;
    }
  }
}
