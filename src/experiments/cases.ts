import { LimitError, ScoringNimError, showAmount } from "../errors.js";
import { countMembers, type Family, type FamilyBounds, readFamily } from "../heaps/family.js";
import { isPiles, type Position, stonesIn } from "../heaps/position.js";
import { Budget, type SweepOptions } from "../nim/limits.js";
import { SharedSweeps } from "../nim/shared-sweeps.js";
import { lazyEntry, payoffTable } from "../nim/table.js";
import { invalidOption, isIterable, optionalFunction } from "../options.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import type { SolverLimits } from "../rulesets/meter.js";
import type { Player, Ruleset } from "../rulesets/ruleset.js";
import { createSolver } from "../rulesets/solver.js";
import { Orders } from "./orders.js";

/** A position whose payoff is found only if it is read. */
export interface Case<P> {
  readonly position: P;
  readonly payoff: PiecewiseLinear;
}

/** The game that a position belongs to. */
export interface GameOptions<P> extends SolverLimits {
  /** The rules. Default: Scoring Nim. */
  readonly ruleset?: Ruleset<P>;
  /** Who moves first. Only a partizan ruleset needs it. */
  readonly player?: Player;
}

export const GAME_OPTIONS = ["ruleset", "player", "maxPositions", "maxMoves", "maxSteps"] as const;

export type CaseOptions<P> = GameOptions<P> & SweepOptions;

export const CASE_OPTIONS = [...GAME_OPTIONS, "maxWork", "maxMemory", "onProgress"] as const;

/** So many positions of a list are read ahead, to share their sweeps. */
const BATCH = 2 ** 16;

export function emptyFamily(): ScoringNimError {
  return new ScoringNimError("EMPTY_FAMILY", "The family has no cases, so nothing was tested.");
}

/** A forgotten `return`, or a promise, must not pass for a verdict. */
export function answer(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw invalidOption(`The result of ${name}`, value, "true or false");
}

export function readWhere<P>(where: ((position: P) => boolean) | undefined): (position: P) => boolean {
  const test = optionalFunction("where", where);
  return (position) => !test || answer("where", test(position));
}

export function readSize<P>(size: ((position: P) => number) | undefined): (position: P) => number {
  const measure = optionalFunction("size", size) ?? defaultSize;
  return (position) => {
    const result = measure(position);
    if (!Number.isNaN(Number(result))) return result;
    throw invalidOption("The result of size", result, "a number");
  };
}

function defaultSize(position: unknown): number {
  if (isPiles(position)) return stonesIn(position);
  if (Array.isArray(position) || typeof position === "string") return position.length;
  return typeof position === "number" ? position : 0;
}

/** Finds payoffs: with one solver for a ruleset, and in Scoring Nim with sweeps that the `expected` share. */
export function payoffsOf<P>(
  options: CaseOptions<P>,
  expected: readonly P[] = [],
): (position: P) => PiecewiseLinear {
  if (options.ruleset) {
    const solver = createSolver(options.ruleset, options);
    return (position) => solver.payoff(position, options.player);
  }
  const sweeps = new SharedSweeps(expected, options);
  return (position) => sweeps.payoff(position as Position);
}

/** The cases of a family, however many. In Scoring Nim they share one sweep. */
export function familyCases<P>(
  family: Family,
  options: CaseOptions<P>,
  isWanted?: (position: P) => boolean,
): Iterable<Case<P>> {
  if (!options.ruleset) return payoffTable(family, options) as Iterable<Case<P>>;
  const game = options as CaseOptions<Position>;
  const payoffOf = payoffsOf(game);
  const orders = new Orders(
    options.ruleset as Ruleset<Position>,
    readFamily(family),
    payoffOf,
    isWanted as (position: Position) => boolean,
  );
  return solved(orders.members(options), payoffOf) as Iterable<Case<P>>;
}

function* solved<P>(positions: Iterable<P>, payoffOf: (position: P) => PiecewiseLinear): Generator<Case<P>> {
  for (const position of positions) yield lazyEntry(position, payoffOf);
}

/** Every case of a family or a list that `admits` keeps. */
export function* casesOf<P>(
  family: Family | Iterable<P>,
  options: CaseOptions<P>,
  admits: (position: P) => boolean,
): Generator<Case<P>> {
  if (isIterable<P>(family) && !options.ruleset) {
    for (const batch of batchesOf(family, admits)) yield* solved(batch, payoffsOf(options, batch));
    return;
  }
  const cases = isIterable<P>(family)
    ? solved(family, payoffsOf(options))
    : familyCases(family, options, admits);
  if (!isIterable(family)) requireListing(readFamily(family), options);
  for (const found of cases) if (admits(found.position)) yield found;
}

/** Refuses a family that is too large even to go through. A `maxWork` that was lowered is meant for sweeps alone. */
function requireListing(bounds: FamilyBounds, options: SweepOptions): void {
  const limit = Math.max(...[options, undefined].map((limits) => new Budget(String, limits).maxWork));
  if (limit === Infinity) return;
  const steps = 1000 + 20 * bounds.sorted.tops.length;
  const count = countMembers(bounds, limit / steps);
  const estimate = count * steps;
  const need = `Going through the family's ${showAmount(count)} or more members would take ${showAmount(estimate)} steps`;
  if (estimate > limit) throw new LimitError(need, { option: "maxWork", estimate, limit });
}

function* batchesOf<P>(list: Iterable<P>, admits: (position: P) => boolean): Generator<P[]> {
  // A generator may hand out one array again and again, changed in between.
  const isStored = Array.isArray(list) || list instanceof Set;
  let batch: P[] = [];
  for (const position of list) {
    if (admits(position))
      batch.push(isStored || !Array.isArray(position) ? position : (position.slice() as P));
    if (batch.length < BATCH) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}
