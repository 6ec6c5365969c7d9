// The peaks and valleys of a few high levels, from which a form is guessed.
import type { Budget } from "./checker/budget.js";
import type { AffineCell } from "./checker/cells.js";

/** A bonus, and the payoff less the gap there. */
export type Turn = readonly [N: number, height: number];

/** One gap of the level period·k + residue, for |N| ≤ reach. Each end counts as a peak or a valley. */
export interface LevelSample {
  readonly k: number;
  readonly reach: number;
  readonly peaks: readonly Turn[];
  readonly valleys: readonly Turn[];
}

const STEPS_PER_CELL = 30;
const STEPS_PER_VALUE = 30;

/** A sample for each gap of a level, from the cells that reach it. */
export function samplesOf(
  cells: readonly AffineCell[],
  level: number,
  k: number,
  reach: number,
  budget: Budget,
): LevelSample[] {
  const gaps = cells[0].f.length / 3;
  budget.spend(cells.length * STEPS_PER_CELL + 2 * reach * gaps * STEPS_PER_VALUE);
  const rows = Array.from({ length: gaps }, () => new Int32Array(2 * reach + 1));
  for (const { N, y, P, J, K, f } of cells) {
    const above = level - y[0];
    const low = above < P * J ? 0 : Math.floor((above - P * J) / (y[1] + P * K)) + 1;
    const high = y[1] > 0 ? above / y[1] : N[1] && (reach - Math.abs(N[0])) / Math.abs(N[1]);
    for (let m = low; m <= high; m++) {
      const j = (above - y[1] * m) / P;
      if (j < 0 || !Number.isInteger(j)) continue;
      const at = reach + N[0] + N[1] * m;
      for (let d = 0; d < gaps; d++) rows[d][at] = f[3 * d] + f[3 * d + 1] * m + f[3 * d + 2] * j;
    }
  }
  return rows.map((row) => {
    const [peaks, valleys]: Turn[][] = [[], []];
    for (let i = 0; i < row.length; i++) {
      const [before, after] = [row[i > 0 ? i - 1 : 1], row[i < 2 * reach ? i + 1 : i - 1]];
      if (before === after) (row[i] > before ? peaks : valleys).push([i - reach, row[i]]);
    }
    return { k, reach, peaks, valleys };
  });
}

export function areAlike({ peaks }: LevelSample, { peaks: others }: LevelSample): boolean {
  return (
    peaks.length === others.length &&
    peaks.every(([N, height], i) => N === others[i][0] && height === others[i][1])
  );
}
