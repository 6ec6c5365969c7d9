// The payoffs of a few high levels, from which a form is guessed.
import type { Meter } from "../../base/meter.js";
import type { AffineCell } from "./checker/cells.js";

/** One gap of the level period·k + residue. For |N| ≤ reach, the payoff less the gap is `heights[reach + N]`. */
export interface LevelSample {
  readonly k: number;
  readonly reach: number;
  readonly heights: Int16Array;
}

const STEPS_PER_CELL = 10;
const STEPS_PER_VALUE = 4;

/** A sample for each gap of a level, from the cells that reach it. */
export function sampleLevel(
  cells: readonly AffineCell[],
  level: number,
  k: number,
  reach: number,
  meter: Meter,
): LevelSample[] {
  const gaps = cells[0].f.length / 3;
  meter.countWork(cells.length * STEPS_PER_CELL + 2 * reach * gaps * STEPS_PER_VALUE);
  const rows = Array.from({ length: gaps }, () => new Int16Array(2 * reach + 1));
  for (const { N, y, P, J, K, f } of cells) {
    const above = level - y[0];
    if (above < 0 || (y[1] % P === 0 && above % P !== 0)) continue;
    const low = above < P * J ? 0 : Math.floor((above - P * J) / (y[1] + P * K)) + 1;
    const high = y[1] > 0 ? above / y[1] : N[1] && (reach - Math.abs(N[0])) / Math.abs(N[1]);
    for (let m = low; m <= high; m++) {
      const j = (above - y[1] * m) / P;
      if (!Number.isInteger(j)) continue;
      const at = reach + N[0] + N[1] * m;
      for (let d = 0; d < gaps; d++) rows[d][at] = f[3 * d] + f[3 * d + 1] * m + f[3 * d + 2] * j;
    }
  }
  return rows.map((heights) => ({ k, reach, heights }));
}

export function heightAt({ reach, heights }: LevelSample, N: number): number {
  return heights[reach + N];
}

/** An end of the sample counts too, if the payoff rises towards it. */
export function isPeak({ reach, heights }: LevelSample, N: number): boolean {
  const at = reach + N;
  return (N === -reach || heights[at - 1] < heights[at]) && (N === reach || heights[at + 1] < heights[at]);
}

export function areAlike({ heights }: LevelSample, { heights: others }: LevelSample): boolean {
  for (let i = 0; i < heights.length; i++) if (heights[i] !== others[i]) return false;
  return true;
}
