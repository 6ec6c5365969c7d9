// A program written against version 0.1.0. It is frozen, as is what that version printed: test/fixtures/released-0.1.0.txt.
import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import * as nim from "scoring-nim";
import * as experiments from "scoring-nim/experiments";
import { computeShard, mergeShards, payoffFunctionAsync } from "scoring-nim/node";
import * as render from "scoring-nim/render";
import * as games from "scoring-nim/rulesets";

const say = (...values: unknown[]): void =>
  console.log(values.map((value) => JSON.stringify(value)).join(" "));
const codeOf = (action: () => unknown): unknown => {
  try {
    return action();
  } catch (error) {
    return (
      error instanceof nim.ScoringNimError && [error.code, error instanceof nim.LimitError && error.option]
    );
  }
};

const p: nim.Position = nim.parsePosition("(9, 7, 4)");
const limits: nim.Limits = { maxWork: 1e9, maxMemory: 2 ** 24 };
const f: nim.PiecewiseLinear = nim.payoffFunction(p, { ...limits, onProgress: (_: nim.Progress) => {} });
say(nim.formatPosition(p), f, `${f}`, f.pieces(), f.zeros(), nim.winningRanges(p));
say(
  nim.payoffAt(p, "7/2", limits),
  nim.optimalMoves(p, -Infinity),
  nim.bestLine(p, 3),
  nim.candyNimValue([7, 6, 1]),
);
say(
  nim
    .strategy([5, 4, 2])
    .map((range) => [nim.formatInterval(range), nim.intervalContains(range, 1), range.moves]),
);
say(
  [...nim.payoffTable({ below: [3, 2, 2] })],
  [[2, 2], [3]].map((piles) => nim.payoffFunction(piles)),
);
const g = nim.PiecewiseLinear.fromPoints([[0, 1], { x: 2, y: "1/2" }], { leftSlope: 1 });
say(
  f.max(g).min(3).add(g).sub(1).scale(2).abs().negate().shift(1).translate(2).reflect(1),
  f.where(">", g),
  f.witness(g),
);
say(
  nim.PiecewiseLinear.max(f, g, 0).equals(nim.PiecewiseLinear.min(f, g)),
  nim.rational("1 1/2"),
  f.at(new nim.Fraction(1, 3)),
);
say(
  codeOf(() => nim.payoffFunction([-1])),
  codeOf(() => nim.payoffFunction([90, 80, 70], { maxWork: 10 })),
);

say(nim.PiecewiseLinear.fromJSON(JSON.parse(readFileSync("function-v1.json", "utf8"))));
say(await mergeShards(["shard-v1-2-of-2.json", "shard-v1-1-of-2.json"]));
writeFileSync("again.json", "");
say(await computeShard([27, 21, 14], { index: 2, count: 2, file: "again.json", threads: 1 }));
say(await mergeShards(["shard-v1-1-of-2.json", "again.json"], limits));
say(await payoffFunctionAsync(p, { threads: 2, signal: new AbortController().signal }));

const series: render.Series[] = [{ payoff: f, label: "f" }, { payoff: g }];
const range: render.PlotOptions = { from: -4, to: 4, title: "Two" };
say(render.toCSV(series), render.toLaTeX(series), [f].map(render.toCSV), [f].map(render.toLaTeX));
const figures = [
  render.toSVG(f, {
    ...range,
    bands: nim.strategy(p),
    moveLabel: (move) => `take ${move.take}`,
    bonus: 1,
    theme: "dark",
  }),
  render.toTikZ(series, range),
  render.toTerminal(series, { ...range, width: 40, height: 6 }),
];
say(figures.map((figure) => figure.includes("Two")));

const squares: games.Ruleset<number> = {
  moves: (n) => [1, 2, 3].filter((take) => take <= n).map((take) => ({ points: take ** 2, to: n - take })),
  key: (n) => n,
};
function report<P>(ruleset: games.Ruleset<P>, position: P, player?: games.Player): void {
  const solver: games.Solver<P> = games.createSolver(ruleset, { maxPositions: 1e5, maxMoves: 1e6 });
  const { moves, scores, bonusTo, payoff }: nim.LineOfPlay<games.SolvedMove<P>> = solver.bestLine(
    position,
    1,
    player,
  );
  const outcomes: games.Outcome[] = [solver.outcome(position), solver.outcome(position, "misere")];
  say(`${solver.payoff(position, player)}`, solver.optimalMoves(position, Infinity, player), outcomes);
  say(solver.strategy(position, player).length, moves, scores, bonusTo, payoff, solver.cacheSize > 0);
}
const path: games.Graph = {
  edges: [
    [0, 1],
    [1, 2],
    [2, 3],
  ],
};
const ring = games.kotzig({ cells: 7, steps: [1, 2] });
report(squares, 9);
for (const make of [
  games.nim,
  games.wythoff,
  games.kayles,
  games.officers,
  games.dawsonsChess,
  games.dawsonsKayles,
])
  report(make(), [6, 3]);
report(games.octal("4.3"), [6]);
report(games.subtraction({ left: [1, 4], right: [2, 3] }), [9, 4], "right");
report(
  games.chromaticNim((level) => level % 2 === 1),
  [4, 2],
);
report(games.geography(path), [0]);
report(ring, ring.start);
report(games.col(path), "....", "left");
report(games.domineering(), "....|.#..|....", "left");
report(games.toadsAndFrogs(), "TT..FF", "right");
report(games.konane(), "xo.o.|oxox.", "left");
report(games.coinSliding(), games.coinSliding().parse("L1:3 R0"), "left");
report(
  games.withPoints(games.kayles(), ({ points }) => points.mul(2)),
  [7],
);
report(
  games.withPoints(games.nim(), (_, __, player) => (player === "left" ? 5 : 1)),
  [2, 1],
  "left",
);
report(games.sum(games.kayles(), games.domineering()), [[3], "..|.."], "left");
report(
  games.conjoin(games.subtraction([2]), games.nim(), ([heap]) => [heap + 1]),
  [5],
);
report(
  { ...games.nim(), moves: (heaps: nim.Position) => (heaps.length > 0 ? [{ points: 1, to: [] }] : []) },
  [1, 1],
);
say(codeOf(() => games.createSolver({ moves: (to: number) => [{ points: 0, to }], key: Number }).payoff(0)));

const family: nim.Family = { piles: 3, maxPile: 4 };
say(experiments.census(family), experiments.census({ maxStones: 4 }, { ruleset: games.kayles() }));
say(
  experiments.census(
    { maxStones: 4 },
    { ruleset: { ...games.withPoints(games.kayles(), () => 1), unordered: true } },
  ),
);
say(experiments.checkConjecture({ family, where: ([x, y]) => x > y, atLeast: () => 0 }));
say(experiments.checkConjecture({ ruleset: squares, family: [3, 4, 5], holds: (_, h) => h.at(0).gt(0) }));
say(
  experiments.checkConjecture({ family: experiments.positions(), seed: 1, holds: (_, h) => h.at(0).gte(0) })
    .holds,
);
say(
  experiments.checkLaws(f.shift(1), p),
  experiments.checkTails(f, { normal: true, misere: true }),
  experiments.checkParity(f, 20),
);
fc.assert(
  fc.property(
    experiments.pPositions(),
    experiments.bonuses(),
    experiments.unitSlopeFunctions(),
    (piles, n, h) =>
      nim.payoffAt(piles, n).equals(nim.payoffFunction(piles).at(n)) &&
      [experiments.checkContinuity, experiments.checkLipschitz, experiments.checkSlopes].every(
        (check) => !check(h),
      ),
  ),
  { seed: 1 },
);
