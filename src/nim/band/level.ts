// One level of the band recurrence: "The band recurrence" in docs/proofs/huge-piles.md.
import { type Position, pilesKey } from "../../piles/position.js";
import { AffineCodes } from "./codes.js";
import { layOutRests, type Rest } from "./rests.js";

/**
 * The positions (x, y, q) of one level y, for each gap d = x - y and every rest q that play can reach from a
 * given one. It holds k = h - 2x, where h(p) = |p| + f(p).
 */
export class Level {
  /** In an order that puts every rest after its options. */
  readonly rests: readonly Rest[];
  /** The state: the least k(y + d, w, q) over w < y. */
  readonly columns: Float64Array;
  /** After a step, k(y + d, y, q) on the level that was left. */
  readonly k: Float64Array;
  /** The codes of level 0, among which is N. */
  readonly firstCodes = new AffineCodes();
  private readonly bonus: number;
  /** The least k so far on each line of rests. */
  private readonly lines: Float64Array;
  private readonly restByKey: Map<string, Rest>;

  /** Level 0, for the rests under `top`, at a bonus in quarters. */
  constructor(top: Position, bonus: bigint) {
    this.bonus = this.firstCodes.encode(bonus, 0);
    const { rests, size, lineSize } = layOutRests(top);
    this.rests = rests;
    this.restByKey = new Map(rests.map((rest) => [pilesKey(rest.piles), rest]));
    this.columns = new Float64Array(size).fill(Infinity);
    this.k = new Float64Array(size);
    this.lines = new Float64Array(lineSize);
  }

  /** The rest with these piles, in any order, if play can reach it. */
  find(piles: Position): Rest | undefined {
    return this.restByKey.get(pilesKey(piles));
  }

  /** Finds k on this level, and turns the state into that of the next. Returns whether the state changed. */
  step(codes: AffineCodes): boolean {
    this.lines.fill(Infinity);
    let changed = false;
    for (const rest of this.rests) changed = this.visit(rest, codes) || changed;
    return changed;
  }

  /** h(p) = 2|p| - the least h of an option, which lowers x, or y, or a pile of the rest. */
  private visit({ stones, width, cell, lines: through }: Rest, codes: AffineCodes): boolean {
    const { columns, k, lines } = this;
    let tail = findTail(columns, cell, width, 1);
    for (let i = 0; i < through.length; i++) tail = findTail(lines, through[i], width, tail);

    let changed = false;
    // The least h - 2y by lowering x. To lower it below y is to lower a pile of (y, y, q).
    let row = columns[cell];
    let d = 0;
    for (; ; d++) {
      const column = columns[cell + d];
      let across = column;
      for (let i = 0; i < through.length; i++) across = codes.min(across, lines[through[i] + d]);
      const least = codes.min(row, across + 2 * d);
      const value = least === Infinity ? -this.bonus : 2 * stones - least;
      k[cell + d] = value;
      for (let i = 0; i < through.length; i++)
        lines[through[i] + d] = codes.min(lines[through[i] + d], value);
      if (d > 0) {
        // On the next level this x has a gap of one less.
        const next = codes.min(column, value);
        if (next !== columns[cell + d - 1]) changed = true;
        columns[cell + d - 1] = next;
      }
      row = codes.min(row, value + 2 * d);
      // From here on the other options only grow and the row stays, so k stays too.
      if (d === width || (d >= tail && least === row)) break;
    }
    if (columns[cell + width] !== columns[cell + d - 1]) changed = true;
    extend(columns, cell + d - 1, cell + width);
    extend(k, cell + d, cell + width);
    // The next rest of a line is wider by one.
    for (let i = 0; i < through.length; i++) extend(lines, through[i] + d, through[i] + width + 1);
    return changed;
  }
}

/** The least gap, not below `least`, from which the numbers of a row are all the same up to its width. */
function findTail(table: Float64Array, cell: number, width: number, least: number): number {
  const last = table[cell + width];
  let d = width;
  while (d > least && table[cell + d - 1] === last) d--;
  return d;
}

/** Copies one cell to all those after it, up to `last`. */
function extend(table: Float64Array, cell: number, last: number): void {
  const value = table[cell];
  for (let at = cell + 1; at <= last; at++) table[at] = value;
}
