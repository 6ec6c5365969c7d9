// The conjectures of docs/proofs/findings.md, on small families.
import { expect, test } from "vitest";
import { checkConjecture } from "../../src/experiments/index.js";
import { payoffTable } from "../../src/index.js";
import { range } from "../support/minimax.js";

test.each([
  [3, 30, 4960],
  [4, 14, 2380],
  [5, 9, 1287],
  [6, 7, 924],
])("the gap conjecture holds for %i piles of up to %i", (piles, bound, cases) => {
  const table = payoffTable({ piles, maxPile: bound });
  const verdict = checkConjecture({
    family: { piles, maxPile: bound - 1 },
    holds: (p, f) =>
      p.every((pile, index) => {
        const i = index + 1;
        const gap = pile - (p[i] ?? 0);
        const reach = i <= 2 && gap > 0 ? gap : gap - 1;
        const raised = table.payoff(p.map((stones, j) => (j < i ? stones + 1 : stones)));
        return range(-reach, reach).every((N) => raised.at(N).equals(f.at(N).add(i % 2)));
      }),
  });
  expect(verdict).toEqual({ holds: true, cases });
});

test("Theorem 4 holds from lower thresholds, for piles below 26", () => {
  const table = payoffTable({ piles: 3, maxPile: 26 });
  const within = (n) => range(-n, n);
  const epsilon = (N) => Math.min(Math.abs(1 - Math.abs(1 + N)), N % 2 === 0 ? 2 : 1);
  const verdict = checkConjecture({
    family: { piles: 3, maxPile: 25 },
    where: ([, y, z]) => y > z,
    holds: ([x, y, z], f) => {
      const next = table.payoff([x + 1, y + 1, z]);
      const hasFormula = x === y || within(z - 1).every((N) => f.at(N).equals(x - y + z - epsilon(N)));
      return hasFormula && within(y - 2).every((N) => f.at(N).equals(next.at(N)));
    },
  });
  expect(verdict).toEqual({ holds: true, cases: 2925 });
});
