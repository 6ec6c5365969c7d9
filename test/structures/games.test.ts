import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createSolver,
  go,
  phutball,
  slidingTokens,
  threeMensMorris,
  ticTacToe,
} from "../../src/rulesets/index.js";
import { loopyOutcome, loopyPlay } from "../../src/values/index.js";
import { expectRefusal, expectValue } from "../support/assertions.js";
import { other } from "./oracles.js";

const options = (game, position, player = "left") => Array.from(game.moves(position, player), ({ to }) => to);
const gridOf = (board) => board.split("|").map((row) => [...row]);
const textOf = (grid) => grid.map((row) => row.join("")).join("|");

/** Every position that alternating play reaches. */
function reachable(game, start) {
  const turns = new Map([[`left ${start}`, [start, "left"]]]);
  for (const [position, player] of turns.values()) {
    for (const to of options(game, position, player))
      turns.set(`${other(player)} ${to}`, [to, other(player)]);
  }
  return [...turns.values()];
}

describe("tic-tac-toe", () => {
  test("has the well-known 5,478 positions, of which 626 are won by x, 316 by o and 16 drawn", () => {
    const game = ticTacToe();
    const turns = reachable(game, "...|...|...");
    const scores = turns
      .filter(([board, player]) => options(game, board, player).length === 0)
      .map(([board]) => game.terminalPayoff(board, "left"));
    expect(turns).toHaveLength(5478);
    expect([1, -1, 0].map((score) => scores.filter((found) => found === score).length)).toEqual([
      626, 316, 16,
    ]);
  });

  test("is a draw, and a fork wins 1 whatever N is", () => {
    expect(loopyOutcome(ticTacToe(), "...|...|...")).toEqual({ left: "draw", right: "draw" });
    expect(createSolver(ticTacToe()).payoff("x.x|.o.|o.x", "right").equals(-1)).toBe(true);
  });
});

describe("Three Men's Morris", () => {
  const game = threeMensMorris();

  test("a man slides along a line, and the middles of the sides are on no diagonal", () => {
    expect(options(game, "ox.|..o|xox").sort()).toEqual(
      ["o.x|..o|xox", "o..|.xo|xox", "ox.|x.o|.ox", "ox.|.xo|.ox", "ox.|.xo|xo."].sort(),
    );
  });

  test("a player with a man in hand places it, even when the other slides", () => {
    expect(options(game, "xx.|oox|...", "right")).toEqual([
      "xxo|oox|...",
      "xx.|oox|o..",
      "xx.|oox|.o.",
      "xx.|oox|..o",
    ]);
  });

  test("the first player wins, by taking the centre", () => {
    const { left, right } = loopyPlay(game, "...|...|...");
    expect([left.result, left.move.to, right.result]).toEqual(["win", "...|.x.|...", "win"]);
  });

  test("a line has won whoever is to move, and a blocked player has lost", () => {
    expect(loopyOutcome(game, "xxx|oo.|...")).toEqual({ left: "win", right: "lose" });
    expect(loopyPlay(game, "xxo|xo.|o..").left.length).toBe(0);
  });
});

describe("Phutball", () => {
  const game = phutball();
  const jumpsOf = (board) =>
    options(game, board).filter((to) => to.split("x").length < board.split("x").length);

  /** The rules again, on coordinates. */
  function plainJumps(grid, row, column) {
    const found = [];
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) {
        const after = structuredClone(grid);
        let [r, c] = [row + down, column + across];
        if (grid[r]?.[c] !== "x") continue;
        after[row][column] = ".";
        for (; grid[r]?.[c] === "x"; [r, c] = [r + down, c + across]) after[r][c] = ".";
        if (c < 0 || c >= grid[0].length) continue;
        const beyond = grid[0].map((_, i) => (i === c ? "o" : "."));
        if (r < 0) found.push(textOf([beyond, ...after]));
        else if (r === grid.length) found.push(textOf([...after, beyond]));
        else {
          after[r][c] = "o";
          found.push(textOf(after), ...plainJumps(after, r, c));
        }
      }
    }
    return found;
  }

  test("its jumps are those of the rules on coordinates", () => {
    const boards = fc
      .tuple(fc.integer({ min: 3, max: 5 }), fc.integer({ min: 1, max: 4 }))
      .chain(([rows, columns]) => {
        const line = fc.array(fc.constantFrom(".", "x"), { minLength: columns, maxLength: columns });
        const grid = fc.array(line, { minLength: rows, maxLength: rows });
        return fc.tuple(grid, fc.integer({ min: 1, max: rows - 2 }), fc.nat(columns - 1));
      });
    fc.assert(
      fc.property(boards, ([grid, row, column]) => {
        grid[row][column] = "o";
        expect(jumpsOf(textOf(grid)).sort()).toEqual([...new Set(plainJumps(grid, row, column))].sort());
      }),
      { numRuns: 500 },
    );
  });

  test.each([
    ["over a run of men, to beyond the top", "x|x|o|.|.", ["o|.|.|.|.|."]],
    ["never beyond a corner or a side", "x.x|xox|x.x", []],
    ["diagonally beyond the bottom", "...|o..|.x.", ["...|...|...|..o"]],
    [
      "through the goal row and out again",
      "...|xx.|o..|...",
      ["o..|.x.|...|...", "...|...|..o|...", "..o|x..|...|..."],
    ],
  ])("the ball jumps %s", (_, board, expected) => {
    expect(jumpsOf(board).sort()).toEqual(expected.sort());
  });

  test("a man above the ball wins for Left at once, and Right must not jump it", () => {
    const { left, right } = loopyPlay(game, ".|x|o|.|.");
    expect([left.result, left.length, left.move.to]).toEqual(["win", 1, "o|.|.|.|."]);
    expect([right.result, right.length]).toEqual(["lose", 2]);
    expect(loopyOutcome(game, "o|.|.|.|.")).toEqual({ left: "win", right: "lose" });
    expect(loopyOutcome(game, ".|.|.|.|.|o")).toEqual({ left: "lose", right: "win" });
  });
});

describe("Go", () => {
  /** The rules again: a move is illegal if it is suicide or brings back the board of one move ago. */
  function plainStones(board, previous, own) {
    const isAlive = (grid, r, c, colour, seen = new Set()) => {
      if (grid[r]?.[c] !== colour || seen.has(`${r},${c}`)) return grid[r]?.[c] === ".";
      seen.add(`${r},${c}`);
      return [-1, 1].some(
        (d) => isAlive(grid, r + d, c, colour, seen) || isAlive(grid, r, c + d, colour, seen),
      );
    };
    return gridOf(board).flatMap((row, r) =>
      row.flatMap((point, c) => {
        const grid = gridOf(board);
        grid[r][c] = own;
        const after = grid.map((line, i) =>
          line.map((stone, j) =>
            stone === own || stone === "." || isAlive(grid, i, j, stone) ? stone : ".",
          ),
        );
        return point === "." && isAlive(after, r, c, own) && textOf(after) !== previous
          ? [textOf(after)]
          : [];
      }),
    );
  }
  const stonesOf = (position) => position.split(" ")[0].replace("*", ".");

  test.each([".....", "...|..."])("its moves on %s are those of the rules with a history", (start) => {
    const game = go();
    for (const [before, player] of reachable(game, start)) {
      for (const position of options(game, before, player).filter((to) => !to.endsWith("pass pass"))) {
        const stones = options(game, position, other(player)).filter((to) => !to.endsWith("pass"));
        const own = player === "left" ? "o" : "x";
        expect(stones.map(stonesOf)).toEqual(plainStones(stonesOf(position), stonesOf(before), own));
        expect(game.parse(position)).toBe(position);
      }
    }
  });

  test("a ko cannot be retaken at once, but its taker may fill it", () => {
    expect(options(go(), ".ox.", "left")).toContain("x*x.");
    expect(options(go(), "x*x.", "right")).toEqual(["x.x. pass"]);
    expect(options(go(), "x*x.", "left")).toContain("xxx.");
  });

  test("two passes end the game, and a region that touches both players is nobody's", () => {
    const position = go().parse(".x.o|.x.o|PASS|pass");
    expect(options(go(), position)).toEqual([]);
    expectValue(go().terminalPayoff(position, "left"), 2);
    expectValue(go({ komi: "1/2" }).terminalPayoff(position, "right"), "-3/2");
  });

  test("the middle of three points takes them all: a win by exactly 3", () => {
    const results = [2.5, 3, 3.5].map((komi) => loopyOutcome(go({ komi }), "...").left);
    expect(results).toEqual(["win", "draw", "lose"]);
  });
});

describe("sliding tokens", () => {
  test("one token moves along one of its player's edges, and tokens may meet", () => {
    const game = slidingTokens({ left: { edges: [[0, 1]] }, right: { edges: [[1, 2]] } });
    expect(options(game, [0, 1, 0], "left")).toEqual([[1, 1, 0]]);
    expect(options(game, [0, 1, 0], "right")).toEqual([[0, 2, 0]]);
    expect(game.parse("2 0")).toEqual([2, 0]);
  });
});

test.each([
  [ticTacToe(), "..|..", /3 rows of 3/],
  [ticTacToe(), "xxx|ooo|...", /line for both/],
  [threeMensMorris(), "xx.|..x|x..", /over 3 men/],
  [phutball(), ".|x|.", /one ball/],
  [phutball(), ".xo..", /as a column: "\.\|x\|o\|\.\|\."/],
  [go(), "xo", /no liberty/],
  [go(), "*x*", /more than one ko/],
  [go(), "*xx.", /cannot have taken a ko/],
  [go(), "*x pass", /cannot have taken a ko/],
  [go(), ".. pass pass pass", /at most two passes/],
  [go(), ".. pass ..", /at most two passes/],
  [go(), 7, /must be text/],
  [slidingTokens({ edges: [[0, 1]] }), [2], /from 0 to 1/],
])("a bad position is refused: %#", (game, position, message) => {
  expectRefusal(() => loopyOutcome(game, position), "INVALID_POSITION", message);
});

test("bad parameters are refused", () => {
  expectRefusal(() => go({ comi: 1 }), "INVALID_OPTION", /comi/);
  expectRefusal(() => go({ komi: "much" }), "INVALID_NUMBER", /komi/);
  expectRefusal(() => slidingTokens({ left: { edges: [] } }), "INVALID_RULESET", /A graph is/);
  expectRefusal(() => slidingTokens(null), "INVALID_RULESET", /A graph is/);
});
