import { invalidPosition, LimitError } from "../errors.js";
import {
  countMembers,
  type Family,
  type FamilyBounds,
  isMember,
  membersOf,
  readFamily,
} from "../heaps/family.js";
import {
  type Position,
  pilesKey,
  readPosition,
  showPosition,
  sortedPiles,
  stonesIn,
} from "../heaps/position.js";
import { isIterable } from "../options.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { Budget, type SweepOptions } from "./limits.js";
import { nimOptions } from "./options.js";
import { payoffFunction } from "./payoff.js";
import { SharedSweeps } from "./shared-sweeps.js";
import { type Lookup, tabulate } from "./sweep/tabulate.js";

/** A position of a table, with its payoff function. */
export interface TableEntry {
  /** The piles, zeros included: a family's in descending order, and a list's as they were given. */
  readonly position: Position;
  /** The payoff function. It is built when it is first read. */
  readonly payoff: PiecewiseLinear;
}

/** The payoff functions of a family or a list. It can be iterated again at no further sweep. */
export interface PayoffTable extends Iterable<TableEntry> {
  /** Whether the table holds a position. Neither the order of its piles nor empty ones matter. */
  has(position: Position): boolean;
  /**
   * The payoff function of a position that the table holds.
   * @throws `INVALID_POSITION` for any other.
   */
  payoff(position: Position): PiecewiseLinear;
}

/** The most members of a slice that are planned as a list. */
const MOST_LISTED = 2 ** 18;

/**
 * Every position of a family in lexicographic order, or of a list in its own, from one shared sweep.
 * The sweep runs when it is first needed. In a list, positions that are cheaper alone are taken alone.
 *
 * @example
 * ```ts
 * for (const { position, payoff } of payoffTable({ piles: 3, maxPile: 20 })) {}
 * ```
 * @throws `INVALID_OPTION`, `INVALID_POSITION` or a {@link LimitError}, at the call.
 */
export function payoffTable(family: Family | Iterable<Position>, options?: SweepOptions): PayoffTable {
  if (isIterable<Position>(family)) return listTable(Array.from(family, readPosition), options);
  const bounds = readFamily(family);
  try {
    return familyTable(bounds, options);
  } catch (error) {
    // A thin slice, such as one beside a huge pile, may be easy where all that lies below it is not.
    const isSlice = [...bounds.beside, ...bounds.sorted.lows].some((pile) => pile > 0);
    if (!(error instanceof LimitError && isSlice) || countMembers(bounds, MOST_LISTED) > MOST_LISTED)
      throw error;
    return listTable([...membersOf(bounds)], options);
  }
}

function familyTable(bounds: FamilyBounds, options: SweepOptions | undefined): PayoffTable {
  const { sorted, beside } = bounds;
  const top = [...sorted.tops, ...beside];
  const budget = new Budget(() => `A table of positions up to ${showPosition(top)}`, nimOptions(options));
  // Up to two piles, every member has a closed form.
  const sweep =
    sortedPiles(top).length <= 2
      ? () => (position: Position) => payoffFunction(position)
      : tabulate(top, sorted.maxStones + stonesIn(beside), budget);
  let lookup: Lookup | undefined;
  return tableOf(
    () => membersOf(bounds),
    (position) => isMember(position, bounds),
    () => {
      lookup ??= sweep(options?.onProgress);
      return lookup;
    },
  );
}

function listTable(positions: readonly Position[], options: SweepOptions | undefined): PayoffTable {
  const sweeps = new SharedSweeps(positions, options);
  new Budget(() => `A table of ${positions.length} positions`, options).requireWork(sweeps.work);
  let keys: Set<string> | undefined;
  return tableOf(
    () => positions,
    (position) => {
      keys ??= new Set(positions.map(pilesKey));
      return keys.has(pilesKey(position));
    },
    () => (position) => sweeps.payoff(position),
  );
}

function tableOf(
  members: () => Iterable<Position>,
  holds: (position: Position) => boolean,
  swept: () => Lookup,
): PayoffTable {
  const has = (position: Position): boolean => holds(readPosition(position));
  return {
    *[Symbol.iterator](): Generator<TableEntry> {
      const lookup = swept();
      for (const position of members()) yield lazyEntry(Object.freeze(position), lookup);
    },
    has,
    payoff(position) {
      if (has(position)) return swept()(position);
      throw invalidPosition(`The table does not hold ${showPosition(position)}.`);
    },
  };
}

/** A position whose payoff is found only if it is read. */
export function lazyEntry<P>(
  position: P,
  lookup: (position: P) => PiecewiseLinear,
): { readonly position: P; readonly payoff: PiecewiseLinear } {
  let payoff: PiecewiseLinear | undefined;
  return {
    position,
    get payoff(): PiecewiseLinear {
      payoff ??= lookup(position);
      return payoff;
    },
  };
}
