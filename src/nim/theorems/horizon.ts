// How long a round of levels goes on repeating itself. It only advises the search, and no result rests on it.
import type { LevelMap } from "./checker/level-map.js";

/** A comparison whose sides are `gap` apart, and come closer by `rate` with each round. */
export interface Horizon {
  gap: number;
  rate: number;
}

/**
 * Runs P levels on the states start + j·drift, with each number held as a value and a slope in j.
 * If they add the drift, the result is the comparison that is the first to go the other way as j grows.
 */
export function findHorizon(
  map: LevelMap,
  start: Float64Array,
  drift: Float64Array,
  P: number,
): Horizon | undefined {
  const { rests, size, lineSize } = map.layout;
  map.meter.countWork(3 * P * map.work);
  // The state, then the lines, then the row and the best option so far.
  const [row, best] = [size + lineSize, size + lineSize + 1];
  const [values, slopes] = [new Float64Array(best + 1), new Float64Array(best + 1)];
  values.set(start);
  slopes.set(drift);
  const first = { gap: Infinity, rate: 1 };
  const copy = (to: number, from: number): void => {
    values[to] = values[from];
    slopes[to] = slopes[from];
  };
  const lower = (at: number, value: number, slope: number): void => {
    const gap = values[at] - value;
    const rate = slopes[at] - slope;
    if (gap * rate < 0 && -gap / rate < first.gap / first.rate) {
      first.gap = Math.abs(gap);
      first.rate = Math.abs(rate);
    }
    if ((gap || rate) <= 0) return;
    values[at] = value;
    slopes[at] = slope;
  };

  for (let level = 0; level < P; level++) {
    values.fill(Infinity, size);
    for (const { stones, width, cell, lines } of rests) {
      copy(row, cell);
      for (let d = 0; d <= width; d++) {
        copy(best, row);
        lower(best, values[cell + d] + 2 * d, slopes[cell + d]);
        for (const line of lines) lower(best, values[size + line + d] + 2 * d, slopes[size + line + d]);
        const value = 2 * stones - values[best];
        const slope = -slopes[best];
        lower(row, value + 2 * d, slope);
        for (const line of lines) lower(size + line + d, value, slope);
        if (d === 0) continue;
        lower(cell + d, value, slope);
        copy(cell + d - 1, cell + d);
      }
      for (const line of lines) copy(size + line + width + 1, size + line + width);
    }
  }
  return start.every((x, i) => values[i] === x + drift[i] && slopes[i] === drift[i]) ? first : undefined;
}
