// Best moves that closed forms decide: "Best moves" in docs/proofs/closed-forms.md.

import type { Position } from "../../piles/position.js";
import { appendRun, type Best, BestSoFar, type Run } from "../runs.js";
import { closedValue } from "./functions.js";

/** Whether the ascending piles are three, all above 1, of which two are equal. */
function isPaired(piles: Position): boolean {
  return piles.length === 3 && piles[0] > 1 && (piles[0] === piles[1] || piles[1] === piles[2]);
}

/** Whether every move that can be best, from the ascending piles, leaves a position with a closed form. */
export function hasClosedMoves(piles: Position): boolean {
  return piles.length < 3 || piles[piles.length - 3] === 1 || isPaired(piles);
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

/** From three ascending piles above 1, the best of the moves that leave 0 or 1 in a pile, at the integer N = n. */
export function bestClearing(piles: Position, n: bigint): Best {
  const best = new BestSoFar<bigint>();
  piles.forEach((size, i) => {
    if (size === piles[i - 1]) return;
    const others = piles.filter((_, j) => j !== i);
    for (const leave of [0, 1])
      best.offer(size, leave, BigInt(size - leave) - closedPayoff([...others, leave], n));
  });
  return { runs: best.runs, payoff: best.gain as bigint };
}

/** The best moves from ascending piles that have closed moves, at the integer N = n. */
export function closedBest(piles: Position, n: bigint): Best {
  if (isPaired(piles)) return bestClearing(piles, n);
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

/** Neither such piles nor any option that can be best bends beyond ±closedReach. */
export function closedReach(piles: Position): number {
  if (isPaired(piles)) return piles[0] + 3;
  return piles[0] === 1 && piles.length >= 3 ? piles[piles.length - 2] + 3 : 3;
}
