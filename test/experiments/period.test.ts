import fc from "fast-check";
import { expect, test } from "vitest";
import { findPeriod, findQuasiPeriod } from "../../src/experiments/index.js";
import { Fraction, PiecewiseLinear } from "../../src/index.js";
import { expectRefusal } from "../support/assertions.js";
import { literalPayoff } from "../support/literal.js";
import { range } from "../support/minimax.js";

const plain = (found) => found && [found.preperiod, found.period, found.saltus.toFraction()];
const N = PiecewiseLinear.line(1, 0);

test.each([
  ["a saltus", [9, 9, 0, 1, 2, 3, 4, 5, 6, 7], [2, 1, "1"]],
  ["a constant", [4, 4, 4, 4, 4], [0, 1, "0"]],
  ["fractions", range(0, 9).map((n) => `${(n % 2) * 9 - n}/3`), [0, 2, "-2/3"]],
  ["integers past 2^53", range(0, 9).map((n) => 2n ** 70n + BigInt(n % 3)), [0, 3, "0"]],
  ["a typed array", Uint8Array.from([7, 0, 1, 0, 1, 0, 1]), [1, 2, "0"]],
  ["a period that ends in a run", range(1, 27).map((n) => Number(n % 9 === 1)), [0, 9, "0"]],
  ["functions that alternate", range(0, 7).map((n) => N.scale((-1) ** n).shift(n)), [0, 2, "2"]],
  ["functions whose last shape differs", [N, N, N, N, N, N, N.abs()], undefined],
  ["numbers among constant functions", [0, N.scale(0).shift(1), 2, 3, 4], [0, 1, "1"]],
  ["the squares", range(0, 40).map((n) => n * n), undefined],
  ["two repeats", [1, 5, 2, 7, 1, 5, 2, 7], undefined],
  ["a short run at the end", [3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 8, 8, 8, 8], undefined],
  ["four terms", [1, 2, 3, 4], undefined],
  ["nothing", [], undefined],
])("%s", (_, sequence, expected) => {
  expect(plain(findPeriod(sequence))).toEqual(expected);
});

test("a dominant pile only shifts the function", () => {
  // f(x) = x - 1 + |1 + N| from x = 2 on, while f(1) = 1 + N.
  expect(findPeriod(range(0, 9).map((x) => literalPayoff([x])))).toEqual({
    preperiod: 2,
    period: 1,
    saltus: new Fraction(1),
  });
});

test("agrees with trying every preperiod and period", () => {
  const digits = (maxLength) => fc.array(fc.nat(2), { minLength: 1, maxLength });
  const sequences = fc
    .tuple(digits(6), digits(5), fc.nat(1), fc.nat(20))
    .map(([start, cycle, saltus, length]) => [
      ...start,
      ...range(0, length).map((n) => cycle[n % cycle.length] + saltus * Math.floor(n / cycle.length)),
    ]);
  fc.assert(
    fc.property(
      sequences,
      fc.integer({ min: 2, max: 4 }),
      fc.integer({ min: 3, max: 9 }),
      (a, minRepeats, minTerms) => {
        const [first] = range(0, a.length - minTerms).flatMap((start) =>
          range(1, Math.floor((a.length - start) / minRepeats)).flatMap((p) => {
            const steps = new Set(a.slice(start + p).map((term, i) => term - a[start + i]));
            return steps.size === 1 ? [[start, p, `${[...steps]}`]] : [];
          }),
        );
        expect(plain(findPeriod(a, { minRepeats, minTerms }))).toEqual(first);
      },
    ),
    { numRuns: 500 },
  );
});

const byResidue = (found) => found && [found.preperiod, found.period, found.saltuses.join()];

test.each([
  ["a saltus for each residue of the index", [9, 0, 1, 5, 2, 10, 3, 15], [1, 2, "1,5"]],
  ["one saltus", [9, 9, 0, 1, 2, 3, 4, 5, 6, 7], [2, 1, "1"]],
  ["functions", range(0, 7).map((n) => N.scale((-1) ** n).shift(n * (n % 2))), [0, 2, "0,2"]],
  ["functions whose shapes do not repeat", range(0, 9).map((n) => N.scale(n)), undefined],
  ["the squares", range(0, 40).map((n) => n * n), undefined],
  ["nothing", [], undefined],
])("a quasi-period: %s", (_, sequence, expected) => {
  expect(byResidue(findQuasiPeriod(sequence))).toEqual(expected);
});

test("a quasi-period agrees with trying every preperiod and period", () => {
  const lines = fc.array(fc.tuple(fc.nat(1), fc.nat(1)), { minLength: 1, maxLength: 5 });
  const sequences = fc
    .tuple(fc.array(fc.nat(1), { maxLength: 12 }), lines, fc.nat(24))
    .map(([start, lines, length]) => [
      ...start,
      ...range(0, length).map((n) => lines[n % lines.length][0] + lines[n % lines.length][1] * n),
    ]);
  fc.assert(
    fc.property(sequences, fc.integer({ min: 3, max: 9 }), (a, minTerms) => {
      const [first] = range(0, a.length - minTerms).flatMap((start) =>
        range(1, Math.floor((a.length - start) / 3)).flatMap((p) => {
          const gains = range(0, p - 1).map(() => new Set());
          for (let n = start; n + p < a.length; n++) gains[n % p].add(a[n + p] - a[n]);
          return gains.every(({ size }) => size === 1) ? [[start, p, `${gains.map((set) => [...set])}`]] : [];
        }),
      );
      expect(byResidue(findQuasiPeriod(a, { minTerms }))).toEqual(first);
    }),
    { numRuns: 1000 },
  );
});

test.each([
  [() => findQuasiPeriod([1], { minRepeats: 2 }), "INVALID_OPTION", /minRepeats.*at least 3/],
  [() => findPeriod("0101010"), "INVALID_OPTION", /list of numbers/],
  [() => findPeriod(null), "INVALID_OPTION", /list of numbers/],
  [() => findPeriod([1, undefined]), "INVALID_NUMBER", /index 1/],
  [() => findPeriod([1], { minRepeats: 1 }), "INVALID_OPTION", /minRepeats/],
  [() => findPeriod([1], { repeats: 2 }), "INVALID_OPTION", /"repeats"/],
])("bad input is refused: %#", (call, code, message) => {
  expectRefusal(call, code, message);
});
