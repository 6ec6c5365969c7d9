// The numbers on which the band recurrence runs: "Exact arithmetic" in docs/proofs/huge-piles.md.
//
// At N = 10^15 a level may hold 10^15 + 3, 10^15 - 5 and -10^15 + 1, and each round of levels may add 4 to the first
// two and take 4 from the third. After j rounds, each is the affine form base + offset + j · drift.
// There are millions of such numbers but few pairs (base, drift), so each pair gets a *tag*, say 1 for (10^15, 4),
// and its negative gets the opposite tag. A number is then *coded* as the one double tag · SPAN + offset:
//
//   10^15 + 3 + 4j  →  SPAN + 3        10^15 - 5 + 4j  →  SPAN - 5        -10^15 + 1 - 4j  →  -SPAN + 1
//
// The recurrence only negates, adds a few stones, and takes a minimum. The first two work on codes as they stand, and
// so does the minimum of codes with one tag. Only a minimum across tags looks up the pairs. Infinity is its own code.

/** The bigints of the band count quarters of a stone. */
export const QUARTERS = 4n;

/** A base is a multiple of this, so a double holds it, and the difference of two, exactly. */
const BASE_UNIT = 2 ** 22;
/** The distance between the codes of neighbouring tags. No offset comes near a quarter of it. */
const SPAN = 2 ** 26;
/** A difference below this is exact. A larger one, even once it is divided, is off by less than `ROUNDING`. */
export const EXACT = 2 ** 48;
const ROUNDING = 2 ** 10;

/** The tags of one round of levels. */
export class AffineCodes {
  /** The last j up to which every `min` so far would choose as it did at j = 0. */
  horizon = Infinity;
  // With -0 the engine holds doubles in these from the start, and need not recompile the recurrence.
  private readonly bases = [-0];
  private readonly drifts = [-0];
  private readonly tags = new Map<number, Map<number, number>>();

  /** The code of a value in quarters, with a drift in stones. */
  encode(value: bigint, drift: number): number {
    const offset = value % quarters(BASE_UNIT);
    return this.codeOf(stones(value - offset), stones(offset), drift);
  }

  /** The code of the value that one of another round's forms has at j, with a new drift. */
  carry(from: AffineCodes, code: number, j: number, drift: number): number {
    if (j > 0) return this.encode(from.valueAt(code, j), drift);
    const tag = tagIn(code);
    return this.codeOf(read(from.bases, tag), code - tag * SPAN, drift);
  }

  /** The value of a form at j, in quarters. */
  valueAt(code: number, j: number): bigint {
    const tag = tagIn(code);
    const start = quarters(read(this.bases, tag)) + quarters(code - tag * SPAN);
    return j === 0 ? start : start + BigInt(j) * quarters(this.driftOf(code));
  }

  driftOf(code: number): number {
    return read(this.drifts, tagIn(code));
  }

  /** a - b at j = 0. Its sign is always right, and its value is exact below `EXACT`. */
  difference(a: number, b: number): number {
    const tagA = tagIn(a);
    const tagB = tagIn(b);
    return read(this.bases, tagA) - read(this.bases, tagB) + (a - b - (tagA - tagB) * SPAN);
  }

  /** The form that is less at j = 0, or in a tie the one that is less afterwards. */
  min(a: number, b: number): number {
    const isLess = Math.abs(a - b) < SPAN / 2 ? a < b : this.isLessAcrossTags(a, b);
    return isLess ? a : b;
  }

  private isLessAcrossTags(a: number, b: number): boolean {
    if (a + b === Infinity) return a < b;
    const gap = this.difference(a, b);
    const growth = this.driftOf(a) - this.driftOf(b);
    if (gap * growth < 0) {
      const distance = Math.abs(gap) - (Math.abs(gap) < EXACT ? 0 : ROUNDING);
      this.horizon = Math.min(this.horizon, Math.floor(distance / Math.abs(growth)));
    }
    return (gap || growth) < 0;
  }

  private codeOf(base: number, offset: number, drift: number): number {
    const excess = Math.round(offset / BASE_UNIT) * BASE_UNIT;
    return this.tagOf(base + excess, drift) * SPAN + (offset - excess);
  }

  private tagOf(base: number, drift: number): number {
    if (base === 0 && drift === 0) return 0;
    if ((base || drift) < 0) return -this.tagOf(-base, -drift);
    const byDrift = this.tags.get(base) ?? new Map<number, number>();
    if (!byDrift.has(drift)) {
      this.tags.set(base, byDrift.set(drift, this.bases.length));
      this.bases.push(base);
      this.drifts.push(drift);
    }
    return byDrift.get(drift) as number;
  }
}

function tagIn(code: number): number {
  return Math.floor(code / SPAN + 0.5) | 0;
}

function read(byTag: readonly number[], tag: number): number {
  return tag < 0 ? -byTag[-tag] : byTag[tag];
}

function stones(amount: bigint): number {
  return Number(amount) / Number(QUARTERS);
}

export function quarters(amount: number): bigint {
  return BigInt(amount * Number(QUARTERS));
}
