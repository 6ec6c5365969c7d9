// False claims that fail only on thin sets. Their least counterexamples come from brute force and plain minimax.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assertConjecture, checkConjecture, positions, pPositions } from "../../src/experiments/index.js";
import { PiecewiseLinear, payoffFunction } from "../../src/index.js";
import { domineering } from "../../src/rulesets/index.js";
import { expectRefusal, thrownBy } from "../support/assertions.js";
import { descendingTuples, minimax, range } from "../support/minimax.js";

const games = new Map(range(-40, 40).map((n) => [n, minimax(n)]));
const value = (p, n) => Number.parseInt(games.get(n).payoff(p), 10);
const best = (p, n) => games.get(n).bestMoves(p);
const sorted = (p) => p.filter(Boolean).sort((a, b) => b - a);
const stones = (p) => p.reduce((a, b) => a + b, 0);
const xor = (p) => p.reduce((a, b) => a ^ b, 0);
const bends = (p) => range(-39, 39).filter((n) => value(p, n - 1) === value(p, n + 1)).length;

/** Each is asked of the piles that are not empty, largest first. */
const CLAIMS = {
  "some best move is in a largest pile": (p) =>
    p.length === 0 || range(-6, 6).every((n) => best(p, n).some(({ pile }) => p[pile] === p[0])),
  "two equal piles cancel beside others": ([x, y, ...rest]) =>
    x !== y || rest.length === 0 || range(-6, 6).every((n) => value([x, y, ...rest], n) === value(rest, n)),
  "the mover wins at N = 40 with three different piles": (p) => new Set(p).size < 3 || value(p, 40) > 0,
  "a P-position of four different piles has an odd pile": (p) =>
    new Set(p).size < 4 || xor(p) !== 0 || p.some((x) => x % 2 === 1),
  "neighbours beside a third pile have under 9 breakpoints": (p) =>
    p.length < 3 || p[0] !== p[1] + 1 || bends(p) < 9,
  "three equal piles pay under 6 at N = 0": (p) => p.length < 3 || p[0] !== p[2] || value(p, 0) < 6,
  "only the empty position and pairs pay 0 at N = 0": (p) => p.length < 4 || p[3] < 3 || value(p, 0) > 0,
  "a P-position pays under 7 at N = 0": (p) => xor(p) !== 0 || value(p, 0) < 7,
  "no run of three piles has over 5 breakpoints": (p) =>
    p.length < 3 || p[0] !== p[1] + 1 || p[1] !== p[2] + 1 || p[2] < 5 || bends(p) <= 5,
  "a pile that is the sum of two large ones wins normal play": ([x, y, z, ...rest]) =>
    !(z >= 4 && x === y + z) || value([x, y, z, ...rest], 40) > 0,
};

/** With other bounds: the most piles, the most in a pile, and how many of 20 seeds must shrink to the least. */
// No step keeps a multiple of 5, so the first of these often needs the search.
const LATER_CLAIMS = [
  [
    "beside a large pair, a multiple of 5 gains 1 at N = 30",
    3,
    24,
    14,
    (p) =>
      p.length < 3 || p[1] !== p[2] || p[2] < 7 || p[0] % 5 !== 0 || value(p, 30) === value([p[0]], 30) + 1,
  ],
  [
    "two pairs of neighbours pay over 2 at N = 0",
    4,
    20,
    18,
    (p) => p.length < 4 || p[0] !== p[1] + 1 || p[2] !== p[3] + 1 || p[3] < 4 || value(p, 0) > 2,
  ],
  [
    "a P-position of three large piles loses at N = 1",
    3,
    24,
    18,
    (p) => xor(p) !== 0 || p.length < 3 || p[2] < 5 || value(p, 1) < 0,
  ],
  [
    "two pairs and a fifth pile pay under 3 at N = 0",
    5,
    10,
    18,
    (p) => p.length < 5 || p[0] !== p[1] || p[2] !== p[3] || value(p, 0) < 3,
  ],
  [
    "piles two apart beside a large third pay under 10, by taking a whole pile",
    3,
    24,
    18,
    (p) =>
      p.length < 3 ||
      p[0] - p[1] !== 2 ||
      p[2] < 6 ||
      (best(p, 0).every(({ to, pile }) => to[pile] === 0) && value(p, 0) < 10),
  ],
];

const SEEDS = range(1, 20);

// Two of the claims fail at 1 and 3 games in 1,820, which 100 draws seldom meet.
const runs = 2000;

describe.each([...Object.entries(CLAIMS).map(([name, claim]) => [name, 4, 12, 18, claim]), ...LATER_CLAIMS])(
  "%s",
  (_, maxPiles, maxPile, enough, claim) => {
    const known = new Map();
    const holds = (p) => {
      const key = `${sorted(p)}`;
      if (!known.has(key)) known.set(key, claim(sorted(p)));
      return known.get(key);
    };
    // The tuples come in lexicographic order, which a stable sort keeps among equals.
    const inOrder = () => descendingTuples(maxPiles, maxPile).sort((p, q) => stones(p) - stones(q));
    const family = positions({ maxPiles, maxPile });

    test("the least counterexample is found", () => {
      const least = sorted(inOrder().find((p) => !holds(p)));
      const shrunk = SEEDS.map((seed) => fc.check(fc.property(family, holds), { seed, numRuns: runs }));
      const hits = shrunk.filter(({ counterexample }) => `${counterexample}` === `${least}`);
      expect(hits.length).toBeGreaterThanOrEqual(enough);
      // A small budget keeps this quick. Only a claim on three piles needs more than shrinking.
      for (const seed of SEEDS) {
        const { counterexample } = checkConjecture({
          family,
          seed,
          runs,
          holds,
          maxSearch: maxPiles === 3 ? 1500 : 200,
        });
        expect(counterexample.position).toEqual(least);
      }
      for (const given of [
        { family, seed: 1, runs },
        { family: { piles: maxPiles, maxPile }, seed: 1, runs },
        { family: { piles: maxPiles, maxPile } },
      ]) {
        const { counterexample, isLeast } = checkConjecture({ ...given, holds, maxSearch: 100_000 });
        expect([counterexample.position.filter(Boolean), isLeast]).toEqual([least, true]);
      }
    });
  },
);

describe("the search below a counterexample", () => {
  // No step leads from a position of 30 stones or more to this one.
  const hidden =
    (...piles) =>
    (p) =>
      stones(p) < 30 && `${p}` !== `${piles}`;
  const found = (conjecture) => {
    const { counterexample, isLeast } = checkConjecture({ seed: 1, ...conjecture });
    return [counterexample.position, isLeast];
  };

  test.each([
    [positions(), [3, 0, 11, 4]],
    [positions({ minPiles: 3, minPile: 2 }), [2, 12, 5]],
    [pPositions(), [1, 8, 0, 9]],
    [{ piles: 3, maxPile: 20, minStones: 5 }, [17, 1, 0]],
    [{ below: [20, 9], above: [2, 1], beside: [4] }, [19, 1, 4]],
  ])("covers every order and every empty pile: %#", (family, least) => {
    expect(found({ family, holds: hidden(...least) })).toEqual([least, true]);
    const [shrunk, isLeast] = found({ family, holds: hidden(...least), maxSearch: 0 });
    expect([stones(shrunk) >= 30, isLeast]).toEqual([true, false]);
  });

  test("keeps to the family, and to where", () => {
    const holds = (p) => stones(p) < 19;
    expect(found({ family: pPositions(), holds })).toEqual([[5, 5, 5, 5], true]);
    expect(found({ family: positions(), holds, where: (p) => p.length < 3 })).toEqual([[10, 9], true]);
  });

  test("follows a size of one's own", () => {
    const given = {
      family: positions({ maxPiles: 3 }),
      size: (p) => -stones(p),
      holds: (p) => p.includes(12),
    };
    expect(found(given)).toEqual([[11, 11, 11], true]);
  });

  test("is made again below what it found", () => {
    const family = positions({ maxPiles: 4, maxPile: 40 });
    const holds = (p) => stones(p) < 100 && `${p}` !== "17,1";
    expect(found({ family, holds, maxSearch: 12_000 })).toEqual([[17, 1], true]);
  });

  test("claims nothing of a list, of another arbitrary, or of more stones than a number holds", () => {
    const holds = () => false;
    expect(found({ family: [[1], [2]], holds })).toEqual([[1], false]);
    expect(found({ family: fc.tuple(fc.nat(5)), holds })).toEqual([[0], false]);
    const minPile = Number.MAX_SAFE_INTEGER;
    expect(found({ family: positions({ minPiles: 2, maxPiles: 2, minPile }), holds })[1]).toBe(false);
  });

  test("counts a large position for more", () => {
    const family = { piles: 2, maxPile: 1030, above: [1000, 1000] };
    const holds = ([, y]) => y < 1020;
    expect(found({ family, holds, maxSearch: 1000 })).toEqual([[1020, 1020], false]);
    expect(found({ family, holds })).toEqual([[1020, 1020], true]);
  });

  test("keeps its counterexample when a lesser position is past a limit", () => {
    const holds = (p) =>
      stones(p) < 20 && (stones(p) < 19 || payoffFunction([900, 800, 700], { maxWork: 1 }));
    const [position, isLeast] = found({ family: positions({ minPiles: 4, minPile: 4 }), holds });
    expect([stones(position) >= 20, isLeast]).toEqual([true, false]);
  });
});

describe("assertConjecture", () => {
  test("passes a true claim", () => {
    expect(
      assertConjecture({ family: positions(), seed: 1, holds: (_, f) => f.at(0).gte(0) }),
    ).toBeUndefined();
  });

  test("throws the position, the bonus, both functions and the seed", () => {
    // f(2) = 1 + |1 + N|, where the claim is 2 + N.
    const claim = {
      family: positions({ maxPiles: 1, minPiles: 1, minPile: 2 }),
      atMost: () => PiecewiseLinear.line(1, 2),
    };
    const message = [
      "The conjecture fails at (2), its least counterexample.",
      "At N = -2 the payoff is 2, and the claimed function is 0.",
      "Payoff:\n-N     for N ≤ -1\nN + 2  for N ≥ -1",
      "Claimed:\nN + 2",
      "Seed: 0",
    ];
    expectRefusal(() => assertConjecture({ ...claim, seed: 0 }), "FALSE_CONJECTURE", message.join("\n"));
    expectRefusal(
      () => assertConjecture({ ...claim, seed: 0, maxSearch: 0 }),
      "FALSE_CONJECTURE",
      /perhaps at a lesser/,
    );
  });

  test("names a position of any game, and no seed that was not given", () => {
    const boards = { ruleset: domineering(), player: "left", family: ["..|.."], holds: () => false };
    const { message } = thrownBy(() => assertConjecture(boards));
    expect(message).toContain("fails at ..|..,");
    expect(message).not.toMatch(/Seed|Claimed|undefined/);
  });
});
