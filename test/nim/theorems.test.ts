import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import {
  checkTheorem,
  PiecewiseLinear,
  payoffAt,
  payoffFormula,
  payoffFunction,
  proveFamily,
  rational,
  Sawtooth,
} from "../../src/index.js";
import { functionOrJob, functionWork, readRequest } from "../../src/nim/methods.js";
import { runJob } from "../../src/nim/sweep/job.js";
import { Pencils } from "../../src/nim/theorems/checker/cells.js";
import { FormComparison } from "../../src/nim/theorems/checker/compare.js";
import { LevelMap, levelWork } from "../../src/nim/theorems/checker/level-map.js";
import { cellCost } from "../../src/nim/theorems/cost.js";
import { guessForm } from "../../src/nim/theorems/guess.js";
import { keptCells, peaksByCells } from "../../src/nim/theorems/kept.js";
import { joinPeaks, peaksOfProfile } from "../../src/nim/theorems/profile.js";
import { record } from "../../src/nim/theorems/prove.js";
import { searchCells } from "../../src/nim/theorems/search.js";
import { payoffFunctionAsync } from "../../src/node/index.js";
import { toTheorem } from "../../src/render/index.js";
import { writeTerms } from "../../src/render/text/theorem/terms.js";
import { expectRefusal } from "../support/assertions.js";

afterEach(() => vi.restoreAllMocks());

const RESTS = [[], [1], [2], [3], [4], [5], [2, 1], [3, 2], [2, 2, 2]];
const theorems = new Map();
function theoremOf(rest) {
  if (!theorems.has(`${rest}`)) theorems.set(`${rest}`, proveFamily(rest));
  return theorems.get(`${rest}`);
}
const stored = (rest) => JSON.parse(JSON.stringify(theoremOf(rest)));
const meter = () => readRequest([], undefined).meter;

/** By the sweep or a closed form, and never by the cells. */
function swept(position) {
  const found = functionOrJob(readRequest(position, undefined));
  return found instanceof PiecewiseLinear ? found : runJob(found);
}

const V = (centre, height) => PiecewiseLinear.distanceTo([centre]).shift(height);
const teeth = (height, peaks) => PiecewiseLinear.distanceTo(peaks).negate().shift(height);
const mirrored = (k, first, step) =>
  Array.from({ length: k }, (_, j) => [first + step * j, -first - step * j]).flat();

describe("the function of one position", () => {
  test("from the cells is that of the sweep, from level 0 on", () => {
    fc.assert(
      fc.property(fc.constantFrom(...RESTS), fc.nat(110), fc.nat(12), (rest, y, d) => {
        const piles = [...rest.toReversed(), y, y + d];
        const F = joinPeaks(peaksByCells(piles, meter()));
        expect(F.between(null, null)).toEqual(swept(piles));
      }),
      { numRuns: 30 },
    );
  });

  test("agrees with payoffAt at huge y, on and between the fronts", () => {
    const y = fc.integer({ min: 10 ** 9, max: 2 ** 53 - 20 });
    // A front is at N = ρy, for ρ = 1, 3/2 or 7/4.
    const eighths = fc.constantFrom(0, 3, 8, 10, 12, 13, 14, 17).chain((n) => fc.constantFrom(n, -n));
    const rests = fc.constantFrom(...RESTS, [7]);
    fc.assert(
      fc.property(rests, y, fc.nat(11), eighths, fc.nat(60), (rest, y, d, eighths, offset) => {
        const position = [y + d, y, ...rest];
        const N = rational(`${(BigInt(y) * BigInt(eighths)) / 4n + BigInt(offset - 30)}/2`);
        const expected = payoffAt(position, N);
        expect(payoffFormula(position).at(N)).toEqual(expected);
        expect(
          theoremOf(rest)
            .at(y, y + d)
            .at(N),
        ).toEqual(expected);
      }),
      { numRuns: 50 },
    );
  });

  test("has few runs, however many peaks", () => {
    const F = payoffFormula([10 ** 6 + 1, 10 ** 6, 2]);
    expect(F.toJSON()).toMatchObject({
      runs: [
        { first: "-999998", step: "4", count: "500000", height: "3" },
        { first: "0", count: "1", height: "3" },
      ],
      rays: { left: "-999999", right: "-999999" },
    });
  });

  test("is given for whatever payoffFunction takes, and for any (x,y,1)", () => {
    for (const position of [
      [],
      [1],
      [9],
      [5, 4, 2],
      [7, 7, 1],
      [6, 5, 4, 3],
      [3, 1, 1, 1],
      [2 ** 53 - 1, 5, 3],
    ])
      expect(payoffFormula(position).between(null, null)).toEqual(payoffFunction(position));
    for (const y of [2, 3, 8, 9])
      for (const d of [1, 2, 5])
        expect(payoffFormula([y + d, y, 1]).between(null, null)).toEqual(swept([y + d, y, 1]));
    const top = [2 ** 53 - 1, 2 ** 53 - 3, 1];
    for (const N of ["1/2", 2n ** 53n - 6n, -(2n ** 54n)])
      expect(payoffFormula(top, { maxWork: 1, maxMemory: 1 }).at(N)).toEqual(payoffAt(top, N));
  });

  /** The peaks that are found in a walk of steps ±1 from N = 0, and those that it has. */
  function peaksOfWalk(steps, ends) {
    const heights = [0];
    for (const step of steps) heights.push(heights.at(-1) + step);
    const last = steps.length;
    const height = (N) => (N < 0 ? -N : N > last ? heights[last] + N - last : heights[N]);
    const profile = {
      at: (N) => BigInt(height(Number(N))),
      period: 4n,
      ends: [0, ...ends, last].map(BigInt),
      reach: BigInt(last + 3),
    };
    const expected = PiecewiseLinear.fromPoints([-1, ...heights.keys(), last + 1].map((N) => [N, height(N)]));
    return [joinPeaks(peaksOfProfile(profile, meter())).between(null, null), expected];
  }

  test("is read rightly at the ends of its stretches, and in one too short to repeat", () => {
    const step = fc.constantFrom(1, -1);
    const stretch = fc
      .tuple(step, fc.array(step, { minLength: 4, maxLength: 4 }), fc.noBias(fc.nat(24)), step)
      .map(([first, period, length, last]) => [
        first,
        ...Array.from({ length }, (_, i) => period[i % 4]),
        last,
      ]);
    fc.assert(
      fc.property(fc.array(stretch, { minLength: 4, maxLength: 4 }), (stretches) => {
        const ends = stretches.map((_, i) => stretches.slice(0, i).flat().length);
        const [found, expected] = peaksOfWalk(stretches.flat(), ends);
        expect(found).toEqual(expected);
      }),
    );
    // It is affine on each class mod 4, but one class climbs.
    const [found, expected] = peaksOfWalk([1, -1, 1, -1, 1, -1, 1, 1, -1, -1, 1, 1], []);
    expect(found).toEqual(expected);
  });

  test("joins only the runs that have one step and one height", () => {
    const run = (first, step, height, count = 3n) => ({
      first: rational(first),
      step: rational(step),
      count,
      height: rational(height),
    });
    const runs = [run(0, 4, 2), run(12, 6, 2), run(30, 6, 4), run(48, 1, 2, 1n)];
    const F = joinPeaks({ runs, rays: { left: null, right: null } });
    expect(F.between(null, null)).toEqual(teeth(2, [0, 4, 8, 12, 18, 24, 48]).max(teeth(4, [30, 36, 42])));
  });

  test("teeth that climb are listed one by one", () => {
    // Two up and one down, between N = 0 and 30.
    const at = (N) => (N <= 0n ? N : N >= 30n ? 40n - N : N / 3n + (N % 3n));
    const peaks = peaksOfProfile({ at, period: 3n, ends: [0n, 30n], reach: 40n }, meter());
    expect(peaks.runs.map(({ first, height, count }) => [first, height, count].map(Number))).toEqual(
      Array.from({ length: 10 }, (_, i) => [3 * i + 2, i + 2, 1]),
    );
  });
});

describe("payoffFunction", () => {
  test("takes the cells where they are cheaper, with or without threads", async () => {
    const position = [1201, 1200, 2];
    const expected = swept(position);
    keptCells.clear();
    expect(await payoffFunctionAsync(position)).toEqual(expected);
    expect([...keptCells.keys()]).toEqual(["2"]);
    expect(payoffFunction([1200, 2, 1, 1201, 1])).toEqual(expected);
    expect(functionWork([30001, 30000, 2])).toBe(functionWork([10 ** 15, 10 ** 15 - 1, 2]));
    payoffFunction([150, 140, 9]);
    expect([...keptCells.keys()]).toEqual(["2"]);
  });

  test("sweeps if only that fits the limits", () => {
    expect(payoffFunction([1201, 1200, 2], { maxMemory: 10 ** 6 }).breakpoints).toHaveLength(1203);
  });

  test.each([1, 2])("refuses too many breakpoints beside %d, and names payoffFormula", (pile) => {
    expectRefusal(
      () => payoffFunction([10 ** 6 + 1, 10 ** 6, pile]),
      "LIMIT_EXCEEDED",
      /payoffFormula gives/,
    );
  });

  test("can be aborted while it looks for cells", async () => {
    const stop = new AbortController();
    const promise = payoffFunctionAsync([10 ** 5, 10 ** 5 - 1, 12], { signal: stop.signal });
    setTimeout(() => stop.abort(new Error("enough")));
    await expect(promise).rejects.toThrow("enough");
    expect(keptCells.has("12")).toBe(false);
  });

  test("keeps the latest cells, and older ones only within a bound", () => {
    keptCells.clear();
    keptCells.set("huge", { cells: [], bytes: 2 ** 27 });
    const reports = [];
    for (const pile of [3, 2, 3]) {
      const onProgress = ({ done, total }) => total === done && reports.push(done > 0);
      payoffFormula([10 ** 9 + 1, 10 ** 9, pile], { onProgress });
    }
    expect([[...keptCells.keys()], reports]).toEqual([
      ["2", "3"],
      [true, true, false],
    ]);
  });
});

describe("proveFamily", () => {
  test("gives the theorem of Oginuma and Shinoda for (x,y,1)", () => {
    const theorem = theoremOf([1]);
    expect(theorem).toMatchObject({ rest: [1], from: 2, period: 2 });
    for (let y = 2; y < 12; y++) {
      const k = y >> 1;
      const F = teeth(2, mirrored(k, 0, 2));
      for (let x = y + 1; x < y + 7; x++) {
        const expected =
          x === 2 * k + 1
            ? F
            : F.shift(-(y % 2))
                .abs()
                .shift(x - 2 * k - 1);
        expect(theorem.at(x, y).between(null, null)).toEqual(expected);
      }
    }
  });

  test("gives the forms of (x,y,2) and (x,y,3) that were found by experiment", () => {
    expect([theoremOf([2]).from, theoremOf([3]).from]).toEqual([3, 7]);
    for (let y = 7; y < 20; y++) {
      const k = y >> 2;
      const [n, v] = [(c) => V(0, c - 4 * k), (c) => V(-1, c - 6 * k)];
      const [two, three] = [
        teeth(2, [0, ...mirrored(k, 2, 4)]),
        teeth(
          3,
          mirrored(k, 1, 6).map((N) => N - 1),
        ),
      ];
      const forms = [
        [2, two, [[n(0), two, n(-4)], [n(-2), two, n(-4)], [n(0)], [n(0)]]],
        [3, three, [[n(1), n(-3), three, v(-4)], [three, n(-3), v(0)], [n(-1), v(2)], [v(2)]]],
      ];
      for (const [z, saw, tails] of forms) {
        for (let d = 1; d < 8; d++) {
          const expected = saw.max(tails[y % 4][d - 1] ?? tails[y % 4].at(-1)).shift(d);
          expect(
            theoremOf([z])
              .at(y + d, y)
              .between(null, null),
          ).toEqual(expected);
        }
      }
    }
  });

  test.each(RESTS.map((rest) => [rest]))("the threshold for %j is the least", (rest) => {
    const { from } = theoremOf(rest);
    const lower = { ...stored(rest), from: from - 1 };
    expectRefusal(
      () => checkTheorem(lower),
      "INVALID_FUNCTION",
      new RegExp(`false for \\(\\d+,${from - 1}\\b`),
    );
    const wrong = (d) =>
      !formAt(lower, from - 1 + d, from - 1)?.equals(swept([from - 1 + d, from - 1, ...rest]));
    expect([0, 1, 2, 3, 4, 5, 6, 7, 8].some(wrong)).toBe(true);
    expectRefusal(() => theoremOf(rest).at(99, from - 1), "INVALID_POSITION", `at least ${from}`);
  });

  test("states teeth that a front cuts off", () => {
    for (let y = 1001; y < 1050; y += 8)
      expect(
        theoremOf([7])
          .at(y + 1, y)
          .equals(payoffFormula([y + 1, y, 7])),
      ).toBe(true);
  });

  test("finds teeth whose step divides the speed of no one front", () => {
    const F = theoremOf([6, 5]).at(1001, 1000);
    for (let N = -1300; N < -700; N += 13) expect(F.at(N)).toEqual(payoffAt([1001, 1000, 6, 5], N));
    expect(
      theoremOf([6, 5])
        .toJSON()
        .terms.some(({ step }) => step > 14),
    ).toBe(true);
  });

  test("refuses, and says so, if the checker passes no guess or no step", () => {
    vi.spyOn(FormComparison.prototype, "mismatchIn").mockReturnValue({ y: 9, N: 0, gap: 1 });
    expectRefusal(() => proveFamily([1]), "LIMIT_EXCEEDED", /None of the forms .*\(x,y,1\).*payoffFormula/);
    vi.spyOn(Pencils.prototype, "take").mockReturnValue(undefined);
    expectRefusal(() => proveFamily([1]), "LIMIT_EXCEEDED", /no round of levels/);
  });

  test("covers gaps that are alike once, and takes no sample that is too wide to hold", () => {
    const counted = meter();
    guessForm(
      [...searchCells([1], meter())].flatMap(([, cells]) => cells),
      1,
      counted,
    );
    // In the paper's theorem, even y have three cases and odd y two. To cover all eight takes 40,800 steps.
    expect(counted.work).toBeLessThan(30_000);
    payoffFormula([1e9 + 1, 1e9, 2]);
    const tight = readRequest([], { maxMemory: 1 }).meter;
    expect(guessForm(keptCells.get("2").cells, 1000, tight)).toBeUndefined();
  });

  test("joins walks only up to the longest round that the checker takes", () => {
    const proof = [];
    for (const levels of [4000, 96, 1]) record(proof, ["phase", levels, 1, 0]);
    expect(proof.map(([, levels]) => levels)).toEqual([4096, 1]);
  });

  // The shortcuts of the search show only in its count of steps, and those of the guess in the length of a statement.
  test("takes no more steps, and says no more, than it was measured to", () => {
    const form = (rest) => toTheorem(theoremOf(rest)).split("Moreover")[0];
    const counted = meter();
    for (const _ of searchCells([4, 5], counted));
    expect(counted.work).toBeLessThan(3.45e8);
    expect(form([5, 4]).length).toBeLessThan(3700);
    expect(form([7]).length).toBeLessThan(3100);
    expect(form([3, 2]).length).toBeLessThan(760);
  });

  test("expects as many levels for rests with the same greatest nim-sum", () => {
    const levels = (rest) => Math.round(cellCost(rest).work / levelWork(rest));
    expect([levels([7, 7, 7]), levels([3, 4]), levels([511])]).toEqual([levels([7]), levels([7]), Infinity]);
  });

  test("takes its piles in any order, and is frozen", () => {
    const theorem = proveFamily([1, 0, 2]);
    expect(theorem.toJSON()).toEqual(stored([2, 1]));
    expect(
      [theorem, theorem.rest, theorem.toJSON().terms[0], theorem.toJSON().cases[0][0]].every(Object.isFrozen),
    ).toBe(true);
  });

  test.each([
    [() => proveFamily([-1]), "INVALID_POSITION", /negative/],
    [() => proveFamily([2], { period: 4 }), "INVALID_OPTION", /"period"/],
    [() => proveFamily([31]), "LIMIT_EXCEEDED", /\(x,y,31\).*maxWork/],
    [() => proveFamily([2 ** 53 - 1, 2 ** 40]), "LIMIT_EXCEEDED", /astronomical/],
    [() => proveFamily([5], { maxWork: 1e6 }), "LIMIT_EXCEEDED", /maxWork/],
    [() => proveFamily([5], { maxMemory: 1e5 }), "LIMIT_EXCEEDED", /maxMemory/],
    [() => payoffFormula([1e9, 1e9 - 1, 5], { maxWork: 1e6 }), "LIMIT_EXCEEDED", /band recurrence.*maxWork/],
    [
      () => payoffFormula([9e4, 8e4, 70]),
      "LIMIT_EXCEEDED",
      /band recurrence.*would fit with no pile above \d+/,
    ],
    [() => checkTheorem(stored([3]), { maxWork: 1e5 }), "LIMIT_EXCEEDED", /maxWork/],
    [() => checkTheorem(stored([3]), { maxMemory: 100 }), "LIMIT_EXCEEDED", /maxMemory/],
    [() => toTheorem(stored([1])), "INVALID_FUNCTION", /checkTheorem/],
    [() => toTheorem(theoremOf([1]), { format: "html" }), "INVALID_OPTION", /format/],
  ])("refuses bad input, and work past a limit: %#", (call, code, message) =>
    expectRefusal(call, code, message),
  );
});

/** A stored form at one position, from the definitions of its terms. */
function formAt({ period, terms, cases }, x, y) {
  const at = ([a, b]) => a + b * Math.floor(y / period);
  const range = (first, last, step) =>
    Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, i) => first + i * step);
  const row = cases[y % period];
  const parts = row[Math.min(x - y, row.length - 1)].flatMap((i) => {
    const { kind, slope, zero, height, step, first, last, peak, from, to } = terms[i];
    if (kind === "ray") return PiecewiseLinear.line(slope, -slope * at(zero));
    if (kind === "run") return at(last) < at(first) ? [] : teeth(height, range(at(first), at(last), step));
    const saw = teeth(height, range(peak - 40 * step, peak + 40 * step, step));
    return PiecewiseLinear.min(saw, PiecewiseLinear.line(1, -at(from)), PiecewiseLinear.line(-1, at(to)));
  });
  return parts.length > 0 ? PiecewiseLinear.max(...parts).shift(x - y) : undefined;
}

describe("checkTheorem", () => {
  test("gives a stored theorem again", () => {
    for (const rest of RESTS) expect(checkTheorem(stored(rest)).toJSON()).toEqual(stored(rest));
    const frozen = checkTheorem(JSON.parse(readFileSync("test/fixtures/theorem-v1.json", "utf8")));
    expect(frozen.at(12, 9).equals(Sawtooth.from(swept([12, 9, 2])))).toBe(true);
  });

  test("imports nothing from the search", () => {
    const folder = "src/nim/theorems/checker";
    const sources = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, "utf8"));
    expect(sources.join()).toMatch(/from "\.\/cells\.js"/);
    expect(sources.join()).not.toMatch(/from "\.\.\/\w+\.js"/);
  });

  const pathsOf = (value, path = []) =>
    typeof value === "object"
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsOf(value[key], [...path, key])])
      : [];

  test("refuses an altered theorem, or it is still true", () => {
    const changes = [
      ...[-4, -2, -1, 1, 2, 4, 0.5].map((n) => (parent, key) => {
        parent[key] += n;
      }),
      ...[-1, 0, 2, 2 ** 23].map((n) => (parent, key) => {
        parent[key] *= n;
      }),
      (parent, key) => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key]),
      (parent, key) => Array.isArray(parent) && parent.splice(key, 0, parent[key]),
    ];
    const fields = fc.constantFrom("terms", "terms", "cases", "proof", "from", "rest", "period");
    const verdicts = new Set();
    fc.assert(
      fc.property(
        fc.constantFrom([1], [2], [2], [2, 1]),
        fields,
        fc.noBias(fc.nat()),
        fc.constantFrom(...changes),
        (rest, field, pick, change) => {
          const json = stored(rest);
          const paths = [[field], ...pathsOf(json[field], [field])];
          const path = paths[pick % paths.length];
          change(
            path.slice(0, -1).reduce((part, key) => part[key], json),
            path.at(-1),
          );
          try {
            checkTheorem(json, { maxWork: 2e7, maxMemory: 1e6 });
          } catch (error) {
            verdicts.add(error.code);
            expect(["INVALID_FUNCTION", "LIMIT_EXCEEDED"]).toContain(error.code);
            return;
          }
          verdicts.add("true");
          for (let y = json.from; y < Math.min(json.from + 5, 40); y++)
            for (let d = 0; d < 6; d++)
              expect(formAt(json, y + d, y)).toEqual(swept([y + d, y, ...json.rest]));
        },
      ),
      { numRuns: 200 },
    );
    expect([...verdicts]).toEqual(expect.arrayContaining(["true", "INVALID_FUNCTION"]));
  });

  const run = { kind: "run", height: 1, step: 2, first: [2, -2], last: [-2, 2] };
  const withTerm = (json, term) => ({
    terms: [...json.terms, term],
    cases: json.cases.map((gaps) => gaps.map((all, d) => (d > 0 ? [...all, json.terms.length] : all))),
  });
  test.each([
    [/only 1 is known/, () => ({ version: 2 })],
    [/slope must be 1 or -1/, (json) => withTerm(json, { kind: "ray", slope: 2, zero: [99, 0] })],
    [/by whole steps/, (json) => withTerm(json, { ...run, last: [-2, 1] })],
    [/by whole steps/, (json) => withTerm(json, { ...run, last: [-1, 2] })],
    [/by whole steps/, (json) => withTerm(json, { ...run, first: [2, -1] })],
    [/step must be a whole number from 1/, (json) => withTerm(json, { ...run, step: -2 })],
    [/proof must be a list/, () => ({ proof: {} })],
    [/proof\[0\] must be \["split"/, () => ({ proof: [["peel", 1]] })],
    [/rest\[1\] must be a whole number from 1/, () => ({ rest: [2, -1] })],
    [/from must be a whole number from 0/, () => ({ from: -1 })],
    [/period must be a whole number from 1/, () => ({ period: 0, cases: [] })],
    [/kind must be/, (json) => withTerm(json, null)],
    [
      /proof\[0\]\[2\] must be a whole number from 1/,
      ({ proof }) => ({ proof: [["phase", 1, -1, 0], ...proof] }),
    ],
    [/proof\[0\] must be \["split"/, () => ({ proof: [["toString"]] })],
    [/descending/, () => ({ rest: [1, 2] })],
    [/cases\[0\] must be a list of 4/, ({ cases }) => ({ cases: cases.map((gaps) => gaps.slice(1)) })],
    [/stops short/, ({ proof }) => ({ proof: proof.slice(0, -1) })],
    [/does not hold/, ({ proof }) => ({ proof: [...proof, ["peel"]] })],
    [/index 0 does not hold/, () => ({ proof: [["last", 2]] })],
    // False only far above any level that a test could sweep.
    [/could not be compared/, (json) => withTerm(json, { ...run, first: [0, 0], last: [-(10 ** 6), 4] })],
    // Its only peaks are right, but it is absent where they are needed.
    [
      /false for \(3,2,1\) at N = /,
      ({ terms }) => ({
        terms: terms.map((term) => (term.kind === "run" ? { ...run, last: [-4, 2] } : term)),
      }),
    ],
  ])("says %s", (message, change) => {
    const json = stored([1]);
    expectRefusal(() => checkTheorem({ ...json, ...change(json) }), "INVALID_FUNCTION", message);
  });

  test("takes a true form that is put in other terms, and evaluates it", () => {
    const json = stored([]);
    // The one peak, 1 - |N + 1|, as two lines under far higher teeth. Beside it is a high run that is always absent.
    const tent = { kind: "cut", height: 100, step: 1, peak: 0, from: [-2, 0], to: [0, 0] };
    const other = { ...json, terms: json.terms.map((term) => (term.kind === "run" ? tent : term)) };
    const theorem = checkTheorem({
      ...other,
      ...withTerm(other, { ...run, height: 50, first: [0, 0], last: [-2, 0] }),
    });
    expect(theorem.at(1003, 1000).between(null, null)).toEqual(V(-1, -1).abs().shift(3));
  });

  test("refuses at once a rest that is too large", () => {
    const json = { ...stored([1]), rest: [40, 40, 40, 40, 40], period: 1, cases: [new Array(203).fill([0])] };
    expectRefusal(() => checkTheorem(json), "LIMIT_EXCEEDED", /No option/);
  });

  test("refuses at once a proof that is too long", () => {
    const json = { ...stored([1]), proof: new Array(1000).fill(["phase", 4096, 1, 0]) };
    const onProgress = () => expect.unreachable();
    expectRefusal(() => checkTheorem(json, { maxWork: 1e9, onProgress }), "LIMIT_EXCEEDED", /maxWork/);
    expectRefusal(
      () => checkTheorem({ ...json, proof: [["split", 2 ** 24]] }),
      "LIMIT_EXCEEDED",
      /maxMemory/,
    );
  });

  test("makes only true cells, whatever steps it is given", () => {
    const small = (least, most) => fc.integer({ min: least, max: most });
    const steps = fc.oneof(
      fc.tuple(fc.constant("phase"), small(1, 4), fc.constant(1), fc.constant(0)),
      fc.tuple(fc.constant("phase"), fc.constantFrom(1, 2, 4), small(1, 6), small(0, 2)),
      fc.tuple(fc.constant("last"), small(1, 4)),
      fc.constantFrom(["peel"], ["split", 2]),
    );
    const known = new Map();
    const payoff = (piles) => known.get(`${piles}`) ?? known.set(`${piles}`, swept(piles)).get(`${piles}`);
    let count = 0;
    fc.assert(
      fc.property(small(1, 2), fc.array(steps, { minLength: 30, maxLength: 30 }), (pile, steps) => {
        const pencils = new Pencils(new LevelMap([pile], meter()));
        for (const { N, y, P, J, K, f } of steps.flatMap((step) => pencils.take(step) ?? [])) {
          for (const m of [0, 3]) {
            const j = Math.min(J + K * m - 1, 9);
            const level = y[0] + y[1] * m + P * j;
            const d = count++ % (pile + 3);
            const value = Number(payoff([level + d, level, pile]).at(N[0] + N[1] * m));
            expect(d + f[3 * d] + f[3 * d + 1] * m + f[3 * d + 2] * j).toBe(value + 0);
          }
        }
      }),
      { numRuns: 30 },
    );
    expect(count).toBeGreaterThan(250);
  });
});

describe("toTheorem", () => {
  /** A term as it is printed, as a function of k and N. */
  function evaluator(term) {
    const code = term
      .replace(/(\d)([ki])/g, "$1*$2")
      .replace(/\{([^{}]*) : (.*?) ([<≤]) i ([<≤]) (.*?)\}/g, (_, member, low, above, below, high) => {
        const ends = `${low} + ${Number(above === "<")}, ${high} - ${Number(below === "<")}`;
        return `indexed(i => ${member}, ${ends})`;
      })
      .replace(/\|(.*?)\|/g, "Math.abs($1)")
      .replace(/^m(?:in|ax)/, "Math.$&")
      .replace(/(\d+)ℤ([^)]*)/, "dots(-99*$1$2, -98*$1$2, 99*$1)")
      .replace(/\{([^{}]*), …, (.*?)\}/g, "dots($1, $2)")
      .replace(/±((?:dots|indexed)\(.*?\))/g, "both($1)")
      .replace(/±(\(.*?\)|[^,}]+)/g, "$1, -($1)")
      .replace(/\{(.*?)\}/g, "[$1]")
      .replaceAll(" ∪", ",");
    const indexed = (member, low, high) => Array.from({ length: high - low + 1 }, (_, i) => member(low + i));
    const dots = (a, b, z) => {
      expect(z).toBeGreaterThan(b);
      return indexed((i) => a + i * (b - a), 0, (z - a) / (b - a));
    };
    const both = (set) => set.flatMap((n) => [n, -n]);
    const dist = (N, ...sets) => Math.min(...sets.flat().map((n) => Math.abs(N - n)));
    return new Function("indexed", "dots", "both", "dist", `return (k, N) => ${code}`)(
      indexed,
      dots,
      both,
      dist,
    );
  }

  test.each([[[1]], [[2]], [[3]], [[3, 2]], [[5]], [[7]]])(
    "what it prints for %j is true, when read as a reader would",
    (rest) => {
      const { from, period } = theoremOf(rest);
      const [text] = toTheorem(theoremOf(rest), { format: "markdown" }).split("Moreover");
      const [equal, apart] = text
        .split("If d ≥ 1")
        .map((part) => part.match(/(?<=^- ).*|(?<=\) = ).*(?=\.$)/gm));
      let residues = [];
      const rows = text.match(/^\| [\d ].*/gm).map((line) => {
        const [own, gaps, terms] = line.slice(1, -1).split(" | ");
        residues = own.trim() ? own.split(",").map(Number) : residues;
        const [least, most = gaps.includes("≥") ? Infinity : least] = gaps.match(/\d+/g).map(Number);
        return {
          residues,
          least,
          most,
          terms: terms.replaceAll("\\", "").replace("none", "-999").split("; "),
        };
      });
      for (let y = from; y < from + period + 1; y++) {
        for (let d = 0; d < 9; d++) {
          const own = rows.filter(
            (row) => row.residues.includes(y % period) && row.least <= d && d <= row.most,
          );
          const terms = (d === 0 ? equal : [...apart, ...own.flatMap((row) => row.terms)]).map(evaluator);
          const f = swept([y + d, y, ...rest]);
          const bonuses = Array.from({ length: 4 * y + 41 }, (_, i) => i - 2 * y - 20);
          const printed = bonuses.map(
            (N) => d + Math.max(...terms.map((term) => term(Math.floor(y / period), N))),
          );
          expect(`${printed}`).toBe(`${bonuses.map((N) => Number(f.at(N)))}`);
        }
      }
    },
  );

  test.each([
    [[], [false, false, false]],
    [[2], [false, true, false]],
    [
      [3, 2],
      [true, true, false],
    ],
  ])("explains just the kinds of set that the theorem for %j has", (rest, expected) => {
    const text = toTheorem(theoremOf(rest), { format: "markdown" });
    expect(["their negatives", "i is an integer", "empty set"].map((words) => text.includes(words))).toEqual(
      expected,
    );
  });

  test("writes dots only for a run that always has many members, and says when a set may be empty", () => {
    const run = (first, last) => ({ kind: "run", height: 2, step: 4, first, last });
    expect(writeTerms([run([1, 4], [41, 4])])).toEqual(["2 - dist(N, {4k + 1, 4k + 5, …, 4k + 41})"]);
    expect(writeTerms([run([6, -4], [10, 0])])).toEqual(["2 - dist(N, {4i + 2 : -k < i ≤ 2})"]);
    const json = stored([1]);
    const vanishing = { ...run([0, 0], [4, -4]), height: -5 };
    const cases = json.cases.map((gaps) => gaps.map((list) => [...list, json.terms.length]));
    expect(toTheorem(checkTheorem({ ...json, terms: [...json.terms, vanishing], cases }))).toMatch(
      /empty\sset/,
    );
  });

  test("makes a labelled environment, with the same statement", () => {
    const body = toTheorem(theoremOf([2]), { format: "latex" }).replace("\\noindent\\textbf{Theorem.} ", "");
    expect(toTheorem(theoremOf([2]), { format: "latex", label: "thm:two_2" })).toBe(
      `\\begin{theorem}\\label{thm:two_2}\n${body}\\end{theorem}\n`,
    );
    expectRefusal(() => toTheorem(theoremOf([2]), { label: "two" }), "INVALID_OPTION", /format latex/);
  });

  test.each(["", "a}b", "a\\b", "50%", "a#1", "a b", "a\n", "a~b", "^^5c", "é", 3])(
    "refuses the label %j",
    (label) =>
      expectRefusal(
        () => toTheorem(theoremOf([2]), { format: "latex", label }),
        "INVALID_OPTION",
        /label must be/,
      ),
  );

  test("writes a repeated peak once, and no fraction for the centre of two rays", () => {
    const peak = (N) => ({ kind: "run", height: 2, step: 1, first: [N, 0], last: [N, 0] });
    const rays = [1, -1].map((slope) => ({ kind: "ray", slope, zero: [slope > 0 ? 3 : 0, 0] }));
    expect(writeTerms([peak(1), peak(1), peak(5), ...rays])).toEqual(["2 - dist(N, {1, 5})", "-N", "N - 3"]);
  });

  test("writes LaTeX in ASCII, and text within 100 columns", () => {
    expect(toTheorem(theoremOf([1]), { format: "latex" })).toContain(
      "\\[ 1 - \\operatorname{dist}(N, \\{2i : -k < i < k\\}) \\]",
    );
    for (const rest of RESTS) {
      expect(toTheorem(theoremOf(rest), { format: "latex" })).toMatch(/^[\n -~]+$/);
      expect(toTheorem(theoremOf(rest))).not.toMatch(/.{101}|\$/);
    }
  });
});
