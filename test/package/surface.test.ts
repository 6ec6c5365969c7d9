// A released name is a promise. Add to these lists with care, and never take from them.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";

const words = (text) => text.split(/\s+/).sort();

test.each([
  [
    "index",
    `Fraction LimitError PiecewiseLinear ScoringNimError bestLine candyNimValue formatInterval
      formatPosition intervalContains optimalMoves parsePosition payoffAt payoffFunction payoffTable
      rational strategy winningRanges`,
    `Convention ErrorCode Family FunctionJSON Interval Limits Line LineOfPlay Move Operand Piece Point
      PointInput Position Progress Rational Relation Side StrategyRange SweepOptions TableEntry Tails
      WinningRanges`,
  ],
  ["node", `computeShard mergeShards payoffFunctionAsync`, `ShardOptions ThreadOptions`],
  [
    "experiments",
    `bonuses census checkConjecture checkContinuity checkLaws checkLipschitz checkParity checkSlopes
      checkTails pPositions positions unitSlopeFunctions`,
    `BonusConstraints Census CensusRecord Conjecture Counterexample FunctionConstraints GameOptions
      PPositionConstraints Piecewise PositionConstraints ShiftClass Symmetry Verdict Violation`,
  ],
  [
    "render",
    `toCSV toLaTeX toSVG toTerminal toTikZ`,
    `Functions PlotOptions SVGOptions Series TerminalOptions`,
  ],
  [
    "rulesets",
    `CycleError chromaticNim coinSliding col conjoin createSolver dawsonsChess dawsonsKayles domineering
      geography kayles konane kotzig nim octal officers subtraction sum toadsAndFrogs withPoints wythoff`,
    `Coin Graph Key Outcome Player Ring Ruleset RulesetMove Scoring SecondPhase SolvedMove Solver SolverLimits
      TextRuleset Trail`,
  ],
])("the entry %s exports exactly these values and types", async (entry, values, types) => {
  const path = `../../dist/${entry}`;
  expect(Object.keys(await import(`${path}.js`)).sort()).toEqual(words(values));
  expect(Object.keys(createRequire(import.meta.url)(`${path}.cjs`)).sort()).toEqual(words(values));
  const lists = readFileSync(new URL(`${path}.d.ts`, import.meta.url), "utf8").matchAll(
    /^export \{(.*?)\}/gm,
  );
  const declared = [...lists].flatMap(([, list]) =>
    list.split(",").map((name) => name.trim().split(" ").at(-1)),
  );
  expect(declared.sort()).toEqual(words(`${values} ${types}`));
});
