import { LimitError, shorten } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import { Meter } from "../../base/meter.js";
import { type OptionsOrIndex, readOptions, unlessMapped } from "../../base/options.js";
import { descending, type Position, readPosition, sortedPiles, stonesIn } from "../../piles/position.js";
import type { AffineCell, ProofStep } from "./checker/cells.js";
import { FormComparison } from "./checker/compare.js";
import { LONGEST_ROUND } from "./checker/integers.js";
import { readTheorem, THEOREM_FORMAT } from "./checker/stored.js";
import { cellBytes, requireCells } from "./cost.js";
import { guessForm } from "./guess.js";
import { searchCells } from "./search.js";
import { familyName, Theorem } from "./theorem.js";

const GUESSES = 3;

/**
 * Finds and proves a form of the payoff f(x, y, rest), for all large x ≥ y and every real N.
 *
 * @example
 * ```ts
 * const theorem = proveFamily([2]);
 * theorem.from; // 3
 * theorem.at(10 ** 9 + 1, 10 ** 9).at("1/2"); // 5/2
 * ```
 * @throws `INVALID_POSITION`; or a {@link LimitError}, at a limit or if no form that it guesses is true.
 */
export function proveFamily(rest: Position, ...limits: OptionsOrIndex<Limits>): Theorem {
  const piles = sortedPiles(readPosition(rest));
  const family = shorten(familyName(descending(piles)));
  const meter = new Meter(readOptions(unlessMapped(limits)), () => `A theorem for ${family}`);
  requireCells(piles, meter);
  const cells: AffineCell[] = [];
  const proof: ProofStep[] = [];
  for (const [step, more] of searchCells(piles, meter)) {
    record(proof, step);
    cells.push(...more);
    meter.countMemory(more.length * cellBytes(stonesIn(piles)));
  }

  for (let effort = 1; effort <= GUESSES; effort++) {
    const guess = guessForm(cells, effort, meter);
    if (!guess) continue;
    const stored = readTheorem({ ...THEOREM_FORMAT, rest: descending(piles), from: 0, ...guess.form, proof });
    const comparison = new FormComparison(stored, guess.level, meter);
    if (cells.some((cell) => comparison.mismatchIn(cell))) continue;
    meter.finishWork();
    return Theorem.fromChecked(Object.freeze({ ...stored, from: comparison.from }), meter.limits);
  }
  throw new LimitError(
    `None of the forms that were guessed for ${family} could be proved`,
    { option: "", estimate: GUESSES + 1, limit: GUESSES },
    (spell) => `${spell("payoffFormula")} still gives the function of each position.`,
  );
}

/** Adds a step to a proof. Two plain walks in a row are one. */
export function record(proof: ProofStep[], step: ProofStep): void {
  const walked = (step?: ProofStep): number =>
    step?.[0] === "phase" && step[2] === 1 && step[3] === 0 ? step[1] : Infinity;
  const levels = walked(proof.at(-1)) + walked(step);
  if (levels <= LONGEST_ROUND) proof[proof.length - 1] = ["phase", levels, 1, 0];
  else proof.push(step);
}
