// Compiled under strict TypeScript and run, once as ESM and once as CJS.
import assert from "node:assert/strict";
import { Fraction, optimalMoves, PiecewiseLinear, payoffFunction, strategy } from "scoring-nim";
import { checkConjecture } from "scoring-nim/experiments";
import { payoffFunctionAsync } from "scoring-nim/node";
import { toSVG } from "scoring-nim/render";
import { createSolver, domineering, kayles, sum, withPoints } from "scoring-nim/rulesets";

const f: PiecewiseLinear = payoffFunction([5, 4, 2]);
const value: Fraction = f.at(new Fraction(1, 2));
assert.equal(value.toFraction(), "5/2");
assert.ok(PiecewiseLinear.fromJSON(JSON.parse(JSON.stringify(f))).equals(f));
assert.deepEqual(optimalMoves([5, 4, 2], 3), [{ pile: 0, take: 4, to: [1, 4, 2] }]);
assert.match(toSVG(f, { bands: strategy([5, 4, 2]), moveLabel: (move) => `take ${move.take}` }), /take 4/);
assert.ok(
  checkConjecture({ family: { piles: 2, maxPile: 5 }, holds: ([x, y], g) => g.at(0).equals(x - y) }).holds,
);

const solver = createSolver(sum(kayles(), domineering()));
const board: string = solver.optimalMoves([[], ".."], 0, "right")[0].to[1];
assert.equal(board, "##");
// @ts-expect-error The position type is inferred, and a board is text.
assert.throws(() => solver.payoff([[1], 7], "left"));
assert.throws(() =>
  checkConjecture({
    ruleset: domineering(),
    // @ts-expect-error A family is made of piles, so it does not fit a game on boards.
    family: { maxStones: 2 },
    player: "left",
    holds: (_, g) => g.at(0).gte(0),
  }),
);
assert.ok(
  checkConjecture({ ruleset: kayles(), family: { maxStones: 2 }, holds: (p) => p.length === 2 }).holds,
);
assert.deepEqual(withPoints(kayles(), ({ points }) => points.mul(2)).parse("3 1"), [3, 1]);
// @ts-expect-error A bonus is never null.
assert.throws(() => f.at(null));

payoffFunctionAsync([5, 4, 2]).then((g) => assert.ok(g.equals(f)));
