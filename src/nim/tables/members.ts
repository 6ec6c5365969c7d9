// The positions of a table, and the lines through them: "Tables" in docs/proofs/sweep.md.
import type { Position } from "../../piles/position.js";
import { MOST_LINES } from "../sweep/row.js";

/** The first few piles of the position that the walk has reached. */
interface Prefix {
  /** The last of them, and how large it can grow. */
  pile: number;
  most: number;
  /** The line that fixes them all. */
  line: number;
  /** The `count` lines that fix all but one of them. */
  readonly lines: Int32Array;
  count: number;
}

/**
 * Walks the positions under descending `tops` with at most `maxStones` stones, in lexicographic order.
 *
 * A line is named by the piles that it holds fixed, which are themselves a position with a pile to spare.
 * Those positions form a tree: the children of one add a last pile of 1, 2 and so on, and have consecutive numbers.
 */
export class Members {
  /** For each line, the number just before its first child's. */
  private readonly children: Int32Array;
  /** For each line, the place of its fixed piles in the walk. */
  private readonly places: Int32Array;
  private readonly levels: Prefix[];

  /** There must be at most `lineCount` lines. */
  constructor(
    private readonly tops: Position,
    private readonly maxStones: number,
    lineCount: number,
  ) {
    this.children = new Int32Array(lineCount);
    this.places = new Int32Array(lineCount);
    this.levels = [0, ...tops].map(() => ({
      pile: 0,
      most: 0,
      line: 0,
      lines: new Int32Array(MOST_LINES),
      count: 0,
    }));
  }

  /** Calls `visit` for each position but the empty one, whose one line is 0, with the lines through it. */
  walk(visit: (stones: number, lines: Int32Array, count: number) => void): void {
    const { tops, maxStones, children, places, levels } = this;
    levels[1].pile = 0;
    levels[1].most = Math.min(tops[0], maxStones);
    let numbered = levels[1].most;
    for (let depth = 1, stones = 0, place = 1; depth > 0; ) {
      const parent = levels[depth - 1];
      const level = levels[depth];
      if (level.pile === level.most) {
        stones -= level.pile;
        depth--;
        continue;
      }
      const pile = ++level.pile;
      stones++;

      // To leave out an earlier pile is to add this one to a line of the parent.
      const { lines } = level;
      for (let j = 0; j < parent.count; j++) lines[j] = children[parent.lines[j]] + pile;
      level.count = parent.count;
      if (pile !== parent.pile) lines[level.count++] = parent.line;
      if (depth === tops.length) {
        visit(stones, lines, level.count);
        place++;
        continue;
      }

      // With a pile to spare, the position also lies on the line that fixes all its piles.
      level.line = children[parent.line] + pile;
      places[level.line] = place++;
      lines[level.count] = level.line;
      visit(stones, lines, level.count + 1);
      const child = levels[++depth];
      child.pile = 0;
      child.most = Math.min(tops[depth - 1], pile, maxStones - stones);
      children[level.line] = numbered;
      if (depth < tops.length) numbered += child.most;
    }
  }

  /** After a walk, the place in it of descending piles with no zeros. The empty position has place 0. */
  placeOf(piles: Position): number {
    const last = this.tops.length - 1;
    let line = 0;
    for (let i = 0; i < Math.min(last, piles.length); i++) line = this.children[line] + piles[i];
    return this.places[line] + (piles[last] ?? 0);
  }
}
