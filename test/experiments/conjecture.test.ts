import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { checkConjecture, positions } from "../../src/experiments/index.js";
import { PiecewiseLinear } from "../../src/index.js";
import { domineering, kayles } from "../../src/rulesets/index.js";
import { corners, expectRefusal, thrownBy } from "../support/assertions.js";
import { descendingTuples } from "../support/minimax.js";

const N = PiecewiseLinear.line(1, 0);
const stones = (p) => p.reduce((a, b) => a + b, 0);
const family = { piles: 3, maxPile: 6 };

test("counts the cases that held", () => {
  expect(checkConjecture({ family, atMost: (p) => N.abs().shift(stones(p)) })).toEqual({
    holds: true,
    cases: 84,
  });
  expect(checkConjecture({ family, where: ([x, y]) => x === y, atLeast: () => N.abs().negate() })).toEqual({
    holds: true,
    cases: 28,
  });
});

test("gives the counterexample with fewest stones, not the first", () => {
  const { counterexample } = checkConjecture({
    family,
    holds: (p) => p.join() !== "3,3,3" && p.join() !== "6,0,0",
  });
  expect(counterexample.position).toEqual([6, 0, 0]);
  expect(corners(counterexample.payoff)).toBe("(-1,5)");
});

test.each([
  // f(2) = 1 + |1 + N|, against the claim 2 + |N|, and against 2 + N.
  [{ equals: () => N.abs().shift(2) }, "-1"],
  [{ atLeast: () => N.abs().shift(2) }, "-1"],
  [{ atMost: () => N.shift(2) }, "-2"],
])("gives both functions and an N where they part: %#", (claim, bonus) => {
  const { counterexample } = checkConjecture({ family: [[9], [2], [5]], ...claim });
  expect([counterexample.position, counterexample.bonus.toFraction()]).toEqual([[2], bonus]);
  expect(counterexample.claimed).toEqual(Object.values(claim)[0]());
});

describe("at random", () => {
  test("is repeatable, and counts a position once", () => {
    const run = (seed) => {
      const drawn = [];
      const verdict = checkConjecture({
        family: { piles: 3, maxPile: 30, maxStones: 40 },
        seed,
        runs: 50,
        holds: (p) => drawn.push(p) > 0,
      });
      expect(verdict.cases).toBe(new Set(drawn.map(String)).size);
      expect(drawn.every((p) => stones(p) <= 40 && p[0] <= 30 && p[0] >= p[1] && p[1] >= p[2])).toBe(true);
      return drawn;
    };
    expect(run(1)).toEqual(run(1));
    expect(run(1)).not.toEqual(run(2));
  });

  test("shrinks", () => {
    const verdict = checkConjecture({
      family: positions({ maxPile: 20 }),
      seed: 1,
      holds: (_, f) => f.breakpoints.length === 0,
    });
    expect(verdict.counterexample.position).toEqual([2]);
  });

  test.each([
    { endOnFailure: true },
    { interruptAfterTimeLimit: 0 },
    { skipAllAfterTimeLimit: 0 },
    { examples: [[[9, 9, 9]]] },
    { path: "3:1" },
    { randomType: "mersenne", unbiased: true },
    { beforeEach: () => expect.unreachable() },
    { asyncBeforeEach: async () => {} },
  ])("inherits no global setting of fast-check, such as %o", (setting) => {
    const run = () => [
      checkConjecture({ family, seed: 1, holds: () => true }),
      checkConjecture({ family: positions({ maxPile: 20 }), seed: 1, holds: (p) => p.every((x) => x < 7) })
        .counterexample.position,
    ];
    const [plain] = run();
    const before = fc.readConfigureGlobal();
    onTestFinished(() => fc.configureGlobal(before));
    fc.configureGlobal(setting);
    expect(run()).toEqual([plain, [7]]);
    expect(fc.readConfigureGlobal()).toEqual(setting);
  });

  test("is no success when most of its runs were never made", () => {
    const rare = { family: fc.noBias(fc.tuple(fc.nat(999))), seed: 1, runs: 20, where: ([x]) => x < 2 };
    expectRefusal(
      () => checkConjecture({ ...rare, holds: () => true }),
      "EMPTY_FAMILY",
      /Only \d+ of 20 runs/,
    );
  });

  test("needs a seed", () => {
    expectRefusal(
      () => checkConjecture({ family: positions(), holds: () => true }),
      "INVALID_OPTION",
      /seed/,
    );
    expectRefusal(() => checkConjecture({ family, runs: 5, holds: () => true }), "INVALID_OPTION", /seed/);
  });
});

describe.each([{}, { seed: 7 }])("with %j", (mode) => {
  test("a family with no cases is no success", () => {
    for (const empty of [{ family: [] }, { family, where: () => false }]) {
      expectRefusal(
        () => checkConjecture({ ...empty, ...mode, holds: () => true }),
        "EMPTY_FAMILY",
        /no cases/,
      );
    }
  });

  test.each(["holds", "equals", "where"])("an error in %s is passed on, with its position", (name) => {
    const claim = ([pile]) => {
      expect(pile).toBeLessThan(5);
      return name === "equals" ? 0 : true;
    };
    const claims = name === "where" ? { where: claim, holds: () => true } : { [name]: claim };
    const error = thrownBy(() => checkConjecture({ family: [[5, 4, 2]], ...mode, ...claims }));
    expect(error).toMatchObject({ name: "AssertionError" });
    for (const text of [error.message, error.stack])
      expect(text).toContain(`less than 5\nThis was thrown by ${name}, at the position (5,4,2).`);
  });

  test("fc.pre is pointed to where", () => {
    const check = () => checkConjecture({ family: [[5, 4]], ...mode, holds: () => fc.pre(false) });
    expectRefusal(check, "INVALID_OPTION", /holds called fc\.pre at \[5,4\].*where/);
  });

  test("a broken claim is an error, not a verdict", () => {
    expect(() => checkConjecture({ family, ...mode, holds: () => JSON.parse("{") })).toThrow(SyntaxError);
    expectRefusal(
      () => checkConjecture({ family, ...mode, holds: async () => false }),
      "INVALID_OPTION",
      /true or false/,
    );
    expectRefusal(
      () => checkConjecture({ family, ...mode, equals: () => undefined }),
      "INVALID_NUMBER",
      /result of equals/,
    );
    expectRefusal(() => checkConjecture({ family, ...mode }), "INVALID_OPTION", /exactly one/);
  });

  test("takes any ruleset", () => {
    const firstWins = { ...mode, holds: (_, f) => f.slopes.at(-1).equals(1) };
    const rows = { ruleset: kayles(), family: { piles: 1, maxPile: 9 }, where: ([n]) => n > 0 };
    expect(checkConjecture({ ...rows, ...firstWins })).toEqual({ holds: true, cases: 9 });
    const boards = { ruleset: domineering(), player: "left", family: ["..|..", "....|....", "..."] };
    expect(checkConjecture({ ...boards, ...firstWins }).counterexample.position).toBe("...");
  });
});

test("a claimed function may be built from the payoff", () => {
  // (x,x) is symmetric about -1, but (2,1) pays 1 + |N|.
  const equals = (_, f) => f.reflect(-1);
  expect(
    checkConjecture({
      family: [
        [2, 2],
        [7, 7],
      ],
      equals,
    }).holds,
  ).toBe(true);
  expect(
    checkConjecture({
      family: [
        [2, 2],
        [2, 1],
      ],
      equals,
    }).counterexample.position,
  ).toEqual([2, 1]);
});

describe("a list", () => {
  test("shares a sweep among the positions that it keeps", () => {
    const totals = [];
    const verdict = checkConjecture({
      family: [...descendingTuples(3, 9), [900, 800, 700], "no position"],
      where: ([x]) => x < 10,
      holds: () => true,
      onProgress: ({ done, total }) => done === 0 && totals.push(total),
    });
    expect([verdict.cases, totals.length]).toEqual([220, 1]);
  });

  test("is not refused for a position that is never needed", () => {
    const list = [
      [5, 4, 2],
      [9000, 8000, 7000],
      [9001, 8000, 7000],
      [99, -1, 5],
    ];
    expect(checkConjecture({ family: list, holds: () => false }).counterexample.position).toBe(list[0]);
  });

  test("may be a generator that reuses its array", () => {
    function* reused() {
      for (const p = [0, 4, 2]; p[0] < 9; p[0]++) yield p;
    }
    expect(checkConjecture({ family: reused(), holds: ([x]) => x !== 5 }).counterexample.position).toEqual([
      5, 4, 2,
    ]);
  });
});

test.each([{}, { ruleset: kayles() }])("a family too large to go through is refused: %#", (game) => {
  const vast = { family: { piles: 2, maxPile: 1e5 }, ...game, holds: () => true };
  expectRefusal(() => checkConjecture(vast), "LIMIT_EXCEEDED", /5.00e9 or more members.*maxWork/);
});

test.each([
  [null, /exactly one/],
  [{ family, holds: () => true, where: true }, /where must be a function/],
  [{ family, holds: () => false, size: () => undefined }, /result of size/],
])("a malformed conjecture is refused: %#", (conjecture, message) => {
  expectRefusal(() => checkConjecture(conjecture), "INVALID_OPTION", message);
});
