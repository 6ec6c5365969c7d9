import type { Arbitrary } from "fast-check";
import { invalidOption, type OptionsOrIndex, readOptions, refuseOptions } from "../base/options.js";
import type { Fraction } from "../piecewise/fraction.js";
import { simplestPoint } from "../piecewise/interval.js";
import { type Operand, type PiecewiseLinear, toFunction } from "../piecewise/piecewise-linear.js";
import type { Family } from "../piles/family.js";
import type { Position } from "../piles/position.js";
import {
  answer,
  askAbout,
  type Case,
  casesOf,
  emptyFamily,
  GAME_KEYS,
  type GameOptions,
  readSize,
  readWhere,
} from "./cases.js";
import { isArbitrary, runAtRandom } from "./random-run.js";

/** A claim about a family. Give exactly one of `holds`, `equals`, `atMost` and `atLeast`. */
export interface Conjecture<P = Position> extends GameOptions<P> {
  /** A finite list, a fast-check arbitrary, which needs a `seed`, or in a game on arrays of piles a `Family`. */
  readonly family: Iterable<P> | Arbitrary<P> | (number[] extends P ? Family : never);
  /** Keeps only some of the positions. */
  readonly where?: (position: P) => boolean;
  /** The claim that this is true of each position and its payoff function. */
  readonly holds?: (position: P, payoff: PiecewiseLinear) => boolean;
  /** The claim that the payoff equals this function, at every N. */
  readonly equals?: (position: P, payoff: PiecewiseLinear) => Operand;
  /** The claim that the payoff is at most this function, at every N. */
  readonly atMost?: (position: P, payoff: PiecewiseLinear) => Operand;
  /** The claim that the payoff is at least this function, at every N. */
  readonly atLeast?: (position: P, payoff: PiecewiseLinear) => Operand;
  /** Draws cases at random, with this 32-bit seed. Default: every case is tried. */
  readonly seed?: number;
  /** How many cases to draw. Default: 100. */
  readonly runs?: number;
  /**
   * What makes one counterexample smaller than another; of equals the first wins. Default: the sum of an
   * array of numbers, the length of any other array or string, or a number itself.
   */
  readonly size?: (position: P) => number;
}

/** A position for which a claim is false. */
export interface Counterexample<P = Position> {
  /** The position. */
  readonly position: P;
  /** Its true payoff function. */
  readonly payoff: PiecewiseLinear;
  /** The function that was claimed, unless the claim was `holds`. */
  readonly claimed?: PiecewiseLinear;
  /** An N at which the two functions break the claim, unless the claim was `holds`. */
  readonly bonus?: Fraction;
}

/** How many cases held, at least one; or the smallest counterexample that was found. */
export type Verdict<P = Position> =
  | {
      /** Every case held. */
      readonly holds: true;
      /** How many there were. A position drawn twice counts once. */
      readonly cases: number;
    }
  | {
      /** Some case failed. */
      readonly holds: false;
      /** The smallest in the family; in a random run, the smallest that shrinking found. */
      readonly counterexample: Counterexample<P>;
    };

const CLAIMS = ["holds", "equals", "atMost", "atLeast"] as const;
const BROKEN_WHERE = { equals: "!=", atMost: ">", atLeast: "<" } as const;

type Judge<P> = (found: Case<P>) => Counterexample<P> | undefined;

function judgeOf<P>(conjecture: Conjecture<P>): Judge<P> {
  const given = CLAIMS.filter((name) => conjecture?.[name] !== undefined);
  const [name] = given;
  if (given.length !== 1 || typeof conjecture[name] !== "function") {
    throw invalidOption("The claim", given, "exactly one function among holds, equals, atMost and atLeast");
  }
  const judge: Judge<P> = ({ position, payoff }) => {
    if (name === "holds") {
      return answer(name, conjecture.holds?.(position, payoff)) ? undefined : { position, payoff };
    }
    const claimed = toFunction(conjecture[name]?.(position, payoff) as Operand, `The result of ${name}`);
    const bonus = simplestPoint(payoff.where(BROKEN_WHERE[name], claimed));
    return bonus && { position, payoff, claimed, bonus };
  };
  return ({ position, payoff }) => askAbout(name, position, () => judge({ position, payoff }));
}

/**
 * Tests a claim on a family of positions, exhaustively or at random. A success is evidence, not proof.
 *
 * @example
 * ```ts
 * checkConjecture({ family: { piles: 3, maxPile: 20 }, holds: (p, f) => f.at(0).lte(p[0]) });
 * ```
 * @throws `EMPTY_FAMILY` if there was no case to test, or too few could be drawn. An error in the claim
 * itself is passed on, with the position added to its message.
 */
export function checkConjecture<P = Position>(
  conjecture: Conjecture<P>,
  ...rest: OptionsOrIndex<never>
): Verdict<P> {
  refuseOptions("checkConjecture", rest);
  readOptions(
    conjecture,
    ["family", "where", ...CLAIMS, "seed", "runs", "size", ...GAME_KEYS],
    "A conjecture",
  );
  const judge = judgeOf(conjecture);
  const { family, seed, runs } = conjecture;
  const admits = readWhere(conjecture.where);
  const size = readSize(conjecture.size);
  let smallest: Counterexample<P> | undefined;
  const isSmaller = (position: P): boolean => !smallest || size(position) < size(smallest.position);
  const isWanted = (position: P): boolean => isSmaller(position) && admits(position);
  let cases = 0;

  if (seed !== undefined || runs !== undefined || isArbitrary(family)) {
    cases = runAtRandom(conjecture, admits, (found) => {
      const counterexample = judge(found);
      if (counterexample && isSmaller(found.position)) smallest = counterexample;
      return !counterexample;
    });
  } else {
    for (const found of casesOf<P>(family, conjecture, isWanted)) {
      // A list is read ahead, so a smaller counterexample may have been found since.
      if (!isSmaller(found.position)) continue;
      cases++;
      smallest = judge(found) ?? smallest;
    }
  }
  if (smallest) return { holds: false, counterexample: smallest };
  if (cases === 0) throw emptyFamily();
  return { holds: true, cases };
}
