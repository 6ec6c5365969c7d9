// With slopes ±1, the tent under a peak and the line of a rising tail never pass above the function, and each piece
// lies on one of them. So the function is their maximum, and its peaks and rays determine it.

import { entryOf } from "../base/collections.js";
import { findProgressions } from "./find-progressions.js";
import { formatLine, PLAIN } from "./format.js";
import { type Fraction, greatest, MINUS_ONE, ONE, sign } from "./fraction.js";
import { type FunctionGraph, invalidFunction } from "./graph.js";
import type { Line } from "./pieces.js";
import { countUpTo, lastOf, member, members, type Progression } from "./progression.js";

/** Evenly spaced peaks of one height, at N = `first`, `first + step`, and so on. */
export interface PeakRun extends Progression {
  /** The function's value at each of them. */
  readonly height: Fraction;
}

/** The tails that rise without bound. */
export interface Rays {
  /** The function is `left - N` far to the left. It is `null` if the function falls to -∞ there. */
  readonly left: Fraction | null;
  /** The function is `right + N` far to the right. It is `null` if the function falls to -∞ there. */
  readonly right: Fraction | null;
}

/** Runs that hold each peak once, and the rays. */
export interface RunsAndRays {
  readonly runs: readonly PeakRun[];
  readonly rays: Rays;
}

/** The items of each height, highest first. */
export function byHeight<T extends { readonly height: Fraction }>(items: readonly T[]): T[][] {
  const levels = new Map<string, T[]>();
  for (const item of items) entryOf(levels, item.height.toFraction(), () => []).push(item);
  return [...levels.values()].sort(([a], [b]) => b.height.compare(a.height));
}

export function peaksOfGraph({ breakpoints, slopes, atZero }: FunctionGraph): RunsAndRays {
  const other = slopes.find((slope) => !slope.abs().equals(ONE));
  if (other) {
    throw invalidFunction(`A Sawtooth has slopes ±1, but this function has the slope ${other.toFraction()}.`);
  }
  const peaks = breakpoints.filter((_, i) => sign(slopes[i]) > 0).map(({ x, y }) => ({ x, height: y }));
  const runs = byHeight(peaks).flatMap((level) =>
    findProgressions(level.map(({ x }) => x)).map((run) => ({ ...run, height: level[0].height })),
  );
  const [first, last] = [breakpoints.at(0), breakpoints.at(-1)];
  const left = sign(slopes[0]) < 0 ? (first?.y.add(first.x) ?? atZero) : null;
  const right = sign(slopes[breakpoints.length]) > 0 ? (last?.y.sub(last.x) ?? atZero) : null;
  return { runs, rays: { left, right } };
}

/** A function that is the same on a range. A peak outside it shows only one line there, which becomes a ray. */
export function peaksBetween(
  { runs, rays }: RunsAndRays,
  from: Fraction | null,
  to: Fraction | null,
): RunsAndRays {
  const [lefts, rights] = [[rays.left], [rays.right]];
  const inside = runs.flatMap((run) => {
    const [start, end] = [from ? countUpTo(run, from) : 0n, to ? countUpTo(run, to) : run.count];
    if (start > 0n) lefts.push(run.height.add(member(run, start - 1n)));
    if (end < run.count) rights.push(run.height.sub(member(run, end)));
    return start < end ? { ...run, first: member(run, start), count: end - start } : [];
  });
  return { runs: inside, rays: { left: greatest(lefts), right: greatest(rights) } };
}

/** One row for each run and each ray. */
export function formatPeaks({ runs, rays: { left, right } }: RunsAndRays): string[] {
  const rows = runs.map((run) => {
    const [first, step, last, height] = [run.first, run.step, lastOf(run), run.height].map(PLAIN.number);
    return run.count === 1n
      ? `a peak of height ${height} at ${first}`
      : `${run.count} peaks of height ${height} from ${first} to ${last} in steps of ${step}`;
  });
  if (left) rows.unshift(`${formatLine({ slope: MINUS_ONE, intercept: left })} far to the left`);
  if (right) rows.push(`${formatLine({ slope: ONE, intercept: right })} far to the right`);
  return rows;
}

/** The line of every piece, from left to right. */
export function linesOfPeaks({ runs, rays: { left, right } }: RunsAndRays): Line[] {
  const peaks = runs.flatMap((run) => members(run).map((x) => ({ x, y: run.height })));
  peaks.sort((a, b) => a.x.compare(b.x));
  // The lines rise and fall in turn, so each is known by its intercept.
  const intercepts = [left ?? [], peaks.flatMap(({ x, y }) => [y.sub(x), y.add(x)]), right ?? []].flat();
  return intercepts.map((intercept, i) => ({
    slope: (i % 2 === 0) === (left !== null) ? MINUS_ONE : ONE,
    intercept,
  }));
}
