import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Meter } from "../../src/base/meter.js";
import { bestLine, bestMove, Fraction, payoffAt } from "../../src/index.js";
import { cancelPairs } from "../../src/nim/closed/pairs.js";
import { listMoves } from "../../src/nim/runs.js";
import { Check } from "../../src/nim/search/check.js";
import { CutSearch, Search } from "../../src/nim/search/search.js";
import { isSearchable, Searcher } from "../../src/nim/search/searcher.js";
import { Trials } from "../../src/nim/search/trials.js";
import { payoffBetween, runsBetween } from "../../src/nim/sweep/evaluator.js";
import { Readout } from "../../src/nim/sweep/readout.js";
import { expectRefusal, expectValue } from "../support/assertions.js";
import { printed } from "../support/cli.js";
import { descendingTuples, minimax, range } from "../support/minimax.js";

afterEach(() => vi.restoreAllMocks());

const MAX = Number.MAX_SAFE_INTEGER;
const free = new Meter({ maxWork: Infinity });
const ascending = (piles) => piles.filter(Boolean).sort((a, b) => a - b);
const fromGaps = (gaps) => gaps.map((_, i) => gaps.slice(0, i + 1).reduce((a, b) => a + b));
const searched = (piles, n, cut?) => new Search(n, free, cut).answer((search) => search.best(piles));
const hugePiles = (count) => fc.sample(fc.noBias(fc.integer({ min: 1e13, max: 1e14 })), count);

/** The payoff and best moves by the sweep alone. */
function swept(piles, n) {
  const gains = [];
  new Readout(piles).eachGain(piles, n, (size, leave, gain) => gains.push({ size, leave, gain }));
  const payoff = Math.max(...gains.map(({ gain }) => gain));
  const best = gains.filter(({ gain }) => gain === payoff);
  return { payoff, runs: best.map(({ size, leave }) => ({ size, least: leave, most: leave })) };
}

describe("the search", () => {
  test("gives the payoff and the best moves of minimax in every small position", () => {
    for (const n of [-5, -2, -1, 0, 1, 4]) {
      const [oracle, search] = [minimax(n), new Search(n, free)];
      for (const piles of descendingTuples(5, 5).map(ascending)) {
        const { payoff, runs } = search.answer((cut) => cut.best(piles));
        expect([`${payoff}/1`, listMoves(piles, runs)]).toEqual([
          oracle.payoff(piles),
          oracle.bestMoves(piles),
        ]);
      }
    }
  });

  // The sweep must hold the position, so of many piles only the highest few can have long gaps.
  test.each([
    [2, 30, 2],
    [3, 14, 3],
    [4, 5, 4],
    [5, 3, 3],
    [6, 3, 2],
    [7, 2, 1],
    [8, 1, 2],
  ])(
    "agrees with the sweep on %i piles at |N| ≤ %i, where %i gaps pass twice the cut",
    (count, reach, long) => {
      const spares = fc.array(fc.nat(2), { minLength: count, maxLength: count });
      fc.assert(
        fc.property(fc.noBias(fc.integer({ min: -reach, max: reach })), spares, (n, spare) => {
          const gaps = spare.map(
            (more, i) => more + (i >= count - long ? 2 * Math.abs(n) + 3 : Number(i === 0)),
          );
          const piles = fromGaps(gaps);
          const [found, expected] = [searched(piles, n), swept(piles, n)];
          expect(Number(found.payoff)).toBe(expected.payoff);
          expect(listMoves(piles, found.runs)).toEqual(listMoves(piles, expected.runs));
        }),
        { numRuns: 8 },
      );
    },
  );

  test("agrees with Theorem 4 on three huge piles, and with the formula for four", () => {
    for (const n of range(-10, 10)) {
      const epsilon = Math.min(Math.abs(1 - Math.abs(1 + n)), 2 - Math.abs(n % 2));
      const [z, y, x, w] = [2e14 + n, 3e14 + 1, 5e15, MAX];
      expect(Number(searched([z, y, x], n).payoff)).toBe(x - y + z - epsilon);
      expect(Number(searched([z, y, x, w], n).payoff)).toBe(w - x + y - z + epsilon);
    }
  });

  test("needs no call stack for a long game", () => {
    const { stackTraceLimit } = Error;
    const depths = [];
    Error.stackTraceLimit = Infinity;
    const meter = {
      countWork: () => depths.push(new Error().stack.split("\n").length),
      requireMoreMemory() {},
    };
    const search = new Search(-2, meter);
    const payoff = search.answer((cut) => cut.payoff(new Array(400).fill(2)));
    Error.stackTraceLimit = stackTraceLimit;
    // The opponent can copy each move, as with four such piles.
    expect(`${payoff}/1`).toBe(minimax(-2).payoff([2, 2, 2, 2]));
    expect(depths.length).toBeGreaterThan(3);
    expect(Math.max(...depths) - Math.min(...depths)).toBeLessThan(10);
  });
});

describe("the check", () => {
  test.each([
    [[3, 4, 5], 2],
    [[5, 6, 7], -4],
  ])("refuses a cut that is too short for %j at %i, and the search goes on with a longer one", (piles, n) => {
    const short = new CutSearch(n, Math.abs(n), free);
    expect(`${short.payoff(piles)}/1`).not.toBe(minimax(n).payoff(piles));
    expect(short.check.passes()).toBe(false);
    const payoff = new Search(n, free, Math.abs(n)).answer((search) => search.payoff(piles));
    expect(`${payoff}/1`).toBe(minimax(n).payoff(piles));
  });

  test("passes no wrong payoff at the shortest cut that it can judge", () => {
    for (const n of [-4, -3, -2, 1, 2, 3, 4]) {
      const oracle = minimax(n);
      for (const piles of descendingTuples(4, 9).map(ascending)) {
        const search = new CutSearch(n, Math.abs(n), free);
        const payoff = search.payoff(piles);
        if (search.check.passes()) expect(`${payoff}/1`).toBe(oracle.payoff(piles));
      }
    }
  });

  test("that never passes leads to a refusal, and not to a guess", () => {
    vi.spyOn(Check.prototype, "passes").mockReturnValue(false);
    const error = expectRefusal(() => searched([2, 3, 4, 5], 2), "LIMIT_EXCEEDED", /needs a longer cut/);
    // A gap must fit a byte, so the first cut that does not is refused.
    expect(error.estimate).toBeLessThanOrEqual(320);
  });
});

describe("closed forms", () => {
  test("the pairs that are cancelled change no payoff", () => {
    for (const n of range(-7, 5)) {
      const oracle = minimax(n);
      for (const piles of descendingTuples(5, 5).map(ascending))
        expect(oracle.payoff(cancelPairs(piles, n))).toBe(oracle.payoff(piles));
    }
  });

  test("equal piles cancel at any size, from N = -1 up, and beside two piles at any N", () => {
    const pairs = [MAX, MAX, 1e15, 1e15, 1e15, 1e15];
    expectValue(payoffAt([...pairs, 5, 4, 2], 1e9), minimax(1e9).payoff([5, 4, 2]));
    expectValue(payoffAt([MAX, MAX, 7, 3], -1e9), minimax(-1e9).payoff([7, 3]));
    expect(minimax(1e9).bestMoves([5, 4, 2])[0].to).toEqual(bestMove([...pairs, 5, 4, 2], 1e9).to.slice(6));
    expect(minimax(-1e9).bestMoves([7, 3])[0].to).toEqual(bestMove([MAX, MAX, 7, 3], -1e9).to.slice(2));
    expect(bestMove(pairs, 1e9).to).toEqual(pairs.with(0, 0));
  });

  test("a best move without the pairs is best with them", () => {
    for (const n of [-9, -3, -1, 0, 1, 6]) {
      const oracle = minimax(n);
      for (const piles of descendingTuples(4, 6).filter((p) => new Set(p).size < 4 && p[3] > 1))
        expect(oracle.bestMoves(piles)).toContainEqual(bestMove(piles, n, { maxWork: 1 }));
    }
  });

  test("four large piles, from the threshold on", () => {
    for (const n of range(-4, 4)) {
      const piles = fromGaps([2 * Math.abs(n) + 8, 1, 2 + (n & 1), 1]);
      expectValue(payoffAt(piles, n, { maxWork: 1 }), swept(piles, n).payoff);
      expect(bestMove(piles, n, { maxWork: 1 }).to).toEqual(piles.with(3, 0));
      expect(swept(piles, n).runs).toContainEqual({ size: piles[3], least: 0, most: 0 });
      expectRefusal(() => payoffAt(piles.with(0, piles[0] - 1), n, { maxWork: 1 }), "LIMIT_EXCEEDED", /./);
    }
    expectValue(payoffAt([9e14, 7e14, 4e14, 1e14], "2000000000001/2"), `${1e15 + 3}/2`);
  });
});

describe("the public questions", () => {
  test("are exact at a fraction", () => {
    const piles = [3, 5, 6, 10];
    const searcher = new Searcher(free);
    for (const top of [-7, -4, -2, 1, 5, 8]) {
      const oracle = minimax(top, 3);
      const bonus = new Fraction(top, 3);
      const bestAt = searcher.answer((search) => search.best(piles), bonus, Infinity);
      expectValue(
        payoffBetween(bonus, 3n, (n) => bestAt(n).payoff),
        oracle.payoff(piles),
      );
      expect(listMoves(piles, runsBetween(bonus, bestAt))).toEqual(oracle.bestMoves(piles));
    }
  });

  test.each([
    [hugePiles(6), "11/2"],
    [hugePiles(12), -4],
    [range(1, 40), 5],
    [range(1, 150).map((i) => 1e14 + 1000 * i), 2],
  ])("agree with one another, and a line earns the payoff: %#", (position, bonus) => {
    const payoff = payoffAt(position, bonus);
    const line = bestLine(position, bonus);
    expect(line.payoff).toEqual(payoff);
    const move = bestMove(position, bonus);
    expect(line.moves[0]).toEqual(move);
    expect(payoffAt(move.to, bonus).neg().add(move.take).equals(payoff)).toBe(true);
  });

  test("the command line gives one best move where it cannot find them all", async () => {
    const text = await printed("900000,700000,400000,100000 --bonus 1000 --max-work 1e6".split(" "));
    expect(text).toMatch(
      /: 500002\nTo find every best move would pass a limit. One of them:\n {2}take 900000/,
    );
  });
});

describe("a refusal", () => {
  const position = hugePiles(7);

  test.each([
    [{ maxWork: 1e7 }, "maxWork", 40],
    [{ maxMemory: 1e5 }, "maxMemory", -40],
    [{ maxWork: 1e7 }, "maxWork", 1e9],
  ])("under %j names bonuses that are then answered", (limits, option, bonus) => {
    const error = expectRefusal(
      () => payoffAt(position, bonus, limits),
      "LIMIT_EXCEEDED",
      /fit with \|N\| ≤/,
    );
    expect(error.option).toBe(option);
    const [both, above = both] = error.wouldFit
      .split(", or with")[0]
      .match(/[1-9]\d*/g)
      .map(Number);
    for (const n of range(-2 * both, 2 * above))
      expect(payoffAt(position, `${n}/2`, limits)).toBeInstanceOf(Fraction);
  });

  test("starts no trial that is forecast to be too long", () => {
    const tried = new Set();
    const question = (search) => tried.add(search.positions.n) && search.payoff(ascending(position));
    const { reach } = new Trials(question, 1, new Meter(undefined)).climb(200, 1e7);
    expect(reach).toBeGreaterThanOrEqual(6);
    expect(Math.max(...tried)).toBe(reach);
  });

  test("of three piles is that of a table, since they are never searched", () => {
    expect(isSearchable([50, 70, 90], 60)).toBe(false);
    expectRefusal(() => payoffAt([90, 70, 50], 60, { maxWork: 10 }), "LIMIT_EXCEEDED", /steps of sweeping/);
  });

  test("names the reach of a closed form", () => {
    expectRefusal(() => payoffAt([9e14, 7e14, 4e14, 2000], 1e9), "LIMIT_EXCEEDED", /\|N\| ≤ 996\b/);
    expectRefusal(() => bestMove([9e14, 7e14, 9000], 1e9), "LIMIT_EXCEEDED", /\|N\| ≤ 8992\b/);
  });

  test("of a hopeless search comes long before the limit", () => {
    const error = expectRefusal(() => payoffAt(position, -200), "LIMIT_EXCEEDED", /by a forecast/);
    // With a fiftieth of the limit, it is still the forecast that refuses, and not the count.
    expectRefusal(
      () => payoffAt(position, -200, { maxWork: error.limit / 50 }),
      "LIMIT_EXCEEDED",
      /by a forecast/,
    );
  });
});
