// Passes every limit to every function that takes options, under strict TypeScript. install.mjs writes each
// `...LIMITS` out in full, since the compiler lets a spread have stray keys.
import * as nim from "scoring-nim";
import * as experiments from "scoring-nim/experiments";
import * as node from "scoring-nim/node";
import * as render from "scoring-nim/render";
import * as rulesets from "scoring-nim/rulesets";
import * as values from "scoring-nim/values";

const LIMITS: Required<nim.Limits> = {
  maxWork: 1e10,
  maxMemory: 1e8,
  maxPositions: 1e5,
  maxMoves: 1e6,
  maxSteps: 1e9,
  maxHeap: 1e4,
  maxDepth: 100,
  maxLength: 1e4,
  onProgress() {},
};

const p = [5, 4, 2];
const family = { piles: 2, maxPile: 3 };
const f = nim.payoffFunction(p, { ...LIMITS });
const formula = nim.payoffFormula(p, { ...LIMITS });
const ranges = nim.strategy(p, { from: -3, to: 3, ...LIMITS });
const theorem = nim.proveFamily([1], { ...LIMITS });
for (const ask of [nim.payoffAt, nim.optimalMoves, nim.bestMove, nim.bestLine]) ask(p, 3, { ...LIMITS });
nim.winningRanges(p, { ...LIMITS });
nim.candyNimValue([3, 2, 1], { ...LIMITS });
nim.payoffTable(family, { ...LIMITS });
nim.checkTheorem(theorem.toJSON(), { ...LIMITS });
f.compose(f, { ...LIMITS });
formula.between(0, 1, { ...LIMITS });
formula.points(0, 1, { ...LIMITS });

await node.payoffFunctionAsync(p, { ...LIMITS });
await node.computeShard(p, { index: 1, count: 1, file: "limits.json", ...LIMITS });
await node.mergeShards(["limits.json"], { ...LIMITS });

const cells = experiments.grid({ x: [0, 2], y: [0, 2], position: (x, y) => [x, y], bonus: 1, ...LIMITS });
experiments.census(family, { ...LIMITS });
experiments.checkConjecture({ family, holds: () => true, ...LIMITS });
experiments.assertConjecture({ family, holds: () => true, ...LIMITS });
experiments.checkLaws(f, p, { ...LIMITS });
experiments.findPeriod([1, 1, 1, 1], { ...LIMITS });
experiments.findQuasiPeriod([1, 1, 1, 1], { ...LIMITS });

render.toPlot(f, { ...LIMITS });
render.toSVG(f, { ...LIMITS });
render.toTikZ(f, { ...LIMITS });
render.toTerminal(f, { ...LIMITS });
render.toSmallMultiples([f, f], { ...LIMITS });
render.toLaTeX(f, { ...LIMITS });
render.toCSV(f, { ...LIMITS });
render.toFormula(f, { ...LIMITS });
render.toTable(ranges, { ...LIMITS });
render.toHeatmap(cells, { ...LIMITS });
render.toBFile([1, 2], { ...LIMITS });
render.toTheorem(theorem, { ...LIMITS });
render.toPhaseDiagram([{ y: 1, strategy: nim.strategy(p) }], { ...LIMITS });

const kayles = rulesets.kayles();
const domineering = rulesets.domineering();
rulesets.createSolver(kayles, { ...LIMITS });
const value = values.gameValue(domineering, "...|...", { ...LIMITS });
render.toThermograph(value.thermograph({ ...LIMITS }), { ...LIMITS });
values.scoringValue(kayles, [2], { ...LIMITS });
values.misereValue(kayles, [2], { ...LIMITS });
values.loopyValue(kayles, [2], { ...LIMITS });
values.nimValue(kayles, [2], { ...LIMITS });
values.loopyNimValue(kayles, [2], { ...LIMITS });
values.nimSequence(kayles, 9, { ...LIMITS });
values.nimPeriod(kayles, { ...LIMITS });
values.MisereQuotient.fromJSON(values.misereQuotient(kayles, 3, { ...LIMITS }).toJSON(), { ...LIMITS });
values.compareMisere("0", "*", "dicot", { ...LIMITS });
values.loopyOutcome(kayles, [2], { ...LIMITS });
values.loopyPlay(kayles, [2], { ...LIMITS });
values.richmanValue(domineering, "..|..", { ...LIMITS });
values.richmanPlay(domineering, "..|..", { ...LIMITS });
values.biddingPayoff(domineering, "..|..", { ...LIMITS });
values.legalComplex(domineering, "..|..", { ...LIMITS });
values.pieceCounts(domineering, "..|..", { ...LIMITS });
values.lexicode(7, 3, { ...LIMITS });
for (const type of [values.GameValue, values.ScoringValue, values.MisereValue, values.LoopyValue]) {
  const one = type.parse("1", { ...LIMITS });
  type.from(1, { ...LIMITS });
  type.fromJSON(one.toJSON(), { ...LIMITS });
  one.add(1, { ...LIMITS }).equals(0, { ...LIMITS });
  one.toString({ ...LIMITS });
  one.toLaTeX({ ...LIMITS });
}
value.cool(1, { ...LIMITS }).heat(1, { ...LIMITS });

// What `map` passes after an item is no option.
[p].map(nim.payoffFunction).map(render.toFormula);
[p].map(nim.payoffFormula);
[p].map(nim.strategy);
[p].map(nim.winningRanges);
["1"].map(values.GameValue.parse);
// @ts-expect-error A number alone is none either.
() => nim.payoffFunction(p, 3);
