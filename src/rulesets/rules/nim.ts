import { invalidPosition } from "../../base/errors.js";
import { type OptionsOrIndex, refuseOptions } from "../../base/options.js";
import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { type Position, showPosition } from "../../piles/position.js";
import { MINUS_N } from "../../play/bonus.js";
import type { Player, RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { heapGame, replaced } from "../heaps.js";
import { plainNim } from "../nim-variants/plain.js";
import { VariantSweep } from "../nim-variants/sweep.js";
import { type NimVariant, plusMultiple, readVariant } from "../nim-variants/variant.js";

/** A move in Nim or a variant. */
export interface NimVariantMove extends RulesetMove<Position> {
  /** The index of the pile. */
  readonly pile: number;
  /** How many stones are taken. */
  readonly take: number;
}

/** The rules of Nim or a variant. */
export interface NimVariantRuleset extends TextRuleset<Position> {
  /** The moves, by pile, and within a pile the largest take first. */
  moves(position: Position, player?: Player): Iterable<NimVariantMove>;
}

/** Up to this cap, the moves are also listed as an octal code, so that nim-values use its period. */
const LONGEST_CODE = 1000;

/**
 * Scoring Nim, or a variant. A solver answers for the first as `payoffFunction` and its kin do, and for a variant by
 * a sweep. It names the `pile` and `take` of each move.
 *
 * @example
 * ```ts
 * createSolver(nim({ perPile: { bonuses: 1 }, last: { bonuses: 0 } })).payoff([5, 4, 2]); // N for each emptied pile
 * ```
 */
export function nim(variant?: NimVariant, ...rest: OptionsOrIndex<never>): NimVariantRuleset {
  refuseOptions("nim", rest);
  const rules = readVariant(variant);
  const { weights, maxTake, perPile, last } = rules;
  const end = PiecewiseLinear.line(last.bonuses, last.points).negate();
  const isPlain =
    !weights && maxTake === Infinity && perPile.points === 0 && perPile.bonuses === 0 && end.equals(MINUS_N);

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
    methods: isPlain ? plainNim : undefined,
    sweep: (algebra, meter) => new VariantSweep(rules, end, algebra, meter),
  }) as NimVariantRuleset;
}
