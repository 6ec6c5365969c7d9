import { describe, expect, test } from "vitest";
import * as games from "../../src/rulesets/index.js";
import { factsOf } from "../../src/solver/facts.js";
import { gameValue, nimValue } from "../../src/values/index.js";
import { expectRefusal } from "../support/assertions.js";
import { tuplesWithin } from "../support/tuples.js";

const { conjoin, createSolver, domineering, kayles, nim, octal, sum, withPoints } = games;
const empty = (rows, columns) => Array(rows).fill(".".repeat(columns)).join("|");

describe("a game that is sure to have too many positions", () => {
  // One move is all that the limits allow, so these are refused before they start.
  const limits = { maxMoves: 1 };
  const payoff = (ruleset, position) => () => createSolver(ruleset, limits).payoff(position, "left");

  test.each([
    ["Kayles", payoff(kayles(), [200])],
    ["a huge row of Dawson's chess", payoff(games.dawsonsChess(), [3, 1e9])],
    ["Grundy's game", payoff(games.grundysGame(), [200])],
    [
      "Kayles with other points",
      payoff(
        withPoints(kayles(), () => 1),
        [200],
      ),
    ],
    ["Kayles in a sum", payoff(sum(nim(), kayles()), [[1], [200]])],
    ["Kayles and then Nim", payoff(conjoin(kayles(), nim()), [200])],
    ["a variant of Nim", payoff(nim({ maxTake: 3 }), [1000, 900, 800])],
    ["a variant just past the limit", payoff(nim({ maxTake: 3 }), [200, 150, 100])],
    ["Domineering", payoff(domineering(), empty(200, 200))],
    ["the value of Domineering", () => gameValue(domineering(), empty(200, 200), limits)],
    ["the value of a narrower board", () => gameValue(domineering(), empty(13, 13), limits)],
    ["the nim-value of Cram", () => nimValue(games.cram(), empty(40, 40), limits)],
  ])("is refused at once: %s", (_, question) => {
    expectRefusal(question, "LIMIT_EXCEEDED", /at least .* positions.*Raise maxPositions/);
  });

  test.each([
    [".77", kayles(), 21],
    [".137", games.dawsonsChess(), 28],
    [".07", games.dawsonsKayles(), 25],
    ["4.", octal("4."), 21],
    [".04", octal(".04"), 27],
    [".602", octal(".602"), 21],
    ["Grundy's game", games.grundysGame(), 21],
  ])("does not include one that just fits: %s", (_, ruleset, heap) => {
    const reached = new Map([[ruleset.key([heap]), [heap]]]);
    for (const position of reached.values())
      for (const { to } of ruleset.moves(position, "left")) reached.set(ruleset.key(to), to);
    expect(factsOf(ruleset).fewestPositions([heap], false)).toBeGreaterThan(reached.size / 20);
    expect(() => createSolver(ruleset, { maxPositions: reached.size }).payoffAt([heap], 0)).not.toThrow();
  });

  test.each([[[9, 6, 4]], [[7, 7, 2, 2]], [[30]]])("is told exactly in a variant of Nim: %j", (piles) => {
    const count = new Set(tuplesWithin({ below: piles }).map((below) => `${below.toSorted()}`)).size;
    const ask = (options) => () => createSolver(nim({ maxTake: 3 }), options).payoffAt(piles, 0);
    expect(ask({ maxPositions: count })).not.toThrow();
    expectRefusal(
      ask({ ...limits, maxPositions: count - 1 }),
      "LIMIT_EXCEEDED",
      `at least ${count} positions`,
    );
  });

  test("does not include one that splits into small parts", () => {
    expect(createSolver(kayles()).outcome([200])).toBe("N");
    const rooms = Array(2)
      .fill(Array(4).fill("....#".repeat(20)).join("|"))
      .join(`|${"#".repeat(100)}|`);
    expect(nimValue(games.cram(), rooms)).toBe(0);
  });
});

test("splitting a huge board counts as work", () => {
  const board = Array(50).fill("xo".repeat(100)).join("|");
  expectRefusal(
    () => gameValue(games.clobber(), board, { maxSteps: 4e6, maxMoves: 10 }),
    "LIMIT_EXCEEDED",
    /maxSteps/,
  );
});

describe.each([
  ["sum", ([game, position]) => [sum(game, nim()), [position, []]]],
  ["withPoints", ([game, position]) => [withPoints(game, ({ points }) => points), position]],
  ["conjoin", ([game, position]) => [conjoin(game, nim()), position]],
  ["conjoin, in its second game", ([game, position]) => [conjoin(nim(), game), position]],
])("%s, nested", (_, wrap) => {
  const ask = (depth) => {
    const [game, position] = Array.from({ length: depth }).reduce(wrap, [nim(), [1]]);
    return createSolver(game).payoffAt(position, 5).toFraction();
  };

  test("300 deep is answered", () => {
    expect(ask(300)).toBe("6");
  });
});
