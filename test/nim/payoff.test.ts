import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { candyNimValue, Fraction, formatInterval, payoffFunction, winningRanges } from "../../src/index.js";
import reference from "../fixtures/scoring-nim.json";
import { ratios, smallPositions } from "../support/arbitraries.js";
import { corners, expectRefusal, expectSame, expectValue } from "../support/assertions.js";
import { literalPayoff } from "../support/literal.js";
import { descendingTuples, minimax, range } from "../support/minimax.js";

test("(5,4,2), in any order and with empty piles", () => {
  const f = payoffFunction([2, 0, 5, 4]);
  expect(corners(f)).toBe("(-4,1) (-2,3) (-1,2) (0,3) (1,2) (2,3) (4,1)");
  expect(f.slopes.join()).toBe("-1,1,-1,1,-1,1,-1,1");
  expectValue(f.at(3), 2);
  expectValue(f.at("1/2"), "5/2");
});

// Each entry names the program that gives its breakpoints and left slope. Its value at 0 is the alternating sum.
test.each(reference)("reference $position", ({ position, leftSlope, atZero, breakpoints }) => {
  const f = payoffFunction(position);
  expect(corners(f)).toBe(breakpoints.map((point) => `(${point})`).join(" "));
  expectValue(f.slopes[0], leftSlope);
  expectValue(f.at(0), atZero);
  expectValue(f.atZero, atZero);
});

test("the fast path, the literal recursion and plain minimax agree", () => {
  fc.assert(
    fc.property(smallPositions, ratios, (position, [top, bottom]) => {
      const literal = literalPayoff(position);
      expectSame(payoffFunction(position), literal);
      expectValue(literal.at(`${top}/${bottom}`), minimax(top, bottom).payoff(position));
    }),
  );
});

test.each([[[27, 25, 2]], [[19, 12, 7]]])("they agree across the strips of %j", (position) => {
  const f = payoffFunction(position);
  expectSame(f, literalPayoff(position));
  for (const top of [-200, -65, -63, -33, -31, -1, 31, 32, 33, 63, 65, 200]) {
    expectValue(f.at(`${top}/2`), minimax(top, 2).payoff(position));
  }
});

// A swept function is built from slope bits, so it could not break the first few laws. The literal one could.
describe.each([
  [
    "payoffFunction",
    payoffFunction,
    fc.oneof(smallPositions, fc.array(fc.nat(40), { minLength: 3, maxLength: 3 })),
  ],
  ["the literal recursion", literalPayoff, smallPositions],
])("the laws of %s", (_, payoff, positions) => {
  const law = (name, check) =>
    test(name, () => {
      fc.assert(
        fc.property(positions, (p) =>
          check(
            payoff(p),
            p,
            p.reduce((a, b) => a + b, 0),
          ),
        ),
      );
    });

  law("continuity: each slope joins its two breakpoints", ({ breakpoints, slopes }) => {
    breakpoints.slice(1).forEach(({ x, y }, i) => {
      expectValue(breakpoints[i].y.add(slopes[i + 1].mul(x.sub(breakpoints[i].x))), y);
    });
  });

  law("slopes are ±1", (f) => {
    for (const slope of f.slopes) expectValue(slope.abs(), 1);
  });

  law("parity", (f, _, stones) => {
    for (const n of range(-stones - 2, stones + 2))
      expect(
        f
          .at(n)
          .sub(stones + n)
          .divisible(2),
      ).toBe(true);
  });

  law("breakpoints are integers within ±|p|", (f, _, stones) => {
    for (const { x } of f.breakpoints) expect(x.d === 1n && x.abs().lte(stones)).toBe(true);
  });

  law("the tails tell who wins normal and misère Nim", (f, p) => {
    const winsNormal = p.reduce((a, b) => a ^ b, 0) !== 0;
    const winsMisere = p.some((pile) => pile > 1) ? winsNormal : !winsNormal;
    expectValue(f.slopes.at(-1), winsNormal ? 1 : -1);
    expectValue(f.slopes[0], winsMisere ? -1 : 1);
  });

  law("f at 0 is the alternating sum", (f, p) => {
    expectValue(
      f.at(0),
      p.toSorted((a, b) => a - b).reduce((sum, pile) => pile - sum, 0),
    );
  });

  test("Lipschitz", () => {
    fc.assert(
      fc.property(positions, ratios, ratios, (p, a, b) => {
        const [f, m, n] = [payoff(p), new Fraction(a), new Fraction(b)];
        expect(f.at(m).sub(f.at(n)).abs().lte(m.sub(n).abs())).toBe(true);
      }),
    );
  });

  test("equal piles above 1 do not cancel", () => {
    const f = payoff([2, 2, 2, 1]);
    expect(f.equals(payoff([2, 1])) || f.equals(payoff([3, 3, 2, 1]))).toBe(false);
  });
});

test("winning ranges of (5,4,1), whose payoff is 4 - |N| outside ±2", () => {
  const { wins, ties, loses } = winningRanges([5, 4, 1]);
  expect([wins, ties, loses].map((set) => set.map(formatInterval))).toEqual([
    ["(-4, 4)"],
    ["-4", "4"],
    ["(-∞, -4)", "(4, ∞)"],
  ]);
});

describe("candyNimValue", () => {
  test("is the right tail of plain minimax", () => {
    const { payoff } = minimax(1000);
    for (const p of descendingTuples(4, 7).filter(([a, b, c, d]) => (a ^ b ^ c ^ d) === 0)) {
      expectValue(new Fraction(candyNimValue(p) - 1000), payoff(p));
    }
  });

  test("known values", () => {
    expect(candyNimValue([7, 6, 1])).toBe(6);
    expect(candyNimValue([2 ** 52 + 1, 2 ** 52, 1])).toBe(2 ** 52);
    expect(candyNimValue([2 ** 52, 2 ** 52])).toBe(0);
  });

  test("refuses an N-position, however high its bits", () => {
    expectRefusal(() => candyNimValue([5, 4, 2]), "NOT_P_POSITION", /nim-sum of \(5,4,2\) is 3/);
    expectRefusal(() => candyNimValue([2 ** 40, 2 ** 41]), "NOT_P_POSITION", /nim-sum/);
  });
});

test("progress rises from 0 to the total", () => {
  const reports = [];
  payoffFunction([40, 31, 22], { onProgress: (progress) => reports.push(progress) });
  expect(reports[0]).toEqual({ done: 0, total: 6 });
  expect(reports.at(-1)).toEqual({ done: 6, total: 6 });
  expect(reports.slice(1).every(({ done }, i) => done > reports[i].done)).toBe(true);
});
