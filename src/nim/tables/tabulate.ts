// The payoffs of many positions. Each one is wanted, so this is the plain sweep, with nothing skipped.

import type { Limits } from "../../base/limits.js";
import type { Meter } from "../../base/meter.js";
import { type Position, sortedPiles, stonesIn } from "../../piles/position.js";
import { type Bounds, boxSizeWithin } from "../sweep/box.js";
import {
  type Cost,
  cutTo,
  fits,
  fixedExcess,
  largest,
  requireCost,
  STONE_BITS,
  STONES,
} from "../sweep/cost.js";
import { UNSEEN } from "../sweep/line-minima.js";
import { lesser } from "../sweep/outlines.js";
import { minSlopes, WIDTH } from "../sweep/words.js";
import { Members } from "./members.js";
import type { Question, Span } from "./questions.js";

/** The answer for a position that was swept. Its piles may come in any order. */
export type Lookup<Answer> = (position: Position) => Answer;

/** The positions of a box that have at most `stones` stones, and what there is to sweep in them. */
interface Extent<Answer = unknown> extends Span<Answer> {
  readonly box: Bounds;
  readonly stones: number;
  readonly positions: number;
  readonly lines: number;
}

/** A step that skips nothing takes about as long as this many of those that one position's sweep is charged. */
const PLAIN_STEP = 8;

function measureTable<Answer>(
  question: Pick<Question<Answer>, "span">,
  top: Position,
  maxStones: number,
): Extent<Answer> {
  // The i-th largest pile holds at most one i-th of the stones.
  const box = sortedPiles(
    sortedPiles(top).map((pile, i, { length }) => Math.min(pile, Math.floor(maxStones / (length - i)))),
  );
  const stones = Math.min(stonesIn(box), maxStones);
  const [positions, lines] = [box, box.slice(1)].map((bounds) => boxSizeWithin(bounds, stones));
  return { box, stones, positions, lines, ...question.span(stones) };
}

function tableCost({ box, stones, positions, lines, strips }: Extent): Cost {
  return {
    work: positions * box.length * strips,
    bytes: Int32Array.BYTES_PER_ELEMENT * (positions * (strips + 1) + 4 * lines),
    purpose: "its slope words",
    excess: fixedExcess(stones, STONE_BITS, "stones") ?? fixedExcess(positions * strips, 31, "words"),
  };
}

/** How long `tabulate` takes, as the steps of single sweeps that would take as long. It never refuses. */
export function tableWork<Answer>(
  question: Pick<Question<Answer>, "span">,
  top: Position,
  maxStones: number,
): number {
  return PLAIN_STEP * tableCost(measureTable(question, top, maxStones)).work;
}

/**
 * Admits or refuses a sweep of the positions under `top` that have at most `maxStones` stones.
 * The sweep runs at the first look-up.
 */
export function tabulate<Answer>(
  question: Pick<Question<Answer>, "span">,
  top: Position,
  maxStones: number,
  meter: Meter,
): Lookup<Answer> {
  const extent = measureTable(question, top, maxStones);
  requireCost(tableCost(extent), meter, () => {
    const { box, stones } = extent;
    const byStones = stones < stonesIn(box);
    const cut = (size: number): Extent =>
      byStones ? measureTable(question, box, size) : measureTable(question, cutTo(box, size), stones);
    const size = largest(1, Math.min(stones, STONES), (size) => fits(tableCost(cut(size)), meter));
    return size === undefined ? undefined : byStones ? `at most ${size} stones` : `no pile above ${size}`;
  });
  let lookup: Lookup<Answer> | undefined;
  return (position) => {
    lookup ??= sweepAll(extent, meter.onProgress);
    return lookup(position);
  };
}

function sweepAll<Answer>(extent: Extent<Answer>, onProgress: Limits["onProgress"]): Lookup<Answer> {
  const { box, positions, first, strips, read } = extent;
  const members = new Members(box.length > 0 ? [...box].reverse() : [0], extent.stones, extent.lines);
  const lineStarts = new Int32Array(extent.lines);
  const lineSlopes = new Int32Array(extent.lines);
  const starts = new Int32Array(positions);
  const slopes = new Int32Array(positions * strips);
  let strip = 0;
  let place = 0;

  const visit = (stones: number, lines: Int32Array, count: number): void => {
    let leastStart = lineStarts[lines[0]];
    let leastSlopes = lineSlopes[lines[0]];
    for (let j = 1; j < count; j++) {
      const line = lines[j];
      leastSlopes = minSlopes((lineStarts[line] - leastStart) | 0, leastSlopes, lineSlopes[line]) | 0;
      leastStart = lesser(leastStart, lineStarts[line]);
    }
    const hStart = 2 * stones - leastStart;
    const hSlopes = ~leastSlopes;
    for (let j = 0; j < count; j++) {
      const line = lines[j];
      const gap = (hStart - lineStarts[line]) | 0;
      lineSlopes[line] = minSlopes(gap, lineSlopes[line], hSlopes);
      if (gap < 0) lineStarts[line] = hStart;
    }
    if (strip === 0) starts[place] = hStart - stones;
    slopes[place++ * strips + strip] = hSlopes;
  };

  // The empty position has h = f = -N, whose slope bits are all 0.
  starts[0] = -first;
  for (onProgress?.({ done: 0, total: strips }); strip < strips; strip++) {
    lineStarts.fill(UNSEEN);
    lineStarts[0] = -(first + strip * WIDTH);
    lineSlopes[0] = 0;
    place = 1;
    members.walk(visit);
    onProgress?.({ done: strip + 1, total: strips });
  }
  return (position) => {
    const at = members.placeOf(sortedPiles(position).reverse());
    return read(starts[at], slopes.subarray(at * strips, (at + 1) * strips));
  };
}
