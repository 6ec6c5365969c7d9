import { invalidOption, onlyKeys, wholeNumber } from "../options.js";
import { type Position, readPosition } from "./position.js";

/**
 * A finite set of positions, each with its piles in descending order and padded with zeros to one length.
 * Give `below`, or `maxStones`, or both `piles` and `maxPile`. All the bounds given apply, inclusively.
 */
export interface Family {
  /** The number of piles, empty ones included. At most 10,000. */
  readonly piles?: number;
  /** The most stones in one pile. */
  readonly maxPile?: number;
  /** The most stones in all. */
  readonly maxStones?: number;
  /** Only positions that are at most this one, pile by pile. In Nim, those are all that play can reach. */
  readonly below?: Position;
}

const MAX_PILES = 10_000;

/** A family as a descending bound for each pile, and a bound on their sum. */
export interface FamilyBounds {
  readonly tops: readonly number[];
  readonly maxStones: number;
}

export function readFamily(family: Family): FamilyBounds {
  const [piles, maxPile, maxStones] = (["piles", "maxPile", "maxStones"] as const).map((name) =>
    family?.[name] === undefined ? Infinity : wholeNumber(name, family[name]),
  );
  const below = family?.below === undefined ? undefined : readPosition(family.below).sort((a, b) => b - a);
  if (!below && maxStones === Infinity && (piles === Infinity || maxPile === Infinity)) {
    throw invalidOption("A family", family, "bounded by { piles, maxPile }, { maxStones } or { below }");
  }
  onlyKeys("A family", family, ["piles", "maxPile", "maxStones", "below"]);
  const length = wholeNumber(
    "The number of piles",
    piles < Infinity ? piles : (below?.length ?? maxStones),
    0,
    MAX_PILES,
  );
  // The i-th largest pile holds at most one i-th of the stones.
  const tops = Array.from({ length }, (_, i) =>
    Math.min(maxPile, below ? (below[i] ?? 0) : Infinity, Math.floor(maxStones / (i + 1))),
  );
  return { tops, maxStones };
}

/** The members in lexicographic order, each a fresh array. */
export function* membersOf({ tops, maxStones }: FamilyBounds): Generator<number[]> {
  const piles: number[] = tops.map(() => 0);
  for (let stones = 0; ; stones++) {
    yield [...piles];
    let slot = piles.length - 1;
    for (; slot >= 0; slot--) {
      if (stones < maxStones && piles[slot] < Math.min(tops[slot], piles[slot - 1] ?? Infinity)) break;
      stones -= piles[slot];
      piles[slot] = 0;
    }
    if (slot < 0) return;
    piles[slot]++;
  }
}
