import { entryOf } from "../base/collections.js";
import { guardedMeter, heapBytes } from "../base/memory-guard.js";
import type { Meter } from "../base/meter.js";
import { isIterable, type OptionsOrIndex, readOptions, unlessMapped } from "../base/options.js";
import type { Case } from "../nim/tables/table.js";
import type { Fraction } from "../piecewise/fraction.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { countMembers, type Family, readFamily } from "../piles/family.js";
import type { Position } from "../piles/position.js";
import { emptyFamily, GAME_KEYS, type GameOptions, listCases, readSize, readWhere } from "./cases.js";
import { findAxis, knownKind, shapeFromKey, shapeKey } from "./shape.js";

/** The positions that have the most breakpoints among those with a number of stones. */
export interface CensusRecord<P = Position> {
  /** The number of stones, or whatever else `size` measures. */
  readonly stones: number;
  /** The most breakpoints. */
  readonly breakpoints: number;
  /** The positions that have that many. */
  readonly positions: readonly P[];
}

/** Positions whose payoff functions differ only by a constant. */
export interface ShiftClass<P = Position> {
  /** Their common function, shifted to be 0 at N = 0. In a large census it may be built at each reading. */
  readonly shape: PiecewiseLinear;
  /** The N about which that function is symmetric, if there is one. */
  readonly axis: Fraction | null;
  /** The positions. */
  readonly positions: readonly P[];
}

/** The positions whose payoff functions share an axis of symmetry. */
export interface Symmetry<P = Position> {
  /** The axis, or `null` for the positions that have none. */
  readonly axis: Fraction | null;
  /** The positions. */
  readonly positions: readonly P[];
}

/** What a family's payoff functions look like. */
export interface Census<P = Position> {
  /** The number of positions. */
  readonly size: number;
  /** How many positions have each number of breakpoints that occurs, by ascending `breakpoints`. */
  readonly counts: readonly Readonly<Record<"breakpoints" | "count", number>>[];
  /** The record holders within the family, by ascending number of stones. */
  readonly records: readonly CensusRecord<P>[];
  /** The classes of equal functions up to a shift, the largest first. */
  readonly classes: readonly ShiftClass<P>[];
  /** The axes of symmetry, the commonest first. */
  readonly symmetries: readonly Symmetry<P>[];
}

/** The game and the limits of a census, and which positions it counts. */
export interface CensusOptions<P = Position> extends GameOptions<P> {
  /** Keeps only some of the positions. */
  readonly where?: (position: P) => boolean;
  /**
   * What the records are kept by. Default: the sum of an array of numbers, the length of any other array
   * or string, or a number itself.
   */
  readonly size?: (position: P) => number;
}

/** A class while it is being filled. */
interface Tally<P> {
  readonly key: string;
  readonly breakpoints: number;
  readonly symmetry: { readonly axis: Fraction | null; readonly positions: P[] };
  readonly positions: P[];
}

const CLASS_BYTES = 700;

/** After each run of so many positions, the memory of the rest is foreseen, so that a refusal comes early. */
const FAIR_SAMPLE = 2 ** 16;

/** The bytes of a position with so many parts, and of its places in the lists. */
const positionBytes = (parts: number): number => 112 + 10 * parts;

/** Shapes are built until their keys add up to this length. The rest, being far larger than keys, wait to be read. */
const BUILT_SHAPES = 1e5;

/**
 * A census of a list of positions of any game, or of a family in a game on piles. It keeps every position, within
 * `maxMemory`, which here is by default the size of Node's heap. 512 MB hold three piles of up to about 190.
 * @throws `EMPTY_FAMILY`, or a `LimitError`.
 */
export function census<P = Position>(
  family: Iterable<NoInfer<P>> | (number[] extends P ? Family : never),
  ...rest: OptionsOrIndex<CensusOptions<P> | null>
): Census<P> {
  const given = readOptions(unlessMapped(rest), ["where", "size", ...GAME_KEYS]);
  const maxMemory = given.maxMemory ?? heapBytes()?.size;
  const meter = guardedMeter({ maxMemory }, () => "The census");
  const expected = isIterable(family) || given.where ? 0 : admittedCount(family, meter);
  const sizeOf = readSize(given.size);
  const counts = new Map<number, number>();
  const records = new Map<number, CensusRecord<P> & { positions: P[] }>();
  const classes = new Map<string, Tally<P>>();
  const symmetries = new Map<string | undefined, Tally<P>["symmetry"]>();
  const kinds = new Map<number | string, Tally<P>>();
  let size = 0;
  let bytes = 0;

  const classOf = ({ payoff }: Case<P>): Tally<P> => {
    const key = shapeKey(payoff);
    return entryOf(classes, key, () => {
      bytes += CLASS_BYTES + key.length;
      const axis = findAxis(payoff);
      const symmetry = entryOf(symmetries, axis?.toFraction(), () => ({ axis, positions: [] }));
      return { key, breakpoints: payoff.breakpoints.length, symmetry, positions: [] };
    });
  };

  for (const found of listCases<P>(family, given, readWhere(given.where))) {
    const { position } = found;
    const kind = given.ruleset ? undefined : knownKind(position as Position);
    const { breakpoints, positions, symmetry } =
      kind === undefined ? classOf(found) : entryOf(kinds, kind, () => classOf(found));
    size++;
    bytes += positionBytes((position as ArrayLike<unknown>)?.length ?? 0);
    if (bytes > meter.limits.maxMemory) meter.requireMemory(bytes, `its first ${size} positions`);
    if (size % FAIR_SAMPLE === 0) meter.requireMemory((bytes * expected) / size, `its ${expected} positions`);
    positions.push(position);
    symmetry.positions.push(position);
    counts.set(breakpoints, (counts.get(breakpoints) ?? 0) + 1);

    const stones = sizeOf(position);
    const record = records.get(stones);
    if (!record) bytes += CLASS_BYTES / 2;
    if (!record || breakpoints > record.breakpoints)
      records.set(stones, { stones, breakpoints, positions: [position] });
    else if (breakpoints === record.breakpoints) record.positions.push(position);
  }
  if (size === 0) throw emptyFamily();

  const largestFirst = (a: { positions: P[] }, b: { positions: P[] }): number =>
    b.positions.length - a.positions.length;
  return {
    size,
    counts: [...counts].sort(([a], [b]) => a - b).map(([breakpoints, count]) => ({ breakpoints, count })),
    records: [...records.values()].sort((a, b) => a.stones - b.stones),
    classes: shiftClasses([...classes.values()].sort(largestFirst)),
    symmetries: [...symmetries.values()].sort(largestFirst),
  };
}

/** The number of members, or 0 if that is not known. It refuses a family whose positions alone would not fit. */
function admittedCount(family: Family, meter: Meter): number {
  const bounds = readFamily(family);
  if (bounds.isCrossed || meter.limits.maxMemory === Infinity) return 0;
  const bytes = positionBytes(bounds.sorted.tops.length + bounds.beside.length);
  const count = countMembers(bounds, meter.limits.maxMemory / bytes);
  meter.requireMemory(count * bytes, `${count} or more positions`);
  return count;
}

function shiftClasses<P>(tallies: readonly Tally<P>[]): ShiftClass<P>[] {
  let length = 0;
  return tallies.map(({ key, symmetry: { axis }, positions }) => {
    length += key.length;
    if (length <= BUILT_SHAPES) return { shape: shapeFromKey(key), axis, positions };
    return {
      get shape(): PiecewiseLinear {
        return shapeFromKey(key);
      },
      axis,
      positions,
    };
  });
}
