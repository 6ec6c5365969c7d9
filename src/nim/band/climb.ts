// The band recurrence from level 0 upwards: "Jumps" in docs/proofs/huge-piles.md.
import type { Position } from "../../piles/position.js";
import { AffineCodes, EXACT } from "./codes.js";
import type { Level } from "./level.js";

/** A round of `period` levels from `first`, and its repeats. The j-th repeat has the same numbers, read at j. */
export interface Stretch {
  readonly first: number;
  readonly period: number;
  /** How often the round is run, the first time included. */
  readonly repeats: number;
  readonly codes: AffineCodes;
  /** The state on the first level. */
  readonly start: Float64Array;
  /** For each level of the round and each rest, k at the widest gap. */
  readonly edges: Float64Array;
}

/** The levels in a round. Any number would be right, but nim-sums with an ascending rest repeat after this many. */
export function periodOf(rest: Position): number {
  return 2 ** (32 - Math.clz32(rest[rest.length - 1]));
}

/** Takes a new `level` through the levels from 0 to `top`, and gives the stretches that they make up. */
export function* climb(level: Level, top: number, period: number): Generator<Stretch> {
  let last = runRound(level, 0, 1, level.firstCodes);
  yield last;
  let changes: Float64Array = new Float64Array(level.columns.length);
  let drifts: Float64Array | undefined;
  for (let first = 1; first <= top; first += last.repeats * period) {
    const left = top - first + 1;
    const round = runRound(level, first, Math.min(period, left), carry(level, last, drifts));
    if (round.period < period) {
      yield round;
      // Short of the top, the state has stopped changing, so one more level stands for all the others.
      if (round.period < left)
        yield { ...runRound(level, first + round.period, 1, carry(level, round)), repeats: Infinity };
      return;
    }
    const { codes, start } = round;
    const before = changes;
    changes = level.columns.map((end, i) => codes.difference(end, start[i]));
    // The jump lemma: the round took c + j·δ to c + (j + 1)·δ, for every j up to the horizon.
    const isRepeat = drifts?.every(
      (drift, i) => changes[i] === drift && codes.driftOf(level.columns[i]) === drift,
    );
    last = isRepeat ? { ...round, repeats: Math.min(codes.horizon + 1, Math.floor(left / period)) } : round;
    yield last;
    // Numbers that drift are slower, so a drift is tried only once it has been seen twice.
    const isSteady = changes.every((change, i) => change === before[i] && Math.abs(change) < EXACT);
    drifts = isSteady ? changes : undefined;
  }
}

/** Makes the state that of the end of a stretch, with new drifts. Returns its new codes. */
function carry({ columns }: Level, { codes: from, repeats }: Stretch, drifts?: Float64Array): AffineCodes {
  const codes = new AffineCodes();
  for (let i = 0; i < columns.length; i++)
    columns[i] = codes.carry(from, columns[i], repeats - 1, drifts?.[i] ?? 0);
  return codes;
}

/** Runs `most` levels, or stops after one that leaves the state as it was. */
function runRound(level: Level, first: number, most: number, codes: AffineCodes): Stretch {
  const { rests, k } = level;
  const start = level.columns.slice();
  const edges = new Float64Array(most * rests.length);
  let period = 0;
  for (let changed = true; changed && period < most; period++) {
    changed = level.step(codes);
    for (const { rank, cell, width } of rests) edges[period * rests.length + rank] = k[cell + width];
  }
  return { first, period, repeats: 1, codes, start, edges };
}
