import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { intervalContains, payoffTable, strategy } from "../../src/index.js";
import { CATALOGUE, lookUp } from "../../src/rulesets/catalogue.js";
import * as games from "../../src/rulesets/index.js";
import published from "../fixtures/outcomes.json";
import { expectRefusal, expectSame, expectValue } from "../support/assertions.js";
import { descendingTuples, range } from "../support/minimax.js";
import { rulesetMinimax } from "../support/ruleset-minimax.js";

const { createSolver } = games;

// floor(nφ) in integers: the greatest m with m² - mn - n² ≤ 0. And floor(nφ²) is that plus n.
const lower = (n) => range(n, 2 * n).findLast((m) => m * m - m * n - n * n <= 0);
const beattyPairs = (most) =>
  range(0, most)
    .map((n) => [lower(n) + n, lower(n)])
    .filter(([top]) => top <= most);
const golden = games.chromaticNim(
  beattyPairs(60)
    .slice(1)
    .map(([level]) => level),
);

test.each(published)(
  "$game, $convention play, by $source",
  ({ game, code, set, steps, convention, cases }) => {
    const ruleset = {
      octal: () => games.octal(code),
      subtraction: () => games.subtraction(set),
      "chromatic nim": () => golden,
      domineering: games.domineering,
      "toads and frogs": games.toadsAndFrogs,
      konane: games.konane,
    }[game]?.();
    const shared = ruleset && createSolver(ruleset);
    for (const [input, expected] of cases) {
      const ring = game === "kotzig" && games.kotzig({ cells: input, steps });
      const [solver, position] = ring ? [createSolver(ring), ring.start] : [shared, input];
      const winsAsFirst = (player) => {
        const { slopes } = solver.payoff(position, player);
        return convention === "normal" ? slopes.at(-1).equals(1) : slopes[0].equals(-1);
      };
      const byTails = [
        ["P", "R"],
        ["L", "N"],
      ][Number(winsAsFirst("left"))][Number(winsAsFirst("right"))];
      expect([input, solver.outcome(position, convention), byTails]).toEqual([input, expected, expected]);
    }
  },
);

test.each([
  ["Wythoff", games.wythoff()],
  ["golden Chromatic Nim", golden],
])("the P-positions of %s are the Beatty pairs", (_, ruleset) => {
  const solver = createSolver(ruleset);
  expect(descendingTuples(2, 40).filter((pair) => solver.outcome(pair) === "P")).toEqual(beattyPairs(40));
});

test("Dawson's chess on n is Dawson's Kayles on n + 1, and Kotzig's ring of 7 is lost", () => {
  const [chess, kayles] = [games.dawsonsChess(), games.dawsonsKayles()].map((game) => createSolver(game));
  for (const n of range(0, 20)) expect(chess.outcome([n])).toBe(kayles.outcome([n + 1]));
  const ring = games.kotzig({ cells: 7, steps: [1, 2] });
  expect(createSolver(ring).outcome(ring.start, "normal")).toBe("P");
});

test("the general solver on Nim equals the sweep, in functions and in strategy", () => {
  const solver = createSolver({ ...games.nim() });
  for (const { position, payoff } of payoffTable({ below: [9, 7, 5, 2] }))
    expectSame(solver.payoff(position), payoff);
  const left = (ranges) => ranges.map(({ moves, ...range }) => [range, moves.map(({ to }) => to)]);
  for (const position of descendingTuples(3, 6))
    expect(left(solver.strategy(position))).toEqual(left(strategy(position)));
});

// Cohensius, Larsson, Meir and Wahlstedt, Electron. J. Combin. 26(4), P4.52.
test.each([[[2, 3]], [[5, 7]], [[2, 3, 7]], [[1, 5, 7]], [[3, 7, 9]]])(
  "at N = 0 the subtraction game %j becomes periodic, with twice its largest move as period",
  (set) => {
    const solver = createSolver(games.subtraction(set));
    const largest = Math.max(...set);
    const values = (from) =>
      range(from, from + 4 * largest).map((heap) => solver.payoff([heap]).at(0).toFraction());
    expect(values(2 * largest ** 2 + 2 * largest)).toEqual(values(2 * largest ** 2));
    expect(values(2 * largest ** 2 + largest)).not.toEqual(values(2 * largest ** 2));
  },
);

const isSquare = (n) => Number.isInteger(Math.sqrt(n));

const square = {
  edges: [
    [0, 1],
    [1, 2],
    [2, 3],
    [3, 0],
    [0, 2],
    [3, 4],
  ],
};

describe.each([
  ["nim", games.nim(), "3 2 2"],
  ["subtraction", games.subtraction([2, 3, 7]), "11 5"],
  ["partizan subtraction", games.subtraction({ left: [1, 4], right: [2, 3] }), "9 4"],
  ["wythoff", games.wythoff(), "7 5"],
  ["officers", games.officers(), "8"],
  ["kayles", games.kayles(), "7"],
  ["Dawson's chess", games.dawsonsChess(), "11"],
  ["Dawson's Kayles", games.dawsonsKayles(), "12"],
  ["octal 4.3", games.octal("4.3"), "6"],
  ["chromatic nim", games.chromaticNim((level) => level % 2 === 1), "4 2 2"],
  ["geography", games.geography(square), "0"],
  ["kotzig", games.kotzig({ cells: 9, steps: [1, 3] }), "0"],
  ["domineering", games.domineering(), "....|.#..|...."],
  ["col", games.col(square), "....."],
  ["toads and frogs", games.toadsAndFrogs(), "TT..FF"],
  ["konane", games.konane(), "xo.o.|oxox.|.o.xo"],
  ["subtract a square", games.subtraction(isSquare), "13 4"],
  ["Grundy's game", games.grundysGame(), "11"],
  ["dots and boxes", games.dotsAndBoxes({ rows: 1, columns: 2 }), "o.o.o|._._.|o.o.o"],
  ["snort", games.snort(square), "....."],
  ["clobber", games.clobber(), "xox|ox#|.xo"],
  ["amazons", games.amazons(), ".o.|x.#"],
  ["NoGo", games.noGo(), "...|.#."],
  ["tic-tac-toe", games.ticTacToe(), "x..|.o.|..x"],
  ["coin sliding", games.coinSliding(), "L1:3 L0 R2 R0:5/2"],
])("%s", (_, ruleset, text) => {
  const position = ruleset.parse(text);

  test("prints what it parses", () => {
    expect(ruleset.parse(ruleset.format(position))).toEqual(position);
  });

  test.each(["left", "right"])("agrees with plain minimax, %s first", (player) => {
    const solver = createSolver(ruleset);
    const ranges = solver.strategy(position, player);
    const left = (moves) => moves.map(({ to }) => to);
    for (const bonus of ["-99", "-3", "-1", "-1/2", "0", "1/3", "1", "5/2", "99"]) {
      const { value, bestOptions } = rulesetMinimax(ruleset, bonus);
      const asked = { "99": Infinity, "-99": -Infinity }[bonus] ?? bonus;
      expectValue(solver.payoff(position, player).at(bonus), value(position, player));
      expectValue(solver.bestLine(position, bonus, player).payoff, value(position, player));
      expect(left(solver.optimalMoves(position, asked, player))).toEqual(bestOptions(position, player));
      expect(left(ranges.find((r) => intervalContains(r, bonus)).moves)).toEqual(
        bestOptions(position, player),
      );
    }
  });
});

// Worked out from the rules alone: "points:position" for each move, and then the payoff.
test.each([
  [games.nim(), "2", "left", "2:(0) 1:(1)", "-N for N ≤ -1; N + 2 for N ≥ -1"],
  [games.subtraction([2, 3]), "4", "left", "2:(2) 3:(1)", "-N for N ≤ -3/2; N + 3 for N ≥ -3/2"],
  [games.subtraction({ left: [1], right: [2] }), "3", "right", "2:(1)", "-N + 1"],
  [games.wythoff(), "1 1", "left", "1:(0,1) 1:(1,0) 2:(0,0)", "-N for N ≤ -1; N + 2 for N ≥ -1"],
  [games.officers(), "3", "left", "1:(2) 1:(1,1)", "-N for N ≤ -1/2; N + 1 for N ≥ -1/2"],
  [games.kayles(), "3", "left", "1:(2) 1:(1,1) 2:(1)", "-N + 1 for N ≤ 0; N + 1 for N ≥ 0"],
  [games.dawsonsChess(), "3", "left", "2:(1) 3:()", "-N + 1 for N ≤ -1; N + 3 for N ≥ -1"],
  [games.dawsonsKayles(), "4", "left", "2:(2) 2:(1,1)", "-N for N ≤ -1; N + 2 for N ≥ -1"],
  [games.octal("4.0"), "3", "left", "0:(2,1)", "-N"],
  [games.chromaticNim([1]), "1 1", "left", "1:(0,1) 1:(1,0)", "-N"],
  [games.chromaticNim([2]), "1 1", "left", "2:(0,0) 1:(1,0) 1:(0,1)", "-N for N ≤ -1; N + 2 for N ≥ -1"],
  [
    games.geography({
      edges: [
        [0, 1],
        [1, 0],
        [2, 0],
      ],
    }),
    "0",
    "left",
    "1:(0,1)",
    "N + 1",
  ],
  [games.kotzig({ cells: 3, steps: [1, 2] }), "0", "left", "1:(0,1) 1:(0,2)", "-N"],
  [games.domineering(), "..\n..", "left", "1:#.|#. 1:.#|.#", "N + 1"],
  [games.domineering(), "#.|.#", "right", "", "-N"],
  [games.col({ vertices: 3, edges: [[0, 1]] }), "x..", "left", "1:x.x", "-N"],
  [games.toadsAndFrogs(), "TF.", "left", "1:.FT", "-N"],
  [games.toadsAndFrogs(), "TT.|.TF", "right", "1:TT.|FT.", "-N"],
  [games.konane(), "xo.o.", "left", "1:..xo. 2:....x", "-N for N ≤ -1; N + 2 for N ≥ -1"],
  [games.konane(), "xo.|..o|...", "left", "1:..x|..o|...", "N + 1"],
  [games.konane(), "xo#o.", "left", "", "-N"],
  [games.konane(), "XO.", "left", "1:..x", "N + 1"],
  [games.toadsAndFrogs(), "tf.", "left", "1:.FT", "-N"],
  [games.octal("4."), "3", "left", "0:(2,1)", "-N"],
  [games.subtraction(isSquare), "4", "left", "1:(3) 4:(0)", "-N for N ≤ -2; N + 4 for N ≥ -2"],
  [games.grundysGame(), "5", "left", "1:(4,1) 1:(3,2)", "-N for N ≤ -1/2; N + 1 for N ≥ -1/2"],
  [games.snort({ vertices: 3, edges: [[0, 1]] }), "x..", "right", "1:x.o", "-N"],
  [games.clobber(), "xo|#o", "left", "1:.x|#o", "-N"],
  [games.amazons(), "x..", "left", "1:#x. 1:.x# 1:.#x 1:#.x", "N + 1"],
  [games.noGo(), "x..", "right", "1:x.o", "N + 1"],
  [games.dotsAndBoxes({ rows: 1, columns: 2 }), "o#o#o|#_._#|o#o#o", "left", "2:o#o#o|#_#_#|o#o#o", "N + 2"],
  // The first box earns the move that closes the second.
  [
    games.dotsAndBoxes({ rows: 1, columns: 2 }),
    "o#o#o|._#_.|o#o#o",
    "left",
    "1:o#o#o|#_#_.|o#o#o 1:o#o#o|._#_#|o#o#o",
    "N + 2",
  ],
  [games.coinSliding(), "L1:5", "left", "0:L0:5", "-N"],
  [games.coinSliding(), "L0 L0", "left", "1:L0", "-N + 1"],
  [games.coinSliding(), "L0:5 R0", "left", "5:R0 0:L0:5", "-N + 4"],
])("worked case %#", (ruleset, text, player, moves, payoff) => {
  const position = ruleset.parse(text);
  const listed = Array.from(
    ruleset.moves(position, player),
    ({ points, to }) => `${points}:${ruleset.format(to)}`,
  );
  expect(listed.join(" ")).toBe(moves);
  expect(`${createSolver(ruleset).payoff(position, player)}`.replaceAll("\n", "; ").replace(/ +/g, " ")).toBe(
    payoff,
  );
});

test.each([
  [() => games.octal("0.77x"), /"x" is not an octal digit/],
  [() => games.octal(".8"), /"8" is not an octal digit/],
  [() => games.octal("77"), /point/],
  [() => games.octal("1.7"), /0 or 4/],
  [() => games.octal(0.77), /string/],
  [() => games.subtraction([2, 0]), /holds 0/],
  [() => games.subtraction({ left: [1] }), /Right's set/],
  [() => games.subtraction(null), /array/],
  [() => createSolver(games.subtraction((i) => i * i)).payoff([5]), /true or false, but for 1 it gives 1/],
  [() => games.dotsAndBoxes({ rows: 0, columns: 2 }), /from 1 to 100/],
  [() => games.dotsAndBoxes(), /rows, columns/],
  [() => games.chromaticNim([1.5]), /1\.5/],
  [() => games.kotzig({ cells: 0, steps: [1] }), /cells/],
  [() => games.col({ vertices: 2, edges: [[0, 2]] }), /\[0,2\]/],
  [() => games.geography(null), /edges/],
])("refuses a malformed ruleset: %s", (create, message) => {
  expectRefusal(create, "INVALID_RULESET", message);
});

test.each([
  [games.domineering(), "..|...", /Row 2 .* length 3, but row 1 has length 2/],
  [games.domineering(), [".."], /must be text/],
  [games.konane(), "xo.|xQ.", /Row 2 .* "Q"/],
  [games.col(square), "...", /3 vertices.*has 5/],
  [games.col(square), "xx...", /x and x on the neighbours 0 and 1/],
  [games.snort(square), "...xo", /x and o on the neighbours 3 and 4/],
  [games.noGo(), "xo.", /touches a free point/],
  [games.geography(square), [0, 3], /no move leads from 0 to 3/],
  [games.kotzig({ cells: 9, steps: [1, 3] }), [0, 2], /no move leads from 0 to 2/],
  [games.dotsAndBoxes({ rows: 1, columns: 1 }), "o.o|.#.|o.o", /for each \. that is drawn/],
  [games.wythoff(), [1, 2, 3], /two heaps/],
  [games.kayles(), [-1], /negative/],
  [games.geography(square), [0, 9], /0 to 4/],
  [games.coinSliding(), [{ owner: "up", square: 0 }], /owner/],
])("refuses a malformed position: %#", (ruleset, position, message) => {
  expectRefusal(() => createSolver(ruleset).payoff(position, "left"), "INVALID_POSITION", message);
});

test("subtract a square: the P-positions are OEIS A030193", () => {
  const solver = createSolver(lookUp("subtraction:squares").ruleset);
  expect(range(0, 66).filter((n) => solver.outcome([n]) === "P")).toEqual([
    0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44, 52, 57, 62, 65,
  ]);
  expectRefusal(() => solver.outcome([1e15]), "LIMIT_EXCEEDED", /at most 10\^8/);
  expect(Array.from(lookUp("subtraction:primes").ruleset.moves([12]), ({ points }) => points)).toEqual([
    2, 3, 5, 7, 11,
  ]);
});

test("Dots and Boxes on 2 × 2 boxes is won by 3 to 1, and its line says who moved", () => {
  const game = games.dotsAndBoxes({ rows: 2, columns: 2 });
  const { moves, movers, scores } = createSolver(game).bestLine(game.start, 0);
  expect([moves.length, Number(scores.first), Number(scores.second)]).toEqual([12, 3, 1]);
  expect(movers.slice(1).map((side, i) => side === movers[i])).toEqual(
    moves.slice(0, -1).map(({ points }) => points.gt(0)),
  );
});

test("every game that is exported is in the catalogue, and the manual lists the catalogue", () => {
  const others = ["CycleError", "conjoin", "createSolver", "sum", "withPoints"];
  const inCode = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  expect([...CATALOGUE.map(({ name }) => inCode(name)), ...others].sort()).toEqual(Object.keys(games).sort());
  const manual = readFileSync("docs/games/catalogue.md", "utf8");
  const rows = CATALOGUE.map(
    ({ name, usage, example, points }) =>
      `| \`${inCode(name)}()\` | \`${usage}\` | \`${example.replaceAll("|", "\\|")}\` | ${points} |`,
  );
  // The manual also gives each constructor's arguments.
  expect(manual.replace(/^(\| `\w+\().*?\)`/gm, "$1)`")).toContain(rows.join("\n"));
});

test.each(CATALOGUE)("$name refuses a position that is not text", ({ usage }) => {
  const { ruleset } = lookUp(usage);
  for (const game of [ruleset, games.sum(ruleset), games.conjoin(ruleset, ruleset)]) {
    for (const junk of [5, null, Object.create(null)])
      expectRefusal(() => game.parse(junk), "INVALID_POSITION", /./);
  }
});
