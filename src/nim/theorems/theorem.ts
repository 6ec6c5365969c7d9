import { invalidPosition } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import { Meter } from "../../base/meter.js";
import { type OptionsOrIndex, readOptions, unlessMapped } from "../../base/options.js";
import type { Sawtooth } from "../../piecewise/sawtooth.js";
import { formatPosition, type Position, readPosition, showPosition, stonesIn } from "../../piles/position.js";
import type { Affine } from "./checker/cells.js";
import { verify } from "./checker/check.js";
import { splitTerm, type TermParts, teethAt } from "./checker/form.js";
import { lcm } from "./checker/integers.js";
import { readTheorem, type TheoremJSON } from "./checker/stored.js";
import { type BreakpointGrowth, proveGrowth } from "./growth.js";
import { familyReach, joinPeaks, type Profile, peaksOfProfile } from "./profile.js";

const BRAND: unique symbol = Symbol.for("scoring-nim.Theorem");

/**
 * A proved form of the payoff f(x, y, rest), for all x ≥ y ≥ `from` and every real N. It is frozen, and only
 * `proveFamily` and `checkTheorem` make one. `toTheorem` writes its statement.
 */
export class Theorem {
  /** The piles beside x and y, largest first. */
  readonly rest: Position;
  /** The form holds for all x ≥ y ≥ `from`. For a theorem of `proveFamily`, it fails on the level below. */
  readonly from: number;
  /** The form has a case for each residue of y modulo this. */
  readonly period: number;
  readonly #stored: TheoremJSON;
  readonly #limits: Limits;
  #growth: BreakpointGrowth | undefined;

  private constructor(stored: TheoremJSON, limits: Limits) {
    this.rest = stored.rest;
    this.from = stored.from;
    this.period = stored.period;
    this.#stored = stored;
    this.#limits = limits;
    Object.freeze(this);
  }

  /** @internal Trusts that the checker has passed it. */
  static fromChecked(stored: TheoremJSON, limits: Limits): Theorem {
    return new Theorem(stored, limits);
  }

  /**
   * The proved law by which the number of breakpoints grows with y. It is worked out when it is first read.
   * @throws A {@link LimitError}, if that would pass the limits that `proveFamily` or `checkTheorem` was given.
   */
  get breakpointGrowth(): BreakpointGrowth {
    const subject = (): string => `The law of growth for ${familyName(this.rest)}`;
    this.#growth ??= proveGrowth(this.#stored, this.from, new Meter(this.#limits, subject));
    return this.#growth;
  }

  /**
   * The payoff of (x, y, rest), from the stated form. The two piles may come in either order.
   * @throws `INVALID_POSITION` if one of them is less than `from`.
   */
  at(x: number, y: number): Sawtooth {
    const [low, high] = readPosition([x, y]).sort((a, b) => a - b);
    const subject = `The payoff of ${showPosition([x, y, ...this.rest])}`;
    if (low < this.from) {
      throw invalidPosition(
        `${subject} is outside the theorem, which needs two piles of at least ${this.from}. Use payoffFormula.`,
      );
    }
    const meter = new Meter(undefined, () => subject);
    return joinPeaks(peaksOfProfile(profileOfForm(this.#stored, high, low), meter));
  }

  /** The statement and its proof, in the versioned form that `checkTheorem` reads. */
  toJSON(): TheoremJSON {
    return this.#stored;
  }

  /** @internal */
  get [BRAND](): true {
    return true;
  }

  /** @internal Lets `instanceof` recognise a theorem of the other build, ESM or CJS. */
  static [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

/** The family of a rest, as `(x,y,3,2)`. */
export function familyName(rest: Position): string {
  return formatPosition(rest).replace("(", rest.length > 0 ? "(x,y," : "(x,y");
}

/**
 * Verifies the parsed output of `JSON.stringify(theorem)` with the checker alone, which does no search.
 * @throws `INVALID_FUNCTION` if a field is malformed, the proof fails or the statement is false.
 */
export function checkTheorem(json: unknown, ...limits: OptionsOrIndex<Limits>): Theorem {
  const meter = new Meter(readOptions(unlessMapped(limits)), () => "Checking the theorem");
  const stored = readTheorem(json);
  verify(stored, meter);
  meter.finishWork();
  return Theorem.fromChecked(stored, meter.limits);
}

/** The form at one x ≥ y. It is affine on each class of N but near where a side of a term crosses another part. */
function profileOfForm({ rest, period, terms, cases }: TheoremJSON, x: number, y: number): Profile {
  const k = BigInt(y) / BigInt(period);
  const here = ([a, b]: Affine): bigint => BigInt(a) + BigInt(b) * k;
  const present = cases[y % period][Math.min(x - y, stonesIn(rest) + 2)]
    .map((i): TermParts => splitTerm(terms[i]))
    .filter(({ span }) => !span || here(span) >= 0n)
    .map(({ teeth, rise, fall }) => ({ teeth, rise: rise && here(rise), fall: fall && here(fall) }));
  const allTeeth = present.flatMap(({ teeth }) => teeth ?? []);
  const [rises, falls] = [
    present.flatMap(({ rise }) => rise ?? []),
    present.flatMap(({ fall }) => fall ?? []),
  ];
  const heights = [...new Set(allTeeth.flatMap(({ height, step }) => [height, height - step]))].map(BigInt);
  const modulus = BigInt(allTeeth.reduce((all, { step }) => lcm(all, step), 1));

  const ascending = (a: bigint, b: bigint): number => Number(a - b);
  const termAt = ({ teeth, rise, fall }: (typeof present)[number], N: bigint): bigint => {
    const sides = [rise === undefined ? [] : N - rise, fall === undefined ? [] : fall - N];
    return [teeth ? BigInt(teethAt(teeth, Number(N % modulus))) : [], ...sides].flat().sort(ascending)[0];
  };
  return {
    at: (N) => BigInt(x - y) + present.map((term) => termAt(term, N)).sort(ascending)[present.length - 1],
    period: modulus,
    // A side passes through some teeth within one step, and so short a stretch is read at every N.
    ends: [
      ...heights.flatMap((height) => [...rises.map((a) => a + height), ...falls.map((b) => b - height)]),
      ...rises.flatMap((a) => falls.map((b) => (a + b) / 2n)),
    ],
    reach: familyReach(BigInt(y), stonesIn(rest)),
  };
}
