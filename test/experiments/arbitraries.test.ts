import fc from "fast-check";
import { expect, test } from "vitest";
import { bonuses, positions, pPositions, unitSlopeFunctions } from "../../src/experiments/index.js";
import { Fraction, PiecewiseLinear } from "../../src/index.js";
import { expectRefusal } from "../support/assertions.js";
import { minimax } from "../support/minimax.js";

const within = (value, least, most) => least <= value && value <= most;
const [normal, misere] = [minimax(1000), minimax(-1000)];
const loses = (game, p) => game.payoff(p).startsWith("-");

test.each([
  [
    "positions",
    positions({ minPiles: 2, maxPiles: 5, minPile: 3, maxPile: 9 }),
    (p) => within(p.length, 2, 5) && p.every((x) => within(x, 3, 9)),
  ],
  [
    "normal P-positions",
    pPositions({ minPiles: 3, maxPile: 9 }),
    (p) => within(p.length, 3, 4) && p.every((x) => x <= 9) && loses(normal, p),
  ],
  [
    "misère P-positions",
    pPositions({ convention: "misere", maxPile: 5 }),
    (p) => p.every((x) => x <= 5) && loses(misere, p),
  ],
  [
    "bonuses",
    bonuses({ min: "-7/2", max: 9, maxDenominator: 4 }),
    (n) => n.gte("-7/2") && n.lte(9) && n.d <= 4n,
  ],
  ["bonuses with no integer", bonuses({ min: "1/4", max: "2/3" }), (n) => n.gte("1/4") && n.lte("2/3")],
  [
    "unit-slope functions",
    unitSlopeFunctions({ maxBreakpoints: 4, reach: 6 }),
    (f) =>
      f.slopes.length <= 5 &&
      f.slopes.every((s) => s.abs().equals(1)) &&
      [f.atZero, ...f.breakpoints.map(({ x }) => x)].every((x) => x.d === 1n && x.abs().lte(6)),
  ],
])("%s meet their constraints, as drawn and as shrunk", (_, arbitrary, isValid) => {
  const seen = fc.sample(arbitrary, 200);
  for (let seed = 0; seed < 20; seed++) {
    // A verdict that is arbitrary, but fixed for each value, sends shrinking down many paths.
    const fails = (value) =>
      seen.push(value) > 0 &&
      [...JSON.stringify(value)].reduce((sum, c) => sum + c.charCodeAt(0), seed) % 3 > 0;
    fc.check(
      fc.property(arbitrary, (value) => !fails(value)),
      { seed },
    );
  }
  expect(seen.filter((value) => !isValid(value))).toEqual([]);
  expect(new Set(seen.map((value) => JSON.stringify(value))).size).toBeGreaterThan(4);
});

test("they shrink to small values", () => {
  const shrunk = (arbitrary, holds) =>
    JSON.stringify(fc.check(fc.property(arbitrary, holds)).counterexample[0]);
  expect(shrunk(positions({ maxPile: 99 }), (p) => p.every((x) => x < 7))).toBe("[7]");
  expect(shrunk(pPositions({ minPiles: 2, maxPiles: 2, maxPile: 99 }), (p) => p[0] < 7)).toBe("[7,7]");
  expect(shrunk(bonuses(), (n) => n.lt(5))).toBe('"5"');
  expect(JSON.parse(shrunk(unitSlopeFunctions(), (f) => f.breakpoints.length === 0)).breakpoints).toEqual([
    { x: "0", y: "0" },
  ]);
});

const sorted = (p) => p.filter(Boolean).sort((a, b) => b - a);
const xor = (p) => p.reduce((sum, pile) => sum ^ BigInt(pile), 0n);

test.each([
  ["sampled", () => fc.sample(positions(), 4000)],
  [
    "biased",
    () => {
      const drawn = [];
      for (let seed = 0; seed < 40; seed++)
        fc.assert(
          fc.property(positions(), (p) => drawn.push(p) > 0),
          { seed },
        );
      return drawn;
    },
  ],
])("%s draws are seldom trivial, and often on thin sets", (_, draw) => {
  const drawn = draw().map(sorted);
  const share = (has) => drawn.filter(has).length / drawn.length;
  expect(share((p) => p.length <= 1)).toBeLessThan(0.1);
  expect(share((p) => p.length >= 3 && p[0] === p[1])).toBeGreaterThan(0.15);
  expect(share((p) => p.length >= 3 && p[0] === p[1] + 1)).toBeGreaterThan(0.15);
  expect(share((p) => p.length >= 3 && xor(p) === 0n)).toBeGreaterThan(0.15);
});

test("every position within the bounds can come", () => {
  const drawn = fc.sample(positions({ maxPiles: 3, minPile: 2, maxPile: 6 }), 20_000);
  expect(new Set(drawn.map(String)).size).toBe(1 + 5 + 25 + 125);
});

const [maxPile, T] = [Number.MAX_SAFE_INTEGER, 1e12];

test.each([
  ["equal piles", positions({ maxPile }), ([x, y]) => x === y && y >= T, [T, T]],
  ["neighbours", positions({ maxPile }), ([x, y, z]) => x === y + 1 && z >= T, [T + 1, T, T]],
  ["a P-position", pPositions({ maxPile }), ([x]) => x >= 2 ** 40, [2 ** 40, 2 ** 40]],
  ["30 piles", positions({ minPiles: 30, maxPile }), (p) => p[19] >= T, Array(20).fill(T)],
])("huge piles shrink in few tries: %s", (_, arbitrary, fails, least) => {
  let tries = 0;
  const { counterexample } = fc.check(fc.property(arbitrary, (p) => ++tries > 0 && !fails(sorted(p))));
  expect(sorted(counterexample[0])).toEqual(least);
  expect(tries).toBeLessThan(20_000);
});

test("shrinking ends even where it can only take a stone at a time", () => {
  let tries = 0;
  const fails = ([x, y, z]) => z === undefined && y > T && Math.abs(x - 2 * y) <= 3;
  const holds = (p) => (++tries > 60_000 ? true : !fails(p));
  expect(fails(shrunkFrom(positions({ maxPile }), [38e11, 19e11], holds))).toBe(true);
  expect(tries).toBeLessThan(60_000);
});

test("a property that changes its position does not mislead shrinking", () => {
  const holds = (p) => p.splice(0).every((pile) => pile < 40);
  const tried = [];
  fc.check(fc.property(positions({ maxPile: 99 }), (p) => tried.push(`${p}`) > 0 && holds(p)));
  expect(tried).toContain("40");
});

const shrunkFrom = (arbitrary, example, holds) =>
  fc.check(fc.property(arbitrary, holds), { examples: [[example]], numRuns: 1 }).counterexample[0];

test.each([
  [positions({ maxPile: 99 }), [3, 50, 9], (p) => p.every((x) => x < 7), "7"],
  [pPositions({ minPiles: 2, maxPile: 99 }), [50, 50], (p) => p[0] < 7, "7,4,2,1"],
  [pPositions({ convention: "misere", maxPiles: 5 }), [1, 1, 1, 1, 1], () => false, "1"],
  [bonuses(), new Fraction("47/3"), (n) => n.lt(5), "5"],
  [bonuses({ min: "1/4", max: "2/3" }), new Fraction("3/5"), () => false, "0.5"],
  [unitSlopeFunctions(), PiecewiseLinear.line(1, 9).abs(), () => false, "N"],
])("a caller's example shrinks too: %#", (arbitrary, example, holds, smallest) => {
  expect(`${shrunkFrom(arbitrary, example, holds)}`).toBe(smallest);
});

test("they know their own values, and no others", () => {
  const own = [
    pPositions(),
    pPositions({ convention: "misere", maxPile: 2 }),
    bonuses(),
    unitSlopeFunctions(),
  ];
  for (const arbitrary of own) {
    expect(fc.sample(arbitrary, 200).filter((value) => !arbitrary.canShrinkWithoutContext(value))).toEqual(
      [],
    );
  }
  const strays = [[2, 1], [1, 1], new Fraction("1/7"), PiecewiseLinear.line(1, 0).max(0)];
  expect(own.filter((arbitrary, i) => arbitrary.canShrinkWithoutContext(strays[i]))).toEqual([]);
  expect(bonuses().canShrinkWithoutContext(new Fraction(21))).toBe(false);
});

test.each([positions, pPositions, bonuses, unitSlopeFunctions])("null is no constraints: %#", (create) => {
  expect(fc.sample(create(null), 5)).toEqual(fc.sample(create(), 5));
});

test("bonuses are both integers and fractions, and P-positions may be huge", () => {
  expect(new Set(fc.sample(bonuses(), 300).map(({ d }) => Number(d)))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  for (const p of fc.sample(pPositions({ maxPile: Number.MAX_SAFE_INTEGER }), 50)) {
    expect(p.reduce((sum, pile) => sum ^ BigInt(pile), 0n)).toBe(0n);
  }
});

test.each([
  [() => positions({ minPiles: 3, maxPiles: 2 }), /maxPiles/],
  [() => positions({ maxPile: -1 }), /maxPile/],
  [() => pPositions({ convention: "misere", maxPile: 0 }), /maxPile/],
  [() => pPositions({ convention: "misere", maxPiles: 0 }), /maxPiles/],
  [() => bonuses({ min: 2, max: 1 }), /wide enough/],
  [() => bonuses({ min: "1/3", max: "2/5", maxDenominator: 2 }), /wide enough/],
  [() => unitSlopeFunctions({ reach: 0.5 }), /reach/],
])("impossible constraints are refused: %s", (create, message) => {
  expectRefusal(create, "INVALID_OPTION", message);
});
