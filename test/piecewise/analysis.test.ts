import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  Fraction,
  formatInterval,
  intervalContains,
  PiecewiseLinear,
  payoffFunction,
  strategy,
} from "../../src/index.js";
import { strategyAmong } from "../../src/play/strategy.js";
import { expectRefusal, expectSame, expectValue } from "../support/assertions.js";
import { models, numbers, probes } from "./models.js";

const N = PiecewiseLinear.line(1, 0);
const functions = models.map(({ f }) => f);
const ranges = fc.tuple(numbers, numbers).map((ends) => ends.sort((a, b) => a.compare(b)));
const holds = (...parts) => fc.assert(fc.property(...parts), { numRuns: 60 });
const ends = (intervals) => intervals.flatMap(({ from, to }) => [from ?? [], to ?? []].flat());
const near = (points) => points.flatMap((x) => [x, x.sub("1/9973"), x.add("1/9973")]);

describe("compose", () => {
  test("is f(g(N)) at every point, and canonical", () => {
    holds(models, models, (a, b) => {
      const h = a.f.compose(b.f);
      for (const n of probes(h, b.f)) expectValue(h.at(n), a.at(b.at(n)));
      expectSame(PiecewiseLinear.fromJSON(h.toJSON()), h);
    });
  });

  test("is associative, has the identity N, and distributes over a maximum on its left", () => {
    holds(functions, functions, functions, (f, g, h) => {
      expectSame(f.compose(g).compose(h), f.compose(g.compose(h)));
      expectSame(f.compose(N), N.compose(f));
      expectSame(f.max(g).compose(h), f.compose(h).max(g.compose(h)));
    });
  });

  test("holds the other changes of variable", () => {
    holds(functions, numbers, (f, c) => {
      expectSame(f.compose(N.sub(c)), f.translate(c));
      expectSame(f.compose(N.negate()), f.reflect());
      expectSame(N.abs().compose(f), f.abs());
      expectSame(f.compose(c), PiecewiseLinear.line(0, f.at(c)));
    });
  });

  test("refuses a product of pieces that would not fit", () => {
    const f = PiecewiseLinear.distanceTo(Array.from({ length: 400 }, (_, i) => i));
    expectRefusal(() => f.compose(f.scale(800)), "LIMIT_EXCEEDED", /composition.*maxMemory/);
    expectRefusal(() => f.compose(N, { maxMemory: 1000 }), "LIMIT_EXCEEDED", /limit is 1000/);
  });
});

describe("maximum and minimum", () => {
  test("bound the function on the range, and say just where they are taken", () => {
    holds(models, ranges, fc.boolean(), fc.boolean(), ({ f, at }, [a, b], hasLeft, hasRight) => {
      const [from, to] = [hasLeft ? a : null, hasRight ? b : null];
      const escapes =
        (!from && at(new Fraction(-99)).gt(at(new Fraction(-98)))) ||
        (!to && at(new Fraction(99)).gt(at(new Fraction(98))));
      const top = f.maximum(from, to);
      expect(top === undefined).toBe(escapes);
      const bottom = f.negate().minimum(from, to);
      expect(bottom?.at).toEqual(top?.at);
      if (!top) return;
      expectValue(bottom.value, top.value.neg());
      expect(top.at.length).toBeGreaterThan(0);
      for (const n of [...probes(f), ...near([a, b, ...ends(top.at)])]) {
        const isInside = !from?.gt(n) && !to?.lt(n);
        expect(isInside && at(n).gt(top.value)).toBe(false);
        expect(top.at.some((part) => intervalContains(part, n))).toBe(isInside && at(n).equals(top.value));
      }
    });
  });

  test.each([
    [payoffFunction([5, 4, 2]).maximum(-5, 5), 3, ["-2", "0", "2"]],
    [payoffFunction([5, 4, 2]).minimum(), 1, ["-4", "4"]],
    [N.min(2).maximum(), 2, ["[2, ∞)"]],
    [N.scale(0).minimum(), 0, ["(-∞, ∞)"]],
    [N.maximum(3, 3), 3, ["3"]],
  ])("example %#", ({ value, at }, expected, places) => {
    expectValue(value, expected);
    expect(at.map(formatInterval)).toEqual(places);
  });
});

describe("integral", () => {
  test("is the midpoint sum on a grid that holds every breakpoint", () => {
    holds(models, ranges, ({ f, at }, [a, b]) => {
      let sum = new Fraction(0);
      for (let x = a; x.lt(b); x = x.add(1, 2)) sum = sum.add(at(x.add(1, 4)).div(2));
      expectValue(f.integral(a, b), sum);
    });
  });

  test("is linear, and adds over ends in any order", () => {
    holds(functions, functions, numbers, numbers, numbers, (f, g, a, b, c) => {
      expectValue(f.integral(a, b).add(f.integral(b, c)), f.integral(a, c));
      expectValue(f.scale(c).add(g).integral(a, b), f.integral(a, b).mul(c).add(g.integral(a, b)));
    });
  });
});

test("slopesAt gives the difference quotients on both sides", () => {
  holds(models, numbers, ({ f, at }, c) => {
    for (const n of [c, ...f.breakpoints.map(({ x }) => x)]) {
      const quotient = (h) => at(n.add(h)).sub(at(n)).div(h);
      expectValue(f.slopesAt(n).left, quotient("-1/4"));
      expectValue(f.slopesAt(n).right, quotient("1/4"));
    }
  });
});

describe("envelope", () => {
  test("cuts the axis into maximal ranges, and names all the greatest functions in each", () => {
    holds(fc.array(models, { minLength: 1, maxLength: 3 }), (given) => {
      // The minimum of two runs along each for a while, and leaves it where the top is straight.
      const [a, b] = [given[0], given.at(-1)];
      const low = { f: a.f.min(b.f), at: (n) => (a.at(n).lt(b.at(n)) ? a.at(n) : b.at(n)) };
      const list = [...given, low, { f: a.f.sub(N.max(0)), at: (n) => (n.gt(0) ? a.at(n).sub(n) : a.at(n)) }];
      const parts = PiecewiseLinear.envelope(list.map(({ f }) => f));
      for (const n of [...probes(...list.map(({ f }) => f)), ...near(ends(parts))]) {
        const values = list.map(({ at }) => at(n));
        const greatest = [...values.keys()].filter((i) => values.every((value) => value.lte(values[i])));
        expect(parts.filter((part) => intervalContains(part, n)).map((part) => part.indices)).toEqual([
          greatest,
        ]);
      }
      for (let i = 1; i < parts.length; i++) expect(parts[i].indices).not.toEqual(parts[i - 1].indices);
    });
  });

  test("of the moves' payoffs is the strategy that the sweep finds", () => {
    const piles = [5, 4, 2];
    const choices = piles.flatMap((size, pile) =>
      Array.from({ length: size }, (_, i) => ({
        move: `${pile}:${i + 1}`,
        payoff: payoffFunction(piles.with(pile, size - i - 1))
          .negate()
          .shift(i + 1),
      })),
    );
    const rows = (parts, name) => parts.map((part) => [formatInterval(part), part.moves.map(name).sort()]);
    expect(rows(strategyAmong(choices), String)).toEqual(rows(strategy(piles), (m) => `${m.pile}:${m.take}`));
    expect(strategyAmong([])).toEqual(strategy([]));
  });
});

test.each([
  [() => PiecewiseLinear.envelope([]), "INVALID_FUNCTION", /at least one/],
  [() => PiecewiseLinear.envelope(N, N), "INVALID_FUNCTION", /an array/],
  [() => PiecewiseLinear.envelope([N, "x"]), "INVALID_NUMBER", /index 1/],
  [() => N.maximum(3, 2), "INVALID_OPTION", /backwards/],
  [() => N.integral(0, null), "INVALID_NUMBER", /The end/],
  [() => N.compose([5, 4]), "INVALID_FUNCTION", /function or a number/],
])("refuses %s", (call, code, message) => {
  expectRefusal(call, code, message);
});
