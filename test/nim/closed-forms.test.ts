import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bestLine, optimalMoves, payoffAt, payoffFunction, payoffTable, strategy } from "../../src/index.js";
import { closedBest } from "../../src/nim/closed/moves.js";
import { corners, expectRefusal, expectSame, expectValue } from "../support/assertions.js";
import { descendingTuples, range } from "../support/minimax.js";
import { unprunedValues } from "../support/unpruned.js";

const MAX = Number.MAX_SAFE_INTEGER;

// A table takes no shortcut for any member, so it is the sweep's word on each.
test.each([
  ["one and two piles, (x,x,z) and (x,y,1)", { piles: 3, maxPile: 22 }],
  ["(x,y,1) across several strips", { below: [70, 70, 1] }],
  ["pairs of ones", { below: [7, 6, 5, 1, 1, 1, 1] }],
  ["a dominant pile", { below: [40, 5, 4, 3] }],
])("%s: the shortcut agrees with the sweep", (_, family) => {
  const wrong = [...payoffTable(family)].filter(
    ({ position, payoff }) => !payoffFunction(position).equals(payoff),
  );
  expect(wrong.map(({ position }) => position)).toEqual([]);
});

test("the dominant pile agrees with the unpruned recursion", () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 2, maxLength: 3 }),
      fc.oneof(fc.nat(4), fc.nat(30)),
      (rest, extra) => {
        const piles = [rest.reduce((a, b) => a + b) + extra, ...rest];
        const f = payoffFunction(piles);
        expect(range(-90, 90).map((n) => Number(f.at(n)))).toEqual(unprunedValues(piles, 90).top);
      },
    ),
  );
});

test("best moves by closed forms are those of the unpruned recursion, on piles wide enough for stretches", () => {
  const { values } = unprunedValues([34, 34, 1, 1], 38);
  const value = (position, n) => values.get(position.toSorted((a, b) => b - a).join())[38 + n];
  const wrong = [];
  for (const [x, y] of descendingTuples(2, 34).filter(([x, y]) => y > 1 && (x - y < 3 || x === 34))) {
    for (const position of [
      [0, 0, y, x],
      [0, 1, y, x],
      [1, 1, y, x],
    ]) {
      for (const n of range(-38, 38)) {
        const expected = [...new Set(position)].flatMap((size) =>
          range(0, size - 1)
            .filter(
              (leave) =>
                size - leave - value(position.with(position.indexOf(size), leave), n) === value(position, n),
            )
            .map((leave) => [size, leave]),
        );
        const { runs } = closedBest(position.filter(Boolean), BigInt(n));
        const actual = runs.flatMap(({ size, least, most }) =>
          range(least, most).map((leave) => [size, leave]),
        );
        if (actual.join(" ") !== expected.join(" ")) wrong.push([position, n]);
      }
    }
  }
  expect(wrong).toEqual([]);
});

describe("huge piles", () => {
  test("functions", () => {
    expect(corners(payoffFunction([MAX]))).toBe(`(-1,${MAX - 1})`);
    expect(corners(payoffFunction([1e12, 1e12 - 7]))).toBe("(-2,7) (-1,8) (0,7)");
    expect(corners(payoffFunction([MAX, 5, MAX]))).toBe("(-1,4)");
    expect(payoffFunction([20001, 20000, 1]).breakpoints).toHaveLength(4 * 10000 - 3);
    expectSame(payoffFunction([1e14, 37, 22]), payoffFunction([100, 37, 22]).shift(1e14 - 100));
    expectSame(payoffFunction([5, 4, 2, ...new Array(100_000).fill(1)]), payoffFunction([5, 4, 2]));
  });

  test("values stay exact past 2^53", () => {
    expectValue(payoffFunction([MAX]).at(MAX), 2n * BigInt(MAX));
    expectValue(payoffAt([MAX, MAX - 1, 1], "1000001/2"), "3/2");
    expectValue(payoffAt([MAX, MAX, 9], "1e30"), 10n ** 30n + 9n);
  });

  test("best moves", () => {
    expect(optimalMoves([1e12, 1e12 - 7], 3)).toEqual([{ pile: 0, take: 7, to: [1e12 - 7, 1e12 - 7] }]);
    expect(optimalMoves([MAX], -Infinity)).toEqual([{ pile: 0, take: MAX - 1, to: [1] }]);
    expect(optimalMoves([37, 1e14, 22], Infinity)).toEqual([
      { pile: 1, take: 1e14 - 51, to: [37, 37 ^ 22, 22] },
    ]);
    expect(optimalMoves([MAX, 1e15, 1], Infinity).map(({ to }) => to)).toEqual([[1e15 + 1, 1e15, 1]]);
  });

  test("strategies and lines", () => {
    const left = (p) => strategy(p).map(({ moves, ...range }) => [range, moves.map(({ to }) => to)]);
    expect(left([1e14, 9, 5])).toEqual(left([25, 9, 5]));
    expect(left([5, 1e12, 1e12]).map(([range]) => range)).toEqual(left([5, 12, 12]).map(([range]) => range));
    expect(strategy([MAX]).map(({ moves }) => moves.map(({ to }) => to[0]))).toEqual([[1], [0, 1], [0]]);
    expectValue(bestLine([1e12, 1e12 - 7], 3).payoff, 10);
  });

  test.each([
    [() => payoffFunction([1e12 + 1, 1e12, 1]), /breakpoints.*maxMemory/],
    [() => optimalMoves([1e12, 1e12 - 7], 0), /moves.*maxMemory/],
    [() => strategy([1e12, 1e12 - 7]), /moves.*maxMemory/],
    [() => strategy([1e12 + 1, 1e12, 1]), /moves.*maxMemory/],
    [() => bestLine([1e12 + 1, 1e12, 1], 1e11), /moves.*maxMemory/],
    [() => strategy([1e12, 1e12, 1e11]), /moves.*maxMemory/],
  ])("what cannot be listed is refused: %s", (action, message) => {
    expectRefusal(action, "LIMIT_EXCEEDED", message);
  });
});
