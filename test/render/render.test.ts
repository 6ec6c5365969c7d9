import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { PiecewiseLinear, payoffFunction, payoffTable, strategy } from "../../src/index.js";
import { toCSV, toLaTeX, toSVG, toTerminal, toTikZ } from "../../src/render/index.js";
import { expectRefusal } from "../support/assertions.js";
import { polylines, texts } from "./svg.js";

const N = PiecewiseLinear.line(1, 0);
const f = payoffFunction([5, 4, 2]);
const zigzag = payoffFunction([153, 152, 1]);
const polyline = (svg) => polylines(svg)[0];

describe("SVG", () => {
  test("a breakpoint is drawn at the ticks that name it", () => {
    const svg = toSVG(f);
    const [, cx, cy] = /<circle cx="([\d.]+)" cy="([\d.]+)"[^>]*><title>\(-2, 3\)/.exec(svg);
    expect(svg).toMatch(new RegExp(`<text x="${cx}"[^>]*>−2<`));
    expect(svg).toMatch(new RegExp(`y="${(Number(cy) + 4).toFixed(2).replace(/\.?0+$/, "")}">3<`));
    expect(polyline(svg)).toContainEqual([Number(cx), Number(cy)]);
  });

  test.each([
    [N, 0],
    [f, 7],
    [zigzag, 301],
  ])("marks every breakpoint: %#", (g, count) => {
    expect(toSVG(g).match(/<circle/g) ?? []).toHaveLength(count);
  });

  test.each([
    [f, { from: "1e20", to: "100000000000000000001" }, "bonus N − 1e20"],
    [f, { from: "-1e-9", to: "2e-9" }, "bonus N, in units of 1e-10"],
    [f, { from: "-1e400", to: "1e400" }, "bonus N, in units of 1e399"],
    [f, { from: "1/3", to: "3/7" }, "0.35"],
    [f, { from: 100 }, "110"],
    [f.shift(1e15), {}, "payoff − 1e15"],
    [N.scale(0), {}, "payoff"],
  ])("stays inside its frame, with short distinct ticks, over any range: %#", (g, range, text) => {
    const svg = toSVG(g, range);
    expect(texts(svg)).toContain(text);
    expect(polyline(svg).every(([x, y]) => x > 0 && x < 720 && y > 0 && y < 340)).toBe(true);
    const ticks = texts(svg).slice(
      0,
      texts(svg).findIndex((label) => label.startsWith("bonus")),
    );
    expect(ticks.length).toBeGreaterThan(2);
    expect(new Set(ticks.filter((label) => label.length <= 7)).size).toBe(ticks.length);
    expect(toTikZ(g, range) + toTerminal(g, range)).not.toMatch(/NaN|Infinity|undefined/);
  });

  test("bands name the best moves, and the legend names the functions", () => {
    const names = texts(toSVG([f, { payoff: N, label: "mine" }], { bands: strategy([5, 4, 2]) }));
    expect(names.slice(0, 6)).toEqual(["(5,4,1)", "(0,4,2)", "(1,4,2)", "(0,4,2)", "(1,4,2)", "(5,4,1)"]);
    expect(names.slice(-4, -2)).toEqual(["f1", "mine"]);
  });

  test("follows the reader's colour scheme unless told otherwise", () => {
    expect(
      ["auto", "light", "dark"].map((theme) => toSVG(f, { theme }).includes("prefers-color-scheme")),
    ).toEqual([true, false, false]);
  });

  test("text stays text", () => {
    const label = '</text><script>&"\0';
    const svg = toSVG(
      { payoff: f, label },
      { title: label, bands: strategy([5, 4, 2]), moveLabel: () => label },
    );
    expect(svg).toContain("&lt;/text&gt;&lt;script&gt;&amp;&quot; <");
    expect(svg.includes("<script") || svg.includes("\0")).toBe(false);
  });
});

test("LaTeX is exact", () => {
  expect(toLaTeX(N.scale("3/2").max("-1/2"))).toBe(
    String.raw`f(N) = \begin{cases}
  -\frac{1}{2} & \text{if } {N \le -\frac{1}{3}} \\
  \frac{3}{2}N & \text{if } {N \ge -\frac{1}{3}}
\end{cases}
`,
  );
  expect(toLaTeX(N.shift(-1))).toBe("f(N) = N - 1\n");
});

test("TikZ lists the breakpoints", () => {
  expect(toTikZ(f).replace(/\s+/g, " ")).toContain("{ (-4,1) (-2,3) (-1,2) (0,3) (1,2) (2,3) (4,1)};");
});

test("text stays text in TeX", () => {
  const label = "a_b & 5% \\input{x} $#<\n~";
  const escaped = String.raw`a\_b \& 5\% \textbackslash{}input\{x\} \$\#\textless{} \textasciitilde{}`;
  expect(toLaTeX({ payoff: N, label })).toContain(`\\text{${escaped}}`);
  expect(toTikZ({ payoff: N, label }, { title: label }).split(escaped)).toHaveLength(3);
});

test("CSV is exact, and a line has one row", () => {
  expect(toCSV(N.translate("-1/3").abs().shift("1e20"))).toBe(
    "N,payoff,slope_before,slope_after\n-1/3,100000000000000000000,-1,1\n",
  );
  expect(toCSV([N, N.shift(2)])).toBe("label,N,payoff,slope_before,slope_after\nf1,0,0,1,1\nf2,0,2,1,1\n");
});

test.each([
  ["=1+1", "'=1+1"],
  [" @SUM(A1)", "' @SUM(A1)"],
  ["-2+3", "'-2+3"],
  ['a,"b"\nc', 'a,"b"\nc'],
  ["a_b & <c>%", "a_b & <c>%"],
])("the label %j stays text in CSV", (label, cell) => {
  expect(parse(toCSV({ payoff: N, label }))[1]).toEqual([cell, "0", "0", "1", "1"]);
});

describe("terminal", () => {
  test("a rising line runs from bottom left to top right, within the width", () => {
    const lines = toTerminal(N, { width: 40, height: 9 }).split("\n");
    const columns = lines.map((line) => line.search(/[\u2801-\u28ff]/)).filter((column) => column >= 0);
    expect(columns.length).toBeGreaterThan(4);
    expect(columns).toEqual(columns.toSorted((a, b) => b - a));
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(40);
  });

  test("labels cannot send escape codes", () => {
    expect(toTerminal([f, { payoff: N, label: "\x1b[2Jx" }], { title: "\x1b[2J" })).not.toContain("\x1b");
  });
});

test.each([
  [() => toSVG([]), "INVALID_FUNCTION"],
  [() => toCSV([5, 4, 2]), "INVALID_FUNCTION"],
  [() => toLaTeX({ payoff: f, label: 3 }), "INVALID_OPTION"],
  [() => toTikZ(f, { from: 2, to: 2 }), "INVALID_OPTION"],
  [() => toSVG(f, { width: "9<" }), "INVALID_OPTION"],
  [() => toTerminal(f, { to: "x" }), "INVALID_NUMBER"],
])("refuses %s", (render, code) => {
  expectRefusal(render, code, /./);
});

test("a table's functions are named by their positions", () => {
  const table = payoffTable({ piles: 1, maxPile: 1 });
  expect(toCSV(table)).toBe("label,N,payoff,slope_before,slope_after\n[0],0,0,-1,-1\n[1],0,1,1,1\n");
  expect(toLaTeX(table)).toContain("f_{\\text{(1)}}(N) = N + 1");
});
