import fc from "fast-check";
import { expect, test } from "vitest";
import {
  checkContinuity,
  checkLaws,
  checkLipschitz,
  checkParity,
  checkSlopes,
  checkTails,
} from "../../src/experiments/index.js";
import { Fraction, PiecewiseLinear, payoffFunction, payoffTable } from "../../src/index.js";
import { createSolver, toadsAndFrogs } from "../../src/rulesets/index.js";
import { expectRefusal } from "../support/assertions.js";

const N = PiecewiseLinear.line(1, 0);
const piece = (...values) =>
  Object.fromEntries(
    ["from", "to", "slope", "intercept"].map((key, i) => [
      key,
      values[i] === null ? null : new Fraction(values[i]),
    ]),
  );
const jump = { pieces: () => [piece(null, 2, 1, 0), piece(2, null, 1, 2)] };

test("Scoring Nim keeps every law", () => {
  for (const { position, payoff } of payoffTable({ piles: 4, maxPile: 5 }))
    expect(checkLaws(payoff, position)).toEqual([]);
});

test.each([
  ["continuity", () => checkContinuity(jump), "2", /jumps from 2 to 4/],
  ["lipschitz", () => checkLipschitz(jump), "2", /jumps/],
  ["lipschitz", () => checkLipschitz(N.max(N.scale(2).shift(-3))), "4", /slope is 2/],
  ["slopes", () => checkSlopes(N.abs().max(1)), "0", /slope is 0/],
  ["parity", () => checkParity(N, 3), "0", /parity of 3 \+ N/],
  ["parity", () => checkParity(N.translate("1/2").abs().shift("-1/2"), 0), "1", /value 0/],
  ["parity", () => checkParity(N.min(4), 0), "5", /value 4/],
  ["tails", () => checkTails(N.abs(), { normal: false, misere: true }), "1", /loses normal/],
  ["tails", () => checkTails(N, { normal: true, misere: true }), "0", /wins misere/],
])("%s rejects a function that breaks it, with a witness: %#", (law, check, witness, reason) => {
  const found = check();
  expect([found.law, found.bonus.toFraction()]).toEqual([law, witness]);
  expect(found.reason).toMatch(reason);
});

test("a weaker law passes where a stronger fails", () => {
  expect(checkLipschitz(N.scale("1/2"))).toBeUndefined();
  expect(checkLaws(payoffFunction([5, 4, 2]), [5, 4, 1]).map(({ law }) => law)).toEqual(["parity", "tails"]);
});

test("the laws take a ruleset, and mind who starts", () => {
  const ruleset = toadsAndFrogs();
  const f = createSolver(ruleset).payoff("TFT.TFF", "left");
  expect(checkLaws(f, "TFT.TFF", { ruleset, player: "left" })).toEqual([]);
  expect(checkLaws(f, "TFT.TFF", { ruleset, player: "right" }).map(({ law }) => law)).toEqual(["tails"]);
});

test.each([null, { pieces: () => [] }, { pieces: () => [piece(null, 1, 1, 0), piece(2, null, 1, 0)] }])(
  "pieces that do not cover the axis cannot pass: %#",
  (f) => {
    expectRefusal(() => checkSlopes(f), "INVALID_FUNCTION", /cover/);
  },
);

test("null is no game", () => {
  expect(checkLaws(payoffFunction([2]), [2], null)).toEqual([]);
});

test.each([
  [N.negate().shift(3), ["lipschitz", "slopes", "tails"]],
  [N.abs(), ["lipschitz", "slopes", "tails"]],
  [N.scale("1/2"), ["lipschitz"]],
  [7, ["lipschitz"]],
  [N.scale(2), []],
])("only the laws that the end payoffs keep are asked: %#", (end, laws) => {
  // The end at 9 keeps no law, but play cannot reach it.
  const ruleset = {
    moves: (n) => (n > 0 ? [{ points: 1, to: n - 1 }] : []),
    key: String,
    terminalPayoff: (n) => (n === 9 ? N.scale(9) : end),
  };
  expect(checkLaws(N.scale(3), 2, { ruleset }).map(({ law }) => law)).toEqual(laws);
});

test("a true payoff keeps the laws, with any extra turns and end payoffs", () => {
  const move = fc.record({ points: fc.nat(3), step: fc.integer({ min: 1, max: 3 }), again: fc.boolean() });
  const end = fc.constantFrom(N.negate(), N, N.abs(), N.abs().negate().shift(1), N.negate(), 0, N.scale(2));
  const side = fc.record({ moves: fc.array(move, { maxLength: 2 }), end });
  const nodes = fc.array(fc.record({ left: side, right: side }), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(nodes, fc.constantFrom("left", "right"), (graph, player) => {
      const ruleset = {
        moves: (n, mover) =>
          graph[n][mover].moves
            .filter(({ step }) => step <= n)
            .map(({ points, step, again }) => ({ points, again, to: n - step })),
        key: String,
        terminalPayoff: (n, mover) => graph[n][mover].end,
      };
      expect(checkLaws(createSolver(ruleset).payoff(5, player), 5, { ruleset, player })).toEqual([]);
    }),
    { numRuns: 200 },
  );
});
