// What is compiled: each kind of output, small and long, huge and narrow.
import {
  PiecewiseLinear,
  payoffAt,
  payoffFunction,
  payoffTable,
  rational,
  strategy,
} from "../../../dist/index.js";
import {
  toFormula,
  toHeatmap,
  toLaTeX,
  toSmallMultiples,
  toTable,
  toThermograph,
  toTikZ,
} from "../../../dist/render.js";

const N = PiecewiseLinear.line(1, 0);
const f = payoffFunction([5, 4, 2]);
const HUGE = [2 ** 53 - 1, 10 ** 15];
const MARKUP = 'a_b & 5% \\input{x} $#<~^ "[q]" -- é';

const named = (piles) => ({ payoff: payoffFunction(piles), label: `(${piles})` });
const upTo = (last) => [...Array(last + 1).keys()];
const gridOf = (xs, ys, cell) => ({ xs, ys, cells: xs.map((x) => ys.map((y) => cell(x, y))) });
const payoffs = (last, n) => gridOf(upTo(last), upTo(last), (x, y) => payoffAt([x, y, 1], n));
const withBands = (piles, options) => toTikZ(payoffFunction(piles), { bands: strategy(piles), ...options });
const stairs = (count) => PiecewiseLinear.fromPoints(upTo(count).map((x) => [`${x}/3`, `${x >> 1}/7`]));

/** The thermograph of the switch {a|b}. */
function switchWalls(a, b) {
  const mean = rational(a).add(rational(b)).div(2);
  return { left: N.negate().shift(a).max(mean), right: N.shift(b).min(mean) };
}

const display = (formula) => (formula.startsWith("%") ? formula : `\\[${formula}\\]`);
const byPieces = (functions, options) => display(toLaTeX(functions, { form: "auto", ...options }));
const inLine = (g, options) => `{\\raggedright $${toFormula(g, { language: "latex", ...options })}$\\par}`;
const table = (source, options) => toTable(source, { format: "latex", ...options });
const tikz = { format: "tikz" };

/** For each topic, the packages that the manual asks for, and the TeX of each case. */
export const TOPICS = {
  plots: {
    packages: "pgfplots",
    cases: {
      small: toTikZ(f),
      bands: withBands([5, 4, 2], { bonus: 3, title: "$f_{(5,4,2)}$ at 100%", yLabel: "$f(N)$", math: true }),
      "bands with a key": withBands([13, 12, 3], { width: "7cm", variable: "τ" }),
      "markup in a key": withBands([13, 12, 3], { moveLabel: ({ take }) => MARKUP + take }),
      "many bands": withBands([70, 69, 16], { title: "A title" }),
      "bands of a narrow range": withBands([70, 69, 16], { from: -50, to: -36, bonus: "-81/2" }),
      "a huge payoff": toTikZ(payoffFunction([2000000, 4, 2])),
      "the largest payoff": toTikZ(named(HUGE)),
      "far from 0": toTikZ(f, { from: 1000000, to: 1000005 }),
      "the whole width": withBands([5, 4, 2], { width: "\\linewidth", height: "4cm", variable: "τ" }).replace(
        /^/,
        "\\noindent",
      ),
      smallest: toTikZ([f, N], { width: "4cm", height: "2cm" }),
      markup: toTikZ(
        { payoff: f, label: MARKUP },
        { title: MARKUP.repeat(4), xLabel: MARKUP, yLabel: MARKUP },
      ),
      "a long label": toTikZ(named(Array(60).fill(1))),
    },
  },
  ranges: {
    packages: "pgfplots",
    cases: Object.fromEntries(
      [
        [0, "1e-400"],
        ["1e-5", "5e-5"],
        ["1/3", "0.334"],
        ["1.99", "2.001"],
        [498, 499],
        [9990, 9999],
        [16000, 17000],
        [-999999, 9999999],
        [9970000, 9990000],
        ["1e20", "100000000000000000001"],
        ["-1e400", "1e400"],
      ].map(([from, to]) => [
        `${from} to ${to}`,
        toTikZ(f, { from, to, bands: strategy([5, 4, 2]), height: "4cm" }),
      ]),
    ),
  },
  "crowded plots": {
    packages: "pgfplots",
    cases: {
      "40,000 breakpoints": toTikZ(payoffFunction([20001, 20000, 1])),
      "a thousand marks": toTikZ(payoffFunction([501, 500, 1])),
      "a whole table": toTikZ(payoffTable({ piles: 3, maxPile: 6 })),
    },
  },
  formulas: {
    packages: "amsmath",
    cases: {
      small: byPieces(f),
      "the longest in cases": byPieces(named([15, 14, 1])),
      long: byPieces(named([31, 30, 1])),
      "very long": byPieces(payoffFunction([601, 600, 1])),
      huge: byPieces([named(HUGE), named([2 ** 53 - 1, 4, 2]), payoffFunction([5, 4, 2]).translate("1e15")]),
      many: byPieces(payoffTable({ piles: 2, maxPile: 6 })),
      fractions: byPieces(stairs(27), { variable: "τ" }),
      markup: byPieces({ payoff: N, label: MARKUP }, { form: "rows" }),
      compact: display(toFormula(payoffFunction([21, 20, 1]), { language: "latex" })),
      "compact, over several lines":
        inLine(payoffFunction([70, 69, 16])) + inLine(stairs(30), { variable: "tax" }),
    },
  },
  tables: {
    packages: "amsmath",
    cases: {
      small: table(payoffs(6, "1/2")),
      "21 by 21": table(payoffs(20, 3)),
      "wide and long": table(gridOf(upTo(70), upTo(40), (x, y) => (x < y ? undefined : -x * y))),
      huge: table(gridOf(upTo(3), upTo(9), (x, y) => 10n ** 20n * BigInt(x - y))),
      formulas: table(gridOf([5, 21, 70], [4, 20, 69], (x, y) => payoffFunction([x, y, 16]))),
      markup: table(
        gridOf(["*2", "[1]"], [0], () => MARKUP),
        { xLabel: "$\\alpha$", math: true },
      ),
      strategy: table(strategy([5, 4, 2])),
      "a long strategy": table(strategy([70, 69, 16])),
      "many tied moves": table([
        { ...strategy([1])[0], moves: upTo(300).map((pile) => ({ to: [pile, 9] })) },
      ]),
    },
  },
  pictures: {
    packages: "tikz",
    cases: {
      thermograph: toThermograph(switchWalls(2, "-1/2"), {
        ...tikz,
        title: "$\\{2 \\mid -1/2\\}$",
        math: true,
      }),
      "huge and narrow thermographs":
        toThermograph(switchWalls("1e30", "-1e20"), { ...tikz, width: "5cm" }) +
        toThermograph([switchWalls("1000000.5", 1000000), switchWalls(1000001, 999999)], {
          ...tikz,
          width: "6cm",
        }),
      "heat map": toHeatmap(payoffs(10, 3), {
        ...tikz,
        valueLabel: "$f_3(x,y,1)$",
        math: true,
        mark: [5, 4],
      }),
      "the largest heat map": toHeatmap(
        gridOf(upTo(128), upTo(128), (x, y) => (x ^ y) - 40),
        tikz,
      ),
      categories: toHeatmap(
        gridOf(upTo(3), upTo(9), (x, y) => (x === y ? MARKUP : x < y)),
        { ...tikz, width: "7cm" },
      ),
      "small multiples": toSmallMultiples(
        upTo(35).map((y) => named([y + 1, y, 2])),
        { ...tikz, bonus: 3, title: MARKUP },
      ),
      "multiples over many pages": toSmallMultiples(Array(40).fill(N), {
        ...tikz,
        columns: 1,
        height: "17cm",
      }),
      "huge multiples": toSmallMultiples([named(HUGE), named([5001, 5000, 1])], {
        ...tikz,
        width: "\\linewidth",
      }),
    },
  },
};
