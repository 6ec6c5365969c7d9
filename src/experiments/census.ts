import type { Family } from "../heaps/family.js";
import { type Position, stonesIn } from "../heaps/position.js";
import type { SweepOptions } from "../nim/limits.js";
import { onlyKeys } from "../options.js";
import { type Fraction, sealed } from "../piecewise/fraction.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { CASE_OPTIONS, casesOf, emptyFamily } from "./cases.js";
import type { GameOptions } from "./laws.js";

/** The positions that have the most breakpoints among those with a number of stones. */
export interface CensusRecord {
  /** The number of stones. */
  readonly stones: number;
  /** The most breakpoints. */
  readonly breakpoints: number;
  /** The positions that have that many. */
  readonly positions: readonly Position[];
}

/** Positions whose payoff functions differ only by a constant. */
export interface ShiftClass {
  /** Their common function, shifted to be 0 at N = 0. */
  readonly shape: PiecewiseLinear;
  /** The N about which that function is symmetric, if there is one. */
  readonly axis: Fraction | null;
  /** The positions. */
  readonly positions: readonly Position[];
}

/** The positions whose payoff functions share an axis of symmetry. */
export interface Symmetry {
  /** The axis, or `null` for the positions that have none. */
  readonly axis: Fraction | null;
  /** The positions. */
  readonly positions: readonly Position[];
}

/** What a family's payoff functions look like. */
export interface Census {
  /** The number of positions. */
  readonly size: number;
  /** How many positions have each number of breakpoints that occurs, by ascending `breakpoints`. */
  readonly counts: readonly Readonly<Record<"breakpoints" | "count", number>>[];
  /** The record holders within the family, by ascending number of stones. */
  readonly records: readonly CensusRecord[];
  /** The classes of equal functions up to a shift, the largest first. */
  readonly classes: readonly ShiftClass[];
  /** The axes of symmetry, the commonest first. */
  readonly symmetries: readonly Symmetry[];
}

/** A mirror must swap the outermost breakpoints, so only their midpoint can be an axis. */
function axisOf(f: PiecewiseLinear): Fraction | null {
  const { breakpoints } = f;
  if (breakpoints.length === 0) return null;
  const middle = sealed(breakpoints[0].x.add(breakpoints[breakpoints.length - 1].x).div(2n));
  return f.reflect(middle).equals(f) ? middle : null;
}

function entry<K, V>(map: Map<K, V>, key: K, create: () => V): V {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as V;
}

type Growing<Group> = Group & { positions: Position[] };

/**
 * A census of a family or a list of positions, in Scoring Nim or another game on piles.
 * It keeps every position in memory.
 * @throws `EMPTY_FAMILY`
 */
export function census(
  family: Family | Iterable<Position>,
  options: GameOptions<Position> & SweepOptions = {},
): Census {
  onlyKeys("The options", options, CASE_OPTIONS);
  const counts = new Map<number, number>();
  const records = new Map<number, Growing<CensusRecord>>();
  const classes = new Map<string, Growing<ShiftClass>>();
  const symmetries = new Map<string | undefined, Growing<Symmetry>>();
  let size = 0;

  for (const { position, payoff } of casesOf<Position>(family, options)) {
    size++;
    const [stones, breakpoints] = [stonesIn(position), payoff.breakpoints.length];
    counts.set(breakpoints, (counts.get(breakpoints) ?? 0) + 1);

    const record = records.get(stones);
    if (!record || breakpoints > record.breakpoints)
      records.set(stones, { stones, breakpoints, positions: [position] });
    else if (breakpoints === record.breakpoints) record.positions.push(position);

    // Slopes alternate between 1 and -1, so the first slope and the bends fix the shape.
    const key = [payoff.slopes[0], ...payoff.breakpoints.map(({ x }) => x)].map((x) => x.toFraction()).join();
    const { axis, positions } = entry(classes, key, () => ({
      shape: payoff.shift(payoff.atZero.neg()),
      axis: axisOf(payoff),
      positions: [],
    }));
    positions.push(position);
    entry(symmetries, axis?.toFraction(), () => ({ axis, positions: [] })).positions.push(position);
  }
  if (size === 0) throw emptyFamily();

  const largestFirst = (a: Symmetry, b: Symmetry): number => b.positions.length - a.positions.length;
  return {
    size,
    counts: [...counts].sort(([a], [b]) => a - b).map(([breakpoints, count]) => ({ breakpoints, count })),
    records: [...records.values()].sort((a, b) => a.stones - b.stones),
    classes: [...classes.values()].sort(largestFirst),
    symmetries: [...symmetries.values()].sort(largestFirst),
  };
}
