import { describe, expect, test } from "vitest";
import { census, checkConjecture, positions } from "../../src/experiments/index.js";
import { PiecewiseLinear } from "../../src/index.js";
import { domineering, kayles } from "../../src/rulesets/index.js";
import reference from "../fixtures/scoring-nim.json";
import { corners, expectRefusal } from "../support/assertions.js";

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

describe("census", () => {
  test("in another game, tells apart bends with equal numerators", () => {
    // [d] may score 2/d and end the game, or score nothing and let the opponent end it: it bends at -1/d.
    const moves = ([d]) => {
      if (d === 0) return [];
      return d === 1
        ? [{ points: 0, to: [0] }]
        : [
            { points: `2/${d}`, to: [0] },
            { points: 0, to: [1] },
          ];
    };
    const { classes } = census([[2], [3]], { ruleset: { moves, key: String } });
    expect(classes.map(({ axis }) => axis.toFraction())).toEqual(["-1/2", "-1/3"]);
  });

  test("of two piles up to 3, from the closed forms", () => {
    const { size, counts, classes, symmetries } = JSON.parse(
      JSON.stringify(census({ piles: 2, maxPile: 3 })),
    );
    expect(size).toBe(10);
    expect(counts.map(Object.values)).toEqual([
      [0, 3],
      [1, 6],
      [3, 1],
    ]);
    expect(classes.map(({ positions }) => positions.join(" "))).toEqual([
      "0,0 1,1",
      "2,0 3,0",
      "2,1 3,1",
      "2,2 3,3",
      "1,0",
      "3,2",
    ]);
    expect(symmetries.map(({ axis, positions }) => [axis, positions.length])).toEqual([
      ["-1", 5],
      [null, 3],
      ["0", 2],
    ]);
  });

  test("of the reference positions", () => {
    const { records, symmetries } = census(reference.map(({ position }) => position));
    for (const record of records) {
      const rivals = reference.filter(({ position }) => stones(position) === record.stones);
      const most = Math.max(...rivals.map(({ breakpoints }) => breakpoints.length));
      const holders = rivals.filter(({ breakpoints }) => breakpoints.length === most);
      expect(record).toMatchObject({ breakpoints: most, positions: holders.map(({ position }) => position) });
    }
    const isMirrored = ({ breakpoints: b }) =>
      b.length % 2 === 1 && b.every(([x], i) => x + b.at(-1 - i)[0] === b[0][0] + b.at(-1)[0]);
    const asymmetric = reference.filter((entry) => !isMirrored(entry)).map(({ position }) => position);
    expect(symmetries.find(({ axis }) => axis === null).positions).toEqual(asymmetric);
  });

  test("of nothing is refused", () => {
    expectRefusal(() => census([]), "EMPTY_FAMILY", /no cases/);
  });
});
