import { invalidOption, isRecord, readFields, wholeNumber } from "../base/options.js";
import { arrange } from "./arrangements.js";
import { Odometer, type Region } from "./odometer.js";
import { descending, type Position, readPosition, sortedPiles, stonesIn } from "./position.js";

/**
 * A finite set of positions. Give `below`, or `maxStones`, or both `piles` and `maxPile`. All the bounds given
 * apply, inclusively. Where order does not matter, each member comes once, with its piles in descending order and
 * padded with zeros to one length. Unless a ruleset is `unordered`, every order is a member, but for repeats of a
 * `key` and those that `normalize` refuses. More than 1,000,000 orders, or `maxPositions` if that is more, can only
 * be drawn at random.
 */
export interface Family {
  /** The number of piles, empty ones included. At most 10,000. */
  readonly piles?: number;
  /** The most stones in one pile. */
  readonly maxPile?: number;
  /** The fewest stones in all. */
  readonly minStones?: number;
  /** The most stones in all. */
  readonly maxStones?: number;
  /** Only positions that are at least this one, pile by pile. */
  readonly above?: Position;
  /** Only positions that are at most this one, pile by pile. In Nim, those are all that play can reach. */
  readonly below?: Position;
  /** Fixed piles, put at the end of every member. The other keys neither count nor bound them. */
  readonly beside?: Position;
}

const MAX_PILES = 10_000;
const COUNTS = ["piles", "maxPile", "minStones", "maxStones"] as const;
const POSITIONS = ["above", "below", "beside"] as const;

export interface FamilyBounds {
  /** The piles that vary, in the order that the caller gave their bounds. */
  readonly ordered: Region;
  /** A region that holds each of those tuples once it is sorted downwards. */
  readonly sorted: Region;
  /** Whether `above` and `below` sort differently. Only then does `sorted` hold other descending tuples too. */
  readonly isCrossed: boolean;
  readonly beside: Position;
}

export function readFamily(family: Family): FamilyBounds {
  if (isRecord(family)) readFields("A family", family, [...COUNTS, ...POSITIONS]);
  const [piles, maxPile = Infinity, minStones = 0, maxStones = Infinity] = COUNTS.map((name) =>
    family?.[name] === undefined ? undefined : wholeNumber(name, family[name]),
  );
  const [above = [], below, beside = []] = POSITIONS.map((name) =>
    family?.[name] === undefined ? undefined : readPosition(family[name]),
  );
  if (!below && maxStones === Infinity && (piles === undefined || maxPile === Infinity)) {
    throw invalidOption("A family", family, "bounded by { piles, maxPile }, { maxStones } or { below }");
  }
  const length = wholeNumber("The number of piles", piles ?? below?.length ?? maxStones, 0, MAX_PILES);
  if (above.length > length)
    throw invalidOption("above", above, `no longer than the family's ${length} piles`);

  const lows = resized(above, length);
  const tops = (below ? resized(below, length) : lows.map(() => Infinity)).map((top) =>
    Math.min(top, maxPile, maxStones),
  );
  const slots = lows.map((_, i) => i).sort((i, j) => tops[j] - tops[i] || lows[j] - lows[i]);
  return {
    ordered: { lows, tops, minStones, maxStones },
    sorted: {
      lows: descending(lows),
      // The i-th largest pile holds at most one i-th of the stones.
      tops: descending(tops).map((top, i) => Math.min(top, Math.floor(maxStones / (i + 1)))),
      minStones,
      maxStones,
    },
    isCrossed: slots.some((slot, i) => i > 0 && lows[slot] > lows[slots[i - 1]]),
    beside,
  };
}

/** The piles in their order, padded with zeros or without their smallest. */
function resized(piles: Position, length: number): number[] {
  const largestFirst = piles.map((_, i) => i).sort((i, j) => piles[j] - piles[i]);
  const kept = largestFirst.slice(0, length).sort((i, j) => i - j);
  return Array.from({ length }, (_, i) => piles[kept[i]] ?? 0);
}

/** The members in lexicographic order, each a fresh array: its descending piles, then the fixed ones. */
export function* listFamily({ ordered, sorted, isCrossed, beside }: FamilyBounds): Generator<number[]> {
  for (const odometer = new Odometer(sorted, true); !odometer.isDone; odometer.step()) {
    if (!isCrossed || arrange(odometer.piles, ordered)) yield odometer.piles.concat(beside);
  }
}

/** How many tuples `listFamily` goes through. Once that is past `enough`, it may stop short. */
export function countMembers({ sorted }: FamilyBounds, enough: number): number {
  return new Odometer(sorted, true).count(enough);
}

/** Whether a position is a member, but for its order and its empty piles. */
export function isMember(position: Position, { ordered, beside }: FamilyBounds): boolean {
  const piles = sortedPiles(position);
  for (const fixed of sortedPiles(beside)) {
    if (!piles.includes(fixed)) return false;
    piles.splice(piles.indexOf(fixed), 1);
  }
  const { tops, minStones, maxStones } = ordered;
  if (piles.length > tops.length || stonesIn(piles) < minStones || stonesIn(piles) > maxStones) return false;
  return arrange(resized(piles, tops.length), ordered) !== undefined;
}
