import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Meter } from "../../src/base/meter.js";
import { Fraction, PiecewiseLinear } from "../../src/index.js";
import { domineering, kayles, ticTacToe } from "../../src/rulesets/index.js";
import { solveExactly } from "../../src/structures/bidding/linear-system.js";
import { primes } from "../../src/structures/bidding/modular.js";
import { biddingPayoff, richmanPlay, richmanValue } from "../../src/values/index.js";
import { expectRefusal, expectSame, expectValue } from "../support/assertions.js";
import { graphGames, keepsTurn, other, PLAYERS, plainShares, rulesetOf } from "./oracles.js";

const steps = (targets) => targets.map((to) => ({ points: 0, to }));

/** Left has won at 0 and Right at `length`. Between them, `targets` gives a player's moves. */
function pitch(length, targets) {
  return {
    key: Number,
    moves: (at, player) => (at <= 0 || at >= length ? [] : steps(targets(at, player))),
    terminalPayoff: (at, player) => (at <= 0 === (player === "left") ? 1 : -1),
  };
}
const tugOfWar = (length) => pitch(length, (at) => [at - 1, at + 1]);

describe("Richman values", () => {
  test("tic-tac-toe is 133/256, as Develin and Payne found, and both open in the centre", () => {
    const { value, left, right } = richmanPlay(ticTacToe(), "...|...|...");
    expectValue(value, "133/256");
    expect([left.move.to, right.move.to]).toEqual(["...|.x.|...", "...|.o.|..."]);
  });

  test("a tug of war is linear in the distance", () => {
    expect([0, 1, 2, 3].map((at) => richmanValue(tugOfWar(3), at).toFraction())).toEqual([
      "0",
      "1/3",
      "2/3",
      "1",
    ]);
    expectValue(richmanValue(tugOfWar(3001), 1234), "1234/3001");
  });

  test("values and bids agree with a plain iteration, and the values solve the equations exactly", () => {
    fc.assert(
      fc.property(graphGames({ again: true }), (game) => {
        const expected = plainShares(game);
        const plays = game.map((_, vertex) => richmanPlay(rulesetOf(game), vertex));
        for (const [vertex, { value, bid, zugzwang, left, right }] of plays.entries()) {
          expect(Number(value)).toBeCloseTo(expected[vertex].value, 9);
          expectValue(value.sub(zugzwang ? bid.neg() : bid), left.value);
          expectValue(value.add(zugzwang ? bid.neg() : bid), right.value);
          for (const player of PLAYERS) {
            const { move, value: after } = plays[vertex][player];
            expect(Number(after)).toBeCloseTo(expected[vertex][player], 9);
            if (move)
              expectValue(
                after,
                (keepsTurn(game, move, player) ? plays[move.to][player] : plays[move.to]).value,
              );
          }
        }
      }),
      { numRuns: 300 },
    );
  });

  test("a player who is held to the best moves loses nothing", () => {
    fc.assert(
      fc.property(graphGames({ again: true }), fc.constantFrom(...PLAYERS), (game, player) => {
        const plays = game.map((_, vertex) => richmanPlay(rulesetOf(game), vertex));
        const held = game.map((sides, vertex) => {
          const { move } = plays[vertex][player];
          return { ...sides, [player]: { ...sides[player], moves: move ? [move] : [] } };
        });
        for (const [vertex, { value }] of plainShares(held).entries()) {
          expect(Number(plays[vertex].value)).toBeCloseTo(value, 9);
        }
      }),
      { numRuns: 300 },
    );
  });

  test("endless play is no win, though any value would solve its equation", () => {
    expectValue(
      richmanValue(
        pitch(2, () => [1]),
        1,
      ),
      1,
    );
  });

  test("Left does not take a move that keeps the value and gets nowhere", () => {
    const { value, left } = richmanPlay(
      pitch(2, (_, player) => (player === "left" ? [1, 0] : [1])),
      1,
    );
    expect([value.toFraction(), left.move.to]).toEqual(["0", 0]);
  });

  test("where neither can move, each bids to make the other try", () => {
    const { value, bid, zugzwang, left } = richmanPlay(domineering(), ".");
    expect([value.toFraction(), bid.toFraction(), zugzwang, left.move]).toEqual([
      "1/2",
      "1/2",
      true,
      undefined,
    ]);
  });

  test("differences that floats cannot see decide the moves", () => {
    // Left climbs a ladder to her win at 101, and Right sends her back to 1. She may start at 2 or, better by
    // about 1/2^100, at 3. From 299 whoever moves wins.
    const game = pitch(300, (at, player) => {
      if (at === 1) return player === "left" ? [2, 3, 299] : [299];
      if (at === 299) return [player === "left" ? 0 : 300];
      return player === "left" ? [at === 101 ? 0 : at + 1] : [1];
    });
    // With e = 1/2^99, the chance c at 1 is the mean of 1/2 and e + (1 - e) c.
    const e = new Fraction(1n, 2n ** 99n);
    const { value, left } = richmanPlay(game, 1);
    expectValue(value, new Fraction(1).sub(e.add(1, 2).div(e.add(1))));
    expect(left.move.to).toBe(3);

    const mirrored = {
      key: Number,
      moves: (at, player) => game.moves(at, other(player)),
      terminalPayoff: (at, player) => game.terminalPayoff(at, other(player)),
    };
    expectValue(richmanValue(mirrored, 1).add(value), 1);
  });

  test("on 150 vertices with cycles, every equation holds exactly and the iteration agrees", () => {
    const size = 150;
    const targets = fc.sample(fc.noBias(fc.nat(size)), 4 * size);
    const options = (at, player) =>
      targets.slice(4 * at, 4 * at + 4).slice(...(player === "left" ? [0, 2] : [2]));
    const ruleset = pitch(size, (at, player) => (at % 25 === 0 ? [at % 50 ? 0 : size] : options(at, player)));
    const game = Array.from({ length: size + 1 }, (_, at) =>
      Object.fromEntries(
        PLAYERS.map((player) => [
          player,
          { moves: ruleset.moves(at, player), end: ruleset.terminalPayoff(at, player) },
        ]),
      ),
    );
    const values = game.map((_, at) => richmanValue(ruleset, at));
    const expected = plainShares(game);
    for (let at = 1; at < size; at++) {
      const [lefts, rights] = PLAYERS.map((player) =>
        game[at][player].moves.map(({ to }) => values[to]).sort((a, b) => a.compare(b)),
      );
      expectValue(values[at], lefts[0].add(rights.at(-1)).div(2));
      expect(Number(values[at])).toBeCloseTo(expected[at].value, 6);
    }
    expect(values.some(({ d }) => d > 2n ** 53n)).toBe(true);
  });

  test("the exact arithmetic is charged to maxSteps", () => {
    const error = expectRefusal(
      () => richmanValue(tugOfWar(300), 1, { maxSteps: 1e4 }),
      "LIMIT_EXCEEDED",
      /steps/,
    );
    expect(error.option).toBe("maxSteps");
  });

  test("a prime that divides a pivot is passed over", () => {
    const [prime] = primes();
    const solution = solveExactly([{ columns: [0], entries: [prime] }], [3n], new Meter(undefined));
    expect(solution).toEqual({ numerators: [3n], denominator: BigInt(prime) });
  });
});

describe("bids in points", () => {
  test("agree with the recurrence at one N", () => {
    fc.assert(
      fc.property(
        graphGames({ most: 6, again: true, acyclic: true }),
        fc.integer({ min: -40, max: 40 }),
        (game, quarters) => {
          const n = quarters / 4;
          // All the numbers are short binary fractions, so the floats are exact.
          const turn = (vertex, player) => {
            const [{ moves, end }, side] = [game[vertex][player], player === "left" ? 1 : -1];
            const gains = moves.map(
              (move) =>
                move.points + side * (keepsTurn(game, move, player) ? turn(move.to, player) : mean(move.to)),
            );
            return side * (moves.length > 0 ? Math.max(...gains) : end * n + 1);
          };
          const mean = (vertex) => (turn(vertex, "left") + turn(vertex, "right")) / 2;
          const ruleset = {
            ...rulesetOf(game),
            terminalPayoff: (vertex, player) => PiecewiseLinear.line(game[vertex][player].end, 1),
          };
          expect(Number(biddingPayoff(ruleset, game.length - 1).at(n))).toBeCloseTo(
            mean(game.length - 1),
            12,
          );
        },
      ),
      { numRuns: 300 },
    );
  });

  test("one upright domino: Left scores 1 or Right is stuck, and an impartial game is worth nothing", () => {
    expectSame(biddingPayoff(domineering(), ".|."), PiecewiseLinear.line("1/2", "1/2"));
    expect(biddingPayoff(kayles(), [7]).equals(0)).toBe(true);
  });

  test("a cycle is refused", () => {
    expectRefusal(() => biddingPayoff(tugOfWar(3), 1), "CYCLE", /1 → 2 → 1/);
  });
});
