import fc from "fast-check";
import { expect, test } from "vitest";
import { checkLaws } from "../../src/experiments/index.js";
import { PiecewiseLinear, payoffFunction } from "../../src/index.js";
import { conjoin, createSolver, kayles, nim, sum, withPoints } from "../../src/rulesets/index.js";
import { biddingPayoff, nimValue } from "../../src/values/index.js";
import { expectRefusal, expectSame } from "../support/assertions.js";
import { rulesetMinimax } from "../support/ruleset-minimax.js";

const N = PiecewiseLinear.line(1, 0);

/** A game of one move. */
const single = (move) => ({ moves: (n, player) => (n > 0 ? [move(player)] : []), key: (n) => n });

/** Scoring Nim, with N paid by the last move and not at the end. */
const paidByMove = {
  moves: (piles) =>
    Array.from(nim().moves(piles), (move) => ({
      ...move,
      bonuses: Number(move.to.every((pile) => pile === 0)),
    })),
  key: String,
  terminalPayoff: () => 0,
};

test("a bonus for the last move is Scoring Nim", () => {
  expectSame(createSolver(paidByMove).payoff([5, 4, 2]), payoffFunction([5, 4, 2]));
});

test("every combinator hands on bonuses, even from a getter", () => {
  class Move {
    points = 2;
    to = 0;
    get bonuses() {
      return "1/2";
    }
  }
  const game = single(() => new Move());
  for (const [ruleset, position] of [
    [sum(game, nim()), [1, []]],
    [conjoin(game, nim(), () => []), 1],
    [withPoints(game, () => 2), 1],
  ])
    expectSame(createSolver(ruleset).payoff(position), PiecewiseLinear.line("3/2", 2));
});

test("withPoints shows the old bonuses, and takes new ones", () => {
  const game = single(() => ({ points: 2, bonuses: 3, to: 0 }));
  const payoff = (scoring) => createSolver(withPoints(game, scoring)).payoff(1);
  expectSame(
    payoff(({ points, bonuses }) => ({ points: bonuses, bonuses: points })),
    PiecewiseLinear.line(3, 3),
  );
  expectSame(
    payoff(() => ({ points: 7 })),
    N.shift(7),
  );
  expectRefusal(() => payoff(() => ({ points: 7, bonus: 1 })), "INVALID_OPTION", /"bonus"/);
});

test("players who differ only in bonuses make a partizan game, but have one nim-value", () => {
  const game = single((player) => ({ points: 0, bonuses: player === "left" ? 1 : 2, to: 0 }));
  expectRefusal(() => createSolver(game).payoff(1), "INVALID_OPTION", /partizan/);
  expectSame(createSolver(game).payoff(1, "right"), N.scale(3));
  expect(nimValue(game, 1)).toBe(1);
});

test.each([
  [{ points: N }, /bad points.*bonuses: 1/],
  [{ points: (n) => n + 2 }, /bad points.*bonuses: 1/],
  [{ points: 1, bonuses: "many" }, /bad bonuses.*"many"/],
  [{ points: 1, bonuses: true }, /bad bonuses/],
])("the move %o is refused", (move, message) => {
  const game = single(() => ({ ...move, to: 0 }));
  expectRefusal(() => createSolver(game).payoff(1), "INVALID_RULESET", message);
  expectRefusal(() => nimValue(game, 1), "INVALID_RULESET", message);
});

test("a line of play scores each bonus to its mover, and at infinity leaves them out", () => {
  const solver = createSolver(nim({ perPile: { bonuses: 1 }, last: { points: 10 } }));
  const scores = (bonus) => Object.values(solver.bestLine([1, 1, 1], bonus).scores).map(Number);
  expect([scores(100), scores(Infinity)]).toEqual([
    [212, 101],
    [12, 1],
  ]);
});

test("the outcome goes to whoever gains more from N", () => {
  const scoring = fc.func(fc.integer({ min: -2, max: 2 }));
  fc.assert(
    fc.property(scoring, fc.array(fc.nat(3), { minLength: 1, maxLength: 2 }), (times, heaps) => {
      // Even multiples, with the one at the end, never come out level.
      const game = withPoints(kayles(), ({ points, to }, _, player) => ({
        points,
        bonuses: 2 * times(to.length, player),
      }));
      for (const [convention, bonus] of Object.entries({ normal: 1000, misere: -1000 })) {
        const [left, right] = ["left", "right"].map((player) =>
          rulesetMinimax(game, bonus).value(heaps, player).gt(0),
        );
        expect(createSolver(game).outcome(heaps, convention)).toBe("PRLN"[2 * left + right]);
      }
    }),
    { numRuns: 40 },
  );
  const byPiles = createSolver(nim({ perPile: { bonuses: 1 }, last: {} }));
  expect([byPiles.outcome([3, 2, 1, 1, 1]), byPiles.outcome([1, 1, 1], "misere")]).toEqual(["N", "P"]);
  expectRefusal(() => byPiles.outcome([1, 1]), "INVALID_RULESET", /draw/);
});

test("bids count bonuses", () => {
  // Left's move brings Left 1 + 3N and Right's brings Right nothing. The end is worth 0 to either.
  const game = single((player) =>
    player === "left" ? { points: 1, bonuses: 3, to: 0 } : { points: 0, to: 0 },
  );
  expectSame(biddingPayoff(game, 1), PiecewiseLinear.line("3/2", "1/2"));
});

test("the laws are asked only where every play keeps them", () => {
  const broken = (ruleset, position) => checkLaws(N.scale(-2), position, { ruleset }).map(({ law }) => law);
  const asked = broken(nim(), [2, 1]);
  expect(asked).toHaveLength(3);
  expect(broken(paidByMove, [2, 1])).toEqual(asked);
  const byPiles = nim({ perPile: { bonuses: 1 }, last: {} });
  expect(broken(byPiles, [2, 1])).toEqual([]);
  expect(broken(byPiles, [1, 1])).toEqual(asked.slice(0, 1));
  expect(broken(byPiles, [3])).toEqual(asked);
  // The slopes of these plays are -1, 0 and 1.
  const choice = {
    moves: (n) =>
      n > 0 ? [-1, 0, 1].map((bonuses) => ({ points: 1 - Math.abs(bonuses), bonuses, to: 0 })) : [],
    key: Number,
    terminalPayoff: () => 0,
  };
  expect(broken(choice, 1)).toEqual(asked.slice(0, 1));
});
