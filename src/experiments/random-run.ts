// Drawing a conjecture's cases with fast-check, and shrinking the first that fails, and searching below it.
import fc, { type Arbitrary } from "fast-check";
import { ScoringNimError } from "../base/errors.js";
import { isIterable, wholeNumber } from "../base/options.js";
import { createGame, type GameSpec } from "../game.js";
import type { Case } from "../nim/tables/table.js";
import { arrange } from "../piles/arrangements.js";
import { type Family, type FamilyBounds, readFamily } from "../piles/family.js";
import { Odometer, type Region } from "../piles/odometer.js";
import { descending, type Position, stonesIn } from "../piles/position.js";
import type { Key, Ruleset } from "../solver/ruleset.js";
import { caseOf, emptyFamily, membersIn, readSize } from "./cases.js";
import { Orders } from "./orders.js";
import { PileArbitrary } from "./pile-arbitrary.js";

/** What a random run reads of a conjecture. */
interface RandomRun<P> extends GameSpec<P> {
  readonly family: Iterable<P> | Arbitrary<P> | Family;
  readonly seed?: number;
  readonly runs?: number;
  readonly size?: (position: P) => number;
}

/** A draw that gave no position. */
const MISS: unique symbol = Symbol("miss");

export function isArbitrary<P>(family: unknown): family is Arbitrary<P> {
  return typeof (family as Arbitrary<P> | undefined)?.generate === "function";
}

/** Returns how many distinct cases were tested. */
export function runAtRandom<P>(
  conjecture: RandomRun<P>,
  admits: (position: P) => boolean,
  passes: (found: Case<P>) => boolean,
): number {
  const seed = wholeNumber("The seed, which random draws need,", conjecture.seed, -(2 ** 31), 2 ** 32 - 1);
  const numRuns = wholeNumber("runs", conjecture.runs ?? 100, 1);
  const game = createGame(conjecture);
  const tested = new Set<Key>();
  const errors: unknown[] = [];
  const predicate = (position: P | typeof MISS): unknown => {
    // fast-check would take an error for a counterexample, so it is carried past it.
    if (errors.length > 0) return true;
    try {
      if (position !== MISS && admits(position)) {
        const isPassed = passes(caseOf(game, position));
        tested.add(game.key(game.normalize(position)));
        return isPassed;
      }
    } catch (error) {
      errors.push(error);
      return false;
    }
    return fc.pre(false);
  };
  const run = withDefaultSettings(() =>
    fc.check(fc.property(buildArbitrary(conjecture), predicate as () => boolean), { seed, numRuns }),
  );
  if (errors.length > 0) throw errors[0];
  if (run.counterexample || run.numRuns === numRuns) return tested.size;
  if (run.numRuns === 0) throw emptyFamily();
  throw new ScoringNimError(
    "EMPTY_FAMILY",
    `Only ${run.numRuns} of ${numRuns} runs were made, since ${run.numSkips} other draws were no cases. ` +
      "Narrow the family, or leave out the seed and try every case.",
  );
}

/**
 * The members of a family of ours that may be less than a position, as far as the budget goes,
 * and whether they are all. Nothing is known of any other family.
 */
export function membersBelow<P>(
  conjecture: RandomRun<P>,
  position: P,
  budget: number,
): { members: P[]; isComplete: boolean } {
  const { family, size } = conjecture;
  const isOurs = family instanceof PileArbitrary || !(isArbitrary(family) || isIterable(family));
  // Stones are compared as numbers, which are exact only so far.
  if (!isOurs || !Number.isSafeInteger(stonesIn(position as Position)))
    return { members: [], isComplete: false };
  const stones = size ? Infinity : stonesIn(position as Position);
  const arbitrary = family instanceof PileArbitrary ? family : undefined;
  // The descending tuples come first, since most claims do not mind the order.
  const tuples = arbitrary
    ? fc.stream(arbitrary.tuples(stones, true)).join(arbitrary.tuples(stones, false))
    : (membersIn(withAtMost(stones, readFamily(family as Family)), conjecture) as Iterable<Position>);
  const members: P[] = [];
  let spent = 0;
  for (const piles of tuples) {
    // A large position takes longer to solve, and so counts for more.
    spent += Math.min(1 + Math.floor(((stonesIn(piles) + piles.length) / 64) ** 2), 100);
    if (spent > budget) return { members, isComplete: false };
    if (!arbitrary || arbitrary.includes(piles)) members.push(piles as P);
  }
  return { members, isComplete: true };
}

function withAtMost(stones: number, bounds: FamilyBounds): FamilyBounds {
  const maxStones = Math.min(bounds.ordered.maxStones, stones - stonesIn(bounds.beside));
  return { ...bounds, ordered: { ...bounds.ordered, maxStones }, sorted: { ...bounds.sorted, maxStones } };
}

/** Global settings could cut a run short, add cases or turn shrinking off, so they are set aside. */
function withDefaultSettings<T>(action: () => T): T {
  const settings = fc.readConfigureGlobal();
  fc.resetConfigureGlobal();
  try {
    return action();
  } finally {
    fc.configureGlobal(settings);
  }
}

function buildArbitrary<P>({ family, ruleset, size }: RandomRun<P>): Arbitrary<P | typeof MISS> {
  if (isArbitrary<P>(family)) return family;
  if (!isIterable<P>(family)) {
    const bounds = readFamily(family);
    const orders = ruleset && new Orders(ruleset as Ruleset<unknown> as Ruleset<Position>, bounds);
    return drawnMembers(bounds, orders) as Arbitrary<P>;
  }
  // In order of size, so that shrinking the index shrinks the position.
  const sizeOf = readSize(size);
  const list = [...family].sort((a, b) => sizeOf(a) - sizeOf(b));
  if (list.length === 0) throw emptyFamily();
  return fc.nat(list.length - 1).map((index) => list[index]);
}

/** A descending member, and under a ruleset one of its arrangements. */
function drawnMembers(bounds: FamilyBounds, orders: Orders | undefined): Arbitrary<Position | typeof MISS> {
  const { ordered, sorted, isCrossed, beside } = bounds;
  if (new Odometer(ordered, false).isDone) throw emptyFamily();
  const region = isCrossed ? ordered : sorted;
  const members = new PileArbitrary(region.tops.length, region.lows, region.tops).map((drawn) =>
    descending(withinStones(isCrossed ? drawn : descending(drawn), region)),
  );
  if (!orders) return members.map((member) => member.concat(beside));

  const choices = fc.tuple(...region.tops.map(() => fc.nat(region.tops.length - 1)));
  return fc.tuple(members, choices).map(([member, chosen]) => {
    // Some choices lead to no arrangement, where no choices always lead to one.
    const arrangement = arrange(member, ordered, chosen) ?? arrange(member, ordered);
    return (arrangement && orders.standIn(member, arrangement)) ?? MISS;
  });
}

/** Lowers or raises the last piles, within their bounds, until the number of stones is within its own. */
function withinStones(drawn: Position, { lows, tops, minStones, maxStones }: Region): number[] {
  const piles = [...drawn];
  const stones = stonesIn(drawn);
  let change = Math.min(Math.max(stones, minStones), maxStones) - stones;
  for (let i = piles.length - 1; i >= 0; i--) {
    piles[i] = Math.min(Math.max(drawn[i] + change, lows[i]), tops[i]);
    change -= piles[i] - drawn[i];
  }
  return piles;
}
