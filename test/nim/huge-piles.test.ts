import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Meter } from "../../src/base/meter.js";
import {
  bestLine,
  bestMove,
  candyNimValue,
  Fraction,
  LimitError,
  optimalMoves,
  payoffAt,
} from "../../src/index.js";
import * as costs from "../../src/nim/band/cost.js";
import { moveCounter } from "../../src/nim/best-play/moves.js";
import { hasClosedMoves } from "../../src/nim/closed/moves.js";
import { essentialPiles } from "../../src/nim/closed/reduce.js";
import { OneBonus } from "../../src/nim/one-bonus.js";
import { expectRefusal, expectValue, thrownBy } from "../support/assertions.js";
import { minimax, range } from "../support/minimax.js";
import { most, plainBand } from "../support/plain-band.js";
import { unprunedValues } from "../support/unpruned.js";

const MAX = Number.MAX_SAFE_INTEGER;

afterEach(() => vi.restoreAllMocks());

/** Makes the sweep seem cheap or dear beside a band. What it admits stays the same. */
const priceSweepAt = (steps) => vi.spyOn(costs, "stripSteps").mockReturnValue(steps);

/** The method that a question tries first, which its refusal names. A closed form is never refused. */
function firstMethod(ask) {
  try {
    ask({ maxWork: 1 });
    return "closed";
  } catch ({ message }) {
    return /band recurrence|sweeping/.exec(message)[0];
  }
}

/** What the band has cost after each position of a line that has no closed form. */
function spentAlong(start, moves, bonus) {
  const play = new OneBonus(new Meter(undefined));
  const positions = [start, ...moves.map(({ to }) => to)].map(essentialPiles);
  return positions
    .filter((piles) => !hasClosedMoves(piles))
    .map((piles) => {
      play.leadingRuns(piles, new Fraction(bonus));
      return play.spent;
    });
}

/** The oracle's answers for the positions under `top`, at N = halves / 2. */
function oracleUnder(top, reach) {
  const { values } = unprunedValues(top, reach);
  const twice = (position, halves) => {
    const f = values.get(position.toSorted((a, b) => b - a).join());
    return f[reach + Math.floor(halves / 2)] + f[reach + Math.ceil(halves / 2)];
  };
  return (position, halves) => {
    const moves = position.flatMap((size, pile) =>
      range(0, size - 1).map((left) => ({ pile, take: size - left, to: position.with(pile, left) })),
    );
    const payoff = twice(position, halves);
    return {
      payoff: `${payoff}/2`,
      moves: moves.filter(({ take, to }) => 2 * take - twice(to, halves) === payoff),
    };
  };
}

function expectAnswers(oracle, position, halves) {
  const [bonus, { payoff, moves }] = [`${halves}/2`, oracle(position, halves)];
  expectValue(payoffAt(position, bonus), payoff);
  expect(optimalMoves(position, bonus)).toEqual(moves);
  expect(moves).toContainEqual(bestMove(position, bonus));
}

describe("around each threshold, the answers are those of the unpruned recursion", () => {
  const three = oracleUnder([48, 44, 22], 15);

  test.each([0, Infinity])("three piles above |N| + 8, with a sweep that costs %d", (steps) => {
    priceSweepAt(steps);
    for (const halves of range(-15, 15)) {
      const n = Math.ceil(Math.abs(halves) / 2);
      for (const z of [Math.max(2, n - 1), Math.max(2, n), n + 7, n + 8, n + 9]) {
        for (const position of [
          [z + 2, z + 1, z],
          [z, z + 9, z + 1],
          [z + 6, z, z + 7],
        ])
          expectAnswers(three, position, halves);
      }
    }
  });

  test.each([0, Infinity])("two piles above max(|N|, z) + 2z + 7, with a sweep that costs %d", (steps) => {
    priceSweepAt(steps);
    for (const halves of range(-30, 30)) {
      for (const z of [2, 3, 6]) {
        const least = Math.max(Math.ceil(Math.abs(halves) / 2), z) + 2 * z + 7;
        for (const y of [least - 1, least, 44]) expectAnswers(three, [y + 1 + (y % 3), y, z], halves);
      }
    }
  });

  test("two equal piles", () => {
    for (const halves of range(-30, 30))
      for (const x of [2, 3, 6, 13])
        for (const z of [2, 3, 5, 6, 7, 14]) expectAnswers(three, [x, z, x], halves);
  });

  test("a pile that leads by more than |N|, or exceeds the others by 2", () => {
    const four = oracleUnder([21, 7, 6, 5], 7);
    for (const halves of range(-13, 13)) {
      for (const rest of [
        [7, 6, 5],
        [5, 4, 2],
        [4, 4, 3],
        [2, 2, 2],
      ]) {
        const limits = [rest[0] + Math.ceil(Math.abs(halves) / 2) + 1, rest[0] + rest[1] + rest[2] + 2];
        for (const x of limits.flatMap((least) => range(least - 2, least + 1)))
          expectAnswers(four, [x, ...rest], halves);
      }
    }
  });
});

test("a bonus beyond every breakpoint, or between two integers, is read from one band", () => {
  priceSweepAt(Infinity);
  fc.assert(
    fc.property(
      fc.constantFrom([2], [3], [6], [2, 1], [3, 2]),
      fc.integer({ min: 100, max: 130 }),
      fc.nat(12),
      fc.oneof(fc.bigInt(-2000n, 2000n), fc.bigInt(-(10n ** 40n), 10n ** 40n)),
      (rest, y, gap, sevenths) => {
        const expected = `${plainBand(rest, sevenths, 7n)(y + gap, y)}/7`;
        expectValue(payoffAt([y, ...rest, y + gap], `${sevenths}/7`), expected);
      },
    ),
    { numRuns: 60 },
  );
});

describe("piles up to 2^53 - 1", () => {
  test("three of them", () => {
    expectValue(payoffAt([10 ** 15, 7 * 10 ** 14, 3 * 10 ** 14], 50), "599999999999998");
    expectValue(payoffAt([MAX, MAX - 1, MAX - 2], "1000000000000001/2"), `${2n * BigInt(MAX) - 5n}/2`);
    expect(bestMove([MAX - 2, MAX, MAX - 1, 1, 1], 10 ** 15).to).toEqual([MAX - 2, 1, MAX - 1, 1, 1]);
  });

  test("the best moves of three keep to those of small piles that are far above |N|", () => {
    const left = (moves) => moves.map(({ pile, to }) => [pile, to[pile]]);
    for (const n of [-9, -1, 0, 4, 8]) {
      const expected = left(minimax(n).bestMoves([18, 21, 17]));
      expect(left(optimalMoves([MAX - 5, MAX, 10 ** 9], n))).toEqual(expected);
    }
  });

  test("a third pile below |N| + 8", () => {
    const plain = plainBand([20], 30n);
    for (const gap of [1, 3, 21, 22]) expectValue(payoffAt([MAX, MAX - gap, 20], 30), plain(77 + gap, 77));
  });

  // These forms were fitted to the recurrence for y up to 300, and owe nothing to its jumps.
  const distance = (n, first, step, last) => {
    if (n <= first || n >= last) return most(first - n, n - last);
    const past = (n - first) % step;
    return -most(-past, past - step);
  };
  const besideThree = (k, d, N) => {
    const v = most(1n + N, -1n - N);
    return d + most(3n - distance(v, 1n, 6n, 6n * k - 5n), v - 6n * k + 2n);
  };

  test("(x, 4k + 3, 3) follows its form at every size of bonus", () => {
    for (const N of range(-130, 130).map(BigInt))
      expect(plainBand([3], N)(65, 63)).toBe(besideThree(15n, 2n, N));
    const ks = fc.oneof(fc.bigInt(2n, 2n ** 51n - 4n), fc.bigInt(2n ** 51n - 40n, 2n ** 51n - 4n));
    fc.assert(
      fc.property(ks, fc.bigInt(1n, 8n), fc.bigInt(-8n, 8n), fc.bigInt(-30n, 30n), (k, d, times, more) => {
        const [y, N] = [4n * k + 3n, times * k + more];
        expectValue(payoffAt([Number(y + d), Number(y), 3], N), besideThree(k, d, N));
      }),
      { numRuns: 300 },
    );
  });

  test("a best move gains exactly the payoff, and a move beside it no more", () => {
    const piles = fc.oneof(
      fc.maxSafeNat(),
      fc.nat(50).map((less) => MAX - less),
    );
    const rests = fc.constantFrom([2], [5], [8], [3, 2], [4, 2, 1]);
    fc.assert(
      fc.property(piles, fc.nat(12), rests, fc.bigInt(-(2n ** 56n), 2n ** 56n), (x, gap, rest, thirds) => {
        const [position, bonus] = [[Math.max(0, x - gap), ...rest, x], `${thirds}/3`];
        const gain = (pile, left) =>
          payoffAt(position.with(pile, left), bonus)
            .neg()
            .add(BigInt(position[pile] - left));
        const payoff = payoffAt(position, bonus);
        const { pile, to } = bestMove(position, bonus);
        expectValue(gain(pile, to[pile]), payoff);
        if (to[pile] > 0) expect(gain(pile, to[pile] - 1).lt(payoff)).toBe(true);
      }),
      { numRuns: 60 },
    );
  });

  test("Candy Nim values, which may pass 2^53", () => {
    // (4k + 3, 4k, 3) has the value 6k, by the same fitted forms.
    expect(minimax(1000).payoff([23, 20, 3])).toBe(`${30 - 1000}/1`);
    expect(BigInt(candyNimValue([MAX, MAX - 3, 3]))).toBe(6n * (2n ** 51n - 1n));
  });

  test("at an infinite bonus the best move wins Nim", () => {
    for (const bonus of [Infinity, -Infinity])
      expect(optimalMoves([2 ** 52 + 9, 2 ** 52, 5, 2], bonus).map(({ to }) => to)).toEqual([
        [2 ** 52 + 7, 2 ** 52, 5, 2],
      ]);
  });
});

describe("lines of play", () => {
  test.each([
    [[38, 35, 3], 30, 1],
    [[2, 28, 30, 2], -51, 2],
    [[42, 40, 2], 1000, 1],
    [[1, 19, 14, 1, 12], 3, 1],
  ])("from %j they are those of plain minimax", (start, top, bottom) => {
    priceSweepAt(Infinity);
    const { moves } = bestLine(start, `${top}/${bottom}`);
    expect(spentAlong(start, moves, `${top}/${bottom}`)[0].reading).toBeGreaterThan(0);
    const { bestMoves } = minimax(top, bottom);
    expect([...moves, undefined]).toEqual([start, ...moves.map(({ to }) => to)].map((p) => bestMoves(p)[0]));
  });

  test.each([
    [[10 ** 15, 7 * 10 ** 14, 3 * 10 ** 14], 50],
    [[MAX, MAX - 3, 20], "61/2"],
    [[MAX, 5, MAX - 1, 4], -300],
  ])("from %j they are short, and score the payoff", (start, bonus) => {
    expectValue(bestLine(start, bonus).payoff, payoffAt(start, bonus));
  });

  test("the forecast of a line's length is close, also beside many ones", () => {
    const start = [...new Array(300).fill(1), 2003, 2000, 3];
    const line = bestLine(start, Infinity);
    const { estimate } = thrownBy(() => bestLine(start, Infinity, { maxMemory: 2 * 10 ** 6 }));
    // So a limit 5% above the forecast admits the whole line, and one 5% below it does not.
    expect(bestLine(start, Infinity, { maxMemory: 1.05 * estimate })).toEqual(line);
    expectRefusal(
      () => bestLine(start, Infinity, { maxMemory: 0.95 * estimate }),
      "LIMIT_EXCEEDED",
      /its moves/,
    );
  });

  test("a long game of Candy Nim runs few levels, and gives the loser its value", () => {
    const { moves, payoff, bonusTo } = bestLine([8003, 8000, 3], Infinity);
    expect([moves.length > 4000, bonusTo]).toEqual([true, "second"]);
    expectValue(payoff, 12_000);
    const spent = spentAlong([8003, 8000, 3], moves, 10 ** 6);
    // A second climb would start the counts again.
    expect(spent.every(({ reading }, i) => i === 0 || reading >= spent[i - 1].reading)).toBe(true);
    const level = new costs.BandCost({ top: 8000, rest: [3] }, 0n).steps(1);
    expect(spent.at(-1).reading).toBeGreaterThan(0);
    expect(spent.at(-1).replaying).toBeLessThan(100 * level);
  });

  test.each([
    [[10 ** 15 + 15, 10 ** 15, 15], Infinity, { maxMemory: Infinity }, "maxWork"],
    [[10 ** 15 + 3, 10 ** 15, 3], Infinity, {}, "maxMemory"],
  ])("from %j they are refused once their pace shows their length", (start, bonus, limits, option) => {
    const error = expectRefusal(() => bestLine(start, bonus, limits), "LIMIT_EXCEEDED", /its moves/);
    expect(error.option).toBe(option);
    expect(error.estimate).toBeGreaterThan(1e15);
  });
});

describe("the choice of method", () => {
  test.each([
    [[900, 800, 700], 692, "closed"],
    [[900, 900, 700], 5000, "closed"],
    [[145, 138, 121], 130, "sweeping"],
    [[10 ** 9 + 3, 10 ** 9, 150], 300, "sweeping"],
    [[2000, 1900, 9], 5000, "band recurrence"],
  ])("the payoff of %j at %d takes %j", (position, bonus, method) => {
    expect(firstMethod((limits) => payoffAt(position, bonus, limits))).toBe(method);
  });

  test("a long line of play passes from the band to the sweep", () => {
    const start = [10 ** 9 + 3, 10 ** 9, 6, 5];
    const read = spentAlong(start, bestLine(start, 200).moves, 200).map(({ reading }) => reading);
    expect(read[0]).toBeGreaterThan(0);
    expect(read.at(-1)).toBe(read.at(-2));
  });

  test("a pile that leads by more than |N| is swept no further", () => {
    const steps = (pile) =>
      expectRefusal(() => payoffAt([pile, 9, 8, 7, 6], 12, { maxWork: 1 }), "LIMIT_EXCEEDED", /sweeping/)
        .estimate;
    expect(steps(MAX)).toBe(steps(22));
    expect(steps(22)).toBeGreaterThan(steps(21));
  });

  test("the dearer method is used when only it is within the limits", () => {
    priceSweepAt(0);
    expectValue(payoffAt([MAX, MAX - 1, 2, 2], 9), plainBand([2, 2], 9n)(801, 800));
    priceSweepAt(Infinity);
    const { estimate } = thrownBy(() => payoffAt([12, 10, 6], 5, { maxWork: 1 }));
    expectValue(payoffAt([12, 10, 6], 5, { maxWork: estimate - 1 }), minimax(5).payoff([12, 10, 6]));
  });

  test("a finder of moves climbs again when the bonus changes or the position grows", () => {
    priceSweepAt(Infinity);
    const find = moveCounter();
    for (const [position, bonus] of [
      [[23, 20, 2], 12],
      [[23, 20, 2], -17],
      [[27, 26, 2], -17],
      [[27, 26, 3], -17],
    ])
      expect(find(position, bonus).list()).toEqual(minimax(bonus).bestMoves(position));
  });
});

describe("limits", () => {
  test.each([
    [[10 ** 15, 7 * 10 ** 14, 3 * 10 ** 14], 9e14],
    [[10 ** 9 + 3, 10 ** 9, 9000], 10 ** 4],
    [[10 ** 9 + 3, 10 ** 9, 1000], 10 ** 9],
    [[MAX, MAX - 1, MAX - 2, 9000], 10 ** 9],
  ])("%j at %d is refused before any level is run", (position, bonus) => {
    for (const ask of [payoffAt, bestMove, optimalMoves, bestLine]) {
      const error = thrownBy(() => ask(position, bonus));
      expect(error).toBeInstanceOf(LimitError);
      // A band that has started is stopped only by its memory, or for want of a jump.
      expect([error.option, /jump/.test(error.message)]).toEqual(["maxWork", false]);
    }
  });

  test("lifting the limits does not let the band overflow, so no refusal suggests it", () => {
    expectRefusal(
      () => optimalMoves([MAX, MAX - 1, 10 ** 9], 10 ** 6),
      "LIMIT_EXCEEDED",
      /band.*No option admits/,
    );
    const lifted = { maxWork: Infinity, maxMemory: Infinity };
    expectRefusal(
      () => optimalMoves([MAX, MAX - 1, 10 ** 9], 10 ** 6, lifted),
      "LIMIT_EXCEEDED",
      /No option admits/,
    );
  });

  test.each(["maxWork", "maxMemory"])("the estimate for %s is enough", (option) => {
    const ask = (limit) => payoffAt([10 ** 12 + 2, 10 ** 12, 7], 10 ** 12, { [option]: limit });
    expect(ask(thrownBy(() => ask(10)).estimate)).toBeInstanceOf(Fraction);
  });

  test("best moves that are too many to list are counted first, and bestMove still gives one", () => {
    const position = [10 ** 12 + 1, 10 ** 12, 2];
    expectRefusal(() => optimalMoves([10 ** 12 + 9, 10 ** 12, 2, 2], 0), "LIMIT_EXCEEDED", /its moves/);
    expect(bestMove(position, 0).to).toEqual([0, 10 ** 12, 2]);
  });
});
