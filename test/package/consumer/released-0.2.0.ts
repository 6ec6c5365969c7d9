// A program written against version 0.2.0. It is frozen, as are what that version printed and stored:
// test/fixtures/released-0.2.0.txt and test/fixtures/stored-0.2.0/.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as nim from "scoring-nim";
import * as experiments from "scoring-nim/experiments";
import { mergeShards } from "scoring-nim/node";
import * as render from "scoring-nim/render";
import * as games from "scoring-nim/rulesets";
import * as values from "scoring-nim/values";

const say = (...parts: unknown[]): void =>
  console.log(JSON.stringify(parts, (_, part) => (typeof part === "bigint" ? `${part}n` : part)));
const refusal = (action: () => unknown): unknown => {
  try {
    return action();
  } catch (error) {
    return error instanceof nim.LimitError
      ? [error.code, error.option, error.limit]
      : (error as nim.ScoringNimError).code;
  }
};
const stored = (file: string): unknown => JSON.parse(readFileSync(`stored-0.2.0/${file}`, "utf8"));
const command = (line: string): string =>
  execFileSync("node_modules/.bin/scoring-nim", line.split(" "), { encoding: "utf8" });

const huge: nim.Position = [10 ** 15, 7 * 10 ** 14, 3 * 10 ** 14];
const limits: Required<nim.Limits> = { maxWork: 1e9, maxMemory: 2 ** 26 };
say(nim.payoffAt(huge, 50, limits), nim.bestMove(huge, "7/2", limits), nim.bestLine([7, 6, 1], Infinity));
say(nim.rational("-1 1/2"), nim.rational("0.1(6)"), nim.PiecewiseLinear.distanceTo([0, 4]));
const family: nim.Family = { piles: 2, maxPile: 5, above: [3, 3], beside: [2] };
const table: nim.PayoffTable = nim.payoffTable(family);
say([...table].length, table.has([5, 4, 2]), table.payoff([2, 4, 5]), [
  ...nim.payoffTable([
    [9, 7, 4],
    [3, 2],
  ]),
]);

const cells: experiments.Grid<nim.Fraction> = experiments.grid({
  ...{ x: [0, 4], y: [0, 4], position: (x: number, y: number) => [x, y, 1] },
  value: (payoff) => payoff.at(3),
});
say(cells, experiments.findPeriod([9, 9, 0, 1, 2, 3, 4, 5, 6, 7]));
say(
  experiments.grid({
    x: [3, 4],
    y: [2, 2],
    position: (x, y) => [x, y, 2],
    value: (_f, _p, cell) => cell.bestOptions(1),
  }),
);
say(experiments.census({ piles: 2, maxPile: 3 }, { ruleset: games.kayles() }).counts);
say(
  render.toTable(cells, { format: "csv" }),
  render.toBFile([1, 2n, "3"], { offset: 1 }),
  render.toTable(nim.strategy([3, 2])),
);
say(
  (["text", "latex", "python", "mathematica"] as const).map((language) =>
    render.toFormula(nim.payoffFunction([21, 20, 1]), { language }),
  ),
);
const value: values.GameValue = values.gameValue(games.domineering(), "...|...");
const pictures = [
  render.toHeatmap(cells),
  render.toSmallMultiples(table),
  render.toThermograph(value.thermograph()),
];
say(pictures.map((picture) => picture.startsWith("<svg")));

const bounds: Required<games.SolverLimits> = { maxPositions: 1e5, maxMoves: 1e6, maxSteps: 1e8 };
const boxes = games.dotsAndBoxes({ rows: 1, columns: 2 });
const solver = games.createSolver(boxes, bounds);
say(solver.payoff(boxes.start), solver.payoffAt(boxes.start, "1/2"), solver.bestLine(boxes.start, 0).movers);
const own: games.Ruleset<number> = {
  key: (n) => n,
  moves: (n) => (n > 0 ? [{ points: 1, to: n - 1, again: n === 3 }] : []),
  terminalPayoff: () => nim.PiecewiseLinear.line(-2, 1),
};
say(games.createSolver(own).payoff(4), games.createSolver(own).winningRanges(4));
const boards: [games.TextRuleset<string>, string][] = [
  [games.amazons(), ".o.|x.."],
  [games.clobber(), "xox|oxo"],
  [games.cram(), "...|..."],
  [games.noGo(), "x..|..o"],
  [
    games.snort({
      edges: [
        [0, 1],
        [1, 2],
      ],
    }),
    "...",
  ],
];
say(boards.map(([game, board]) => `${values.gameValue(game, board)}`));

say(
  value,
  `${value.add("^*")}`,
  value.toLaTeX(),
  value.temperature,
  value.mean,
  value.outcome,
  value.birthday,
);
say(
  `${value.cool(1)}`,
  `${values.GameValue.parse("^^*").atomicWeight()}`,
  value.compare(0),
  values.GameValue.fromOptions([0], ["*"]),
);
say(
  values.nimValue(games.kayles(), [10 ** 15]),
  [...values.nimSequence(games.grundysGame(), 20)],
  values.nimPeriod(games.octal(".07")),
);
say(values.loopyOutcome(games.phutball(), ".|x|o|.|."), values.loopyPlay(games.go({ komi: 1 }), "..."));
say(
  values.loopyNimValue(
    games.slidingTokens({
      edges: [
        [0, 0],
        [0, 1],
      ],
    }),
    [0],
  ),
  values.richmanPlay(games.ticTacToe(), "xo.|.x.|..o"),
);
say(
  values.biddingPayoff(games.domineering(), ".|."),
  values.legalComplex(games.domineering(), "..|.."),
  values.lexicode(7, 3),
);
say(
  refusal(() => values.gameValue(games.domineering(), "....|....|....", { maxPositions: 3 })),
  refusal(() => value.toString({ maxLength: 2 })),
  refusal(() => nim.payoffFunction([60, 41, 23], { maxWork: 10 })),
  refusal(() => values.GameValue.parse("{1|")),
  refusal(() => games.createSolver(games.slidingTokens({ edges: [[0, 0]] })).payoff([0])),
);

say(
  nim.PiecewiseLinear.fromJSON(stored("function.json")),
  `${values.GameValue.fromJSON(stored("value.json"))}`,
);
say(await mergeShards(["stored-0.2.0/shard-1.json", "stored-0.2.0/shard-2.json"]));
for (const line of [
  "--file stored-0.2.0/kayles.jsonl -f csv",
  "strategy 5 4 2 -f csv",
  "line 5 4 2 --bonus inf -f json",
  "table --below 2,2 --bonus 3 -f csv",
  "sequence x+1,x,2 --x 0..12 --bonus 3 -f json",
  "census --max-stones 5 -f json",
  "value ... ... -r domineering -f json",
  "nim-sequence -r kayles --up-to 15 -f csv",
  "draws .|x|o|.|. -r phutball -f csv",
  "bidding .. .. -r domineering -f csv",
]) {
  say(line, command(line));
}
