import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createSolver, domineering, kayles, nim, slidingTokens, sum } from "../../src/rulesets/index.js";
import {
  biddingPayoff,
  legalComplex,
  loopyNimValue,
  loopyOutcome,
  loopyPlay,
  pieceCounts,
  richmanPlay,
  richmanValue,
} from "../../src/values/index.js";
import { expectRefusal } from "../support/assertions.js";
import { besideHeaps, graphGames, keepsTurn, other, PLAYERS, plainResults, rulesetOf } from "./oracles.js";

const WORDS = { 1: "win", 0: "draw", "-1": "lose" };
const loopFor = (owner) => ({
  key: String,
  moves: (to, player) => (player === owner ? [{ points: 0, to }] : []),
});
const [on, off] = PLAYERS.map(loopFor);
const walkOn = (options) => ({
  key: Number,
  moves: (vertex) => options[vertex].map((to) => ({ points: 0, to })),
});
const tokensOn = (options) =>
  slidingTokens({
    vertices: options.length,
    edges: options.flatMap((targets, from) => targets.map((to) => [from, to])),
  });

/** The options of each vertex. Most lead down, or nearly every value would be infinite. */
const digraphs = fc.integer({ min: 1, max: 12 }).chain((size) => {
  const optionsOf = (vertex) => {
    const down = { weight: 5, arbitrary: fc.nat(Math.max(0, vertex - 1)) };
    return fc.array(fc.oneof(down, fc.nat(size - 1)), { maxLength: Math.min(vertex, 5) });
  };
  return fc.tuple(...Array.from({ length: size }, (_, vertex) => optionsOf(vertex)));
});

describe("draws", () => {
  test("results, lengths and moves agree with a plain fixed point, extra turns and all ends included", () => {
    fc.assert(
      fc.property(graphGames({ again: true }), (game) => {
        const expected = plainResults(game);
        for (const vertex of game.keys()) {
          const play = loopyPlay(rulesetOf(game), vertex);
          for (const player of PLAYERS) {
            const [{ result, length }, { move }] = [expected[vertex][player], play[player]];
            expect(play[player]).toMatchObject({ result: WORDS[result], length });
            expect(move === undefined).toBe(game[vertex][player].moves.length === 0);
            if (!move) continue;
            const mover = keepsTurn(game, move, player) ? player : other(player);
            const next = expected[move.to][mover];
            expect(WORDS[mover === player ? next.result : -next.result]).toBe(WORDS[result]);
            expect(next.length).toBe(length && length - 1);
          }
        }
      }),
      { numRuns: 400 },
    );
  });

  test("on wins for Left, off for Right, and on + off is a draw", () => {
    expect(loopyOutcome(on, 0)).toStrictEqual({ left: "win", right: "lose" });
    expect(loopyOutcome(off, 0)).toStrictEqual({ left: "lose", right: "win" });
    expect(loopyOutcome(sum(on, off), [0, 0])).toStrictEqual({ left: "draw", right: "draw" });
    expect(loopyOutcome(sum(on, nim()), [0, [5]])).toStrictEqual({ left: "win", right: "lose" });
  });

  test("the solver refuses a cycle, and points here", () => {
    expectRefusal(() => createSolver(sum(on, off)).payoff([0, 0], "left"), "CYCLE", /loopyOutcome/);
  });

  test("a long game costs no call stack, and each position counts once", () => {
    const countdown = { key: Number, moves: (n) => (n > 0 ? [{ points: 0, to: n - 1 }] : []) };
    expect(loopyPlay(countdown, 99_999, { maxPositions: 100_000 }).left).toMatchObject({
      result: "win",
      length: 99_999,
    });
    expect(loopyNimValue(countdown, 99_999)).toBe(1);
    expect(richmanValue(countdown, 99_999).toFraction()).toBe("1/2");
  });
});

describe("Smith's values", () => {
  test("agree with play beside a Nim heap", () => {
    const kinds = new Set();
    fc.assert(
      fc.property(digraphs, (options) => {
        const expected = besideHeaps(options, 7).map(({ lost, won }) => lost[0] ?? won);
        expect(options.map((_, vertex) => loopyNimValue(walkOn(options), vertex))).toEqual(expected);
        for (const value of expected) kinds.add(`${JSON.stringify(value)}`);
      }),
      { numRuns: 600 },
    );
    expect([...kinds]).toEqual(expect.arrayContaining(["3", "[]", "[0,1]", "[1]"]));
  });

  test("add over tokens and over sums, as play on the product shows", () => {
    const cases = digraphs.chain((options) => fc.tuple(fc.constant(options), fc.nat(options.length - 1)));
    fc.assert(
      fc.property(cases, ([options, other]) => {
        const size = options.length;
        const pairs = options.flatMap((firsts, a) =>
          options.map((seconds, b) => [
            ...firsts.map((to) => to * size + b),
            ...seconds.map((to) => a * size + to),
          ]),
        );
        const { lost, won } = besideHeaps(pairs, 7)[(size - 1) * size + other];
        const [tokens, walk] = [tokensOn(options), walkOn(options)];
        expect(loopyNimValue(tokens, [size - 1, other])).toEqual(lost[0] ?? won);
        expect(loopyNimValue(sum(walk, walk), [size - 1, other])).toEqual(lost[0] ?? won);
        const result = lost[0] === 0 ? "lose" : WORDS[Number(won.includes(0))];
        expect(loopyOutcome(tokens, [size - 1, other])).toEqual({ left: result, right: result });
      }),
    );
  });

  test("parts are solved apart", () => {
    const game = sum(tokensOn([[], [0], [0, 1, 2]]), nim());
    expect(loopyNimValue(game, [[2, ...new Array(41).fill(1)], [200]], { maxPositions: 300 })).toEqual([
      200, 201,
    ]);
  });

  test("are the ordinary ones in a finite game", () => {
    // Kayles, from Winning Ways.
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map((row) => loopyNimValue(kayles(), [row]))).toEqual([
      1, 2, 3, 1, 4, 3, 2, 1, 4,
    ]);
  });

  test("a game that has none is refused", () => {
    const extraTurn = { key: Number, moves: (n) => (n > 0 ? [{ points: 0, to: n - 1, again: true }] : []) };
    const misere = { ...walkOn([[], [0]]), terminalPayoff: () => 1 };
    const handicap = sum(walkOn([[], [0]]), { ...walkOn([[]]), terminalPayoff: () => -1 });
    expectRefusal(() => loopyNimValue(domineering(), "..|.."), "INVALID_RULESET", /must be impartial/);
    expectRefusal(() => loopyNimValue(extraTurn, 2), "INVALID_RULESET", /earns another/);
    expectRefusal(() => loopyNimValue(misere, 1), "INVALID_RULESET", /does not lose/);
    expect(loopyNimValue(handicap, [1, 0])).toBe(1);
    const parted = { ...tokensOn([[], [0]]), components: (tokens) => tokens.map((token) => [token]) };
    const lonely = { ...parted, terminalPayoff: (tokens) => (tokens.length > 1 ? 1 : -1) };
    expectRefusal(() => loopyNimValue(lonely, [1, 1]), "INVALID_RULESET", /does not lose/);
  });
});

describe.each(
  [
    loopyOutcome,
    loopyPlay,
    loopyNimValue,
    richmanValue,
    richmanPlay,
    biddingPayoff,
    legalComplex,
    pieceCounts,
  ].map((ask) => [ask.name, ask]),
)("%s has the solver's limits and refusals", (_, ask) => {
  const bits = {
    key: Number,
    moves: (set) =>
      [1, 2, 4, 8, 16, 32].filter((bit) => !(set & bit)).map((bit) => ({ points: 1, to: set | bit })),
  };

  test("limits", () => {
    expect(expectRefusal(() => ask(bits, 0, { maxPositions: 9 }), "LIMIT_EXCEEDED", /positions/).limit).toBe(
      9,
    );
    expect(expectRefusal(() => ask(bits, 0, { maxMoves: 9 }), "LIMIT_EXCEEDED", /moves/).limit).toBe(9);
    expectRefusal(() => ask(bits, 0, { maxPosition: 9 }), "INVALID_OPTION", /maxPosition/);
  });

  test("bad rulesets and positions", () => {
    expectRefusal(() => ask({}, 0), "INVALID_RULESET", /needs the function moves/);
    expectRefusal(() => ask({ key: Number, moves: () => [null] }, 0), "INVALID_RULESET", /points, to/);
    expectRefusal(() => ask({ ...bits, key: () => ({}) }, 0), "INVALID_RULESET", /key/);
    expectRefusal(() => ask(nim(), [-1]), "INVALID_POSITION", /-1/);
  });
});
