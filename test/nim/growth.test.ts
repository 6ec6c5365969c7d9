import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Meter } from "../../src/base/meter.js";
import { checkTheorem, PiecewiseLinear, payoffFormula, proveFamily } from "../../src/index.js";
import { functionOrJob, readRequest } from "../../src/nim/methods.js";
import { runJob } from "../../src/nim/sweep/job.js";
import { proveGrowth } from "../../src/nim/theorems/growth.js";
import { toTheorem } from "../../src/render/index.js";
import { expectRefusal } from "../support/assertions.js";
import { range } from "../support/minimax.js";

const RESTS = [
  [],
  [1],
  [2],
  [3],
  [4],
  [5],
  [6],
  [7],
  [2, 1],
  [3, 2],
  [2, 2, 2],
  [3, 2, 1],
  [4, 2],
  [5, 4],
  [6, 5],
  [9],
];
const theorems = new Map();
function theoremOf(rest) {
  if (!theorems.has(`${rest}`)) theorems.set(`${rest}`, proveFamily(rest));
  return theorems.get(`${rest}`);
}
const stored = (rest) => JSON.parse(JSON.stringify(theoremOf(rest)));

/** By the sweep or a closed form, and never by the cells. */
function swept(position) {
  const found = functionOrJob(readRequest(position, undefined));
  return (found instanceof PiecewiseLinear ? found : runJob(found)).breakpoints.length;
}
const byFormula = (position) => Number(payoffFormula(position).breakpointCount);

describe("the law of growth", () => {
  test.each([
    [[1], 2, 2],
    [[2], 4, 3],
    [[3], 12, 10],
    [[5], 24, 16],
    [[7], 168, 50],
  ])("for %j has the period %d from %d, as counting to y = 1,500 found", (rest, period, from) => {
    expect(theoremOf(rest).breakpointGrowth).toMatchObject({ period, from });
  });

  test.each(RESTS.map((rest) => [rest]))("for %j agrees with counts at small y and near 10^12", (rest) => {
    const { from, period, gains } = theoremOf(rest).breakpointGrowth;
    const widest = rest.reduce((sum, pile) => sum + pile, 2);
    expect([gains.length, gains[0].length]).toEqual([period, widest + 1]);
    const holds = (count, y, d) =>
      count([y + d + period, y + period, ...rest]) - count([y + d, y, ...rest]) ===
      gains[y % period][Math.min(d, widest)];
    const gaps = range(0, widest + 1);
    fc.assert(
      fc.property(fc.noBias(fc.nat(period)), fc.constantFrom(1, 2, ...gaps), (more, d) => {
        expect(holds(swept, from + (more % 24), d)).toBe(true);
        expect(holds(byFormula, from + more, d)).toBe(true);
        expect(holds(byFormula, 10 ** 12 + more, d)).toBe(true);
      }),
      { numRuns: period > 24 ? 3 : 12 },
    );
    if (from > theoremOf(rest).from) expect(gaps.every((d) => holds(swept, from - 1, d))).toBe(false);
  });

  test("is the same for a true form with a longer period and needless terms", () => {
    const json = stored([3]);
    // With k = 2k′ + half, for the two halves of the period 8.
    const doubled = (half) => (term) =>
      Object.fromEntries(
        Object.entries(term).map(([key, x]) => [key, Array.isArray(x) ? [x[0] + half * x[1], 2 * x[1]] : x]),
      );
    const needless = [
      { kind: "cut", height: -40, step: 5, peak: 1, from: [0, 3], to: [-80, -1] },
      { kind: "run", height: -30, step: 1, first: [0, 1], last: [6, 0] },
    ];
    const terms = [...needless, ...json.terms.map(doubled(0)), ...json.terms.map(doubled(1))];
    const cases = [0, 1].flatMap((half) =>
      json.cases.map((gaps) =>
        gaps.map((list, d) => [
          ...(d === 0 ? [0, 1] : []),
          ...list.map((i) => 2 + i + half * json.terms.length),
        ]),
      ),
    );
    expect(checkTheorem({ ...json, period: 8, terms, cases }).breakpointGrowth).toEqual(
      theoremOf([3]).breakpointGrowth,
    );
  });

  test("claims no more than its theorem, and is frozen and kept", () => {
    const theorem = checkTheorem({ ...stored([3]), from: 2 ** 24 });
    const growth = theorem.breakpointGrowth;
    expect(growth).toEqual({ ...theoremOf([3]).breakpointGrowth, from: 2 ** 24 });
    expect([growth, growth.gains, growth.gains[0]].every(Object.isFrozen)).toBe(true);
    expect(theorem.breakpointGrowth).toBe(growth);
  });

  test.each([
    [-(10 ** 6), {}, /law of growth for \(x,y,1\).*maxWork/],
    [-(10 ** 3), { maxWork: 1e7 }, /maxWork/],
    [-(10 ** 5), { maxMemory: 1e6 }, /maxMemory/],
    [-(2 ** 23), { maxWork: Infinity, maxMemory: Infinity }, /No option/],
  ])("is refused with a needless peak at height %d, under %j", (height, limits, message) => {
    const json = stored([1]);
    json.cases[0][2].push(json.terms.push({ kind: "run", height, step: 1, first: [0, 0], last: [0, 0] }) - 1);
    const theorem = checkTheorem(json, limits);
    expectRefusal(() => theorem.breakpointGrowth, "LIMIT_EXCEEDED", message);
    expect(toTheorem(theorem)).not.toContain("breakpoints");
  });
});

describe("any form, whether or not it is a payoff", () => {
  const between = (min, max) => fc.noBias(fc.integer({ min, max }));
  const end = fc.tuple(between(-9, 9), between(-3, 3));
  const shape = { height: between(-4, 6), step: fc.constantFrom(1, 2, 3, 4, 6) };
  const ray = fc.record({ kind: fc.constant("ray"), slope: fc.constantFrom(1, -1), zero: end });
  const cut = fc.record({ kind: fc.constant("cut"), ...shape, peak: between(0, 5), from: end, to: end });
  const run = fc
    .tuple(fc.record(shape), between(-9, 9), between(-4, 4), between(-1, 1), between(-1, 1))
    .map(([{ height, step }, start, length, left, right]) => ({
      kind: "run",
      height,
      step,
      first: [start, left * step],
      last: [start + length * step, right * step],
    }));

  /** The changes of slope, which are at multiples of 1/2, from the definitions of the terms. */
  function bends(terms, k) {
    const at = ([a, b]) => a + b * k;
    const nearest = (N, peak, step) => peak + step * Math.round((N - peak) / step);
    const termAt = ({ kind, slope, zero, height, step, first, last, peak, from, to }, N) => {
      if (kind === "ray") return slope * (N - at(zero));
      if (kind === "cut")
        return Math.min(height - Math.abs(N - nearest(N, peak, step)), N - at(from), at(to) - N);
      if (at(last) < at(first)) return -Infinity;
      return height - Math.abs(N - Math.max(at(first), Math.min(at(last), nearest(N, at(first), step))));
    };
    const reach = 2 * (6 * k + 50);
    const values = range(-reach, reach).map((n) => Math.max(...terms.map((term) => termAt(term, n / 2))));
    return values.filter((_, i) => i > 1 && values[i] === values[i - 2]).length;
  }

  test("has the least law that counting shows, with ends that cross, coincide, appear and vanish", () => {
    const others = fc.array(fc.oneof(ray, cut, run), { maxLength: 4 });
    fc.assert(
      fc.property(fc.oneof(ray, cut), others, (lasting, others) => {
        const terms = [lasting, ...others];
        const form = { period: 1, terms, cases: [[[...terms.keys()]]] };
        const { from, period, gains } = proveGrowth(form, 0, new Meter({}));
        const counts = range(0, 75).map((k) => bends(terms, k));
        const gain = (k, step = period) => counts[k + step] - counts[k];
        const ks = range(from, 75 - period);
        expect(ks.map((k) => gain(k))).toEqual(ks.map((k) => gains[k % period][0]));
        if (from > 0) expect(gain(from - 1)).not.toBe(gains[(from - 1) % period][0]);
        for (let step = 1; step < period; step++)
          expect(range(from, from + 2 * period).every((k) => gain(k, step) === gain(k + step, step))).toBe(
            false,
          );
      }),
      { numRuns: 80, endOnFailure: true },
    );
  });

  test("has one law for cases whose periods and thresholds differ", () => {
    const teeth = (step, from, to) => ({ kind: "cut", height: 1, step, peak: 0, from, to });
    const terms = [
      teeth(2, [0, 0], [0, 1]),
      teeth(3, [0, -1], [0, 0]),
      // This run appears at k = 12, and the ray has covered the first teeth until k = 20.
      { kind: "run", height: 3, step: 1, first: [-8, 0], last: [-20, 1] },
      { kind: "ray", slope: -1, zero: [20, 0] },
    ];
    const cases = [
      [[0], [0, 3]],
      [[1], [1, 2]],
    ];
    const { from, period, gains } = proveGrowth({ period: 2, terms, cases }, 0, new Meter({}));
    const counts = range(0, 120).map((y) =>
      cases[y % 2].map((list) =>
        bends(
          list.map((i) => terms[i]),
          y >> 1,
        ),
      ),
    );
    const gain = (y) => counts[y].map((count, d) => counts[y + period][d] - count);
    const ys = range(from, 120 - period);
    // Teeth of steps 2 and 3 repeat together after 6 values of k.
    expect(period).toBe(12);
    expect(ys.length).toBeGreaterThan(3 * period);
    expect(ys.map(gain)).toEqual(ys.map((y) => gains[y % period]));
    expect(gain(from - 1)).not.toEqual(gains[(from - 1) % period]);
  });
});

describe("the statement", () => {
  test("for (x,y,1) has the paper's 4k - 3 breakpoints", () => {
    expect(toTheorem(theoremOf([1]))).toMatch(/k = ⌊y\/2⌋.*breakpoints.*d = 1 .*\n0 +1 +4k - 3 /s);
    expect(toTheorem(theoremOf([1]), { format: "latex" })).toContain("0 & $1$ & $4k - 3$");
  });

  test.each([[[]], [[2]], [[3]], [[3, 2]], [[5]], [[7]]])(
    "for %j is true, when read as a reader would",
    (rest) => {
      const text = toTheorem(theoremOf(rest), { format: "markdown" });
      const [sentence, ...tables] = text.slice(text.indexOf("Moreover")).trim().split("\n\n");
      const from = Number((/y ≥ (\d+)/.exec(sentence) ?? /y ≥ (\d+)/.exec(text))[1]);
      const added = Number(/adding (\d+)/.exec(sentence)?.[1]);
      const quotient = (letter, y) => Math.floor(y / new RegExp(`${letter} = ⌊y/(\\d+)`).exec(text)[1]);
      let cells = 0;
      for (const table of tables) {
        const [headings, , ...rows] = table.split("\n").map((line) => line.slice(2, -2).split(" | "));
        const modulus = Number(/y mod (\d+)/.exec(headings[0])?.[1] ?? 1);
        for (const y of range(from, from + modulus)) {
          const row = rows.find(
            ([residues]) => modulus === 1 || residues.split(", ").includes(`${y % modulus}`),
          );
          for (const [i, heading] of headings.entries()) {
            if (heading.includes("mod")) continue;
            const d = Number(/\d+$/.exec(heading)[0]) + (heading.includes("≥") ? y % 3 : 0);
            const count = (more) => byFormula([y + d + more, y + more, ...rest]);
            const code = row[i].replace(/[jk]/, (letter) => `*${quotient(letter, y)}`);
            expect(new Function(`return ${code}`)()).toBe(added ? count(added) - count(0) : count(0));
            cells++;
          }
        }
      }
      expect(cells).toBeGreaterThan(3);
    },
  );
});
