import fc from "fast-check";
import { expect, test } from "vitest";
import { Fraction, PiecewiseLinear, payoffFunction } from "../../src/index.js";
import { toCSV, toFormula, toLaTeX } from "../../src/render/index.js";
import { expectRefusal, expectSame, expectValue } from "../support/assertions.js";
import { graphs, samplesOf } from "./functions.mjs";
import { evaluate } from "./read-formula.js";

const N = PiecewiseLinear.line(1, 0);
const { distanceTo } = PiecewiseLinear;

test.each(["text", "latex", "mathematica"])("the %s formula of a random function is exact", (language) => {
  const property = fc.property(graphs, (graph) => {
    const formula = toFormula(PiecewiseLinear.fromPoints(...graph), { language });
    for (const [n, value] of samplesOf(graph)) expectValue(evaluate(formula, language, n), value);
  });
  fc.assert(property, { numRuns: 80 });
});

test("the formula of a long payoff function is exact", () => {
  const f = payoffFunction([70, 69, 16]);
  const formula = toFormula(f);
  for (let n = -110; n <= 110; n++) expectValue(evaluate(formula, "text", new Fraction(n)), f.at(n));
});

test.each([
  [payoffFunction([21, 20, 1]), "2 - dist(N, {-18, -16, …, 18})"],
  [payoffFunction([2001, 2000, 1]), "2 - dist(N, {-1998, -1996, …, 1998})"],
  [payoffFunction([5, 4, 2]), "max(3 - dist(N, {-2, 0, 2}), |N| - 3)"],
  [payoffFunction([2, 2]), "1 - |N + 1|"],
  [distanceTo([-10, -6, -2, 0, 2, 6, 10]).negate(), "-dist(N, {-10, -6, …, 10} ∪ {0})"],
  [distanceTo([0, 1, 5, 6, 10, 11, 15, 16, 20, 21]), "dist(N, {0, 5, …, 20} ∪ {1, 6, …, 21})"],
  [distanceTo(["1/2"]).scale(3), "3|N - 1/2|"],
  [N.scale("3/2").max(-1), "max(-1, (3/2)N)"],
  [N.min(2), "min(N, 2)"],
  [N.min(2).max(0), "max(0, min(N, 2))"],
  [payoffFunction([9, 8, 2]).max(2), "max(3 - dist(N, {-6, -2, 0, 2, 6}), 2, |N| - 7)"],
  [distanceTo([0, 4, 8]).min(1), "min(dist(N, {0, 4, 8}), 1)"],
  // A staircase is a maximum of its steps, but not once a tail is steeper than they are.
  [
    PiecewiseLinear.fromPoints(
      [
        [0, 0],
        [1, 0],
        [2, 1],
        [3, 1],
      ],
      { leftSlope: 5, rightSlope: 5 },
    ),
    "5N - 5 max(N, 0) + max(N - 1, 0) - max(N - 2, 0) + 5 max(N - 3, 0)",
  ],
  [N.scale(0), "0"],
])("is short: %#", (f, formula) => {
  expect(toFormula(f)).toBe(formula);
});

test.each([
  ["latex", String.raw`2 - \operatorname{dist}(t, \{-18, -16, \ldots, 18\})`],
  ["python", "2 - min(abs(t - j) for j in range(-18, 19, 2))"],
  ["mathematica", "2 - Min[Abs[t - Range[-18, 18, 2]]]"],
])("F_10 in %s, as a function of t", (language, formula) => {
  expect(toFormula(payoffFunction([21, 20, 1]), { language, variable: "t" })).toBe(formula);
});

test("the distance to a set is the least of the distances to its members", () => {
  const numbers = fc.array(
    fc.integer({ min: -12, max: 12 }).map((n) => `${n}/3`),
    { minLength: 1 },
  );
  const property = fc.property(numbers, (xs) => {
    expectSame(distanceTo(xs), PiecewiseLinear.min(...xs.map((x) => N.translate(x).abs())));
  });
  fc.assert(property);
  expectSame(
    distanceTo(new Set([2, -2, 0]))
      .negate()
      .shift(2),
    payoffFunction([5, 4, 1]),
  );
});

test("a formula by pieces turns to rows only when asked, or when it would leave the page", () => {
  const [short, long, wide] = [
    [5, 4, 2],
    [31, 30, 1],
    [2e15, 1e15],
  ].map((piles) => ({
    payoff: payoffFunction(piles),
    label: `${piles}`,
  }));
  expect(toLaTeX(short, { form: "auto" })).toBe(toLaTeX(short));
  expect(toLaTeX(long)).toMatch(/^f.*\\begin\{cases\}/);
  expect(toLaTeX(long, { form: "auto" }).match(/&= /g)).toHaveLength(58);
  expect(toLaTeX(wide, { form: "auto" })).toContain("\\allowdisplaybreaks");
  expect(toLaTeX(N.abs(), { form: "rows", variable: "τ" })).toContain(
    String.raw`f(\tau) &= -\tau && \text{if } {\tau \le 0} \\`,
  );
});

test("a label is mathematics only between dollars, and only when the caller says so", () => {
  const series = { payoff: N, label: "$F_k$ at 5%" };
  expect(toLaTeX(series, { math: true })).toContain(String.raw`\text{$F_k$ at 5\%}`);
  expect(toLaTeX(series)).toContain(String.raw`\text{\$F\_k\$ at 5\%}`);
});

test("the CSV names its variable", () => {
  expect(toCSV(N, { variable: "t" })).toMatch(/^t,payoff/);
});

test.each([
  [() => distanceTo([]), "INVALID_FUNCTION", /at least one number/],
  [() => distanceTo("12"), "INVALID_FUNCTION", /a list/],
  [() => distanceTo([1, "x"]), "INVALID_NUMBER", /index 1/],
  [() => toFormula([5, 4, 2]), "INVALID_FUNCTION", /PiecewiseLinear/],
  [() => toFormula(N, { format: "latex" }), "INVALID_OPTION", /"format"/],
  [() => toFormula(N, { language: "maple" }), "INVALID_OPTION", /language/],
  [() => toFormula(N, { variable: "a+b" }), "INVALID_OPTION", /variable/],
  [() => toFormula(N, { variable: "lambda", language: "python" }), "INVALID_OPTION", /Python/],
  ...["E", "I", "D", "Pi", "π", "Infinity", "Abs"].map((variable) => [
    () => toFormula(N, { variable, language: "mathematica" }),
    "INVALID_OPTION",
    /free in Mathematica/,
  ]),
  [() => toLaTeX(N, { math: "no" }), "INVALID_OPTION", /math/],
])("refuses %s", (call, code, message) => {
  expectRefusal(call, code, message);
});

test.each([
  [[-2, 0], "dist(N, {-2, 0})"],
  // 0, 4, ..., 16 is a progression, but to pick it out would scramble the rest.
  [[0, 1, 4, 7, 8, 12, 13, 16], "dist(N, {0, 1, 4, 7, 8, 12, 13, 16})"],
])("the distance to %j is written as one", (points, text) => {
  expect(toFormula(PiecewiseLinear.distanceTo(points))).toBe(text);
});
