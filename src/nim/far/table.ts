// g at a bonus past every breakpoint, for each position of a box: "The far table" in docs/far-bonus.md.
import { stonesIn } from "../../piles/position.js";
import { type Bounds, Ranking } from "../sweep/box.js";
import { lesser } from "../sweep/outlines.js";

/** Entries have 15 bits. They are kept in 16, so that a 32-bit integer holds two, each under a guard bit. */
enum Packing {
  Bytes = 2,
  Guards = 0x80008000 | 0,
  /** Above every value of g. Its two bytes are the same. */
  Unseen = 0x7f7f,
}

export function tableBytes(entries: number): number {
  return Packing.Bytes * entries;
}

function unseenEntries(count: number): DataView {
  return new DataView(new Uint8Array(tableBytes(count)).fill(Packing.Unseen & 0xff).buffer);
}

export function entryAt(entries: DataView, index: number): number {
  return entries.getUint16(index << 1, true);
}

function setEntry(entries: DataView, index: number, value: number): void {
  entries.setUint16(index << 1, value, true);
}

/** Lowers `count` entries of `target` to those of `source`, two at a time. */
function lower(target: DataView, to: number, source: DataView, from: number, count: number): void {
  const end = (to + (count & ~1)) << 1;
  const offset = (from - to) << 1;
  for (let byte = to << 1; byte < end; byte = (byte + 4) | 0) {
    const pair = target.getInt32(byte, true);
    // A guard bit survives just where the target is no lower, and is then spread over the excess below it.
    const excess = ((pair | Packing.Guards) - source.getInt32((byte + offset) | 0, true)) | 0;
    const guards = excess & Packing.Guards;
    target.setInt32(byte, (pair - (excess & (guards - (guards >>> 15)))) | 0, true);
  }
  const last = count - 1;
  setEntry(target, to + last, lesser(entryAt(target, to + last), entryAt(source, from + last)));
}

/** The g of a position of ones. */
function onesValue(ones: number): number {
  return ones + 1;
}

/** Is told from time to time what part of some work is done, from 0 to 1. */
export type PartReport = (part: number) => void;

/** The plain sweep of the box under three or more ascending piles, at one bonus. */
export class FarTable {
  /** The bonus F, past every breakpoint. */
  readonly bonus: number;
  readonly positions: Ranking;
  /** By rank, g at F. Until a position has had its turn, the least g that is known among its options. */
  readonly values: DataView;
  /** Numbers the lines by the piles that they fix. Its slot i has the terms of slot i + 1 in `positions`. */
  private readonly lines: Ranking;
  /** The least g so far on each line. */
  private readonly minima: DataView;

  constructor(
    readonly piles: Bounds,
    private readonly report?: PartReport,
  ) {
    this.bonus = stonesIn(piles) + 1;
    this.positions = new Ranking(piles);
    this.lines = new Ranking(piles.slice(1));
    this.values = unseenEntries(this.positions.size);
    this.minima = unseenEntries(this.lines.size);
    this.visit(0, this.positions.size, 0, 0, 0, 0);
  }

  /**
   * Visits the positions whose piles before `slot` are fixed. The largest of those is `least`, and together they
   * hold `stones`. They add `rank` to the rank of a position, and `line` to that of a line which fixes them all.
   * @param ways The size of the box from `slot` on.
   */
  private visit(slot: number, ways: number, least: number, rank: number, line: number, stones: number): void {
    const { piles, values, minima } = this;
    const { terms, stride, size } = this.positions;
    const here = slot * stride;
    // The size of the box from the next slot on.
    const end = ways - terms[here + piles[slot]];
    for (let pile = least; pile <= piles[slot]; pile++) {
      // The later piles have the same terms in a position and in its line that leaves out this pile. That line is
      // taken here for the last `count` positions. In the others the next pile is equal, and its slot takes it.
      const block = rank + terms[here + pile];
      const count = pile + 1 < stride ? terms[here + pile + 1] - terms[here + pile] : 0;
      const first = end - count;
      const keeping = line + this.lines.terms[here + pile];
      if (pile > 0 && count > 0) lower(values, block + first, minima, line + first, count);
      if (slot < piles.length - 3) this.visit(slot + 1, end, pile, block, keeping, stones + pile);
      else this.visitPlane(pile, block, keeping, stones + pile);
      if (count > 0) lower(minima, line + first, values, block + first, count);
      if (slot < 2) this.report?.((block + end) / size);
    }
  }

  /** The same for the two largest piles, y ≤ x. Leaving out either gives a line of one plane. */
  private visitPlane(least: number, rank: number, plane: number, stones: number): void {
    const { piles, values, minima } = this;
    const { terms, stride } = this.positions;
    const slot = piles.length - 2;
    const highestY = piles[slot];
    const top = piles[slot + 1];
    const prize = 2 * this.bonus + 1;
    for (let y = least; y <= highestY; y++) {
      const row = (rank + terms[slot * stride + y]) | 0;
      let own = y < 2 ? onesValue(stones + y) : entryAt(minima, plane + y);
      let x = y;
      for (; x < 2; x++) setEntry(values, row + x, onesValue(stones + y + x));
      for (let total = (2 * (stones + y + x) + prize) | 0; x <= top; x++, total = (total + 2) | 0) {
        const crossing = entryAt(minima, (plane + x) | 0);
        const g = (total - lesser(lesser(entryAt(values, (row + x) | 0), crossing), own)) | 0;
        setEntry(values, (row + x) | 0, g);
        setEntry(minima, (plane + x) | 0, lesser(crossing, g));
        own = lesser(own, g);
      }
      setEntry(minima, plane + y, own);
    }
  }
}
