// The parts of the checker, on inputs that no search would give them.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Meter } from "../../src/base/meter.js";
import { Pencils } from "../../src/nim/theorems/checker/cells.js";
import { FormComparison } from "../../src/nim/theorems/checker/compare.js";
import { LevelMap } from "../../src/nim/theorems/checker/level-map.js";
import { expectRefusal } from "../support/assertions.js";
import { minimax, range } from "../support/minimax.js";

const meter = (limits?) => new Meter(limits, () => "It");
const between = (min, max) => fc.noBias(fc.integer({ min, max }));

/** A term at one point, from its definition. */
function termAt({ kind, slope, zero, height, step, first, last, peak, from, to }, k, N) {
  const at = ([a, b]) => a + b * k;
  if (kind === "ray") return slope * (N - at(zero));
  const tooth = (start, least, most) =>
    height - Math.abs(N - Math.min(most, Math.max(least, start + step * Math.round((N - start) / step))));
  if (kind === "cut") return Math.min(tooth(peak, -Infinity, Infinity), N - at(from), at(to) - N);
  return at(last) < at(first) ? -Infinity : tooth(at(first), at(first), at(last));
}

describe("the comparison", () => {
  const pair = fc.tuple(between(-6, 6), between(-2, 2));
  const term = fc.oneof(
    fc.record({ kind: fc.constant("ray"), slope: fc.constantFrom(1, -1), zero: pair }),
    fc.tuple(between(-2, 3), between(1, 3), between(-3, 3), pair, pair).map(([height, step, peak, a, b]) => {
      const end = ([n, speed]) => [peak + step * n, step * speed];
      return { kind: "run", height, step, first: end(a), last: end(b) };
    }),
    fc.record({
      kind: fc.constant("cut"),
      height: between(-2, 3),
      step: between(1, 4),
      peak: between(0, 3),
      from: pair,
      to: pair,
    }),
  );
  const form = fc.record({
    terms: fc.array(term, { minLength: 3, maxLength: 3 }),
    cases: fc.array(fc.constantFrom([0], [0], [0, 1], [0, 1], [0, 1, 2], [1]), {
      minLength: 1,
      maxLength: 3,
    }),
  });
  const cell = fc.record({
    N: fc.tuple(between(-6, 6), fc.constantFrom(0, 0, 1, -1, 2, -2, 6)),
    y: fc.tuple(between(0, 3), between(0, 2)),
    P: between(1, 3),
    J: fc.constantFrom(1, 1, 2, 3, 4, 7, Infinity),
    K: fc.constantFrom(0, 0, 1, 2),
  });

  test("passes only what is true, names only true counterexamples, and finds the least threshold", () => {
    const seen = { passed: 0, raised: 0, refuted: 0 };
    const faults = [];
    for (const [{ terms, cases }, shape, most] of fc.sample(fc.tuple(form, cell, between(0, 12)), 6000)) {
      const period = cases.length;
      const { N, P, J } = shape;
      const [y, K] = N[1] === 0 ? [[shape.y[0], 0], 0] : [shape.y, J < Infinity ? shape.K : 0];
      const pointAt = (m, j) => {
        const [level, bonus] = [y[0] + y[1] * m + P * j, N[0] + N[1] * m];
        const values = cases[level % period].map((i) => termAt(terms[i], Math.floor(level / period), bonus));
        return { m, j, level, bonus, value: Math.max(...values) };
      };
      // The cell is made to agree with the form at three points, so that it often nearly does everywhere.
      const [m0, j0] = [N[1] === 0 ? 0 : most % 3, most % 2];
      const here = pointAt(m0, j0).value;
      const [perM, perJ] = [N[1] && pointAt(m0 + 1, j0).value - here, pointAt(m0, j0 + 1).value - here];
      // Where the form has no term, these become 0.
      const f = Int32Array.of(here - m0 * perM - j0 * perJ, perM, perJ);
      const wrong = range(0, N[1] === 0 ? 0 : 14)
        .flatMap((m) => range(0, Math.min(J + K * m - 1, 24)).map((j) => pointAt(m, j)))
        .filter(({ m, j, value }) => value !== f[0] + f[1] * m + f[2] * j);
      const least = Math.max(0, ...wrong.map(({ level }) => level + 1));

      const comparison = new FormComparison(
        { period, terms, cases: cases.map((all) => [all]) },
        most,
        meter(),
      );
      const mismatch = comparison.mismatchIn({ N, y, P, J, K, f });
      const isBounded = N[1] === 0 && J < Infinity;
      let isRight = !isBounded;
      if (!mismatch) {
        seen[least > 0 ? "raised" : "passed"]++;
        isRight =
          least <= comparison.from && comparison.from <= most && (!isBounded || least === comparison.from);
      } else if (mismatch.gap === 0) {
        seen.refuted++;
        const m = N[1] && (mismatch.N - N[0]) / N[1];
        const j = (mismatch.y - y[0] - y[1] * m) / P;
        isRight = mismatch.y >= most && j < J + K * m && pointAt(m, j).value !== f[0] + f[1] * m + f[2] * j;
      }
      if (!isRight) faults.push({ terms, cases, N, y, P, J, K, f, most });
    }
    expect(faults.slice(0, 1)).toEqual([]);
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
  });

  test("passes over a piece only if all of it is below the threshold", () => {
    const form = { period: 1, terms: [{ kind: "ray", slope: 1, zero: [0, 0] }], cases: [[[0]]] };
    const comparison = new FormComparison(form, 1, meter());
    comparison.from = 1;
    // It starts on level 0 for every m, has m + 1 rounds, and is wrong in all but the first.
    const cell = { N: [0, 1], y: [0, 0], P: 1, J: 1, K: 1, f: Int32Array.of(0, 1, 1) };
    expect(comparison.mismatchIn(cell)).toBeDefined();
  });

  test("refuses a piece whose numbers are not small", () => {
    const form = { period: 2, terms: [{ kind: "ray", slope: 1, zero: [0, 0] }], cases: [[[0]], [[0]]] };
    const cell = { N: [0, 1], y: [0, 1], P: 2, J: 2 ** 24, K: 1, f: Int32Array.of(0, 1, 0) };
    expectRefusal(() => new FormComparison(form, 0, meter()).mismatchIn(cell), "LIMIT_EXCEEDED", /16777217/);
  });
});

describe("the map", () => {
  test.each([[[8]], [[3, 4]], [[1, 2, 2]]])("of the rest %j is minimax", (rest) => {
    const map = new LevelMap(rest, meter());
    for (const N of [-13, -6, -1, 0, 3, 8, 14]) {
      const oracle = minimax(N);
      const [c, k] = [0, 1].map(() => new Float64Array(map.layout.size).fill(Infinity));
      for (let y = 0; y < 12; y++) {
        map.step(c, k, 1, N);
        const found = map.layout.rests.flatMap(({ cell, width, stones }) =>
          range(0, width).map((d) => `${k[cell + d] + d - stones}/1`),
        );
        const expected = map.layout.rests.flatMap(({ piles, width }) =>
          range(0, width).map((d) => oracle.payoff([y + d, y, ...piles])),
        );
        expect(`${found}`).toBe(`${expected}`);
      }
    }
  });

  test("refuses a rest that is too large, and counts its work and memory as it goes", () => {
    expectRefusal(() => new LevelMap([1025], meter()), "LIMIT_EXCEEDED", /1025 stones/);
    const shared = meter({ maxMemory: 2e5, maxWork: 1e5 });
    const map = new LevelMap([30], shared);
    expectRefusal(() => new LevelMap([30], shared), "LIMIT_EXCEEDED", /maxMemory/);
    const [c, k] = [0, 1].map(() => new Float64Array(map.layout.size));
    expectRefusal(() => range(1, 100).map(() => map.step(c, k, 1, 0)), "LIMIT_EXCEEDED", /maxWork/);
  });
});

describe("a step", () => {
  const WALK = ["phase", 1, 1, 0];

  /** Takes steps with a map whose payoffs are all 0, and whose next state is given. By default every phase holds. */
  function taken(steps, state = (t, _N, _before) => t) {
    const step = (c, _k, t, N) => c.fill(state(t, N, c[0]));
    const pencils = new Pencils(Object.assign(new LevelMap([], meter()), { step }));
    for (const step of steps) expect(pencils.take(step)).toBeDefined();
    return pencils;
  }

  test("is refused if its numbers are out of range", () => {
    expect(taken([WALK]).take(["phase", 4096, 2, 1])).toHaveLength(4096);
    for (const step of [
      ["split", 0],
      ["phase", 0, 1, 0],
      ["phase", 1, 0, 0],
      ["phase", 1, 1, -1],
      ["last", 4097],
    ])
      expect(taken([WALK]).take(step)).toBeUndefined();
    expectRefusal(() => taken([WALK, ["phase", 2, 1.5, 0]]), "LIMIT_EXCEEDED", /1\.5/);
  });

  test.each([[["peel"]], [["split", 2]], [["phase", 1, 1, 1]]])(
    "%j needs more than a single bonus",
    (step) => {
      const pencils = taken([WALK, ["peel"], ["last", 1]]);
      expect([`${pencils.current.N}`, pencils.take(step)]).toEqual(["-1,0", undefined]);
    },
  );

  test("is refused if the next state is not linear", () => {
    const pencils = taken([], (t, N) => Math.min(-N, 3 * t));
    expect(pencils.take(WALK)).toBeUndefined();
  });

  test("is refused if the rounds are linear, but do not each add the same", () => {
    const pencils = taken([WALK], (t, _N, before) => (before === Infinity ? t : 2 * before));
    expect([pencils.take(["phase", 1, 3, 0]), pencils.take(["last", 1])]).toEqual([undefined, undefined]);
    expect(pencils.take(WALK)).toHaveLength(1);
  });

  test.each([
    ["bonus", [4096, 4096, 2].map((n) => ["split", n]), undefined],
    ["state after a phase", [WALK], (t) => t * 2 ** 25],
    ["state after a split", [WALK, ["split", 2]], (_t, N) => N * 2 ** 24],
  ])("is refused if a %s is not small", (_, steps, state) => {
    expectRefusal(() => taken(steps, state), "LIMIT_EXCEEDED", /33554432/);
  });
});
