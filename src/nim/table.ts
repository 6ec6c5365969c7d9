import { type Family, membersOf, readFamily } from "../heaps/family.js";
import { type Position, showPosition } from "../heaps/position.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { Budget, type SweepOptions } from "./limits.js";
import { nimOptions } from "./options.js";
import { payoffFunction } from "./payoff.js";
import { type Lookup, tabulate } from "./sweep/tabulate.js";

/** A position of a family, with its payoff function. */
export interface TableEntry {
  /** The piles in descending order, zeros included. */
  readonly position: Position;
  /** The payoff function. It is built when it is first read. */
  readonly payoff: PiecewiseLinear;
}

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
  const budget = new Budget(
    () => `A table of positions up to ${showPosition(bounds.tops)}`,
    nimOptions(options),
  );
  // Up to two piles, every member has a closed form.
  const isClosed = bounds.tops.filter((top) => top > 0).length <= 2;
  const sweep = isClosed
    ? () => (position: Position) => payoffFunction(position)
    : tabulate(bounds.tops, bounds.maxStones, budget);
  let lookup: Lookup | undefined;
  return {
    *[Symbol.iterator](): Generator<TableEntry> {
      lookup ??= sweep(options?.onProgress);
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
