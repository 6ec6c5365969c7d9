import fc from "fast-check";
import { expect, test } from "vitest";
import * as games from "../../src/rulesets/index.js";
import { GameValue, gameValue } from "../../src/values/index.js";

const board = (symbols, rows, columns) =>
  fc
    .array(fc.string({ unit: fc.constantFrom(...symbols), minLength: columns, maxLength: columns }), {
      minLength: rows,
      maxLength: rows,
    })
    .map((lines) => lines.join("|"));
const on = (ruleset, ...boards) => fc.oneof(...boards).map((text) => [ruleset, text]);
const onGraph = (make) =>
  fc
    .tuple(fc.array(fc.tuple(fc.nat(6), fc.nat(6)), { maxLength: 9 }), board(".......xo#", 1, 7))
    .map(([edges, text]) => [make({ vertices: 7, edges }), text]);
const coin = fc.tuple(fc.constantFrom("L", "R"), fc.nat(2)).map((parts) => parts.join(""));

function isLegal([ruleset, text]) {
  try {
    return ruleset.parse(text) !== undefined;
  } catch {
    return false;
  }
}

test.each([
  ["NoGo", on(games.noGo(), board("...xxoo", 1, 9), board("...xxoo#", 3, 3))],
  ["Konane", on(games.konane(), board("...xo", 1, 22), board("........xxoo#", 3, 8), board("..xo#", 2, 7))],
  [
    "Toads and Frogs",
    on(
      games.toadsAndFrogs(),
      board(".TTFF", 1, 9),
      board(".TF", 1, 4).map((end) => `T.F.TTFF${end}`),
      board(".TF", 2, 4),
    ),
  ],
  ["Col", onGraph(games.col)],
  ["Snort", onGraph(games.snort)],
  ["coin sliding", on(games.coinSliding(), fc.array(coin, { minLength: 1, maxLength: 4 }).map(String))],
])("the components of %s add up to the whole", (name, cases) => {
  let splits = 0;
  fc.assert(
    fc.property(cases.filter(isLegal), ([ruleset, text]) => {
      const position = ruleset.parse(text);
      const parts = [...ruleset.components(position)].map(ruleset.normalize);
      const scores = (at, player) => Array.from(ruleset.moves(at, player), ({ points }) => `${points}`);
      // Twin coins have one move between them.
      const movers =
        name === "coin sliding"
          ? [...new Set(parts.map(ruleset.format))].map((coin) => ruleset.parse(coin))
          : parts;
      for (const player of ["left", "right"])
        expect(movers.flatMap((part) => scores(part, player)).sort()).toEqual(
          scores(position, player).sort(),
        );
      // A copy has no components.
      expect(`${gameValue(ruleset, position)}`).toBe(`${gameValue({ ...ruleset }, position)}`);
      if (parts.length > 1) splits++;
    }),
    { numRuns: 60 },
  );
  expect(splits).toBeGreaterThan(10);
});

test("NoGo's moves are those that leave every group a liberty", () => {
  const game = games.noGo();
  fc.assert(
    fc.property(
      on(game, board("...xxoo#", 3, 4)).filter(isLegal),
      fc.constantFrom("x", "o"),
      ([, text], stone) => {
        const placed = [...text.matchAll(/\./g)].map(
          ({ index }) => text.slice(0, index) + stone + text.slice(index + 1),
        );
        const moves = game.moves(text, stone === "x" ? "left" : "right");
        expect(Array.from(moves, ({ to }) => to)).toEqual(placed.filter((to) => isLegal([game, to])));
      },
    ),
  );
});

test("a long strip of NoGo has the value that solving it whole gave", () => {
  const value = gameValue(games.noGo(), "x...o.x..xo...ox...x..ox..", { maxPositions: 20_000 });
  expect(value.equals(GameValue.parse("{{3*|2*||1v*},{3*|2*||1*|*}|{1v*|-1v*},{1*|*||-1v*}}"))).toBe(true);
});

test.each([
  ["Konane", games.konane(), ".xo....".repeat(30), ".xo...."],
  ["Toads and Frogs", games.toadsAndFrogs(), "T..FTTFFT..F|".repeat(15).slice(0, -1), "T..F"],
])("thirty separate copies of a position of %s are worth thirty times as much", (_, ruleset, whole, one) => {
  const total = Array(30)
    .fill(gameValue({ ...ruleset }, one))
    .reduce((a, b) => a.add(b));
  expect(gameValue(ruleset, whole, { maxPositions: 1000 }).equals(total)).toBe(true);
});
