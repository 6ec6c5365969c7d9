// Phase diagrams, and plots of a Sawtooth.
import { rational, Sawtooth, strategy } from "../../../dist/index.js";
import { toPhaseDiagram, toPlot, toSmallMultiples } from "../../../dist/render.js";
import { createSolver, domineering, kayles, subtraction } from "../../../dist/rulesets.js";

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const family = (at, first, last) => range(first, last).map((y) => ({ y, strategy: strategy(at(y)) }));
function solved(ruleset, at, last) {
  const solver = createSolver(ruleset);
  return range(1, last).map((y) => ({ y, position: at(y), strategy: solver.strategy(at(y), "left") }));
}
const diagram = (rows, options) => toPhaseDiagram(rows, { format: "tikz", ...options });
const teeth = family((y) => [y + 1, y, 2], 0, 20);
const MARKUP = 'a_b & 5% \\input{x} $#<~^ "[q]" -- é';

const run = { first: rational(2 - 1e15), step: rational(2), count: 10n ** 15n - 1n, height: rational(2) };
const huge = Sawtooth.fromPeaks([run], { left: null, right: null });

export const TOPICS = {
  "phase diagrams": {
    packages: "tikz",
    cases: {
      "the tutorial's": diagram(teeth),
      "one column": diagram(teeth, { width: "7cm", height: "6cm", bonus: 3, variable: "Δ", yLabel: "n" }),
      "the whole width": `\\noindent${diagram(
        family((y) => [y, 5, 2], 0, 12),
        { width: "\\linewidth" },
      )}`,
      "more classes than colours": diagram(family((y) => [y + 1, y, 3], 0, 30)),
      long: diagram(family((y) => [y + 1, y, 2], 0, 160)),
      "near the most borders": diagram(family((y) => [y + 1, y, 5], 0, 130)),
      board: diagram(solved(domineering(), (y) => `${".".repeat(y)}|${".".repeat(y)}`, 8)),
      partizan: diagram(solved(subtraction({ left: [1, 2, 5], right: [1, 3, 4] }), (y) => [y, 3], 14)),
      "many tied moves": `\\noindent${diagram(
        solved(kayles(), (y) => [y], 22),
        { width: "\\linewidth" },
      )}`,
      markup: diagram(teeth, { title: MARKUP, moveLabel: ({ pile }) => MARKUP.repeat(pile + 1) }),
      mathematics: diagram(teeth, { math: true, moveLabel: ({ pile }) => `$p_{${pile}}$` }),
    },
  },
  "a Sawtooth": {
    packages: "pgfplots",
    cases: {
      whole: toPlot(huge, { format: "tikz" }),
      "its end": toPlot(huge, { format: "tikz", from: 1e15 - 20 }),
      "a million teeth": toPlot(huge, { format: "tikz", from: 1e15 - 2e6 }),
      panels: toSmallMultiples([huge, huge], { format: "tikz" }),
    },
  },
};
