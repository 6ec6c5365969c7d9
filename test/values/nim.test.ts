import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  cram,
  domineering,
  grundysGame,
  kayles,
  nim,
  octal,
  officers,
  subtraction,
  sum,
  withPoints,
  wythoff,
} from "../../src/rulesets/index.js";
import { nimPeriod, nimSequence, nimValue } from "../../src/values/index.js";
import published from "../fixtures/nim-sequences.json";
import { expectRefusal } from "../support/assertions.js";

/** The Sprague-Grundy loop. `digits[k]` is for taking k beans. */
function plainSequence(digits, upTo, gap = 0) {
  const values = [0];
  for (let heap = 1; heap <= upTo; heap++) {
    const options = new Set();
    digits.slice(0, heap + 1).forEach((digit, take) => {
      const rest = heap - take;
      if (digit & 1 && rest === 0) options.add(0);
      if (digit & 2 && rest > 0) options.add(values[rest]);
      for (let a = 1; digit & 4 && 2 * a + gap <= rest; a++) options.add(values[a] ^ values[rest - a]);
    });
    let value = 0;
    while (options.has(value)) value++;
    values.push(value);
  }
  return values;
}

const digitsOf = (code) => [Number(code[0] === "4") * 4, ...Array.from(code.split(".")[1], Number)];
const codes = fc
  .tuple(fc.constantFrom("", "", "4"), fc.array(fc.nat(7), { minLength: 1, maxLength: 4 }))
  .map(([whole, digits]) => `${whole}.${digits.join("")}`);

describe("nimSequence", () => {
  test("agrees with the plain loop on random codes", () => {
    const law = (code) => {
      expect([...nimSequence(octal(code), 700)]).toEqual(plainSequence(digitsOf(code), 700));
    };
    fc.assert(fc.property(codes, law), { numRuns: 150 });
  });

  // Sparse games, some only once odd and even heaps swap roles; then dense ones.
  test.each([".6", ".16", ".56", ".127", ".104", ".106", ".205", ".454", ".644", ".007", ".04"])(
    "agrees with the plain loop on %s",
    (code) => {
      expect([...nimSequence(octal(code), 4500)]).toEqual(plainSequence(digitsOf(code), 4500));
    },
  );

  test("agrees with the plain loop on Grundy's game", () => {
    expect([...nimSequence(grundysGame(), 9000)]).toEqual(plainSequence([4], 9000, 1));
  });

  test("Officers has 38 at heap 100,000", () => {
    expect(nimSequence(officers(), 100_000).at(-1)).toBe(38);
  });

  test("follows a user's moves, and not the code of the game that they copied", () => {
    const halving = function* ([heap]) {
      for (let take = 1; 2 * take <= heap; take++) yield { points: 1, to: [heap - take] };
    };
    // Taking at most half gives g(2n) = n and g(2n + 1) = g(n).
    const expected = (n) => (n % 2 === 0 ? n / 2 : expected((n - 1) / 2));
    const values = nimSequence({ ...kayles(), moves: halving }, 60);
    expect([...values]).toEqual(Array.from({ length: 61 }, (_, n) => expected(n)));
    expect([...nimSequence({ ...kayles() }, 14)]).toEqual(plainSequence([0, 7, 7], 14));
    expect([...nimSequence({ ...kayles(), components: (heaps) => heaps.map((heap) => [heap]) }, 90)]).toEqual(
      plainSequence([0, 7, 7], 90),
    );
  });

  test("takes any family of positions", () => {
    // A strip of Cram is Dawson's Kayles.
    const strips = nimSequence(cram(), 40, { position: (n) => `#${".".repeat(n)}` });
    expect([...strips]).toEqual(plainSequence([0, 0, 7], 40));
    expect([...nimSequence(nim(), 3)]).toEqual([0, 1, 2, 3]);
    expect([...nimSequence(nim(), 3, { position: (n) => [n, 1] })]).toEqual([1, 0, 3, 2]);
    expect([...nimSequence(kayles(), 3, { position: (n) => [n, n] })]).toEqual([0, 0, 0, 0]);
  });

  test("is right after a refusal, and after its result has been written on", () => {
    const game = officers();
    expectRefusal(() => nimSequence(game, 2000, { maxSteps: 50_000 }), "LIMIT_EXCEEDED", /steps/);
    nimSequence(game, 1500).fill(9);
    expect([...nimSequence(game, 2000)]).toEqual(plainSequence([0, 6], 2000));
  });

  test("reports the heaps that it has done", () => {
    const reports = [];
    nimSequence(officers(), 100_000, { onProgress: (progress) => reports.push(progress) });
    expect([reports[0].done, reports.at(-1)]).toEqual([0, { done: 100_001, total: 100_001 }]);
    expect(reports.length).toBeGreaterThan(2);
  });
});

describe("nimPeriod", () => {
  test.each(published.periods)("of $code", ({ code, preperiod, period }) => {
    expect(nimPeriod(octal(code.includes(".") ? code : `${code}.0`))).toEqual({ preperiod, period });
  });

  test("needs all the heaps that the theorem asks for", () => {
    // Kayles: the values up to 2 · 71 + 2 · 12 + 2, that heap excluded.
    const game = kayles();
    expect(nimPeriod(game, { maxHeap: 166 })).toBeUndefined();
    expect(nimPeriod(game, { maxHeap: 167 })).toEqual({ preperiod: 71, period: 12 });
    expect(nimPeriod(game, { maxHeap: 166 })).toBeUndefined();
  });

  test("holds far beyond its proof, and is the least", () => {
    const sets = fc.uniqueArray(fc.integer({ min: 1, max: 20 }), { minLength: 1, maxLength: 4 });
    const games = fc.oneof(
      codes.map((code) => [octal(code), digitsOf(code)]),
      sets.map((set) => [subtraction(set), Array.from({ length: 21 }, (_, k) => (set.includes(k) ? 3 : 0))]),
    );
    let proved = 0;
    const law = ([ruleset, digits]) => {
      const found = nimPeriod(ruleset, { maxHeap: 200 });
      if (!found) return;
      proved++;
      const values = plainSequence(digits, 600);
      const holds = (from, p) => values.slice(from, -p).every((value, i) => value === values[from + i + p]);
      const { preperiod, period } = found;
      expect(holds(preperiod, period)).toBe(true);
      expect(preperiod > 0 && holds(preperiod - 1, period)).toBe(false);
      for (let p = 1; p < period; p++) expect(holds(preperiod, p)).toBe(false);
    };
    fc.assert(fc.property(games, law), { numRuns: 400 });
    expect(proved).toBeGreaterThan(250);
  });

  test("is undefined when none is proved within the limits", () => {
    expect(nimPeriod(officers(), { maxHeap: 5000 })).toBeUndefined();
    expect(nimPeriod(octal(".007"), { maxSteps: 1e6 })).toBeUndefined();
    expect(nimPeriod(grundysGame(), { maxHeap: 5000 })).toBeUndefined();
    expect(nimPeriod(subtraction([1, 10 ** 9]), { maxHeap: 5000 })).toBeUndefined();
    expect(nimPeriod(nim())).toBeUndefined();
  });
});

describe("nimValue", () => {
  test("answers huge heaps by their period", () => {
    const values = plainSequence([0, 7, 7], 200);
    expect(nimValue(kayles(), [200, 7])).toBe(values[200] ^ values[7]);
    expect(nimValue(kayles(), [10 ** 15])).toBe(values[120 + (10 ** 15 % 12)]);
    expect(nimValue(subtraction([1, 2, 3]), [10 ** 15 + 2])).toBe(2);
    expect(nimValue(nim(), [10 ** 15, 2 ** 32 + 5])).toBe(Number((10n ** 15n) ^ (2n ** 32n + 5n)));
    expect(nimValue(sum(nim(), kayles()), [[2 ** 40], [2]])).toBe(2 ** 40 + 2);
  });

  test("is 0 at Wythoff's pairs", () => {
    const zeros = [3, 4, 5, 6, 7].filter((heap) => nimValue(wythoff(), [3, heap]) === 0);
    expect(zeros).toEqual([5]);
  });

  test("takes no notice of points", () => {
    const lopsided = {
      ...withPoints({ ...kayles() }, (_move, _from, player) => (player === "left" ? 1 : 2)),
    };
    expect(nimValue(lopsided, [5])).toBe(4);
  });
});

test.each([
  [() => nimValue(domineering(), "..|.."), "INVALID_RULESET", /must be impartial/],
  [() => nimSequence(subtraction({ left: [1], right: [1, 5] }), 9), "INVALID_RULESET", /must be impartial/],
  [() => nimPeriod({ ...kayles() }), "INVALID_RULESET", /can be proved only/],
  [
    () => nimValue(officers(), [10 ** 15], { maxHeap: 1000 }),
    "LIMIT_EXCEEDED",
    /no period proved by heap 1000,.*maxHeap/,
  ],
  [() => nimSequence(kayles(), 10 ** 15), "LIMIT_EXCEEDED", /maxHeap/],
  [() => nimSequence(kayles(), 10 ** 15, { maxHeap: Infinity }), "LIMIT_EXCEEDED", /No table can be longer/],
  [() => nimSequence(kayles(), -1), "INVALID_OPTION", /whole number/],
  [() => nimSequence(kayles(), 1, { position: 1 }), "INVALID_OPTION", /a function/],
  [() => nimValue(kayles(), [-1]), "INVALID_POSITION", /-1/],
  [() => nimPeriod(kayles(), { limit: 5 }), "INVALID_OPTION", /limit/],
  [() => nimValue(null, [1]), "INVALID_RULESET", /needs the function moves/],
])("refuses %s", expectRefusal);
