// The payoff functions of many positions, from one sweep.
import { type Position, sortedPiles, stonesIn } from "../../heaps/position.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import type { Budget, SweepOptions } from "../limits.js";
import { type Bounds, boxSize, Ranking } from "./box.js";
import { require32Bits, requireSweep, sweepBytes, sweepWork } from "./cost.js";
import { joinStrips, stripCount, stripStart } from "./strips.js";
import { Sweep } from "./sweep.js";

/** The payoff function of a position that was swept. Its piles may come in any order. */
export type Lookup = (position: Position) => PiecewiseLinear;

/** The steps of sweeping that `tabulate` takes, in the unit of `maxWork`. It never refuses. */
export function tableWork(top: Position, maxStones: number): number {
  const box = sortedPiles(top);
  return sweepWork(box, stripCount(Math.min(stonesIn(box), maxStones)));
}

/**
 * Admits or refuses a sweep of the positions under `top` that have at most `maxStones` stones.
 * Returns the function that runs it.
 */
export function tabulate(
  top: Position,
  maxStones: number,
  budget: Budget,
): (onProgress: SweepOptions["onProgress"]) => Lookup {
  const box = sortedPiles(top);
  const strips = stripCount(Math.min(stonesIn(box), maxStones));
  requireSweep(box, strips, budget);
  budget.requireMemory(sweepBytes(box) + 4 * boxSize(box) * (strips + 1), "its slope words");
  require32Bits(boxSize(box) * strips < 2 ** 31, "a table of 2^31 words");
  return (onProgress) => sweepAll(box, strips, onProgress);
}

function sweepAll(box: Bounds, strips: number, onProgress: SweepOptions["onProgress"]): Lookup {
  const sweep = new Sweep(box, false);
  const ranking = new Ranking(box);
  const starts = new Int32Array(ranking.size);
  const slopesByRank = new Int32Array(ranking.size * strips);
  onProgress?.({ done: 0, total: strips });
  for (let strip = 0; strip < strips; strip++) {
    let rank = 0;
    sweep.runAll(stripStart(strip, strips), ({ start, slopes }) => {
      if (strip === 0) starts[rank] = start;
      slopesByRank[rank++ * strips + strip] = slopes;
    });
    onProgress?.({ done: strip + 1, total: strips });
  }
  return (position) => {
    const rank = ranking.rank([...box.map(() => 0), ...sortedPiles(position)].slice(-box.length));
    return joinStrips(starts[rank], slopesByRank.subarray(rank * strips, (rank + 1) * strips));
  };
}
