// The rests that play can reach, and where the numbers of each are kept on a level of the band.
import { entryOf } from "../../base/collections.js";
import { type Position, stonesIn } from "../../piles/position.js";

/** The piles q beside the two large ones, and where their numbers are kept. */
export interface Rest {
  readonly piles: Position;
  /** Its place among the rests. */
  readonly rank: number;
  readonly stones: number;
  /** The least gap d = x - y at which x is sure to be dominant. The band holds the gaps from 0 to this. */
  readonly width: number;
  /** The cell of gap 0, in a state and in k. */
  readonly cell: number;
  /** For each size of pile in q, the cell of gap 0 in the line along which that pile varies. */
  readonly lines: readonly number[];
}

export interface BandLayout {
  /** In an order that puts every rest after its options. So the rest that was asked for comes last. */
  readonly rests: readonly Rest[];
  /** How many numbers a state holds, and how many the lines hold. */
  readonly size: number;
  readonly lineSize: number;
}

/** Lays out the rests under the ascending piles `top`. */
export function layOutRests(top: Position): BandLayout {
  let tuples: Position[] = [[]];
  for (const bound of top) {
    tuples = tuples.flatMap((piles) => {
      const least = piles.at(-1) ?? 0;
      return Array.from({ length: bound - least + 1 }, (_, i) => [...piles, least + i]);
    });
  }
  const starts = new Map<string, number>();
  const lineLength = stonesIn(top) + 4;
  const lineOf = (others: Position): number => entryOf(starts, others.join(), () => starts.size * lineLength);
  let size = 0;
  const rests = tuples.map((piles, rank) => {
    const stones = stonesIn(piles);
    const cell = size;
    const lines = new Set(piles.map((_, i) => lineOf(piles.filter((_, j) => j !== i))));
    size += stones + 3;
    return { piles, rank, stones, width: stones + 2, cell, lines: [...lines] };
  });
  return { rests, size, lineSize: starts.size * lineLength };
}
