// Carries small positions from one strip to those beyond it: "Settled positions" in docs/sweep.md.
import { CELLS, Cell, clearLines, setLine, UNSEEN } from "./lines.js";
import { endOf, startOf } from "./outlines.js";
import { WIDTH } from "./words.js";

/** The minimum of h on each line, over the positions with at most `stones` stones, where |N| ≥ stones. */
interface Snapshot {
  stones: number;
  /** There a minimum is c - N or c + N with c even, which is kept as c or c + 1. With no position, -1. */
  readonly tails: Int32Array;
}

/** The most snapshots that one side keeps: a leap that finds a bend must be able to come back. */
export const SNAPSHOTS = 2;

/** The settled positions for the strips on one side of N = 0. */
export class Settled {
  private readonly table: Int32Array;
  private readonly side: 1 | -1;
  private readonly snapshots: Snapshot[] = [];
  private restored: Snapshot | undefined;

  constructor(table: Int32Array, side: 1 | -1) {
    this.table = table;
    this.side = side;
  }

  /** The most stones that a position may have, if it is to be straight from the strip's last step outwards. */
  limit(first: number): number {
    return (this.side > 0 ? first + WIDTH : -first) - 1;
  }

  /** Fills the table as if all positions up to some number of stones had been visited. Returns that number. */
  restore(first: number): number {
    const { table } = this;
    const innerEdge = this.limit(first) + 1 - WIDTH;
    const [snapshot] = this.snapshots
      .filter(({ stones }) => stones <= innerEdge)
      .sort((a, b) => b.stones - a.stones);
    this.restored = snapshot;
    if (!snapshot) {
      clearLines(table, first);
      return 0;
    }
    for (let line = 0; line < table.length; line += CELLS) {
      const tail = snapshot.tails[line >> 1];
      if (tail < 0) setLine(table, line, UNSEEN, 0);
      else if (tail & 1) setLine(table, line, tail - 1 + first, -1);
      else setLine(table, line, tail - first, 0);
    }
    return snapshot.stones;
  }

  /** Keeps the table, in which just the positions with at most `stones` ≤ `limit(first)` have been visited. */
  save(first: number, stones: number): void {
    const { table, side, snapshots } = this;
    if (snapshots.length < SNAPSHOTS)
      snapshots.unshift({ stones, tails: new Int32Array(table.length / CELLS) });
    const snapshot = snapshots[snapshots[0] === this.restored ? 1 : 0];
    snapshot.stones = stones;
    const [edge, lastStep] = side > 0 ? [first + WIDTH, WIDTH - 1] : [first, 0];
    for (let line = 0; line < table.length; line += CELLS) {
      const height = side > 0 ? endOf(table[line]) : startOf(table[line]);
      const isRising = (table[line | Cell.Slopes] >>> lastStep) & 1;
      const tail = isRising ? height - edge + 1 : height + edge;
      snapshot.tails[line >> 1] = height < UNSEEN - WIDTH ? tail : -1;
    }
  }
}
