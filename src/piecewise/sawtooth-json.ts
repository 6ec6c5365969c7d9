import { show } from "../base/errors.js";
import { readStored, type StoredFormat } from "../base/stored.js";
import { type Fraction, sign } from "./fraction.js";
import { invalidFunction } from "./graph.js";
import type { PeakRun, RunsAndRays } from "./peaks.js";
import { lastOf, nearbyPairs, pairsWithin } from "./progression.js";
import { rational } from "./rational.js";

const STORED = { format: "scoring-nim/sawtooth", version: 1 } as const;

/** The stored form of a {@link Sawtooth}. Every number but the version is a string such as `"-3/2"`. */
export interface SawtoothJSON extends StoredFormat<"scoring-nim/sawtooth"> {
  /** The runs of peaks. */
  runs: Record<"first" | "step" | "count" | "height", string>[];
  /** The rays, with `null` for a tail that falls. */
  rays: Record<"left" | "right", string | null>;
}

export function peaksToJSON({ runs, rays }: RunsAndRays): SawtoothJSON {
  return {
    ...STORED,
    runs: runs.map(({ first, step, count, height }) => ({
      first: first.toFraction(),
      step: step.toFraction(),
      count: String(count),
      height: height.toFraction(),
    })),
    rays: { left: rays.left?.toFraction() ?? null, right: rays.right?.toFraction() ?? null },
  };
}

function readRun(json: SawtoothJSON["runs"][number] | undefined, index: number): PeakRun {
  const [first, step, count, height] = (["first", "step", "count", "height"] as const).map((key) =>
    rational(json?.[key] as string, `The ${key} of the run at index ${index}`),
  );
  if (sign(step) > 0 && sign(count) > 0 && count.d === 1n) return { first, step, count: count.n, height };
  throw invalidFunction(
    `The run at index ${index} is ${show(json)}, but it needs a positive step and a positive whole count.`,
  );
}

/** Each peak must stand clear of the rays and of the other peaks' tents. For that, its neighbours' are enough. */
function requireTruePeaks({ runs, rays: { left, right } }: RunsAndRays): void {
  const name = (run: PeakRun): string => `run at index ${runs.indexOf(run)}`;
  const low = runs.find(
    (run) => left?.sub(run.first).gte(run.height) || right?.add(lastOf(run)).gte(run.height),
  );
  if (low) throw invalidFunction(`The ${name(low)} has a peak that is not above the rays.`);
  for (const [a, b] of nearbyPairs(runs)) {
    if (pairsWithin(a, b, a.height.sub(b.height).abs()) === 0n) continue;
    throw invalidFunction(`The ${name(a)} and the ${name(b)} have two peaks with no valley between them.`);
  }
}

export function peaksFromJSON(input: unknown): RunsAndRays {
  const json = readStored<SawtoothJSON>(input, STORED, "INVALID_FUNCTION");
  if (!Array.isArray(json.runs)) throw invalidFunction(`The runs must be an array, not ${show(json.runs)}.`);
  const ray = (side: "left" | "right"): Fraction | null =>
    json.rays?.[side] === null ? null : rational(json.rays?.[side] as string, `The ${side} ray`);
  const peaks = { runs: Array.from(json.runs, readRun), rays: { left: ray("left"), right: ray("right") } };
  if (peaks.runs.length === 0 && !peaks.rays.left && !peaks.rays.right) {
    throw invalidFunction("A Sawtooth needs a peak or a ray.");
  }
  requireTruePeaks(peaks);
  return peaks;
}
