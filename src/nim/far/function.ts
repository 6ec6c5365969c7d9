// The whole payoff function from the far table: "The walk" in docs/proofs/far-bonus.md.
import { unlessTooLarge } from "../../base/errors.js";
import type { Meter } from "../../base/meter.js";
import { LinesBuilder } from "../../piecewise/lines.js";
import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { type Position, stonesIn } from "../../piles/position.js";
import type { Job } from "../sweep/job.js";
import { farBudget } from "./cost.js";
import { BoundedSearch } from "./search.js";
import { FarTable, type PartReport } from "./table.js";

/** The part of the progress that the table stands for. The walk is the rest. */
const TABLE_PART = 0.75;

/** The n ≥ 0 whose g holds the payoff at the integer N. */
export function folded(bonus: number): number {
  return bonus < 0 ? -1 - bonus : bonus;
}

/** f at the integer N, from g at `folded(N)`. */
export function payoffFrom(g: number, stones: number, bonus: number): number {
  return 2 * (bonus < 0 ? (g + 1) >> 1 : g >> 1) - Math.abs(bonus) - stones;
}

/**
 * Finds g for the top of the box at each n from 0 to `last`, which is at most 1 more than its stones.
 * Returns nothing if the search passes its budget.
 * @param visit Is called at each n, while the search can still answer quickly about it.
 */
export function walk(
  piles: Position,
  budget: number,
  report?: PartReport,
  last: number = stonesIn(piles) + 1,
  visit?: (search: BoundedSearch, n: number, g: number) => void,
): number[] | undefined {
  report?.(0);
  const table = new FarTable(piles, report && ((part) => report(TABLE_PART * part)));
  const search = new BoundedSearch(table, budget);
  const top = Int32Array.from(piles);
  return unlessTooLarge(() => {
    const values: number[] = [];
    for (let n = 0; n <= last; n++) {
      values.push(search.value(top, n, values[n - 1], values[n - 2]));
      visit?.(search, n, values[n]);
      report?.(TABLE_PART + ((1 - TABLE_PART) * n) / (last + 1));
    }
    return values;
  });
}

/** The payoff function, raised by `shift`, from the values of a whole walk. */
export function functionOfWalk(values: readonly number[], stones: number, shift: number): PiecewiseLinear {
  const payoff = (bonus: number): number => payoffFrom(values[folded(bonus)], stones, bonus);
  const lines = new LinesBuilder(2 * values.length - 1);
  for (let bonus = 1 - values.length; bonus < values.length; bonus++) {
    const slope = payoff(bonus) - payoff(bonus - 1);
    lines.add(slope, payoff(bonus) - slope * bonus, 1);
  }
  return PiecewiseLinear.fromLines(lines.finish()).shift(shift);
}

/** Reports parts of the work as whole numbers out of `total`, each once. */
export function partReporter({ onProgress }: Meter, total: number): PartReport | undefined {
  if (!onProgress) return undefined;
  let done = -1;
  return (part) => {
    if (part * total < done + 1) return;
    done = Math.floor(part * total);
    onProgress({ done, total });
  };
}

/** A job's function, unless it should be left to the strips. */
export function tryFar({ piles, shift, plan, meter }: Job): PiecewiseLinear | undefined {
  const total = plan.wanted.length;
  const budget = farBudget(piles, total, meter);
  const report = partReporter(meter, total);
  const values = budget > 0 && walk(piles, budget, report);
  if (!values) return undefined;
  report?.(1);
  return functionOfWalk(values, stonesIn(piles), shift);
}
