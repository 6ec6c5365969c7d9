// Sets of moves, kept small: a huge pile can have a huge number of equally good moves.

import type { Meter } from "../base/meter.js";
import type { Position } from "../piles/position.js";
import { type Move, moveLeaving } from "./move.js";

/** The moves that leave from `least` to `most` stones in any pile of `size`. */
export interface Run {
  readonly size: number;
  readonly least: number;
  readonly most: number;
}

/** Every `step`-th move of a run, from `least` to `most` itself. Such runs may interleave, but share no move. */
export interface SteppedRun extends Run {
  readonly step?: number;
}

/** The best moves at one N, as maximal runs in ascending order, and the payoff that they give. */
export interface Best {
  readonly runs: readonly Run[];
  readonly payoff: bigint;
}

/** Appends a run that lies after all the others, and keeps the runs maximal. */
export function appendRun(runs: Run[], run: Run): void {
  const last = runs.at(-1);
  if (last?.size === run.size && last.most + 1 === run.least)
    runs[runs.length - 1] = { ...last, most: run.most };
  else runs.push(run);
}

/** Keeps the best of the moves that it is offered in ascending order. */
export class BestSoFar<Gain extends number | bigint> {
  gain: Gain | undefined;
  runs: Run[] = [];

  offer(size: number, leave: number, gain: Gain): void {
    if (this.gain === undefined || gain > this.gain) [this.gain, this.runs] = [gain, []];
    if (gain === this.gain) appendRun(this.runs, { size, least: leave, most: leave });
  }
}

/** Whether two lists of runs hold the same moves. Stepped runs may cut them up in different ways. */
export function sameMoves(a: readonly SteppedRun[], b: readonly SteppedRun[]): boolean {
  const isSame = ({ size, least, most, step = 1 }: SteppedRun, i: number): boolean =>
    size === b[i].size && least === b[i].least && most === b[i].most && step === (b[i].step ?? 1);
  if (a.length === b.length && a.every(isSame)) return true;
  const sizes = [...new Set([...a, ...b].map(({ size }) => size))];
  const hasSameLeaves = (size: number): boolean => {
    const others = leavesIn(size, b);
    return leavesIn(size, a).every((leave, i) => leave === others[i]);
  };
  return sizes.every((size) => countMoves([size], a) === countMoves([size], b)) && sizes.every(hasSameLeaves);
}

export function commonRuns(left: readonly Run[], right: readonly Run[]): Run[] {
  const common: Run[] = [];
  for (let i = 0, j = 0; i < left.length && j < right.length; ) {
    const [a, b] = [left[i], right[j]];
    const [least, most] = [Math.max(a.least, b.least), Math.min(a.most, b.most)];
    if (a.size === b.size && least <= most) common.push({ size: a.size, least, most });
    if ((a.size - b.size || a.most - b.most) < 0) i++;
    else j++;
  }
  return common;
}

/** @param distinct How many of the moves are different objects. */
export function requireMoves(
  count: number,
  position: Position,
  meter: Meter,
  distinct: number = count,
): void {
  meter.requireMemory(8 * count + distinct * (152 + 8 * position.length), "its moves");
}

export function countMoves(position: Position, runs: readonly SteppedRun[]): number {
  let count = 0;
  for (const pile of position) {
    for (const { size, least, most, step = 1 } of runs) if (size === pile) count += (most - least) / step + 1;
  }
  return count;
}

/**
 * The moves in the caller's order of piles, and within a pile the largest take first.
 * @param built Moves that several lists share, by pile and by what they leave there. It is added to.
 */
export function listMoves(position: Position, runs: readonly SteppedRun[], built?: Move[][]): Move[] {
  const moves: Move[] = [];
  for (const [pile, size] of position.entries()) {
    for (const leave of leavesIn(size, runs)) {
      const move = built?.[pile][leave] ?? moveLeaving(position, pile, leave);
      if (built) built[pile][leave] = move;
      moves.push(move);
    }
  }
  return moves;
}

/** What the moves in a pile of this size leave in it, ascending. */
function leavesIn(pile: number, runs: readonly SteppedRun[]): number[] {
  const leaves: number[] = [];
  for (const { size, least, most, step = 1 } of runs) {
    if (size === pile) for (let leave = least; leave <= most; leave += step) leaves.push(leave);
  }
  return leaves.sort((a, b) => a - b);
}

/** The first of `listMoves`, without the others. There must be a run. */
export function firstMove(position: Position, runs: readonly Run[]): Move {
  const moves = runs.map(({ size, least }) => ({ pile: position.indexOf(size), least }));
  const { pile, least } = moves.reduce((a, b) => ((a.pile - b.pile || a.least - b.least) < 0 ? a : b));
  return moveLeaving(position, pile, least);
}
