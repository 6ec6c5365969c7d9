import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import {
  bestLine,
  bestMove,
  Fraction,
  formatInterval,
  formatPosition,
  intervalContains,
  optimalMoves,
  payoffAt,
  strategy,
} from "../../src/index.js";
import { sameMoves } from "../../src/nim/runs.js";
import { Sweep } from "../../src/nim/sweep/sweep.js";
import { ratios, smallPositions } from "../support/arbitraries.js";
import { expectRefusal, expectValue } from "../support/assertions.js";
import { descendingTuples, minimax, range } from "../support/minimax.js";

test("the best move of (5,4,2) at 3 names the caller's pile", () => {
  expect(optimalMoves([5, 4, 2], 3)).toEqual([{ pile: 0, take: 4, to: [1, 4, 2] }]);
  expect(optimalMoves([2, 0, 4, 5], 3)).toEqual([{ pile: 3, take: 4, to: [2, 0, 4, 1] }]);
});

test("the strategy of (5,4,2)", () => {
  const rows = strategy([5, 4, 2]).map(
    (r) => `${formatInterval(r)} ${r.moves.map(({ to }) => formatPosition(to)).join("")}`,
  );
  expect(rows).toEqual([
    "(-∞, -4) (5,4,1)",
    "-4 (0,4,2)(1,4,2)(5,4,1)",
    "(-4, -1] (0,4,2)(1,4,2)",
    "(-1, 1) (0,4,2)",
    "1 (0,4,2)(1,4,2)",
    "(1, 4) (1,4,2)",
    "4 (1,4,2)(5,4,1)",
    "(4, ∞) (5,4,1)",
  ]);
});

test("a bonus is never approximated", () => {
  expect(optimalMoves([5, 4, 2], 4)).toHaveLength(2);
  expect(optimalMoves([5, 4, 2], "4.000000000000000000001")).toHaveLength(1);
});

test("the empty position has no move, and the second player has the bonus", () => {
  expect(optimalMoves([0], 1)).toEqual([]);
  expect(bestMove([0], 1)).toBeUndefined();
  expect(strategy([])).toEqual([{ from: null, to: null, includesFrom: false, includesTo: false, moves: [] }]);
  expect(JSON.stringify(bestLine([], 5))).toBe(
    '{"moves":[],"scores":{"first":"0","second":"5"},"bonusTo":"second","payoff":"-5"}',
  );
});

test("best moves and payoffs at one bonus are those of plain minimax", () => {
  fc.assert(
    fc.property(smallPositions, ratios, (position, [top, bottom]) => {
      const { bestMoves, payoff } = minimax(top, bottom);
      expect(optimalMoves(position, `${top}/${bottom}`)).toEqual(bestMoves(position));
      expectValue(payoffAt(position, `${top}/${bottom}`), payoff(position));
      if (position.some(Boolean))
        expect(bestMoves(position)).toContainEqual(bestMove(position, `${top}/${bottom}`));
    }),
    { numRuns: 300 },
  );
});

test.each([
  [Infinity, 1000],
  [-Infinity, -1000],
  ["-∞", -1000],
])("a bonus of %s is any large enough one", (bonus, large) => {
  const { bestMoves } = minimax(large);
  for (const position of descendingTuples(4, 6))
    expect(optimalMoves(position, bonus)).toEqual(bestMoves(position));
});

test.each([
  [Infinity, 1000],
  [-Infinity, -1000],
])("a line at a bonus of %s is that of a large one, and scores stones alone", (bonus, large) => {
  const { bestMoves, payoff } = minimax(large);
  for (const start of [...descendingTuples(3, 7), [5, 1, 6, 1, 3]]) {
    const line = bestLine(start, bonus);
    const path = [start, ...line.moves.map(({ to }) => to)];
    expect([...line.moves, undefined]).toEqual(path.map((position) => bestMoves(position)[0]));
    expect(bestMove(start, bonus)).toEqual(line.moves[0]);
    expectValue(line.payoff.add(line.bonusTo === "first" ? large : -large), payoff(start));
  }
});

test("bestMove takes a one if there is nothing else, and checks what it is given", () => {
  expect(bestMove([0, 1, 1], 5, null)).toEqual({ pile: 1, take: 1, to: [0, 0, 1] });
  expectRefusal(() => bestMove([5, 4], 1, { maxwork: 9 }), "INVALID_OPTION", /"maxwork"/);
  expectRefusal(() => bestMove([5, 4], 1, 7), "INVALID_OPTION", /must be an object/);
  expectRefusal(() => bestMove([5, -4], 1), "INVALID_POSITION", /negative/);
  expectRefusal(() => bestMove([5, 4]), "INVALID_NUMBER", /The bonus/);
  expectRefusal(
    () => bestMove([12, 10, 6], 1, { maxWork: 10 }),
    "LIMIT_EXCEEDED",
    /best move of \(12,10,6\)/,
  );
});

test("a strategy partitions the axis into maximal ranges with the moves of plain minimax", () => {
  const oracles = range(-72, 72).map((top) => [`${top}/2`, minimax(top, 2)]);
  const wide = [
    [20, 18, 3],
    [30, 3, 2],
    [2, 1, 1, 24, 3],
    [19, 18, 1, 1],
  ];
  for (const position of [...descendingTuples(3, 7), ...descendingTuples(5, 3), ...wide]) {
    const ranges = strategy(position);
    const found = oracles.map(([n]) =>
      ranges.filter((r) => intervalContains(r, n)).map(({ moves }) => moves),
    );
    expect(found).toEqual(oracles.map(([, { bestMoves }]) => [bestMoves(position)]));
    ranges.slice(1).forEach(({ moves }, i) => {
      expect(moves).not.toEqual(ranges[i].moves);
    });
  }
});

test("beside an equal pair too, bestMove gives one of the best moves", () => {
  for (const n of [-1, 0, 3]) {
    const { bestMoves } = minimax(n);
    for (const position of descendingTuples(5, 5).filter(([top]) => top > 0))
      expect(bestMoves(position)).toContainEqual(bestMove(position, n));
  }
});

test("a best move beside an equal pair takes only the work of the other piles", () => {
  const limits = { maxWork: 1e7 };
  const { take, to } = bestMove([400, 390, 100, 100, 7], 60, limits);
  expect(payoffAt(to, 60).neg().add(take)).toEqual(payoffAt([400, 390, 7], 60));
});

describe("a strategy from one N to another", () => {
  const ends = fc
    .tuple(fc.integer({ min: -40, max: 40 }), fc.nat(30))
    .map(([low, width]) => [low, low + width]);

  test.each([
    ["by closed forms or the sweep", smallPositions],
    ["one bonus at a time", fc.constantFrom([46, 43, 3], [2, 41, 40], [22, 21, 2, 2])],
  ])("has the best moves of minimax, in maximal ranges that cover just that part: %s", (_, positions) => {
    const oracles = new Map(range(-80, 140).map((quarters) => [quarters, minimax(quarters, 4)]));
    fc.assert(
      fc.property(positions, ends, (position, [low, high]) => {
        const ranges = strategy(position, { from: `${low}/2`, to: `${high}/2` });
        expect(ranges[0]).toMatchObject({ from: new Fraction(low, 2), includesFrom: true });
        expect(ranges.at(-1)).toMatchObject({ to: new Fraction(high, 2), includesTo: true });
        for (const [i, next] of ranges.slice(1).entries()) expect(next.moves).not.toEqual(ranges[i].moves);
        for (const quarters of range(2 * low, Math.min(2 * high, 2 * low + 6))) {
          const holding = ranges.filter((part) => intervalContains(part, `${quarters}/4`));
          expect(holding.map(({ moves }) => moves)).toEqual([oracles.get(quarters).bestMoves(position)]);
        }
      }),
      { numRuns: 12 },
    );
  });

  test("may have one end, and may lie past the last breakpoint", () => {
    const parts = (options) => strategy([2], options).map(formatInterval);
    expect([parts({ from: -1 }), parts({ to: "-3/2" }), parts({ from: 1e30, to: 1e30 })]).toEqual([
      ["-1", "(-1, ∞)"],
      ["(-∞, -3/2]"],
      [`${10n ** 30n}`],
    ]);
    expectRefusal(() => strategy([2], { from: 1, to: 0 }), "INVALID_OPTION", /backwards/);
  });

  test("takes huge piles, as the refusal of their whole strategy advises", () => {
    for (const position of [
      [100_001, 100_000, 3],
      [9e14, 8e14, 6e14, 5e14, 3e14],
      [1e15, 1e15 - 1, 1],
    ]) {
      expectRefusal(
        () => strategy(position),
        "LIMIT_EXCEEDED",
        /fit with a short range of N .* from and to\.$/,
      );
      const [{ moves }] = strategy(position, { from: "-15/2", to: "-29/4" });
      expect(moves).toEqual(optimalMoves(position, "-15/2"));
    }
    expectRefusal(
      () => strategy([1e9 + 1, 1e9, 30], { from: 0, to: 1e6 }),
      "LIMIT_EXCEEDED",
      /so wide a range/,
    );
  });

  test("holds a move that ties at many N only once", () => {
    // Six lists of nearly 1,000 moves would take 1.1 MB.
    const ranges = strategy([1001, 1000, 3], { from: -20, to: 20, maxMemory: 5e5 });
    const moves = ranges.flatMap((part) => part.moves);
    expect([moves.length > 5900, new Set(moves).size <= 2004]).toEqual([true, true]);
  });
});

test("runs that interleave may hold the same moves as one run", () => {
  const run = (least, most, step?) => ({ size: 9, least, most, step });
  expect(sameMoves([run(0, 4, 2), run(1, 3, 2)], [run(0, 4)])).toBe(true);
  expect(sameMoves([run(0, 4, 2), run(1, 5, 4)], [run(0, 4)])).toBe(false);
  expect(sameMoves([run(0, 4, 2)], [run(0, 4)])).toBe(false);
});

test("a best line is made of best moves, and its scores add up", () => {
  const positions = fc.oneof(smallPositions, fc.constantFrom([40, 4, 3], [17, 11, 6, 1, 1, 1], [15, 14, 1]));
  fc.assert(
    fc.property(positions, ratios, (start, [top, bottom]) => {
      const { bestMoves, payoff } = minimax(top, bottom);
      const bonus = new Fraction(top, bottom);
      const { moves, scores, bonusTo, payoff: result } = bestLine(start, bonus);
      const path = [start, ...moves.map(({ to }) => to)];
      expect([...moves, undefined]).toEqual(path.map((position) => bestMoves(position)[0]));
      expectValue(result, payoff(start));
      expectValue(scores.first.sub(scores.second), payoff(start));
      expectValue(scores.first.add(scores.second), bonus.add(start.reduce((a, b) => a + b, 0)));
      expect(bonusTo).toBe(moves.length % 2 ? "first" : "second");
    }),
  );
});

test.each([75, "-141/2", 1e6, -1e6, Infinity])(
  "best moves and a whole line at N = %s each sweep one strip",
  (bonus) => {
    const run = vi.spyOn(Sweep.prototype, "run");
    // The rows are long, so a strip is quicker than the far table.
    optimalMoves([95, 88, 61], bonus);
    bestLine([95, 88, 61], bonus);
    expect(run).toHaveBeenCalledTimes(2);
    run.mockRestore();
  },
);
