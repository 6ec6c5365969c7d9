import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Fraction, intervalContains, PiecewiseLinear } from "../../src/index.js";
import { expectSame, expectValue } from "../support/assertions.js";
import { around, models, numbers, operands, probes } from "./models.js";

test.each([
  ["max", (f, g) => f.max(g), (f, g, n) => (f(n).gt(g(n)) ? f(n) : g(n))],
  ["min", (f, g) => f.min(g), (f, g, n) => (f(n).lt(g(n)) ? f(n) : g(n))],
  ["add", (f, g) => f.add(g), (f, g, n) => f(n).add(g(n))],
  ["sub", (f, g) => f.sub(g), (f, g, n) => f(n).sub(g(n))],
  ["negate", (f) => f.negate(), (f, _, n) => f(n).neg()],
  ["abs", (f) => f.abs(), (f, _, n) => f(n).abs()],
  ["shift", (f, _, c) => f.shift(c), (f, _, n, c) => f(n).add(c)],
  ["scale", (f, _, c) => f.scale(c), (f, _, n, c) => f(n).mul(c)],
  ["translate", (f, _, c) => f.translate(c), (f, _, n, c) => f(n.sub(c))],
  ["reflect", (f, _, c) => f.reflect(c), (f, _, n, c) => f(c.mul(2).sub(n))],
  ["compose", (f, g) => f.compose(g), (f, g, n) => f(g(n))],
  ["max with a number", (f, _, c) => f.max(c), (f, _, n, c) => (f(n).gt(c) ? f(n) : c)],
])("%s agrees with pointwise evaluation, and is canonical", (_, combine, pointwise) => {
  fc.assert(
    fc.property(operands, ([a, b, c]) => {
      const result = combine(a.f, b.f, c);
      for (const n of probes(a.f, b.f, result)) expectValue(result.at(n), pointwise(a.at, b.at, n, c));
      expectValue(result.atZero, pointwise(a.at, b.at, new Fraction(0), c));
      expect(result.slopes).toHaveLength(result.breakpoints.length + 1);
      result.breakpoints.forEach(({ x }, i) => {
        expect(result.slopes[i].equals(result.slopes[i + 1])).toBe(false);
        expect(i === 0 || result.breakpoints[i - 1].x.lt(x)).toBe(true);
      });
      // Built afresh from its breakpoints, it has the very same fields.
      deepStrictEqual(PiecewiseLinear.fromJSON(result.toJSON()), result);
    }),
    { numRuns: 150 },
  );
});

test("max and min form a distributive lattice over which addition distributes", () => {
  fc.assert(
    fc.property(models, models, models, ({ f }, { f: g }, { f: h }) => {
      expectSame(PiecewiseLinear.max(f, g, h), h.max(g).max(f));
      expectSame(PiecewiseLinear.min(f, g, h), h.min(g).min(f));
      expectSame(f.max(f.min(g)), f);
      expectSame(f.min(g.max(h)), f.min(g).max(f.min(h)));
      expectSame(f.add(g.max(h)), f.add(g).max(f.add(h)));
    }),
  );
});

test.each([
  ["<", (order) => order < 0],
  ["<=", (order) => order <= 0],
  ["=", (order) => order === 0],
  ["!=", (order) => order !== 0],
  [">=", (order) => order >= 0],
  [">", (order) => order > 0],
])("where(%s) is exactly that set, in maximal intervals", (relation, holds) => {
  fc.assert(
    fc.property(operands, ([a, b]) => {
      const set = a.f.where(relation, b.f);
      const ends = set.flatMap(({ from, to }) => [from, to]).filter(Boolean);
      for (const n of [...probes(a.f, b.f, a.f.max(b.f)), ...around(ends)]) {
        const count = set.filter((interval) => intervalContains(interval, n)).length;
        expect(count).toBe(Number(holds(a.at(n).compare(b.at(n)))));
      }
      set.slice(1).forEach((next, i) => {
        expect(set[i].to.lt(next.from) || !(set[i].includesTo || next.includesFrom)).toBe(true);
      });
    }),
    { numRuns: 50 },
  );
});

test("a witness separates two functions, and exists unless they are equal", () => {
  fc.assert(
    fc.property(models, models, (a, b) => {
      const upper = a.f.max(b.f);
      const n = a.f.witness(upper);
      expect(a.f.equals(upper)).toBe(n === undefined);
      if (n) expect(b.at(n).gt(a.at(n))).toBe(true);
      else for (const m of probes(a.f, b.f)) expect(b.at(m).lte(a.at(m))).toBe(true);
    }),
  );
});

test("JSON and a structured clone read back", () => {
  fc.assert(
    fc.property(operands, ([{ f }]) => {
      expect(PiecewiseLinear.fromJSON(JSON.parse(JSON.stringify(f)))).toStrictEqual(f);
      expect(PiecewiseLinear.fromJSON(structuredClone(f))).toStrictEqual(f);
    }),
  );
});

// With Fibonacci numbers, p/q and r/s differ by just 1/(qs). Rounding a product would put them in the wrong order.
test("breakpoints that all but coincide keep their order, at every size", () => {
  const ramp = (slope, offset) => PiecewiseLinear.line(slope, -offset).max(0);
  for (let [q, p] = [2n, 3n]; q < 2n ** 62n; [q, p] = [p, p + q]) {
    const [f, g] = [ramp(q, p), ramp(p, p + q)];
    const bends = [new Fraction(p, q), new Fraction(p + q, p)].sort((a, b) => a.compare(b));
    expect(f.add(g).breakpoints.map(({ x }) => x)).toEqual(bends);
    expect(f.max(g).breakpoints[0].x).toEqual(bends[0]);
    expect(f.min(g).breakpoints[0].x).toEqual(bends[1]);
  }
});

test("a shift or a factor is exact where the result passes 2^53", () => {
  const f = PiecewiseLinear.line(3, 2 ** 47 + 1);
  expectValue(f.shift(Number.MAX_SAFE_INTEGER - 1).atZero, 2n ** 47n + 2n ** 53n - 1n);
  expectValue(f.scale(2 ** 7 + 1).atZero, (2n ** 47n + 1n) * 129n);
  expect(f.shift(10n ** 20n).shift(-(10n ** 20n))).toStrictEqual(f);
});

test("points are the ends of a range and the breakpoints between", () => {
  fc.assert(
    fc.property(operands, numbers, ([{ f, at }, _, c], other) => {
      const [from, to] = [c, other].sort((a, b) => a.compare(b));
      const inside = f.breakpoints.map(({ x }) => x).filter((x) => x.gt(from) && x.lt(to));
      const xs = from.equals(to) ? [from] : [from, ...inside, to];
      const text = (x, y) => `${x.toFraction()},${y.toFraction()}`;
      expect(f.points(from, to).map(({ x, y }) => text(x, y))).toEqual(xs.map((x) => text(x, at(x))));
    }),
  );
});
