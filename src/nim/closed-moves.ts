// Best moves where every option has a closed form: "Best moves" in docs/closed-forms.md.

import type { Position } from "../heaps/position.js";
import { closedValue } from "./closed-forms.js";
import { appendRun, type Best, type Run } from "./runs.js";

/** Whether at most two of the ascending piles hold more than one stone. */
export function hasClosedMoves(piles: Position): boolean {
  return piles.length < 3 || piles[piles.length - 3] === 1;
}

function closedPayoff(position: Position, n: bigint): bigint {
  const [x = 0, y = 0] = position.filter((pile) => pile > 1).sort((a, b) => b - a);
  const ones = position.filter((pile) => pile === 1).length;
  return closedValue(BigInt(x), BigInt(y), ones % 2 === 1, n);
}

const MARGIN = 3;

/**
 * Cuts the moves in a pile into runs: a run apiece near each landmark, and one for each stretch between.
 * The moves of a stretch are all equally good, or else none of them is best.
 */
function candidateRuns(size: number, landmarks: readonly number[]): Run[] {
  const starts = new Set<number>();
  for (const landmark of landmarks) {
    for (let offset = -MARGIN; offset <= MARGIN + 1; offset++) starts.add(landmark + offset);
  }
  const ascending = [...starts].filter((leave) => 0 <= leave && leave < size).sort((a, b) => a - b);
  return ascending.map((least, i) => ({ size, least, most: (ascending[i + 1] ?? size) - 1 }));
}

/** The best moves from ascending piles that have closed moves, at the integer N = n. */
export function closedBest(piles: Position, n: bigint): Best {
  const payoff = closedPayoff(piles, n);
  const landmarks = [0, Math.abs(Number(n)), ...piles];
  const runs: Run[] = [];
  piles.forEach((size, i) => {
    if (size === piles[i - 1]) return;
    const option = [...piles];
    for (const run of candidateRuns(size, landmarks)) {
      option[i] = run.least;
      if (BigInt(size - run.least) - closedPayoff(option, n) === payoff) appendRun(runs, run);
    }
  });
  return { runs, payoff };
}

/** Neither such piles nor any option bends beyond ±closedReach. */
export function closedReach(piles: Position): number {
  return piles[0] === 1 && piles.length >= 3 ? piles[piles.length - 2] + 3 : 3;
}
