import { describe, expect, test } from "vitest";
import { PiecewiseLinear, payoffFunction } from "../../src/index.js";
import {
  conjoin,
  createSolver,
  domineering,
  dotsAndBoxes,
  kayles,
  kotzig,
  nim,
  subtraction,
  sum,
  ticTacToe,
  withPoints,
} from "../../src/rulesets/index.js";
import { expectRefusal, expectSame, expectValue } from "../support/assertions.js";
import { rulesetMinimax } from "../support/ruleset-minimax.js";
import { tuplesWithin } from "../support/tuples.js";

const N = PiecewiseLinear.line(1, 0);

test("withPoints: no points leaves the bonus alone, and doubled points stretch the function", () => {
  expect(`${createSolver(withPoints(nim(), () => 0)).payoff([3, 2, 1])}`).toBe(
    `${PiecewiseLinear.line(1, 0).abs().negate()}`,
  );
  const doubled = createSolver(withPoints(nim(), ({ points }) => points.mul(2))).payoff([5, 4, 2]);
  for (const n of [-9, -3, 0, 1, 6])
    expectValue(doubled.at(n), payoffFunction([5, 4, 2]).at(`${n}/2`).mul(2));
});

test("withPoints: points that depend on the player make the game partizan", () => {
  const solver = createSolver(withPoints(nim(), (_, __, player) => (player === "left" ? 5 : 1)));
  expect(["left", "right"].map((player) => `${solver.payoff([1, 1], player)}`)).toEqual(["-N + 4", "-N - 4"]);
});

test("sum: Nim plus Nim is Nim, and not a sum of payoffs", () => {
  const f = createSolver(sum(nim(), nim())).payoff([[5, 4], [2]]);
  expectSame(f, payoffFunction([5, 4, 2]));
  expect(f.equals(payoffFunction([5, 4]).add(payoffFunction([2])))).toBe(false);
  expectRefusal(() => createSolver(sum(nim(), nim())).payoff([[1]]), "INVALID_POSITION", /array of 2/);
});

test("conjoin: take twos while you can, and then ones", () => {
  const solver = createSolver(conjoin(subtraction([2]), subtraction([1])));
  expect(solver.bestLine([5], 0).moves.map(({ points }) => Number(points))).toEqual([2, 2, 1]);
  expect(`${solver.payoff([5])}`).toBe("N + 1");
});

test("conjoin: there is no way back to the first game", () => {
  const game = conjoin(subtraction([3]), subtraction([1]), ([heap]) => [heap + 3]);
  expect(
    createSolver(game)
      .bestLine([4], 0)
      .moves.map(({ points }) => Number(points)),
  ).toEqual([3, 1, 1, 1, 1]);
});

test.each([
  [sum(kayles(), domineering()), [[4], "...|..."]],
  [conjoin(domineering(), nim(), (board) => [board.split(".").length, 2]), "...|..."],
  [conjoin(conjoin(subtraction([4]), subtraction([2])), nim(), () => [2, 1]), [7, 4]],
])("agrees with plain minimax: %#", (ruleset, position) => {
  for (const player of ["left", "right"]) {
    const f = createSolver(ruleset).payoff(position, player);
    for (const n of ["-7", "-1/2", "0", "2", "9"])
      expectValue(f.at(n), rulesetMinimax(ruleset, n).value(position, player));
  }
});

describe("a function that reads a position", () => {
  const doubleInFirst = ({ points, to }, from) => points.mul(to[0] === from[0] ? 1 : 2);
  const orders = [
    [1, 3],
    [3, 1],
    [0, 2, 3],
    [3, 2, 0],
    [2, 3],
  ];

  test("double points in pile 0", () => {
    const solver = createSolver(withPoints(nim(), doubleInFirst));
    // From (1,3) take the 3 and give up the 1, worth 2. From (3,1) take the 3, worth 6, and give up the 1.
    expect(
      [
        [1, 3],
        [3, 1],
        [1, 3],
      ].map((p) => Number(solver.payoff(p).at(0))),
    ).toEqual([1, 5, 1]);
  });

  test.each([
    ["a scoring", () => withPoints(nim(), doubleInFirst)],
    [
      "a scoring that looks late",
      () => withPoints(nim(), (move, from) => (move.points.equals(3) ? 5 * from[0] : 1)),
    ],
    ["a scoring that clones", () => withPoints(nim(), ({ to }) => structuredClone(to)[0])],
    [
      "a scoring under another",
      () => withPoints(withPoints(nim(), doubleInFirst), ({ points }) => points.add(1)),
    ],
    ["a hand-over", () => conjoin(subtraction([2]), nim(), ([first]) => [first])],
    ["an ordered second game", () => conjoin(subtraction([2]), withPoints(nim(), doubleInFirst))],
  ])("%s tells the orders of heaps apart, whatever was solved before", (_, create) => {
    for (const positions of [orders, orders.toReversed()]) {
      const solver = createSolver(create());
      const { value } = rulesetMinimax(create(), "1/2");
      for (const p of positions) expectValue(solver.payoff(p).at("1/2"), value(p, "left"));
    }
    expect(create().key([1, 3])).not.toBe(create().key([3, 1]));
  });

  test("so it does inside a sum, and where positions are text", () => {
    const inSum = sum(withPoints(nim(), doubleInFirst), nim());
    const letters = {
      moves: (word) => [...word].map((_, i) => ({ points: 1, to: word.slice(0, i) + word.slice(i + 1) })),
      key: (word) => [...word].sort().join(""),
    };
    const spelled = withPoints(letters, (_, from) => (from === "ba" ? 9 : 1));
    for (const [ruleset, positions] of [
      [inSum, orders.map((p) => [p, [1]])],
      [spelled, ["ab", "ba"]],
    ]) {
      const solver = createSolver(ruleset);
      for (const p of positions)
        expectValue(solver.payoffAt(p, 0), rulesetMinimax(ruleset, 0).value(p, "left"));
    }
  });

  test("a scoring that knows positions by identity is given the real ones", () => {
    const [end, middle] = [{ next: [] }, { next: [] }];
    middle.next.push(end);
    const weights = new Map([[middle, 7]]);
    const tree = {
      moves: ({ next }) => next.map((to) => ({ points: 0, to })),
      key: ({ next }) => next.length,
    };
    expectValue(createSolver(withPoints(tree, (_, from) => weights.get(from) ?? 0)).payoffAt(middle, 0), 7);
  });

  test("a scoring reads the pile and the take", () => {
    for (const game of [nim({ maxTake: 3 }), nim()]) {
      const doubled = withPoints(game, ({ pile, take }) => (pile === 0 ? 2 * take : take));
      expectValue(createSolver(doubled).payoffAt([3, 3], 10), -7);
    }
  });

  test("a scoring is given each move once, with the user's own fields and getters", () => {
    class Move {
      #prize = 7;
      points = 1;
      to = 0;
      name = "out";
      get prize() {
        return this.#prize;
      }
    }
    const seen = [];
    const game = withPoints(sum({ moves: (n) => (n > 0 ? [new Move()] : []) }), (move) => {
      seen.push(move.name);
      return move.prize;
    });
    expect(Array.from(game.moves([1], "left"), ({ points }) => points)).toEqual([7]);
    expect(seen).toEqual(["out"]);
  });

  test.each([
    ["a hand-over that reads the order", conjoin(subtraction([2]), nim(), ([a, b]) => [2 * a, b])],
    ["a weighted second game", conjoin(subtraction([2]), nim({ weights: [1, 2, 3] }))],
    ["a second game with a scoring", conjoin(subtraction([2]), withPoints(nim(), doubleInFirst))],
    [
      "a changed copy as second game",
      conjoin(subtraction([2]), {
        ...nim(),
        terminalPayoff: () => 1,
        moves: nim({ weights: [3, 1, 2] }).moves,
      }),
    ],
    ["a weighted first game", conjoin(nim({ weights: [1, 2, 3], maxTake: 1 }), nim())],
    ["two unordered games", conjoin(subtraction([2]), nim())],
    [
      "a second game that counts empty heaps",
      conjoin(kayles(), { moves: () => [], unordered: true, terminalPayoff: (heaps) => heaps.length }),
    ],
  ])("conjoin agrees with plain minimax on every order of 125 positions: %s", (_, game) => {
    const solver = createSolver(game);
    const { value } = rulesetMinimax(game, "3/2");
    for (const p of tuplesWithin({ below: [4, 4, 4] }))
      expectValue(solver.payoffAt(p, "3/2"), value(p, "left"));
  });

  class Hidden {
    #heaps;
    constructor(heaps) {
      this.#heaps = heaps;
    }
    heaps() {
      return this.#heaps;
    }
  }
  class Iterated {
    constructor(heaps) {
      this.heaps = () => heaps;
    }
    *[Symbol.iterator]() {
      yield* this.heaps().toSorted();
    }
  }
  test.each([Hidden, Iterated])("a class is refused until the game has a key: %#", (Heaps) => {
    const hidden = {
      moves: (at) => Array.from(nim().moves(at.heaps()), ({ points, to }) => ({ points, to: new Heaps(to) })),
      key: (at) => nim().key(at.heaps()),
    };
    const game = withPoints(hidden, ({ points, to }, from) =>
      doubleInFirst({ points, to: to.heaps() }, from.heaps()),
    );
    const payoffs = (ruleset) => {
      const solver = createSolver(ruleset);
      return orders.slice(0, 2).map((heaps) => Number(solver.payoffAt(new Heaps(heaps), 0)));
    };
    for (const combined of [game, conjoin(hidden, nim(), (at) => at.heaps())])
      expectRefusal(() => payoffs(combined), "INVALID_RULESET", "{ ...game, key }");
    expect(payoffs({ ...game, key: (at) => at.heaps().join() })).toEqual([1, 5]);
  });

  test("equal objects that the part's key tells apart stay apart", () => {
    const nodes = [{}, {}, {}];
    const chain = {
      key: (node) => nodes.indexOf(node),
      moves: (node) =>
        nodes
          .slice(nodes.indexOf(node) + 1)
          .slice(0, 1)
          .map((to) => ({ points: 0, to })),
    };
    expectValue(createSolver(withPoints(chain, (_, from) => 5 - chain.key(from))).payoffAt(nodes[0], 0), 1);
  });

  test("a refusal says how to do with fewer positions, and that works", () => {
    const game = withPoints(nim(), ({ points, to }) => (to.some(Boolean) ? points : 5));
    const ones = new Array(21).fill(1);
    expectRefusal(
      () => createSolver(game, { maxPositions: 100 }).payoff(ones),
      "LIMIT_EXCEEDED",
      /unordered: true.*key of your own/,
    );
    expectValue(createSolver({ ...game, key: nim().key }, { maxPositions: 100 }).payoffAt(ones, 0), 5);
  });

  test("a game that says unordered costs no more positions than its part", () => {
    const sizeOf = (ruleset, position) => {
      const solver = createSolver(ruleset);
      solver.payoff(position);
      return solver.cacheSize;
    };
    const plain = sizeOf(kayles(), [14]);
    const scored = withPoints(kayles(), () => 1);
    expect(sizeOf(scored, [14])).toBeGreaterThan(plain);
    expect(sizeOf({ ...scored, unordered: true }, [14])).toBe(plain);
    expect(sizeOf(sum({ ...scored, unordered: true }), [[14]])).toBe(plain);
    expect(sizeOf(conjoin(kayles(), nim()), [14])).toBe(plain);
  });
});

describe("conjoined positions are plain data", () => {
  const game = conjoin(subtraction([2]), subtraction([1]));

  test("a literal, a clone and text", () => {
    const solver = createSolver(game);
    const [{ to }] = solver.optimalMoves([1, 1, 1, 1], 0);
    for (const position of [{ second: [3] }, structuredClone(to), game.parse("then (3)")]) {
      expect(`${solver.payoff(position)}`).toBe("N + 1");
    }
    expectRefusal(() => solver.payoff({ second: [-1] }), "INVALID_POSITION", /negative/);
  });

  test("each phase of a nested game has its own form", () => {
    const nested = conjoin({ ...withPoints(game, () => 1) }, conjoin(nim(), nim()), () => [1]);
    const positions = [
      [4],
      { second: [4] },
      { second: [4], phase: 3 },
      { second: { second: [4] }, phase: 3 },
    ];
    expect(positions.map(nested.format)).toEqual(["(4)", "then (4)", "then[3] (4)", "then[3] then (4)"]);
    expect(positions.map((position) => nested.parse(nested.format(position)))).toEqual(positions);
  });

  test("also where the first game's second is nested", () => {
    const nested = conjoin(conjoin(nim(), game), nim());
    const position = { second: { second: [3] } };
    expect(nested.parse(nested.format(position))).toEqual(position);
  });

  test("a first game whose positions look like the second's is refused", () => {
    const mimic = {
      moves: (n) => (n === 1 ? [{ points: 0, to: { second: [5] } }] : []),
      key: JSON.stringify,
    };
    expectRefusal(
      () => createSolver(conjoin(mimic, nim())).payoff(1),
      "INVALID_RULESET",
      /read as one of the second/,
    );
  });
});

test("a sum reads what it writes, nested and at any length", () => {
  const game = sum(kayles(), sum(nim(), domineering()));
  const position = [new Array(60).fill(1), [[2, 1], "..|.."]];
  expect(game.parse(game.format(position))).toEqual(position);
  expect(game.parse("3 1+{2 + ..}")).toEqual([
    [3, 1],
    [[2], ".."],
  ]);
  expectRefusal(() => game.parse("3 + 2 + .."), "INVALID_POSITION", /2 positions joined by \+/);
  expect(sum(nim(), { moves: () => [], key: String }).parse).toBeUndefined();
});

test("a starting position is kept", () => {
  const ring = kotzig({ cells: 5, steps: [1, 2] });
  expect([withPoints(ring, () => 2).start, conjoin(ring, nim()).start]).toEqual([[0], [0]]);
  expect([sum(ring, ring).start, sum(ring, nim()).start]).toEqual([[[0], [0]], undefined]);
});

test("every field of a move is handed on", () => {
  const tagged = {
    moves: (n) => (n > 0 ? [{ points: 1, to: 0, again: true, name: "out" }] : []),
    key: Number,
  };
  for (const [ruleset, position] of [
    [withPoints(tagged, () => 2), 1],
    [sum(tagged), [1]],
    [conjoin(tagged, tagged), 1],
    [conjoin(tagged, tagged, () => 1), 0],
  ]) {
    expect([...ruleset.moves(position, "left")]).toMatchObject([{ again: true, name: "out" }]);
  }
});

test("an extra turn may be taken in another part of a sum", () => {
  // Close the box for 1, and then take the heap of 3 and the bonus.
  const f = createSolver(sum(dotsAndBoxes({ rows: 1, columns: 1 }), nim())).payoff(["o#o|#_#|o.o", [3]]);
  expectValue(f.at(10), 14);
});

describe("the end of a sum", () => {
  const over = (end) => ({ moves: () => [], key: String, terminalPayoff: () => end });
  test.each([
    [[2, 3], "5"],
    [[2, N.negate()], "2"],
    [[N.negate().shift(1), N.negate().shift(2)], "-N + 3"],
    [[N, N.shift(1), N.negate()], "N + 1"],
  ])("adds the scores and counts the bonus once: %#", (ends, expected) => {
    expect(`${createSolver(sum(...ends.map(over))).payoff(ends.map(() => 0))}`).toBe(expected);
  });

  test("is refused if the parts disagree about the bonus", () => {
    expectRefusal(
      () => createSolver(sum(over(N), over(1))).payoff([0, 0]),
      "INVALID_RULESET",
      /count the bonus/,
    );
  });

  test("beside an empty game is the game's own", () => {
    const board = "xx.|oo.|...";
    expectSame(createSolver(sum(ticTacToe(), nim())).payoff([board, []], "left"), PiecewiseLinear.line(0, 1));
  });
});

test("a missing function is named", () => {
  expectRefusal(() => withPoints(nim()), "INVALID_OPTION", /points must be a function/);
  expectRefusal(() => conjoin(nim(), nim(), 3), "INVALID_OPTION", /handOver must be a function/);
});
