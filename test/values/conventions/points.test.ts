import fc from "fast-check";
import { expect, test } from "vitest";
import {
  coinSliding,
  domineering,
  dotsAndBoxes,
  kayles,
  nim,
  phutball,
  sum,
  withPoints,
} from "../../../src/rulesets/index.js";
import { hasPoints } from "../../../src/solver/points.js";
import { GameValue, gameValue, nimValue, scoringValue } from "../../../src/values/index.js";
import { expectRefusal } from "../../support/assertions.js";

const boxes = dotsAndBoxes({ rows: 1, columns: 1 });
const points = true;
const oneMove = (move) => ({
  key: Number,
  moves: (n, player) => (n > 0 ? [{ points: 0, to: 0, ...move(player) }] : []),
});

/** By the definition, with no memo and no shortcut. */
function plainValue(ruleset, position) {
  const options = (player, sign) =>
    Array.from(ruleset.moves(position, player), (move) =>
      plainValue(ruleset, move.to).add(sign * Number(move.points)),
    );
  return GameValue.fromOptions(options("left", 1), options("right", -1));
}

test("a move's points are added to its option", () => {
  const coins = coinSliding().parse("L0:5 R0:1");
  expect([`${gameValue(coinSliding(), coins, { points })}`, `${gameValue(coinSliding(), coins)}`]).toEqual([
    "{5|4||0|-1}",
    "0",
  ]);
});

test.each([
  ["an impartial game", kayles(), [4]],
  ["a board that is recoded", domineering(), "...|.#."],
  ["a sum", sum(nim(), domineering()), [[2], "..|.."]],
  ["points that read the whole position", withPoints(kayles(), (_, from) => from.length / 2), [3, 1]],
])("no shortcut loses the points of %s", (_, ruleset, position) => {
  expect(`${gameValue(ruleset, position, { points })}`).toBe(`${plainValue(ruleset, position)}`);
});

test("the stops are the scores where both players can always move, and neither would rather pass", () => {
  const tree = (depth) => {
    if (depth === 0) return fc.constant({ left: [], right: [] });
    const moves = fc.array(fc.record({ points: fc.nat(9), to: tree(depth - 1) }), {
      minLength: 1,
      maxLength: 2,
    });
    return fc.oneof(
      tree(0),
      fc.record({ left: moves, right: moves }),
      fc.record({ left: moves, right: moves }),
    );
  };
  const game = { key: (g) => JSON.stringify(g), moves: (g, player) => g[player] };
  const isEager = (g) => {
    const { leftScore, rightScore } = scoringValue(game, g);
    return leftScore.gte(rightScore) && [...g.left, ...g.right].every(({ to }) => isEager(to));
  };
  const check = (g) => {
    const [value, scored] = [gameValue(game, g, { points }), scoringValue(game, g)];
    expect([value.leftStop, value.rightStop]).toEqual([scored.leftScore, scored.rightScore]);
  };
  fc.assert(fc.property(tree(3).filter(isEager), check), { numRuns: 30 });
});

test.each([
  [oneMove(() => ({ bonuses: 1 })), 1, /a multiple of the bonus N.*scoring value/],
  [oneMove(() => ({ points: "1/3" })), 1, /scores 1\/3/],
  [boxes, boxes.start, /extra turn/],
  [{ ...oneMove(() => ({})), terminalPayoff: () => 1 }, 1, /terminalPayoff/],
])("what a short game cannot count is refused: %#", (ruleset, position, message) => {
  expectRefusal(() => gameValue(ruleset, position, { points }), "INVALID_RULESET", message);
});

test("points is true or false", () => {
  expectRefusal(() => gameValue(nim(), [1], { points: "no" }), "INVALID_OPTION", /true or false/);
});

test("without points, bonuses do not tell the players' moves apart", () => {
  expect(
    nimValue(
      oneMove((player) => ({ bonuses: player === "left" ? 1 : 2 })),
      1,
    ),
  ).toBe(1);
});

test.each([
  ["a huge heap", kayles(), [1e15], true],
  ["a coin that scores only later", coinSliding(), coinSliding().parse("R3"), true],
  ["a bonus alone", oneMove(() => ({ bonuses: 1 })), 1, true],
  ["an ended game", nim(), [0], false],
  ["a game that repeats", phutball(), ".|x|o|.|.", false],
  ["a game with no end", { key: Number, moves: (n) => [{ points: 0, to: n + 1 }] }, 0, undefined],
])("whether there are points in %s", (_, ruleset, position, expected) => {
  expect(hasPoints(ruleset, position)).toBe(expected);
});
