import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Fraction, LimitError, payoffAt } from "../../src/index.js";
import { Band } from "../../src/nim/band/band.js";
import * as climbing from "../../src/nim/band/climb.js";
import { AffineCodes } from "../../src/nim/band/codes.js";
import { Level } from "../../src/nim/band/level.js";
import { closedValue } from "../../src/nim/closed/functions.js";
import { countMoves, listMoves } from "../../src/nim/runs.js";
import { thrownBy } from "../support/assertions.js";
import { minimax, range } from "../support/minimax.js";
import { plainBand } from "../support/plain-band.js";

const MAX = Number.MAX_SAFE_INTEGER;

afterEach(() => vi.restoreAllMocks());

/** A band at a bonus in quarters, with its payoffs in quarters. */
function bandOf(top, rest, bonus) {
  let levelsRun = 0;
  const band = new Band({ top, rest }, bonus, (levels) => {
    levelsRun = levels;
  });
  const payoff = (x, y) => [x, y, ...rest].reduce((f, pile) => f - 4n * BigInt(pile), band.h(x, y, rest));
  return { band, payoff, levelsRun };
}

const rests = fc.constantFrom([2], [3], [4], [5], [7], [1, 2], [2, 2], [1, 1, 3], [1, 2, 3], [3, 4]);

test("the oracle of these tests agrees with plain minimax", () => {
  for (const top of [-31, -4, 0, 9, 22, 90]) {
    const [plain, { payoff }] = [plainBand([3, 2], BigInt(top), 2n), minimax(top, 2)];
    for (const y of range(0, 14))
      for (const x of range(y, y + 9)) expect(`${plain(x, y)}/2`).toBe(payoff([x, y, 3, 2]));
  }
});

test("payoffs and best moves are those of plain minimax, for every rest under the band's own", () => {
  fc.assert(
    fc.property(rests, fc.integer({ min: -200, max: 200 }), (rest, quarters) => {
      const { band } = bandOf(26, rest, BigInt(quarters));
      const { bestMoves } = minimax(quarters, 4);
      for (const y of [26, 7]) {
        for (const q of [rest, rest.slice(1)]) {
          for (const x of [y, y + 1, y + 3, y + 9]) {
            const position = [x, y, ...q];
            const runs = band.bestRuns(x, y, q);
            expect(listMoves(position, runs)).toEqual(bestMoves(position));
            expect(countMoves(position, runs)).toBe(bestMoves(position).length);
          }
        }
      }
    }),
    { numRuns: 12 },
  );
});

describe("jumps", () => {
  test("land on the levels that the recurrence reaches step by step", () => {
    fc.assert(
      fc.property(rests, fc.bigInt({ min: -5000n, max: 5000n }), (rest, quarters) => {
        const { payoff, levelsRun } = bandOf(700, rest, quarters);
        const plain = plainBand(rest, quarters, 4n);
        const wrong = range(0, 700).filter((y) =>
          [0, 1, 2, 5, 20].some((d) => payoff(y + d, y) !== plain(y + d, y)),
        );
        expect(wrong).toEqual([]);
        expect(levelsRun).toBeLessThan(250);
      }),
      { numRuns: 15 },
    );
  });

  test("keep every best move of the levels that they pass over", () => {
    fc.assert(
      fc.property(rests, fc.bigInt({ min: -2500n, max: 2500n }), fc.nat(8), (rest, quarters, gap) => {
        const [x, y] = [400 + gap, 400];
        const plain = plainBand(rest, quarters, 4n);
        const expected = [x, y].flatMap((size, pile) =>
          range(0, size - 1)
            .map((left) => [x, y].with(pile, left))
            .filter(
              (to) => 4n * BigInt(size - to[pile]) - plain(Math.max(...to), Math.min(...to)) === plain(x, y),
            ),
        );
        const runs = bandOf(y, rest, quarters).band.bestRuns(x, y, rest);
        expect(listMoves([x, y], runs).map(({ to }) => to)).toEqual(expected);
      }),
      { numRuns: 25 },
    );
  });

  test.each([1, 3, 5, 12])("are right with a round of %i levels, which need not suit the rest", (period) => {
    for (const quarters of [401n, -1000n]) {
      const [level, plain] = [new Level([3], quarters), plainBand([3], quarters, 4n)];
      for (const { first, period: length, repeats, codes: forms, edges } of climbing.climb(
        level,
        300,
        period,
      )) {
        const last = Math.min(repeats - 1, Math.floor((300 - first) / length));
        const y = first + last * length;
        // With x = y + 5 and three stones beside, k = f - 2.
        expect(forms.valueAt(edges[3], last)).toBe(plain(y + 5, y) - 8n);
      }
    }
  });

  test("are checked, not assumed, for a map whose drift changes without warning", () => {
    const maps = [(min, c, bend) => min(c + 1, bend), (min, c, bend) => -min(-min(c + 3, bend), -c - 1)];
    for (const map of maps) {
      for (const bend of range(1, 40)) {
        const level = { rests: [], columns: new Float64Array(1), firstCodes: new AffineCodes() };
        level.step = (forms) => {
          level.columns[0] = map((a, b) => forms.min(a, b), level.columns[0], bend);
          return true;
        };
        for (const { first, repeats, codes: forms, start } of climbing.climb(level, 99, 1)) {
          const expected = range(1, first + repeats - 1).reduce((c) => map(Math.min, c, bend), 0);
          expect(forms.valueAt(start[0], repeats - 1)).toBe(4n * BigInt(expected));
        }
      }
    }
  });

  test("a state that stops changing ends the climb at once", () => {
    expect(bandOf(MAX, [40], 4n * 70n).levelsRun).toBeLessThan(80);
  });
});

describe("nothing rounds", () => {
  const nearTheTop = fc.nat(40).map((less) => MAX - less);

  test("at a bonus far past 2^53", () => {
    for (const quarters of [2n ** 57n + 1n, -(2n ** 56n) - 4n, 2n ** 23n + 1n, 2n ** 24n + 2n ** 23n - 3n]) {
      const [{ payoff }, plain] = [bandOf(150, [2, 3], quarters), plainBand([2, 3], quarters, 4n)];
      for (const y of range(0, 150)) expect(payoff(y + (y % 7), y)).toBe(plain(y + (y % 7), y));
    }
  });

  test("against the closed form for (x, y, 1), with piles and bonus near 2^53", () => {
    const bonuses = fc.oneof(
      fc.bigInt(-50n, 50n).map((more) => 2n ** 53n + more),
      fc.bigInt(0n, 2n ** 54n),
    );
    fc.assert(
      fc.property(nearTheTop, nearTheTop, bonuses, fc.constantFrom(1n, -1n), (a, b, size, sign) => {
        const [x, y] = [Math.max(a, b), Math.min(a, b)];
        const { payoff } = bandOf(y, [1], 4n * sign * size);
        expect(payoff(x, y)).toBe(4n * closedValue(BigInt(x), BigInt(y), true, sign * size));
      }),
    );
  });

  test("a form's horizon never passes the repeat in which another overtakes it", () => {
    fc.assert(
      fc.property(fc.bigInt(1n, 2n ** 57n), fc.integer({ min: 1, max: 9 }), (gap, drift) => {
        const forms = new AffineCodes();
        const [rising, level] = [forms.encode(-gap, drift), forms.encode(0n, 0)];
        expect(forms.min(rising, level)).toBe(rising);
        const short = gap / (4n * BigInt(drift)) - BigInt(forms.horizon);
        expect(short >= 0n && short <= (gap < 2n ** 50n ? 0n : 2000n)).toBe(true);
      }),
      { numRuns: 500 },
    );
  });
});

describe("a band that finds no jump", () => {
  // No rest is known to do this, but rounds of three levels suit none.
  beforeEach(() => {
    vi.spyOn(climbing, "periodOf").mockReturnValue(3);
  });

  test("is refused after a small share of the limit, with the work that would be enough", () => {
    // The record of 2,000 levels would not fit in this memory.
    const limits = { maxWork: 10 ** 9, maxMemory: 1.7e6 };
    const error = thrownBy(() => payoffAt([10 ** 9 + 2, 10 ** 9, 6], 10 ** 9, limits));
    expect(error).toBeInstanceOf(LimitError);
    expect(error.message).toMatch(/band recurrence.*jump.*Raise maxWork/);
    expect(error.option).toBe("maxWork");
  });

  test("goes level by level if that is within the limit", () => {
    const ask = (maxWork) => payoffAt([10 ** 6 + 2, 10 ** 6, 3, 2], 600, { maxWork });
    const { estimate } = thrownBy(() => ask(10 ** 6));
    // The state is fixed soon after level |N|.
    expect(ask(estimate)).toEqual(new Fraction(plainBand([3, 2], 600n)(702, 700)));
  });

  test("stops when its record passes maxMemory", () => {
    const limits = { maxWork: Infinity, maxMemory: 10 ** 6 };
    expect(thrownBy(() => payoffAt([10 ** 9 + 2, 10 ** 9, 6], 10 ** 9, limits)).option).toBe("maxMemory");
  });
});
