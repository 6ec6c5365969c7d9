import type { Arbitrary } from "fast-check";
import { LimitError, ScoringNimError } from "../base/errors.js";
import {
  invalidOption,
  isIterable,
  type OptionsOrIndex,
  readOptions,
  refuseOptions,
  wholeNumber,
} from "../base/options.js";
import { createGame } from "../game.js";
import type { Case } from "../nim/tables/table.js";
import type { Fraction } from "../piecewise/fraction.js";
import { simplestPoint } from "../piecewise/interval.js";
import { type Operand, type PiecewiseLinear, toFunction } from "../piecewise/piecewise-linear.js";
import type { Family } from "../piles/family.js";
import { formatPosition, isPiles, type Position } from "../piles/position.js";
import {
  callAtPosition,
  emptyFamily,
  GAME_KEYS,
  type GameOptions,
  listCases,
  readBoolean,
  readSize,
  readWhere,
} from "./cases.js";
import { isArbitrary, membersBelow, runAtRandom } from "./random-run.js";
import { comparePositions } from "./shrink.js";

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
   * How many positions a random run may look at, in a pass below its counterexample. A large one counts as up to 100.
   * Default: 50,000.
   */
  readonly maxSearch?: number;
  /**
   * What makes one counterexample less than another. Default: the sum of an array of numbers, the length of any other
   * array or string, or a number itself. Of equals, in a list the first wins, and otherwise the smaller largest pile.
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

/** How many cases held, at least one; or the least counterexample that was found. */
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
      /** The least that was found. */
      readonly counterexample: Counterexample<P>;
      /** Whether every lesser case is known to hold. Only a random run can leave that open. */
      readonly isLeast: boolean;
    };

const CLAIMS = ["holds", "equals", "atMost", "atLeast"] as const;
const BROKEN_WHERE = { equals: "!=", atMost: ">", atLeast: "<" } as const;

type Judge<P> = (found: Case<P>) => Counterexample<P> | undefined;

function readClaim<P>(conjecture: Conjecture<P>): Judge<P> {
  const given = CLAIMS.filter((name) => conjecture?.[name] !== undefined);
  const [name] = given;
  if (given.length !== 1 || typeof conjecture[name] !== "function") {
    throw invalidOption("The claim", given, "exactly one function among holds, equals, atMost and atLeast");
  }
  const judge: Judge<P> = ({ position, payoff }) => {
    if (name === "holds") {
      return readBoolean(name, conjecture.holds?.(position, payoff)) ? undefined : { position, payoff };
    }
    const claimed = toFunction(conjecture[name]?.(position, payoff) as Operand, `The result of ${name}`);
    const bonus = simplestPoint(payoff.where(BROKEN_WHERE[name], claimed));
    return bonus && { position, payoff, claimed, bonus };
  };
  return ({ position, payoff }) => callAtPosition(name, position, () => judge({ position, payoff }));
}

/**
 * Tests a claim on a family of positions, exhaustively or at random. A success is evidence, not proof. To try more
 * than about 10^8 members, raise `maxWork` to 1,000 steps for each. A random run ignores the global settings of
 * fast-check, and needs `where` to keep about 1 draw in 100.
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
    ["family", "where", ...CLAIMS, "seed", "runs", "maxSearch", "size", ...GAME_KEYS],
    "A conjecture",
  );
  const judge = readClaim(conjecture);
  const { family, seed, runs } = conjecture;
  const admits = readWhere(conjecture.where);
  const size = readSize(conjecture.size);
  const maxSearch = wholeNumber("maxSearch", conjecture.maxSearch ?? 50_000);
  let least: Counterexample<P> | undefined;
  const breakTie = (a: P, b: P): number =>
    !isIterable(family) && isPiles(a) && isPiles(b) ? comparePositions(a, b) : 0;
  const isLess = (position: P): boolean =>
    !least || (size(position) - size(least.position) || breakTie(position, least.position)) < 0;
  const passes = (found: Case<P>): boolean => {
    const counterexample = judge(found);
    if (counterexample && isLess(found.position)) least = counterexample;
    return !counterexample;
  };
  let cases = 0;
  const tryAll = (members: Family | Iterable<P>): void => {
    for (const found of listCases<P>(
      members,
      conjecture,
      (position) => isLess(position) && admits(position),
    )) {
      // A list is read ahead, so a lesser counterexample may have been found since.
      if (!isLess(found.position)) continue;
      cases++;
      passes(found);
    }
  };
  const searchBelow = ({ position }: Counterexample<P>): boolean => {
    const { members, isComplete } = membersBelow(conjecture, position, maxSearch);
    tryAll(members);
    return isComplete;
  };

  let isLeast = true;
  if (seed === undefined && runs === undefined && !isArbitrary(family)) tryAll(family);
  else {
    try {
      cases = runAtRandom(conjecture, admits, passes);
      const shrunk = least;
      // Below a lesser counterexample, a second pass may get through what the first could not.
      if (shrunk) isLeast = searchBelow(shrunk) || (least !== shrunk && searchBelow(least ?? shrunk));
    } catch (error) {
      // A lesser position can be harder to solve. That must not cost the counterexample in hand.
      if (!least || !(error instanceof LimitError)) throw error;
      isLeast = false;
    }
  }
  if (least) return { holds: false, counterexample: least, isLeast };
  if (cases === 0) throw emptyFamily();
  return { holds: true, cases };
}

/**
 * {@link checkConjecture} for a test.
 * @throws `FALSE_CONJECTURE`, with the position, the bonus, both functions and any seed in its message.
 */
export function assertConjecture<P = Position>(
  conjecture: Conjecture<P>,
  ...rest: OptionsOrIndex<never>
): void {
  refuseOptions("assertConjecture", rest);
  const verdict = checkConjecture(conjecture);
  if (verdict.holds) return;
  const { position, payoff, claimed, bonus } = verdict.counterexample;
  const game = createGame(conjecture);
  const name = isPiles(position) ? formatPosition(position) : game.format(game.normalize(position));
  const lines = [
    `The conjecture fails at ${name}, ${verdict.isLeast ? "its least counterexample" : "and perhaps at a lesser position"}.`,
    claimed &&
      bonus &&
      `At N = ${bonus.toFraction()} the payoff is ${payoff.at(bonus).toFraction()}, and the claimed function is ${claimed.at(bonus).toFraction()}.`,
    `Payoff:\n${payoff}`,
    claimed && `Claimed:\n${claimed}`,
    conjecture.seed !== undefined && `Seed: ${conjecture.seed}`,
  ];
  throw new ScoringNimError("FALSE_CONJECTURE", lines.filter(Boolean).join("\n"));
}
