// Best moves from the far table: "Best moves" in docs/proofs/far-bonus.md.
import { stonesIn } from "../../piles/position.js";
import type { Reduced } from "../closed/reduce.js";
import { appendRun, type Best, type Run } from "../runs.js";
import { inSlots, someOption } from "../sweep/box.js";
import { folded, payoffFrom, walk } from "./function.js";
import type { BoundedSearch } from "./search.js";
import type { PartReport } from "./table.js";

/**
 * The best moves at an integer N within the table's bonus, from piles of its box of which two are above 1.
 * @param known Their g at `folded(N)`, if that is already found.
 */
export function searchBest(
  search: BoundedSearch,
  { piles, shift }: Reduced,
  bonus: number,
  known?: number,
): Best {
  const position = inSlots(piles, search.table.piles.length);
  const stones = stonesIn(piles);
  const n = folded(bonus);
  const g = known ?? search.value(position, n);
  // A move is best if half its option's g rounds as half the least does.
  const least = 2 * stones + 2 * n + 1 - g;
  const limit = bonus < 0 ? least + (least & 1) : least | 1;
  const runs: Run[] = [];
  someOption(position, (option, size, leave) => {
    // If a pile was capped, every best move is in that pile.
    if (search.compare(option, n, limit) <= limit)
      appendRun(runs, { size: size + shift, least: leave, most: leave });
    return false;
  });
  return { runs, payoff: BigInt(payoffFrom(g, stones, bonus)) + BigInt(shift) };
}

/**
 * The best moves at each integer N from `from` to `to`, unless the search passes its budget. A bonus outside that
 * range gets those of the nearer end.
 */
export function walkBest(
  reduced: Reduced,
  from: number,
  to: number,
  budget: number,
  report: PartReport | undefined,
): ((bonus: bigint) => Best) | undefined {
  const best: Best[] = new Array(to - from + 1);
  const visit = (search: BoundedSearch, n: number, g: number): void => {
    for (const bonus of [n, -1 - n])
      if (from <= bonus && bonus <= to) best[bonus - from] = searchBest(search, reduced, bonus, g);
  };
  const values = walk(reduced.piles, budget, report, Math.max(folded(from), folded(to)), visit);
  return values && ((bonus) => best[Math.min(to, Math.max(from, Number(bonus))) - from]);
}
