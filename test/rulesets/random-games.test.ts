import fc from "fast-check";
import { expect, test } from "vitest";
import { intervalContains, PiecewiseLinear } from "../../src/index.js";
import { conjoin, createSolver, subtraction, sum, withPoints } from "../../src/rulesets/index.js";
import { expectValue } from "../support/assertions.js";
import { range } from "../support/minimax.js";
import { rulesetMinimax } from "../support/ruleset-minimax.js";

const N = PiecewiseLinear.line(1, 0);
const small = fc.integer({ min: -6, max: 6 });
// The large ones leave machine integers, at once or after a few moves.
const points = fc.oneof(
  { weight: 8, arbitrary: small },
  { weight: 3, arbitrary: fc.tuple(small, fc.integer({ min: 1, max: 7 })).map((pair) => pair.join("/")) },
  {
    weight: 1,
    arbitrary: fc.constantFrom(
      2 ** 49 + 1,
      2 ** 53 - 1,
      1 - 2 ** 53,
      10n ** 30n + 1n,
      "1/1000000007",
      "1/998244353",
    ),
  },
);
const ends = fc.oneof(
  fc.constant(N.negate()),
  small,
  fc
    .tuple(fc.constantFrom(-3, -1, 1, 2, "1/2"), points)
    .map(([slope, at]) => PiecewiseLinear.line(slope, at)),
  fc.tuple(small, small).map(([a, b]) => N.translate(a).abs().min(b)),
);

/** A game on the positions 0, 1, 2 and so on, in which a move goes down. It does not say whether it is partizan. */
function games(endPayoffs, bonuses = fc.constant(undefined)) {
  const side = fc.record({
    moves: fc.array(fc.record({ points, bonuses, down: fc.nat(3), again: fc.boolean() }), { maxLength: 4 }),
    end: endPayoffs,
  });
  // Most positions are the same for both players, so that they often first differ far down.
  return fc.array(fc.tuple(side, side, fc.nat(5)), { minLength: 3, maxLength: 9 }).map((nodes) => {
    const sideOf = (at, player) => nodes[at][player === "right" && nodes[at][2] === 0 ? 1 : 0];
    const ruleset = {
      moves: (at, player) =>
        sideOf(at, player)
          .moves.filter(({ down }) => down < at)
          .map(({ down, ...move }) => ({ ...move, to: at - 1 - down })),
      terminalPayoff: (at, player) => sideOf(at, player).end,
      key: (at) => at,
    };
    return [ruleset, nodes.length - 1];
  });
}

const scored = games(small.map((score) => N.negate().shift(score)));
const multiples = fc.oneof(fc.constant(undefined), points);
const withBonuses = games(
  small.map((score) => N.negate().shift(score)),
  multiples,
);
const FAR = 10n ** 200n;

test.each([
  ["a game", games(ends)],
  ["a sum", fc.tuple(scored, scored).map(([[a, p], [b, q]]) => [sum(a, b), [p, q]])],
  [
    "a conjoined game",
    fc.tuple(scored, games(ends)).map(([[a, p], [b, q]]) => [conjoin(a, b, (at) => Math.max(0, q - at)), p]),
  ],
  ["a game with bonuses", games(ends, multiples)],
  [
    "a combination of games with bonuses",
    fc.tuple(withBonuses, withBonuses).map(([[a, p], [b, q]]) => [
      conjoin(
        sum(
          withPoints(a, ({ points }) => points.neg()),
          subtraction([1]),
        ),
        b,
        () => q,
      ),
      [p, [1]],
    ]),
  ],
  [
    "new points",
    games(ends).map(([a, p]) => [
      withPoints(a, (move, from, player) => move.points.add(player === "left" ? from : 0)),
      p,
    ]),
  ],
])("%s with extra turns and end payoffs agrees with plain minimax", (_, arbitrary) => {
  const bonuses = fc.oneof(points.map(String), fc.constantFrom(`${FAR}`, `${-FAR}`));
  fc.assert(
    fc.property(arbitrary, bonuses, fc.constantFrom("left", "right"), ([ruleset, start], bonus, player) => {
      const { value, bestOptions } = rulesetMinimax(ruleset, bonus);
      const left = (moves) => moves.map(({ to }) => to);
      const solver = createSolver(ruleset);
      const asked = { [FAR]: Infinity, [-FAR]: -Infinity }[bonus] ?? bonus;

      // Once with no function known, and once with all of them.
      for (const _ of ["before", "after"]) {
        expectValue(solver.payoffAt(start, bonus, player), value(start, player));
        expect(left(solver.optimalMoves(start, asked, player))).toEqual(bestOptions(start, player));
        expectValue(solver.bestLine(start, bonus, player).payoff, value(start, player));
        expectValue(solver.payoff(start, player).at(bonus), value(start, player));
      }
      const best = solver.strategy(start, player).find((range) => intervalContains(range, bonus));
      expect(left(best.moves)).toEqual(bestOptions(start, player));

      const { moves, movers } = solver.bestLine(start, bonus, player);
      const players = movers.map((side) => ((side === "first") === (player === "left") ? "left" : "right"));
      left(moves).forEach((to, i) => {
        expect(to).toEqual(bestOptions(moves[i - 1]?.to ?? start, players[i])[0]);
      });
    }),
    { numRuns: 120 },
  );
});

test("the outcome is who wins when the bonus outweighs all points", () => {
  fc.assert(
    fc.property(games(fc.constantFrom(N, N.negate(), N.abs())), ([ruleset, start]) => {
      for (const [convention, bonus] of Object.entries({ normal: FAR, misere: -FAR })) {
        const [left, right] = ["left", "right"].map((player) =>
          rulesetMinimax(ruleset, bonus).value(start, player).gt(0),
        );
        expect(createSolver(ruleset).outcome(start, convention)).toBe("PRLN"[2 * left + right]);
      }
    }),
  );
});

test.each([1, "2/3", 10n ** 20n])("long functions agree with plain minimax, at %s a stone", (worth) => {
  const game = withPoints(subtraction([1, 2, 3]), ({ points }) => points.mul(worth));
  const f = createSolver(game).payoff([90]);
  expect(f.breakpoints.length).toBeGreaterThan(20);
  for (const step of range(-12, 12)) {
    const bonus = PiecewiseLinear.line(worth, 0)
      .at(`${9 * step}/2`)
      .toFraction();
    expectValue(f.at(bonus), rulesetMinimax(game, bonus).value([90], "left"));
  }
});
