// Compares a form with the cells: "The comparison" in docs/proofs/theorem-proofs.md.
import type { Meter } from "../../../base/meter.js";
import { type Affine, type AffineCell, type ConePoint, generators, payoffInCell } from "./cells.js";
import { type FamilyForm, splitTerm, type TermParts, teethAt } from "./form.js";
import { lcm, mod, orderOf, small } from "./integers.js";

/** The points of a cell with m = m[0] + m[1]·u and j = j[0] + j[1]·u + j[2]·v, for u ≥ 0 and 0 ≤ v < J + K·u. */
interface Patch {
  readonly m: Affine;
  readonly j: readonly [number, number, number];
  readonly J: number;
  readonly K: number;
  /** How often an edge has been taken off to make it. */
  readonly depth: number;
}

/** A generator of a patch: a point of its cell, with the bonus there and k = ⌊y / period⌋. */
interface Corner {
  readonly point: ConePoint;
  readonly N: number;
  readonly k: number;
}

/** Where a form is false or, if there is no `gap`, near where it could not be compared. */
export interface Mismatch {
  readonly y: number;
  readonly N: number;
  readonly gap?: number;
}

/** The verdicts on a term. */
const UNKNOWN = 0;
const UNDER = 1;
const MEETS = 2;
const MAY_BE_OVER = 3;

const DEEPEST = 600;
const STEPS_PER_CASE = 150;
const STEPS_PER_TERM = 10;
const BYTES_PER_PATCH = 256;

export class FormComparison {
  /** One more than the highest level at which the form has been seen to be false. */
  from = 0;
  private readonly parts: readonly TermParts[];
  /** How each term lies to the payoffs in hand, once that is known. Most gaps of a patch have the same payoffs. */
  private readonly verdicts: Uint8Array;
  /** All teeth repeat after this many units of N. */
  private readonly modulus: number;

  /** @param most The level from which the form must hold. */
  constructor(
    private readonly form: FamilyForm,
    private readonly most: number,
    private readonly meter: Meter,
  ) {
    this.parts = form.terms.map(splitTerm);
    this.verdicts = new Uint8Array(form.terms.length);
    this.modulus = this.parts.reduce((modulus, { teeth }) => small(lcm(modulus, teeth?.step ?? 1)), 1);
  }

  /** If there is no mismatch, the form holds on all of the cell that lies at or above `from`, and `from` ≤ `most`. */
  mismatchIn(cell: AffineCell): Mismatch | undefined {
    const { N, y, P, J, K } = cell;
    const patches: Patch[] = [{ m: [0, N[1] === 0 ? 0 : 1], j: [0, 0, 1], J, K, depth: 0 }];
    for (let patch = patches.pop(); patch; patch = patches.pop()) {
      this.meter.countWork(STEPS_PER_CASE);
      const { m, j, J, K } = patch;
      if (J < 1) {
        if (K > 0) patches.push(alongU(patch, 1, 1));
        continue;
      }
      const isThin = J === 1 && K === 0;
      // The level at u = v = 0, and what u and v add to it.
      const [level, perU, perV] = [y[0] + y[1] * m[0] + P * j[0], y[1] * m[1] + P * j[1], P * j[2]].map(
        small,
      );
      if (perU === 0 && K === 0 && level + perV * (J - 1) < this.from) continue;

      // Split until y mod period and N mod modulus are constant.
      const rounds = isThin ? 1 : orderOf(perV, this.form.period);
      const scale = [
        orderOf(perU, this.form.period),
        orderOf(K, rounds),
        orderOf(N[1] * m[1], this.modulus),
      ].reduce(lcm);
      if (scale > 1 || rounds > 1) {
        const count = scale > 1 ? scale : rounds;
        this.meter.requireMoreMemory((patches.length + count) * BYTES_PER_PATCH);
        for (let i = 0; i < count; i++)
          patches.push(scale > 1 ? alongU(patch, scale, i) : alongV(patch, rounds, i));
        continue;
      }

      const gap = this.doubtfulGap(cell, patch, mod(level, this.form.period));
      if (gap < 0) continue;
      const here = { y: level, N: N[0] + N[1] * m[0] };
      if (isThin && m[1] === 0) {
        // At a single point there is no doubt.
        if (level >= this.most) return { ...here, gap };
        this.from = level + 1;
      } else if (patch.depth < DEEPEST) patches.push(...cut(patch));
      else return here;
    }
    return undefined;
  }

  /**
   * A gap at which the form is not seen to equal f throughout the patch, or -1. Everything is affine on the patch, so
   * its corners decide.
   * @param residue y mod the period, which is the same throughout the patch.
   */
  private doubtfulGap(cell: AffineCell, patch: Patch, residue: number): number {
    const { period, cases } = this.form;
    const corners = findCorners(cell, patch, period, residue);
    let previous: readonly number[] = [];
    for (const [d, terms] of cases[residue].entries()) {
      this.meter.countWork(STEPS_PER_CASE + STEPS_PER_TERM * terms.length + this.verdicts.length / 64);
      const payoffs = corners.map(({ point }) => payoffInCell(cell, d, point));
      if (payoffs.some((payoff, i) => payoff !== previous[i])) this.verdicts.fill(UNKNOWN);
      previous = payoffs;
      if (!this.isMaximumOf(terms, corners, payoffs)) return d;
    }
    return -1;
  }

  /** Whether f, with these payoffs at the corners, is the largest of some terms: none is over it, and one meets it. */
  private isMaximumOf(
    terms: readonly number[],
    corners: readonly Corner[],
    payoffs: readonly number[],
  ): boolean {
    const { parts, verdicts } = this;
    let isMet = false;
    for (const i of terms) {
      if (verdicts[i] === UNKNOWN) verdicts[i] = verdictOn(parts[i], corners, payoffs);
      if (verdicts[i] === MAY_BE_OVER) return false;
      isMet ||= verdicts[i] === MEETS;
    }
    return isMet;
  }
}

/** The generators of a patch, which are in terms of u and v, as points of its cell. */
function findCorners(cell: AffineCell, patch: Patch, period: number, residue: number): Corner[] {
  return generators(patch.m[1] !== 0, patch.J, patch.K).map(([t, u, v]) => {
    // As everywhere on a cone, a constant counts t times.
    const m = small(t * patch.m[0] + u * patch.m[1]);
    const j = small(t * patch.j[0] + u * patch.j[1] + v * patch.j[2]);
    const y = t * cell.y[0] + m * cell.y[1] + j * cell.P;
    const N = small(t * cell.N[0] + m * cell.N[1]);
    return { point: [t, m, j], N, k: small((y - t * residue) / period) };
  });
}

/** A term is under f if it is absent or has a part that never exceeds f. It meets f if it is also never below it. */
function verdictOn(
  { teeth, rise, fall, span }: TermParts,
  corners: readonly Corner[],
  payoffs: readonly number[],
): number {
  // N mod the step is the same throughout the patch, so the teeth are a constant there.
  const height = teeth ? teethAt(teeth, corners[0].N) : 0;
  let teethAreUnder = teeth !== undefined;
  let riseIsUnder = rise !== undefined;
  let fallIsUnder = fall !== undefined;
  let isAbsent = true;
  let reaches = true;
  for (let i = 0; i < corners.length; i++) {
    const { point, N, k } = corners[i];
    const t = point[0];
    const level = teeth ? height * t : Infinity;
    const rising = rise ? N - rise[0] * t - rise[1] * k : Infinity;
    const falling = fall ? fall[0] * t + fall[1] * k - N : Infinity;
    const room = span ? span[0] * t + span[1] * k : 1;
    const f = payoffs[i];
    teethAreUnder &&= level <= f;
    riseIsUnder &&= rising <= f;
    fallIsUnder &&= falling <= f;
    // Among integers, a negative span is one of at most -1, and that constant too counts t times.
    isAbsent &&= room <= -t;
    reaches &&= room >= 0 && level >= f && rising >= f && falling >= f;
  }
  if (!(isAbsent || teethAreUnder || riseIsUnder || fallIsUnder)) return MAY_BE_OVER;
  return reaches ? MEETS : UNDER;
}

function createPatch(m: Affine, j: Patch["j"], J: number, K: number, depth: number): Patch {
  for (const x of [...m, ...j, J === Infinity ? 0 : J, K]) small(x);
  return { m, j, J, K, depth };
}

/** The part with scale·u + shift for u. */
function alongU({ m, j, J, K, depth }: Patch, scale: number, shift: number): Patch {
  return createPatch(
    [m[0] + m[1] * shift, m[1] * scale],
    [j[0] + j[1] * shift, j[1] * scale, j[2]],
    J + K * shift,
    K * scale,
    depth,
  );
}

/** The part with scale·v + shift for v, where the scale divides K. */
function alongV({ m, j, J, K, depth }: Patch, scale: number, shift: number): Patch {
  return createPatch(
    m,
    [j[0] + j[2] * shift, j[1], j[2] * scale],
    Math.ceil((J - shift) / scale),
    K / scale,
    depth,
  );
}

/** Takes one edge off a patch that is not a single point: u = 0, the first v or the last, by turns. */
function cut(whole: Patch): Patch[] {
  const patch = { ...whole, depth: whole.depth + 1 };
  const { m, j, J, K, depth } = patch;
  const cuts: (() => Patch[])[] = [];
  if (m[1] !== 0) cuts.push(() => [alongU(patch, 1, 1), alongU(patch, 0, 0)]);
  if (J > 1 || K > 0) {
    cuts.push(() => [alongV(patch, 1, 1), { ...patch, J: 1, K: 0 }]);
    const last = [j[0] + j[2] * (J - 1), j[1] + j[2] * K, j[2]] as const;
    if (J < Infinity) cuts.push(() => [{ ...patch, J: J - 1 }, createPatch(m, last, 1, 0, depth)]);
  }
  return cuts[depth % cuts.length]();
}
