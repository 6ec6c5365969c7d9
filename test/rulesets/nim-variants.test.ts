import fc from "fast-check";
import { Fraction } from "fraction.js";
import { expect, test } from "vitest";
import { checkLaws } from "../../src/experiments/index.js";
import { intervalContains, PiecewiseLinear } from "../../src/index.js";
import { lookUp } from "../../src/rulesets/catalogue.js";
import { createSolver, nim } from "../../src/rulesets/index.js";
import { nimValue } from "../../src/values/index.js";
import { expectRefusal, expectSame, expectValue } from "../support/assertions.js";
import { printed } from "../support/cli.js";
import { range } from "../support/minimax.js";
import { rulesetMinimax } from "../support/ruleset-minimax.js";

/** The rules, written out from their description. */
function literally({ weights, maxTake = Infinity, perPile = {}, last = { bonuses: 1 } }) {
  const move = (piles, pile, leave) => ({
    points: new Fraction(weights?.[pile] ?? 1)
      .mul(piles[pile] - leave)
      .add(leave === 0 ? (perPile.points ?? 0) : 0),
    bonuses: leave === 0 ? perPile.bonuses : 0,
    to: piles.with(pile, leave),
  });
  return {
    moves: (piles) =>
      piles.flatMap((size, pile) =>
        range(Math.max(0, size - maxTake), size - 1).map((leave) => move(piles, pile, leave)),
      ),
    key: String,
    terminalPayoff: () => PiecewiseLinear.line(last.bonuses ?? 0, last.points ?? 0).negate(),
  };
}

const small = fc.integer({ min: -4, max: 4 });
// The large ones leave machine integers.
const number = fc.oneof(
  { weight: 6, arbitrary: small },
  { weight: 3, arbitrary: fc.tuple(small, fc.integer({ min: 2, max: 5 })).map((pair) => pair.join("/")) },
  { weight: 1, arbitrary: fc.constantFrom(2 ** 52 + 1, 10n ** 20n, "1/1000000007") },
);
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const reward = some({ points: number, bonuses: number });
const cases = fc.constantFrom([1, 9], [2, 5], [3, 3], [4, 2]).chain(([length, most]) => {
  const each = (item) => fc.array(item, { minLength: length, maxLength: length });
  const variant = some({
    weights: each(number),
    maxTake: fc.integer({ min: 1, max: 4 }),
    perPile: reward,
    last: reward,
  });
  return fc.tuple(variant, fc.array(each(fc.nat(most)), { minLength: 3, maxLength: 3 }));
});
const FAR = 10n ** 90n;
const left = (moves) => moves.map(({ to }) => to);

test("random variants agree with plain minimax, as one solver is asked of several positions", () => {
  const bonuses = fc.oneof(number.map(String), fc.constantFrom(`${FAR}`, `${-FAR}`));
  fc.assert(
    fc.property(cases, bonuses, ([variant, positions], bonus) => {
      const { value, bestOptions } = rulesetMinimax(literally(variant), bonus);
      const asked = { [FAR]: Infinity, [-FAR]: -Infinity }[bonus] ?? bonus;
      const solver = createSolver(nim(variant));
      for (const piles of positions) {
        const [payoff, best] = [value(piles, "left"), bestOptions(piles, "left")];
        expectValue(solver.payoffAt(piles, bonus), payoff);
        expect(left(solver.optimalMoves(piles, asked))).toEqual(best);
        expectValue(solver.bestLine(piles, bonus).payoff, payoff);
        expectValue(solver.payoff(piles).at(bonus), payoff);
        expect(left(solver.strategy(piles).find((ranged) => intervalContains(ranged, bonus)).moves)).toEqual(
          best,
        );
      }
      const f = solver.payoff(positions[0]);
      // A copy has no sweep.
      expectSame(createSolver({ ...nim(variant) }).payoff(positions[0]), f);
      expect(checkLaws(f, positions[0], { ruleset: nim(variant) })).toEqual([]);
    }),
    { numRuns: 80 },
  );
});

test("with plain rules a solver answers as the recurrence does, by Scoring Nim's own methods", () => {
  const solver = createSolver(nim());
  const literal = createSolver({ ...nim() });
  const unnamed = (answer) =>
    JSON.stringify(answer, (name, part) => (name === "pile" || name === "take" ? undefined : part));
  for (const piles of [[4, 5, 2], [1, 0, 1], [1], [0, 0], [3, 1, 3, 2], Array(12).fill(2)]) {
    for (const method of ["payoff", "strategy", "winningRanges", "outcome"])
      expect(JSON.parse(unnamed(solver[method](piles)))).toEqual(JSON.parse(unnamed(literal[method](piles))));
    expect(solver.outcome(piles, "misere")).toBe(literal.outcome(piles, "misere"));
    for (const bonus of [-Infinity, -2, 0, "1/2", 3, Infinity]) {
      for (const method of ["optimalMoves", "bestLine"])
        expect(JSON.parse(unnamed(solver[method](piles, bonus)))).toEqual(
          JSON.parse(unnamed(literal[method](piles, bonus))),
        );
    }
  }
  expect(solver.bestMove([5, 4, 2], 3)).toMatchObject({ pile: 0, take: 4, to: [1, 4, 2] });
  // At N = 0 the payoff is the alternating sum.
  for (const ruleset of [nim(), nim({}), nim({ last: { bonuses: 1 } })])
    expectValue(createSolver(ruleset, { maxPositions: 1 }).payoffAt([300, 250, 200], 0), 250);
  expectRefusal(
    () => createSolver(nim(), { maxWork: 1000 }).payoff([300, 250, 200]),
    "LIMIT_EXCEEDED",
    /maxWork/,
  );
});

test("the sweep looks at one line a pile, solves no position twice, and one order of equal piles", () => {
  const solver = createSolver(nim({ weights: [1, 2] }), { maxMoves: 2 * 21 * 21, maxPositions: 21 * 21 });
  solver.payoffAt([20, 20], 1);
  solver.payoffAt([30, 25], 1);
  expect(solver.cacheSize).toBe(31 * 26);
  const many = createSolver(nim({ maxTake: 1 }));
  expectValue(many.payoffAt(Array(31).fill(1), 4), 5);
  expect(many.cacheSize).toBe(32);
});

test("a solver is right after a refusal in the middle of a position", () => {
  const variant = { weights: [1, 2, 3], maxTake: 2 };
  const expected = createSolver(literally(variant)).payoff([0, 2, 3]);
  for (const step of range(0, 60)) {
    const solver = createSolver(nim(variant), { maxSteps: 12_000 + 29 * step });
    expectRefusal(() => solver.payoff([9, 9, 3]), "LIMIT_EXCEEDED", /maxSteps/);
    expect(solver.cacheSize).toBe(0);
    expectSame(solver.payoff([0, 2, 3]), expected);
  }
});

test("nim-values ignore the scores, and a cap of k counts each pile modulo k + 1", () => {
  expect(nimValue(nim({ weights: [1, 2], perPile: { bonuses: 1 } }), [1e9, 5])).toBe(1e9 ^ 5);
  expect(nimValue(nim({ weights: [1, 2], maxTake: 6 }), [1e9, 5])).toBe((1e9 % 7) ^ 5);
  expect(nimValue(nim({ weights: [1, 2], maxTake: 1001 }), [9, 5])).toBe(9 ^ 5);
});

test.each([
  [() => nim({ weight: [1] }), "INVALID_OPTION", /"weight".*"weights"/],
  [() => nim({ weights: 2 }), "INVALID_OPTION", /weights must be an array/],
  [() => nim({ weights: [1, "x"] }), "INVALID_NUMBER", /weight at index 1/],
  [() => nim({ maxTake: 0 }), "INVALID_OPTION", /maxTake must be a whole number of at least 1/],
  [() => nim({ perPile: 2 }), "INVALID_OPTION", /perPile must be \{ points, bonuses \}/],
  [() => nim({ last: { bonus: 0 } }), "INVALID_OPTION", /"bonus"/],
  [() => createSolver(nim({ weights: [1, 2] })).payoff([3]), "INVALID_POSITION", /one pile for each weight/],
  [() => lookUp("nim:1,2,3"), "INVALID_RULESET", /like nim:weights=1,2,3:max-take=7/],
  [() => lookUp("nim:last=0:last=1"), "INVALID_RULESET", /at most once/],
  [() => lookUp("nim:last="), "INVALID_RULESET", /A score is written like/],
  [() => lookUp("nim:last=1/2N"), "INVALID_RULESET", /A score is written like/],
  [() => lookUp("nim:last=N/0"), "INVALID_RULESET", /A score is written like/],
])("%s is refused", expectRefusal);

test.each([
  ["weights=1/2,-2,0.25", { weights: ["1/2", -2, "1/4"] }],
  ["last=0:per-pile=N", { perPile: { bonuses: 1 }, last: {} }],
  ["maxTake=2:last=1 - 3N/2", { maxTake: 2, last: { points: 1, bonuses: "-3/2" } }],
  ["per-pile=-N+1/2:last=2*N", { perPile: { points: "1/2", bonuses: -1 }, last: { bonuses: 2 } }],
])("the command line reads nim:%s", async (settings, variant) => {
  const { payoff } = JSON.parse(
    await printed(["3,2,2", "-r", `nim:${settings}`, "--bonus", "7", "-f", "json"]),
  );
  expect(payoff).toBe(rulesetMinimax(literally(variant), 7).value([3, 2, 2], "left").toFraction());
});
