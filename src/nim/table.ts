import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { type Family, membersOf, readFamily } from "./family.js";
import { Budget, type SweepOptions } from "./limits.js";
import { payoffFunction } from "./payoff.js";
import { type Position, showPosition, stonesIn } from "./position.js";
import { type Bounds, boxSize, Ranking } from "./sweep/box.js";
import { require32Bits, requireSweep, sweepBytes } from "./sweep/cost.js";
import { joinStrips, stripCount, stripStart } from "./sweep/strips.js";
import { Sweep } from "./sweep/sweep.js";

/** A position of a family, with its payoff function. */
export interface TableEntry {
  /** The piles in descending order, zeros included. */
  readonly position: Position;
  /** The payoff function. It is built when it is first read. */
  readonly payoff: PiecewiseLinear;
}

type Lookup = (position: Position) => PiecewiseLinear;

/**
 * Every position of a family, in lexicographic order, from one shared sweep.
 *
 * The sweep runs when the first entry is asked for. The table then keeps 4 bytes a position for every
 * 16 stones of its largest position, and can be iterated again at no further cost.
 *
 * @example
 * ```ts
 * for (const { position, payoff } of payoffTable({ piles: 3, maxPile: 20 })) {}
 * ```
 * @throws `INVALID_OPTION` or a {@link LimitError}, at the call.
 */
export function payoffTable(family: Family, options?: SweepOptions): Iterable<TableEntry> {
  const bounds = readFamily(family);
  const budget = new Budget(() => `A table of positions up to ${showPosition(bounds.tops)}`, options);
  const box = bounds.tops.filter((top) => top > 0).reverse();
  const strips = stripCount(Math.min(stonesIn(box), bounds.maxStones));

  // Up to two piles, every member has a closed form.
  let lookup: Lookup | undefined = box.length <= 2 ? (position) => payoffFunction(position) : undefined;
  if (!lookup) {
    requireSweep(box, strips, budget);
    budget.requireMemory(sweepBytes(box) + 4 * boxSize(box) * (strips + 1), "its slope words");
    require32Bits(boxSize(box) * strips < 2 ** 31, "a table of 2^31 words");
  }
  return {
    *[Symbol.iterator](): Generator<TableEntry> {
      lookup ??= sweepAll(box, strips, options?.onProgress);
      for (const position of membersOf(bounds)) yield lazyEntry(Object.freeze(position), lookup);
    },
  };
}

function lazyEntry(position: Position, lookup: Lookup): TableEntry {
  let payoff: PiecewiseLinear | undefined;
  return {
    position,
    get payoff(): PiecewiseLinear {
      payoff ??= lookup(position);
      return payoff;
    },
  };
}

function sweepAll(box: Bounds, strips: number, onProgress: SweepOptions["onProgress"]): Lookup {
  const sweep = new Sweep(box, false);
  const ranking = new Ranking(box);
  const starts = new Int32Array(ranking.size);
  const slopesByRank = new Int32Array(ranking.size * strips);
  onProgress?.({ done: 0, total: strips });
  for (let strip = 0; strip < strips; strip++) {
    let rank = 0;
    sweep.runAll(stripStart(strip, strips), ({ start, slopes }) => {
      if (strip === 0) starts[rank] = start;
      slopesByRank[rank++ * strips + strip] = slopes;
    });
    onProgress?.({ done: strip + 1, total: strips });
  }
  return (position) => {
    const rank = ranking.rank(position.slice(0, box.length).reverse());
    return joinStrips(starts[rank], slopesByRank.subarray(rank * strips, (rank + 1) * strips));
  };
}
