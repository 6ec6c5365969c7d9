import { invalidPosition } from "../../base/errors.js";
import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { type Position, showPosition } from "../../piles/position.js";
import { MINUS_N } from "../../solver/rules.js";
import type { RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { heapGame, nimMoves, replaced } from "../heaps.js";
import { VariantSweep } from "../nim-variants/sweep.js";
import { type NimRules, type NimVariant, plusMultiple, readVariant } from "../nim-variants/variant.js";

/** A move in a variant of Nim. */
export interface NimVariantMove extends RulesetMove<Position> {
  /** The index of the pile. */
  readonly pile: number;
  /** How many stones are taken. */
  readonly take: number;
}

/** The rules of a variant of Nim. */
export interface NimVariantRuleset extends TextRuleset<Position> {
  /** The moves, by pile, and within a pile the largest take first. */
  moves(position: Position): Iterable<NimVariantMove>;
}

/**
 * A variant of Scoring Nim. A solver answers for it by a sweep, and names the `pile` and `take` of each move.
 *
 * @example
 * ```ts
 * createSolver(nim({ perPile: { bonuses: 1 }, last: { bonuses: 0 } })).payoff([5, 4, 2]); // N for each emptied pile
 * ```
 */
export function nim(variant: NimVariant): NimVariantRuleset;
/** Nim: take any number of stones from one heap, for a point each. `payoffFunction` solves it far faster. */
export function nim(): TextRuleset<Position>;
export function nim(variant?: NimVariant): TextRuleset<Position> {
  return variant === undefined
    ? heapGame(nimMoves, { splits: true, takesAny: true })
    : variantGame(readVariant(variant));
}

/** Up to this cap, the moves are also listed as an octal code, so that nim-values use its period. */
const LONGEST_CODE = 1000;

function variantGame(rules: NimRules): TextRuleset<Position> {
  const { weights, maxTake, perPile, last } = rules;
  const end = PiecewiseLinear.line(last.bonuses, last.points).negate();

  function* moves(piles: Position): Generator<NimVariantMove> {
    for (const [pile, size] of piles.entries()) {
      for (let take = Math.min(size, maxTake); take > 0; take--) {
        const points = plusMultiple(take === size ? perPile.points : 0, take, weights?.[pile] ?? 1);
        const move = { points, pile, take, to: replaced(piles, pile, size - take) };
        yield take === size && perPile.bonuses !== 0 ? { ...move, bonuses: perPile.bonuses } : move;
      }
    }
  }

  function check(piles: Position): void {
    if (!weights || piles.length === weights.length) return;
    throw invalidPosition(
      `A position needs one pile for each weight, so ${weights.length}, but ${showPosition(piles)} has ${piles.length}. Write an empty pile as 0.`,
    );
  }

  return heapGame(moves, {
    splits: true,
    isOrdered: weights !== undefined,
    check,
    terminalPayoff: end.equals(MINUS_N) ? undefined : () => end,
    takesAny: maxTake === Infinity,
    octalDigits:
      maxTake > LONGEST_CODE ? undefined : new Map(Array.from({ length: maxTake }, (_, i) => [i + 1, 3])),
    hasBonuses: perPile.bonuses !== 0,
    namesPiles: true,
    sweep: (algebra, meter) => new VariantSweep(rules, end, algebra, meter),
  });
}
