// Cuts the half-plane of levels y and bonuses N into cells: "The cells" in docs/proofs/theorem-proofs.md.
// Whatever rules it is given, every cell that it makes is true.
import { LONGEST_ROUND, small } from "./integers.js";
import type { LevelMap } from "./level-map.js";

/** The pair [a, b] stands for a + b·m in a cell, and for a + b·k in a term, where k = ⌊y / period⌋. */
export type Affine = readonly [number, number];

/** One step of a proof. A phase passes over J + K·m rounds of P levels, and a last one over all that are left. */
export type ProofStep =
  | readonly [rule: "split", n: number]
  | readonly [rule: "peel"]
  | readonly [rule: "phase", P: number, J: number, K: number]
  | readonly [rule: "last", P: number];

/** For each m ≥ 0, the state of level y(m) at the bonus N(m) is c[0] + c[1]·m. It is *single* if N is constant. */
export interface Pencil {
  readonly N: Affine;
  readonly y: Affine;
  readonly c: readonly [Float64Array, Float64Array];
}

/**
 * For each m ≥ 0 and 0 ≤ j < J + K·m, at the bonus N(m) and the level y(m) + P·j, the payoff at the gap d is
 * d + f[3d] + f[3d + 1]·m + f[3d + 2]·j.
 */
export interface AffineCell {
  readonly N: Affine;
  readonly y: Affine;
  readonly P: number;
  readonly J: number;
  readonly K: number;
  readonly f: Int32Array;
}

/** A point (t, m, j), whose state is t·c[0] + m·c[1] + j·drift. */
export type ConePoint = readonly [t: number, m: number, j: number];

/** f - d at the gap d of a cell. At t = 1 that is a payoff, and at t = 0 its growth in a direction. */
export function payoffInCell({ f }: AffineCell, d: number, [t, m, j]: ConePoint): number {
  return t * f[3 * d] + m * f[3 * d + 1] + j * f[3 * d + 2];
}

/** The points that span the rounds 0 ≤ j < J + K·m. The second is (0, 1, 0), unless m plays no part. */
export function generators(hasM: boolean, J: number, K: number): ConePoint[] {
  const points: ConePoint[] = [[1, 0, 0]];
  if (hasM) points.push([0, 1, 0]);
  if (J > 1) points.push(J === Infinity ? [0, 0, 1] : [1, 0, J - 1]);
  if (K > 0) points.push([0, 1, K]);
  return points;
}

/** The pencils that are still open. Once there is none, each (y, N) has been in exactly one cell. */
export class Pencils {
  readonly #open: Pencil[];
  readonly #zero: Float64Array;

  constructor(private readonly map: LevelMap) {
    this.#zero = new Float64Array(map.layout.size);
    const start = this.#zero.map(() => Infinity);
    this.#open = [0, -1].map((N) => ({ N: [N, 2 * N + 1], y: [0, 0], c: [start, start] }));
  }

  /** The pencil to which the next step applies. */
  get current(): Pencil | undefined {
    return this.#open.at(-1);
  }

  /** Takes a step, and returns the cells that it passes over. If it does not hold, nothing changes and there is no result. */
  take(step: ProofStep): AffineCell[] | undefined {
    const pencil = this.current;
    const [, ...numbers] = step;
    // K may be 0, and the other numbers are positive.
    if (!pencil || numbers.some((n, i) => small(n) < (i < 2 ? 1 : 0))) return undefined;
    if (step[0] === "phase") return this.#advance(pencil, step[1], step[2], step[3]);
    if (step[0] === "last") return this.#advance(pencil, step[1], Infinity, 0);
    if (pencil.N[1] === 0) return undefined;
    const { meter, work, layout } = this.map;
    const count = step[0] === "peel" ? 2 : step[1];
    meter.countWork(count * work);
    meter.requireMoreMemory((this.#open.length + count) * (16 * layout.size + 512));
    this.#open.pop();
    if (step[0] === "peel") this.#open.push(this.#substituted(pencil, 0, 0), this.#substituted(pencil, 1, 1));
    else for (let i = 0; i < count; i++) this.#open.push(this.#substituted(pencil, count, i));
    return [];
  }

  /** The pencil that has scale·m + shift for m. */
  #substituted(pencil: Pencil, scale: number, shift: number): Pencil {
    const moved = ([a, b]: Affine): Affine => [small(a + b * shift), small(b * scale)];
    const c = [this.#stateAt(pencil, [1, shift, 0]), this.#stateAt(pencil, [0, scale, 0])] as const;
    // Only the state of level 0 is infinite.
    if (pencil.y[0] > 0) for (const state of c) state.forEach(small);
    return { N: moved(pencil.N), y: moved(pencil.y), c };
  }

  #stateAt({ c: [c0, c1] }: Pencil, [t, m, j]: ConePoint, drift = this.#zero): Float64Array {
    const state = new Float64Array(c0.length);
    for (let i = 0; i < state.length; i++) state[i] = (t && t * c0[i]) + (m && m * c1[i]) + j * drift[i];
    return state;
  }

  /** A phase of J + K·m rounds of P levels each, where J is infinite in a last one. */
  #advance(pencil: Pencil, P: number, J: number, K: number): AffineCell[] | undefined {
    const { N, y } = pencil;
    const hasM = N[1] !== 0;
    const repeats = J > 1 || K > 0;
    // A single bonus has no m to multiply K, and the infinite state of level 0 has no drift.
    if (P > LONGEST_ROUND || (K > 0 && !hasM) || (repeats && y[0] === 0)) return undefined;
    const drift = repeats ? this.#findDrift(pencil, P) : this.#zero;
    const spanning = generators(hasM, J, K);

    // By the lemma, a round is linear on the cone of all the rounds.
    const round = this.#linearRound(pencil, spanning, drift, P);
    if (!round) return undefined;

    // So if it adds t · drift at each generator, it leads from the state of each round to that of the next.
    const leadsOn = ([t, m, j]: ConePoint, i: number): boolean =>
      this.#stateAt(pencil, [t, m, j + t], drift).every((x, at) => x === round.ends[i][at]);
    if (repeats && !spanning.every(leadsOn)) return undefined;

    const cells = round.payoffs.map(
      (f, level): AffineCell => ({ N, y: [small(y[0] + level), y[1]], P, J, K, f }),
    );
    if (J === Infinity) {
      this.#open.pop();
      return cells;
    }
    // The state after the phase. A single round has no drift to go by, but has just been run.
    const c: Pencil["c"] = repeats
      ? [this.#stateAt(pencil, [1, 0, J], drift), this.#stateAt(pencil, [0, 1, K], drift)]
      : [round.ends[0], hasM ? round.ends[1] : this.#zero];
    for (const state of c) state.forEach(small);
    this.#open[this.#open.length - 1] = { N, y: [small(y[0] + P * J), small(y[1] + P * K)], c };
    return cells;
  }

  /**
   * The lemma's test. It runs P levels at each generator and at their sum, and has a result only if every number at
   * the sum is the sum of those at the generators.
   * @returns The `f` of each level's cell, and the state that the round leaves at each generator.
   */
  #linearRound(
    pencil: Pencil,
    spanning: readonly ConePoint[],
    drift: Float64Array,
    P: number,
  ): { payoffs: Int32Array[]; ends: Float64Array[] } | undefined {
    const { N } = pencil;
    // One generator is its own sum.
    const points = spanning.length > 1 ? [...spanning, spanning.reduce(addPoints)] : spanning;
    const states = points.map((point) => this.#stateAt(pencil, point, drift));
    const ks = points.map(() => this.#zero.slice());
    const payoffs: Int32Array[] = [];
    for (let level = 0; level < P; level++) {
      for (const [i, [t, m]] of points.entries()) this.map.step(states[i], ks[i], t, t * N[0] + m * N[1]);
      if (!addsUp(ks) || !addsUp(states)) return undefined;
      payoffs.push(this.#payoffs(spanning, ks, N[1] !== 0));
    }
    return { payoffs, ends: states };
  }

  /** What P levels add to the state at m = 0. */
  #findDrift({ N, c: [start] }: Pencil, P: number): Float64Array {
    const end = start.slice();
    const k = start.slice();
    for (let level = 0; level < P; level++) this.map.step(end, k, 1, N[0]);
    return end.map((x, i) => small(x - start[i]));
  }

  /** The `f` of a cell: k at (1, 0, 0) gives the constant, at (0, 1, 0) the factor of m, and at the last generator that of j. */
  #payoffs(points: readonly ConePoint[], ks: readonly Float64Array[], hasM: boolean): Int32Array {
    const { rests } = this.map.layout;
    const { cell, width, stones } = rests[rests.length - 1];
    const last = points.length - 1;
    const [t, m, j] = points[last];
    const f = new Int32Array(3 * (width + 1));
    for (let d = 0; d <= width; d++) {
      const constant = ks[0][cell + d];
      f[3 * d] = small(constant - stones);
      if (hasM) f[3 * d + 1] = small(ks[1][cell + d]);
      if (j > 0) f[3 * d + 2] = small((ks[last][cell + d] - t * constant - m * f[3 * d + 1]) / j);
    }
    return f;
  }
}

function addPoints(p: ConePoint, q: ConePoint): ConePoint {
  return [p[0] + q[0], p[1] + q[1], p[2] + q[2]];
}

/** Whether the last of the lists is the sum of those before it, or is the only one. */
function addsUp(lists: readonly Float64Array[]): boolean {
  const last = lists.length - 1;
  for (let i = 0; last > 0 && i < lists[0].length; i++) {
    let sum = 0;
    for (let n = 0; n < last; n++) sum += lists[n][i];
    if (sum !== lists[last][i]) return false;
  }
  return true;
}
