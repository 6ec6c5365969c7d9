// The plain sweep on words, which tests nothing and so suits short rows: "The box as a tree" in docs/sweep.md.
import { stonesIn } from "../../piles/position.js";
import { cancelPairs, cancelsEveryPair } from "../closed/pairs.js";
import type { Bounds } from "./box.js";
import { FarSweep } from "./far.js";
import { lesser } from "./outlines.js";
import { MOST_LINES } from "./row.js";
import { TreeRanking } from "./tree.js";
import { minSlopes, type Word } from "./words.js";

/** In both tables, entry i has its word's start in cell 2i, and its slopes in cell 2i + 1. */
export class PlainSweep {
  private readonly bounds: Int32Array;
  /** The least h so far on each line. */
  private readonly ranking: TreeRanking;
  private readonly minima: Int32Array;
  /** The h of each position that has room for a pair. It is kept only while pairs are left out. */
  private readonly restRanking: TreeRanking;
  private readonly rests: Int32Array;
  /** The piles of the present position, and from `slot * MOST_LINES` the lines through its ancestor of `slot` piles. */
  private readonly path: Int32Array;
  private readonly lines: Int32Array;
  private leavesOutPairs = false;
  /** The h of the latest position, and so in the end that of the top. */
  private start = 0;
  private slopes = 0;

  /** @param piles Three or more, ascending, with at most one 1. */
  constructor(private readonly piles: Bounds) {
    this.bounds = Int32Array.from(piles).reverse();
    this.ranking = new TreeRanking(this.bounds.subarray(0, -1));
    this.minima = new Int32Array(2 * this.ranking.size);
    this.restRanking = new TreeRanking(this.bounds.subarray(0, -2));
    this.rests = new Int32Array(2 * this.restRanking.size);
    this.path = new Int32Array(piles.length);
    this.lines = new Int32Array((piles.length + 1) * MOST_LINES);
  }

  /** The word of f, for the top of the box, over the strip that starts at N = `from`. */
  run(from: number): Word {
    const piles = cancelPairs(this.piles, from);
    this.leavesOutPairs = cancelsEveryPair(from);
    this.bounds.fill(0).set([...piles].reverse());
    this.start = this.rests[0] = 0 - from;
    this.slopes = this.rests[1] = 0;
    this.visit(0, this.bounds[0] + 1, 0, 0, 0);
    return { start: this.start - stonesIn(piles), slopes: this.slopes };
  }

  /** f at N = -reach and at N = reach. */
  farPayoffs(reach: number): number[] {
    const far = new FarSweep(Int32Array.from(this.piles).reverse(), this.ranking, this.minima, this.lines);
    return far.run(reach).map((h) => h - stonesIn(this.piles));
  }

  /**
   * Visits the descendants of the latest position. That has `slot` piles, of which the last is `least`, and `count` lines.
   * Its children all lie on the line `own`, which starts with it. Their other lines are its own, with the new pile added.
   */
  private visit(slot: number, least: number, stones: number, own: number, count: number): void {
    const { bounds, minima, lines, leavesOutPairs, start: parentStart, slopes: parentSlopes } = this;
    const { terms, stride } = this.ranking;
    const from = slot * MOST_LINES;
    const last = lesser(leavesOutPairs ? least - 1 : least, bounds[slot]);
    const isLeaf = slot === bounds.length - 1;
    minima[own << 1] = parentStart;
    minima[(own << 1) | 1] = parentSlopes;
    for (let x = 1; x <= last; x++) {
      const term = slot > 0 ? terms[(slot - 1) * stride + x] : 0;
      let to = from + MOST_LINES;
      for (let j = from; j < from + count; j++) lines[to++] = lines[j] + term;
      if (x < least) lines[to++] = own;

      if (leavesOutPairs) this.passPairs(slot, x);
      this.evaluate(from + MOST_LINES, to, stones + x);
      if (isLeaf) continue;
      if (leavesOutPairs && slot + 2 < bounds.length) this.keepRest(slot);

      const next = own + terms[slot * stride + x];
      if (x > 1) this.visit(slot + 1, x, stones + x, next, to - from - MOST_LINES);
      else {
        // The one child of (r,1) is (r,1,1), whose h is h(r) + 2.
        minima[next << 1] = this.start;
        minima[(next << 1) | 1] = this.slopes;
        lower(minima, next, parentStart + 2, parentSlopes);
      }
    }
  }

  /** h = 2|p| - min, on the lines from `from` to before `to`. Each then becomes its minimum with h. */
  private evaluate(from: number, to: number, stones: number): void {
    const { minima, lines } = this;
    let start = minima[lines[from] << 1];
    let slopes = minima[(lines[from] << 1) | 1];
    for (let j = from + 1; j < to; j++) {
      const cell = lines[j] << 1;
      const gap = (minima[cell] - start) | 0;
      slopes = minSlopes(gap, slopes, minima[cell | 1]) | 0;
      start = (start + (gap & (gap >> 31))) | 0;
    }
    this.start = start = (2 * stones - start) | 0;
    this.slopes = slopes = ~slopes;
    for (let j = from; j < to; j++) lower(minima, lines[j], start, slopes);
  }

  /** Gives each line the positions left out just below this one. Such a position is (u,u,r), and has h(r) + 2u. */
  private passPairs(slot: number, x: number): void {
    const { minima, lines, path, rests } = this;
    path[slot] = x;
    for (let i = 0; i < slot; i++) {
      for (let j = i + 1; j <= slot && path[j] === path[j - 1] - 1; j++) {
        const rest = this.restCell(slot, i, j);
        lower(minima, lines[(slot + 1) * MOST_LINES + i], rests[rest] + 2 * path[j], rests[rest | 1]);
      }
    }
  }

  private keepRest(slot: number): void {
    const rest = this.restCell(slot, -1, -1);
    this.rests[rest] = this.start;
    this.rests[rest | 1] = this.slopes;
  }

  /** The cell in `rests` of the piles up to the slot `last`, less the i-th and the j-th. */
  private restCell(last: number, i: number, j: number): number {
    const { terms, stride } = this.restRanking;
    let rank = 0;
    for (let slot = 0, row = 0; slot <= last; slot++) {
      if (slot === i || slot === j) continue;
      rank += terms[row + this.path[slot]];
      row += stride;
    }
    return rank << 1;
  }
}

function lower(minima: Int32Array, line: number, start: number, slopes: number): void {
  const cell = line << 1;
  const gap = (start - minima[cell]) | 0;
  minima[cell | 1] = minSlopes(gap, minima[cell | 1], slopes);
  minima[cell] += gap & (gap >> 31);
}
