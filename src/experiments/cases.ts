import { ScoringNimError } from "../errors.js";
import { type Family, membersOf, readFamily } from "../heaps/family.js";
import type { Position } from "../heaps/position.js";
import type { SweepOptions } from "../nim/limits.js";
import { payoffFunction } from "../nim/payoff.js";
import { payoffTable } from "../nim/table.js";
import { isIterable } from "../options.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { createSolver } from "../rulesets/solver.js";
import { GAME_OPTIONS, type GameOptions } from "./laws.js";

/** A position whose payoff is found only if it is read. */
export interface Case<P> {
  readonly position: P;
  readonly payoff: PiecewiseLinear;
}

export const CASE_OPTIONS = [...GAME_OPTIONS, "maxWork", "maxMemory", "onProgress"] as const;

export function emptyFamily(): ScoringNimError {
  return new ScoringNimError("EMPTY_FAMILY", "The family has no cases, so nothing was tested.");
}

/** Makes cases of single positions, with one solver for them all. */
export function caseMaker<P>(options: GameOptions<P> & SweepOptions): (position: P) => Case<P> {
  const solver = options.ruleset && createSolver(options.ruleset, options);
  return (position) => {
    let payoff: PiecewiseLinear | undefined;
    return {
      position,
      get payoff(): PiecewiseLinear {
        payoff ??= solver
          ? solver.payoff(position, options.player)
          : payoffFunction(position as Position, options);
        return payoff;
      },
    };
  };
}

/** Every case of a family: from one shared sweep if it is a `Family` of Scoring Nim. */
export function* casesOf<P>(
  family: Family | Iterable<P>,
  options: GameOptions<P> & SweepOptions,
): Generator<Case<P>> {
  if (!isIterable<P>(family) && !options.ruleset) {
    yield* payoffTable(family, options) as Iterable<Case<P>>;
    return;
  }
  const caseOf = caseMaker(options);
  for (const position of isIterable<P>(family) ? family : membersOf(readFamily(family)))
    yield caseOf(position as P);
}
