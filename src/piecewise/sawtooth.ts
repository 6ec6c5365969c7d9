import { show } from "../base/errors.js";
import type { Limits } from "../base/limits.js";
import { Meter } from "../base/meter.js";
import { readOptions } from "../base/options.js";
import { type Fraction, frozen, greatest, ONE } from "./fraction.js";
import { BYTES_PER_BREAKPOINT, invalidFunction, linesAlong, linesAt, type Point } from "./graph.js";
import { readFiniteRange, readRange } from "./interval.js";
import {
  byHeight,
  formatPeaks,
  linesOfPeaks,
  type PeakRun,
  peaksBetween,
  peaksOfGraph,
  type Rays,
  type RunsAndRays,
} from "./peaks.js";
import { fromPieces, PiecewiseLinear, SAWTOOTH } from "./piecewise-linear.js";
import { distanceFrom, sameMembers, totalCount } from "./progression.js";
import { type Rational, rational } from "./rational.js";
import { peaksFromJSON, peaksToJSON, type SawtoothJSON } from "./sawtooth-json.js";

/**
 * An exact function of N with slopes ±1, stored as runs of evenly spaced peaks and at most two rising rays. So it
 * may have more breakpoints than memory holds. It is deeply frozen.
 *
 * Equal functions may cut their peaks into different runs: compare them with {@link Sawtooth.equals}.
 */
export class Sawtooth {
  /** The peaks, each in exactly one run. The runs ascend by their first peaks, and may interleave. */
  readonly runs: readonly PeakRun[];
  /** The tails that rise without bound. */
  readonly rays: Rays;
  /** The number of peaks and valleys. */
  readonly breakpointCount: bigint;

  private constructor({ runs, rays: { left, right } }: RunsAndRays) {
    const own = runs.map(({ first, step, count, height }) =>
      Object.freeze({
        first: frozen(first),
        step: count > 1n ? frozen(step) : ONE,
        count,
        height: frozen(height),
      }),
    );
    this.runs = Object.freeze(own.sort((a, b) => a.first.compare(b.first)));
    this.rays = Object.freeze({ left: left && frozen(left), right: right && frozen(right) });
    this.breakpointCount = countBreakpoints(this);
    // As a member of the class, this key would keep a bundler from dropping it.
    Object.defineProperty(this, SAWTOOTH, { value: true });
    Object.freeze(this);
  }

  /** @internal Trusts that the runs, in any order, hold each peak once. It freezes the Fractions. */
  static fromPeaks(runs: readonly PeakRun[], rays: Rays): Sawtooth {
    return new Sawtooth({ runs: runs.filter(({ count }) => count > 0n), rays });
  }

  /**
   * The same function as a Sawtooth.
   * @throws `INVALID_FUNCTION` if it has a slope other than ±1.
   */
  static from(f: PiecewiseLinear | Sawtooth): Sawtooth {
    const given = readFunction(f);
    return given instanceof Sawtooth ? given : new Sawtooth(peaksOfGraph(given));
  }

  /** Reads the parsed output of `JSON.stringify(F)`, and checks that it lists true peaks, each once. */
  static fromJSON(json: unknown): Sawtooth {
    return new Sawtooth(peaksFromJSON(json));
  }

  /** The value at N. */
  at(n: Rational): Fraction {
    const x = rational(n, "N");
    const { left, right } = this.rays;
    const tents = this.runs.map((run) => run.height.sub(distanceFrom(run, x)));
    return frozen(greatest([left?.sub(x), right?.add(x), ...tents]) as Fraction);
  }

  /**
   * A function that equals this one for `from` ≤ N ≤ `to`, and has no breakpoint outside that range. An end that
   * is `null` is infinite.
   * @throws `LIMIT_EXCEEDED` at once, if the breakpoints would not fit in `maxMemory`.
   */
  between(from: Rational | null, to: Rational | null, options?: Limits): PiecewiseLinear {
    const [low, high] = readRange(from, to);
    const near = peaksBetween(this, low, high);
    const range = `${low?.toFraction() ?? "-∞"} to ${high?.toFraction() ?? "∞"}`;
    const meter = new Meter(readOptions(options), () => `The function from N = ${range}`);
    meter.requireMemory(Number(countBreakpoints(near)) * BYTES_PER_BREAKPOINT, "its breakpoints");
    const pieces = linesOfPeaks(near);
    const whole = linesAlong(pieces);
    const first = low ? linesAt(whole, low).right : 0;
    const last = high ? linesAt(whole, high).left : pieces.length;
    return fromPieces(pieces.slice(first, Math.max(first, last) + 1));
  }

  /**
   * The graph at both ends of a range, and at each breakpoint between.
   * @throws `LIMIT_EXCEEDED` at once, if they would not fit in `maxMemory`.
   */
  points(from: Rational, to: Rational, options?: Limits): Point[] {
    const [low, high] = readFiniteRange(from, to);
    return this.between(low, high, options).points(low, high);
  }

  /** @internal The whole function. The caller sees to it that the breakpoints fit in memory. */
  toFunction(): PiecewiseLinear {
    return fromPieces(linesOfPeaks(this));
  }

  /** Whether the two agree at every real N. The time does not depend on the lengths of the runs. */
  equals(other: Sawtooth | PiecewiseLinear): boolean {
    const g = readFunction(other);
    if (!(g instanceof Sawtooth)) {
      return this.breakpointCount === BigInt(g.breakpoints.length) && this.toFunction().equals(g);
    }
    const [ours, theirs] = [byHeight(this.runs), byHeight(g.runs)];
    return (
      sameRay(this.rays.left, g.rays.left) &&
      sameRay(this.rays.right, g.rays.right) &&
      ours.length === theirs.length &&
      ours.every((level, i) => level[0].height.equals(theirs[i][0].height) && sameMembers(level, theirs[i]))
    );
  }

  /** The rays and the runs in words, one to a row. */
  toString(): string {
    return formatPeaks(this).join("\n");
  }

  /** The exact, versioned form that `JSON.stringify` writes and {@link Sawtooth.fromJSON} reads. */
  toJSON(): SawtoothJSON {
    return peaksToJSON(this);
  }

  /** @internal Lets `instanceof` recognise a Sawtooth of the other build, ESM or CJS. */
  static [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && SAWTOOTH in value;
  }
}

export function readFunction(f: PiecewiseLinear | Sawtooth): PiecewiseLinear | Sawtooth {
  if (f instanceof PiecewiseLinear || f instanceof Sawtooth) return f;
  throw invalidFunction(`Expected a PiecewiseLinear or a Sawtooth, not ${show(f)}.`);
}

/** Each peak has two pieces and each ray one, and a breakpoint lies between any two neighbours. */
function countBreakpoints({ runs, rays }: RunsAndRays): bigint {
  return 2n * totalCount(runs) + (rays.left ? 1n : 0n) + (rays.right ? 1n : 0n) - 1n;
}

function sameRay(a: Fraction | null, b: Fraction | null): boolean {
  return a && b ? a.equals(b) : a === b;
}
