// The check of many piles, against what its proof needs. The options here are those of real positions.
import fc from "fast-check";
import { expect, test } from "vitest";
import { unlessTooLarge } from "../../src/base/errors.js";
import { Meter } from "../../src/base/meter.js";
import { Fraction } from "../../src/index.js";
import { CheapMoves } from "../../src/nim/search/cheap-moves.js";
import { Check } from "../../src/nim/search/check.js";
import { Byte, CutPositions } from "../../src/nim/search/cut-positions.js";
import { Guess } from "../../src/nim/search/guess.js";
import { CutSearch } from "../../src/nim/search/search.js";
import { Searcher } from "../../src/nim/search/searcher.js";
import { minimax, range } from "../support/minimax.js";

const free = new Meter({ maxWork: Infinity });
const fromGaps = (gaps) => gaps.map((_, i) => gaps.slice(0, i + 1).reduce((a, b) => a + b));
const alternatingSum = (ascending) => ascending.reduce((sum, pile) => pile - sum, 0);

/** Ascending piles, less each pair of ones, and from N = -1 up each pair. */
function unpaired(piles, N) {
  const sorted = piles.filter(Boolean).sort((a, b) => a - b);
  const pair = sorted.findIndex((pile, i) => pile === sorted[i + 1] && (N >= -1 || pile === 1));
  return pair < 0 ? sorted : unpaired(sorted.toSpliced(pair, 2), N);
}

/** Each move, with its cost from A(p) + A(q) = take + 2·cost. */
const movesOf = (piles, N) =>
  piles.flatMap((pile, i) =>
    range(0, pile - 1).map((leave) => {
      const to = unpaired(piles.with(i, leave), N);
      return { to, cost: (alternatingSum(piles) + alternatingSum(to) - pile + leave) / 2 };
    }),
  );

test.each([-4, -3, -2, -1, 1, 2, 3, 4])(
  "at N = %i, each claim that passes follows from the claims on the real options, however long its runs",
  (N) => {
    const n = Math.abs(N);
    const gaps = fc.array(fc.constantFrom(1, 2, n, n + 1, n + 1), { minLength: 3, maxLength: 5 });
    let passed = 0;
    for (const [i, start] of fc.sample(gaps, 12).map(fromGaps).entries()) {
      const cut = n + (i % 2);
      const search = new CutSearch(N, cut, free);
      const asked = cut > n ? search.best(start) : { payoff: search.payoff(start) };
      if (!search.check.passes()) continue;
      passed++;
      const { positions } = search;
      const field = (piles, byte) => {
        const position = positions.of(piles);
        return positions.bytes[position + byte];
      };
      const wins = (piles, budget) => budget >= field(piles, Byte.ClaimedFrom);
      const loses = (piles, budget) => budget < field(piles, Byte.ClaimedBelow);
      const least = (alternatingSum(start) + n - Number(asked.payoff)) / 2;
      const top = start.length === 4 && N < -1 ? start : unpaired(start, N);
      expect([wins(top, least), loses(top, least - 1)]).toEqual([true, true]);
      for (const { to, cost } of cut > n ? movesOf(start, N) : []) {
        const reply = n - 1 - least + cost;
        const isPairOfFour = to.length === 4 && new Set(to).size < 4;
        if (cost <= least && !isPairOfFour) expect(wins(to, reply) || loses(to, reply)).toBe(true);
      }

      const faults = [];
      const claimed = new Set([positions.of(top)]);
      const follow = ({ to }) => {
        if (wins(to, n - 1) || loses(to, 0)) claimed.add(positions.of(to));
      };
      movesOf(start, N).forEach(follow);
      for (const position of claimed) {
        const from = position + Byte.Gaps;
        const cutGaps = [...positions.bytes.subarray(from, from + positions.pileCount(position))].reverse();
        if (cutGaps.length === 0) continue;
        for (const length of new Set([cut, cut + 1, 2 * cut - 1, 2 * cut + 1])) {
          const piles = fromGaps(cutGaps.map((gap) => (gap < cut ? gap : length)));
          const moves = movesOf(piles, N);
          moves.forEach(follow);
          const [won, lost] = [field(piles, Byte.ClaimedFrom), field(piles, Byte.ClaimedBelow) - 1];
          if (won < n && !moves.some(({ to, cost }) => cost <= won && loses(to, n - 1 - won + cost)))
            faults.push(`${piles} wins with ${won}`);
          if (!moves.every(({ to, cost }) => cost > lost || wins(to, n - 1 - lost + cost)))
            faults.push(`${piles} loses with ${lost}`);
        }
      }
      expect(faults).toEqual([]);
    }
    expect(passed).toBeGreaterThanOrEqual(6);
  },
);

test("no false claim passes, even from a guess that contradicts itself", () => {
  const oracles = new Map([-3, -2, 2, 3].map((N) => [N, minimax(N)]));
  const verdicts = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(...oracles.keys()),
      fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 4 }).map(fromGaps),
      fc.nat(1),
      fc.array(fc.nat(5), { maxLength: 2 }),
      (N, piles, budget, lies) => {
        const n = Math.abs(N);
        const positions = new CutPositions(N, n + 1, free);
        const honest = new Guess(positions);
        let asked = 0;
        const guess = {
          wins: (position, budget) => honest.wins(position, budget) !== lies.includes(asked++),
        };
        const check = new Check(positions, guess as Guess);
        const claims = [0, 1].map(() => check.claim(positions.of(piles), budget));
        const passes = check.passes();
        verdicts.add(passes);
        const wins =
          Number.parseInt(oracles.get(N).payoff(piles), 10) >= alternatingSum(piles) + n - 2 * budget;
        if (passes) expect(claims).toEqual([wins, wins]);
      },
    ),
    { numRuns: 500 },
  );
  expect(verdicts.size).toBe(2);
});

test("only the cheap moves are visited, and only the runs and piles that hold one", () => {
  const piles = range(1, 20).map((i) => 3 * i);
  const positions = new CutPositions(8, 9, free);
  const moves = new CheapMoves(positions);
  const found = [];
  for (moves.start(positions.of(piles), 4); moves.nextRun(); ) {
    const before = found.length;
    while (moves.next()) found.push(moves.replyBudget);
    expect(found.length).toBeGreaterThan(before);
    // Above the fourth pile there are already 6 odd columns.
    expect(moves.pile).toBeLessThan(4);
  }
  const cheap = movesOf(piles, 8).filter(({ cost }) => cost <= 4);
  expect(found.sort()).toEqual(cheap.map(({ cost }) => 3 + cost).sort());
});

test("a claim to lose builds each split of a long run once", () => {
  const positions = new CutPositions(3, 4, free);
  const top = positions.of([100]);
  const [empty, one] = [[], [1]].map((piles) => positions.of(piles));
  // With these options already claimed to win, the check goes no further.
  for (const option of [empty, one]) positions.bytes[option + Byte.ClaimedFrom] = 0;
  const asked = [];
  const wins = (position) => asked.push(position) > 1;
  const check = new Check(positions, { wins } as unknown as Guess);
  check.claim(top, 1);
  // The run splits into 4 and 0, 3 and 1, or 4 and 1.
  expect([check.passes(), asked]).toEqual([true, [top, empty, one, one]]);
});

test("a search is kept for the next question, unless it was stopped or is large", () => {
  const used = new Set();
  const ask = (searcher, count, patience = Infinity) => {
    const question = (search) => used.add(search) && search.payoff(range(1, count));
    return [
      unlessTooLarge(() => searcher.answer(question, new Fraction(4), patience)) !== undefined,
      used.size,
    ];
  };
  const searcher = new Searcher(new Meter(undefined));
  expect(ask(searcher, 5)).toEqual([true, 1]);
  expect(ask(searcher, 30, 1000)).toEqual([false, 1]);
  expect(ask(searcher, 5)).toEqual([true, 2]);
  const tight = new Searcher(new Meter({ maxMemory: 10_000 }));
  expect(ask(tight, 4)).toEqual([true, 3]);
  expect(ask(tight, 4)).toEqual([true, 4]);
});
