import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { payoffFunction } from "../../src/index.js";
import { hasShortRows, sweepCost } from "../../src/nim/sweep/cost.js";
import { MOST_STONES } from "../../src/nim/sweep/far.js";
import { PlainSweep } from "../../src/nim/sweep/plain.js";
import { Sweep } from "../../src/nim/sweep/sweep.js";
import { riseAfter } from "../../src/nim/sweep/words.js";
import { range } from "../support/minimax.js";
import { unprunedValues } from "../support/unpruned.js";

afterEach(() => vi.restoreAllMocks());

const sum = (piles) => piles.reduce((a, b) => a + b, 0);
const box = (length, max) =>
  fc
    .tuple(
      fc.array(fc.noBias(fc.integer({ min: 2, max })), { minLength: length, maxLength: length }),
      fc.boolean(),
    )
    .map(([piles, hasOne]) => [...(hasOne ? [1] : []), ...piles.sort((a, b) => a - b)]);
const boxes = fc.oneof(box(3, 18), box(4, 9), box(6, 6), box(9, 3));

test("the plain sweep gives the words of the unpruned recursion, with and without equal piles", () => {
  fc.assert(
    fc.property(boxes, (piles) => {
      const { top } = unprunedValues(piles, 40);
      const sweep = new PlainSweep(piles);
      for (const from of [0, -32, -1, -2, 8, -40]) {
        const { start, slopes } = sweep.run(from);
        expect(range(0, 32).map((step) => start + riseAfter(slopes, step))).toEqual(
          top.slice(40 + from, 73 + from),
        );
      }
    }),
    { numRuns: 30, examples: [[range(1, 7)], [[2, 2, 3, 3]]] },
  );
});

test("each sweep finds both straight ends in one pass", () => {
  fc.assert(
    fc.property(boxes, (piles) => {
      const reach = sum(piles) + 3;
      const { top } = unprunedValues(piles, reach);
      for (const sweep of [new PlainSweep(piles), new Sweep(piles, false), new Sweep(piles, true)])
        expect(sweep.farPayoffs(reach)).toEqual([top[0], top.at(-1)]);
    }),
    { numRuns: 40, examples: [[[2, 5, 7]], [[2, 2, 2]]] },
  );
});

test("the two ends fit one integer up to the limit on stones", () => {
  const piles = [2, 3, 40, MOST_STONES - 45];
  const [reach, f] = [MOST_STONES + 3, payoffFunction(piles)];
  expect(new PlainSweep(piles).farPayoffs(reach)).toEqual([-reach, reach].map((n) => Number(f.at(n))));
  expect(hasShortRows(new Array(MOST_STONES / 2 + 1).fill(2))).toBe(false);
});

test("many small piles take the plain sweep, within the memory of the estimate, and stop at their ends", () => {
  const piles = range(1, 8);
  const run = vi.spyOn(PlainSweep.prototype, "run");
  const evaluate = vi.spyOn(PlainSweep.prototype, "evaluate");
  const f = payoffFunction(piles);
  expect(range(-40, 40).map((n) => Number(f.at(n)))).toEqual(unprunedValues(piles, 40).top);
  expect(run.mock.calls).toEqual([[0], [-32]]);
  const { minima, rests } = run.mock.contexts[0];
  expect(minima.byteLength + rests.byteLength).toBeLessThanOrEqual(sweepCost(piles, 1).bytes);

  // From N = 0 up, the positions are the nonempty sets of piles.
  evaluate.mockClear();
  new PlainSweep(piles).run(0);
  expect(evaluate.mock.calls.length).toBe(2 ** 8 - 1);
});

test.each([[[7, 12, 19, 25, 30]], [[2, 3, 4, 5, 6, 38, 40]]])(
  "the rows of %j are long enough for their tests",
  (piles) => {
    expect(hasShortRows(piles)).toBe(false);
  },
);

test("the plain sweep is not taken where it would need more memory than was estimated", () => {
  const piles = [2, 2, 2, 3, 5, 5, 5, 6, 8, 9, 11, 25];
  const { minima, rests } = new PlainSweep(piles);
  expect(minima.byteLength + rests.byteLength).toBeGreaterThan(sweepCost(piles, 1).bytes);
  expect(hasShortRows(piles)).toBe(false);
});

test("no strip past the last breakpoints is swept", () => {
  const run = vi.spyOn(Sweep.prototype, "run");
  const { breakpoints } = payoffFunction([22, 17, 13, 9, 6]);
  const [least, most] = [breakpoints[0], breakpoints.at(-1)].map(({ x }) => Number(x));
  expect(run.mock.calls.filter(([from]) => from >= most || from + 32 <= least)).toEqual([]);
  expect(run.mock.calls.length).toBe(Math.ceil((most - least) / 32));
});
