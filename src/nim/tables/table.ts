import { invalidPosition, LimitError } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import { Meter } from "../../base/meter.js";
import { isIterable, type OptionsOrIndex, readOptions, unlessMapped } from "../../base/options.js";
import { type Fraction, NODE_INSPECT } from "../../piecewise/fraction.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import {
  countMembers,
  type Family,
  type FamilyBounds,
  isMember,
  listFamily,
  readFamily,
} from "../../piles/family.js";
import {
  type Position,
  pilesKey,
  readPosition,
  showPosition,
  sortedPiles,
  stonesIn,
} from "../../piles/position.js";
import { payoffFunction } from "../payoff.js";
import { SWEEP_STEPS } from "../sweep/cost.js";
import { atBonus, WHOLE_FUNCTION } from "./questions.js";
import { SharedSweeps } from "./shared-sweeps.js";
import { type Lookup, tabulate } from "./tabulate.js";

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
  /** All the entries, so that `JSON.stringify` writes an array of `{ position, payoff }`. */
  toJSON(): TableEntry[];
}

/** The most members of a family that are planned as a list. */
const MOST_LISTED = 2 ** 18;

/** The least that an answer at one bonus takes, in steps of sweeping. */
const STEPS_AN_ANSWER = 1000;

/**
 * Every position of a family in lexicographic order, or of a list in its own, from one shared sweep. The sweep runs
 * when it is first needed. In a list, positions that are cheaper alone are taken alone. `maxWork` bounds the whole
 * table. A family takes 4 bytes for each position that play can reach and every 16 stones of the largest: 214 MB for
 * three piles of up to 200.
 *
 * @example
 * ```ts
 * for (const { position, payoff } of payoffTable({ piles: 3, maxPile: 20 })) {}
 * ```
 * @throws `INVALID_OPTION`, `INVALID_POSITION` or a {@link LimitError}, at the call.
 */
export function payoffTable(
  family: Family | Iterable<Position>,
  ...limits: OptionsOrIndex<Limits>
): PayoffTable {
  const options = unlessMapped(limits);
  if (isIterable<Position>(family)) {
    const positions = Array.from(family, readPosition);
    let keys: Set<string> | undefined;
    const holds = (position: Position): boolean => {
      keys ??= new Set(positions.map(pilesKey));
      return keys.has(pilesKey(position));
    };
    return createTable(() => positions, holds, listLookup(positions, options));
  }
  const bounds = readFamily(family);
  const lookup = familyLookup(bounds, options);
  // Going through a family starts its sweep, whether or not a payoff is read.
  const members = (): Iterable<Position> => lookup([]) && listFamily(bounds);
  return createTable(members, (position) => isMember(position, bounds), lookup);
}

/** The payoff functions of a family's members. It must be given no other position. */
export function familyLookup(bounds: FamilyBounds, options: Limits | undefined): Lookup<PiecewiseLinear> {
  const { top, maxStones, meter } = tableFor(bounds, options);
  // Up to two piles, every member has a closed form.
  if (sortedPiles(top).length <= 2) return (position) => payoffFunction(position);
  try {
    return tabulate(WHOLE_FUNCTION, top, maxStones, meter);
  } catch (error) {
    // A thin slice, such as one beside a huge pile, may be easy where all that lies below it is not.
    const isSlice = [...bounds.beside, ...bounds.sorted.lows].some((pile) => pile > 0);
    if (!(error instanceof LimitError && isSlice) || countMembers(bounds, MOST_LISTED) > MOST_LISTED)
      throw error;
    return listLookup([...listFamily(bounds)], options);
  }
}

/** As {@link familyLookup}, at one bonus. A table that is too large is no obstacle, since each member can be asked alone. */
export function familyLookupAt(
  bounds: FamilyBounds,
  bonus: Fraction,
  options: Limits | undefined,
): Lookup<Fraction> {
  const { top, maxStones, meter } = tableFor(bounds, options);
  const question = atBonus(bonus);
  const alone = (position: Position): Fraction => question.alone(position, options);
  if (sortedPiles(top).length <= 2) return alone;
  if (countMembers(bounds, MOST_LISTED) <= MOST_LISTED)
    return listLookupAt(listFamily(bounds), bonus, options);
  try {
    // So many members cost about as much alone as the largest table that fits.
    return tabulate(question, top, maxStones, meter);
  } catch (error) {
    const most = meter.limits.maxWork / STEPS_AN_ANSWER;
    if (error instanceof LimitError && (most === Infinity || countMembers(bounds, most) <= most))
      return alone;
    throw error;
  }
}

/** The bounds of the table that holds a family, and its meter. */
function tableFor(
  { sorted, beside }: FamilyBounds,
  options: Limits | undefined,
): { top: Position; maxStones: number; meter: Meter } {
  const top = [...sorted.tops, ...beside];
  const meter = new Meter(readOptions(options), () => `A table of positions up to ${showPosition(top)}`);
  return { top, maxStones: sorted.maxStones + stonesIn(beside), meter };
}

function listLookup(positions: readonly Position[], options: Limits | undefined): Lookup<PiecewiseLinear> {
  const sweeps = new SharedSweeps(WHOLE_FUNCTION, positions, options);
  new Meter(readOptions(options), () => `A table of ${positions.length} positions`).require(
    "maxWork",
    sweeps.work,
    SWEEP_STEPS,
  );
  return (position) => sweeps.payoff(position);
}

/** The payoffs of a list at one bonus. The limits bound each position, as in `payoffAt`, and not the whole list. */
export function listLookupAt(
  positions: Iterable<Position>,
  bonus: Fraction,
  options: Limits | undefined,
): Lookup<Fraction> {
  const sweeps = new SharedSweeps(atBonus(bonus), positions, options);
  return (position) => sweeps.payoff(position);
}

function createTable(
  members: () => Iterable<Position>,
  holds: (position: Position) => boolean,
  lookup: Lookup<PiecewiseLinear>,
): PayoffTable {
  const has = (position: Position): boolean => holds(readPosition(position));
  function* entries(): Generator<TableEntry> {
    for (const position of members()) yield lazyEntry(Object.freeze(position), lookup);
  }
  return {
    [Symbol.iterator]: entries,
    toJSON: () => [...entries()],
    has,
    payoff(position) {
      if (has(position)) return lookup(position);
      throw invalidPosition(`The table does not hold ${showPosition(position)}.`);
    },
  };
}

/** A position whose payoff is found only if it is read. */
export interface Case<P> {
  readonly position: P;
  readonly payoff: PiecewiseLinear;
}

/** Entries share their getter. One each would keep every payoff in memory until a full collection. */
const PAYOFF: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(this: { [NODE_INSPECT](): Case<unknown> }): PiecewiseLinear {
    return this[NODE_INSPECT]().payoff;
  },
};

export function lazyEntry<P>(position: P, lookup: (position: P) => PiecewiseLinear): Case<P> {
  let plain: Case<P> | undefined;
  // Node prints this plain entry, where it would print the getter as `[Getter]`.
  const value = (): Case<P> => (plain ??= { position, payoff: lookup(position) });
  const entry = Object.defineProperty({ position }, NODE_INSPECT, { value });
  return Object.defineProperty(entry, "payoff", PAYOFF) as Case<P>;
}
