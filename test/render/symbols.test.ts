import { expect, test } from "vitest";
import { PiecewiseLinear } from "../../src/index.js";
import { toBFile, toFormula, toLaTeX, toSmallMultiples, toTable, toTikZ } from "../../src/render/index.js";
import { expectRefusal } from "../support/assertions.js";

const N = PiecewiseLinear.line(1, 0);
const oneCell = (cell) => ({ xs: [0], ys: [0], cells: [[cell]] });

test.each([
  ["⇑∗", String.raw`$\Uparrow$$\ast$`],
  ["{1} ∪ ±2", String.raw`\{1\} $\cup$ $\pm$2`],
  ["｛１｜\u2009０｝", String.raw`\{1\textbar{} 0\}`],
  ["Δ, Α, ω", String.raw`$\Delta$, $\mathrm{A}$, $\omega$`],
  ["e\u0301 ж", "é ж"],
])("the label %s in TeX", (label, source) => {
  expect(toLaTeX({ payoff: N, label })).toContain(`\\text{${source}}`);
});

test("signs are spelled out in mathematics too", () => {
  expect(toLaTeX({ payoff: N, label: "$Δx≤1$" }, { math: true })).toContain(String.raw`$\Delta x\le 1$`);
});

test.each([
  ["Δ", String.raw`\Delta`],
  ["Δt", String.raw`\mathit{\Delta t}`],
  ["ϕ", String.raw`\phi`],
  ["é", String.raw`\textit{é}`],
])("the variable %s in TeX", (variable, source) => {
  expect(toFormula(N, { language: "latex", variable })).toBe(source);
});

test.each([
  (variable) => toFormula(N, { language: "latex", variable }),
  (variable) => toLaTeX(N, { variable }),
  (variable) => toTikZ(N, { variable }),
  (variable) => toSmallMultiples(N, { format: "tikz", variable }),
  (variable) => toTable(oneCell(1), { format: "latex", variable }),
])("a variable that pdflatex cannot set is refused: %#", (write) => {
  for (const variable of ["ж", "aþ", "変"])
    expectRefusal(() => write(variable), "INVALID_OPTION", /pdflatex has no [жþ変]/);
});

test("other formats take any variable", () => {
  expect(toTable(oneCell(N), { variable: "ж" })).toContain("ж");
});

test.each([
  ["misère, Erdős’s “f”", `misere, Erdos's "f"`],
  ["x² − Δ ≠ 0, 1 ≤ N, 0–9…", "x^2 - Delta != 0, 1 <= N, 0-9..."],
])("the title %s in a b-file", (title, ascii) => {
  expect(toBFile([7], { title })).toBe(`# ${ascii}\n0 7\n`);
});

test("a b-file refuses a title that it cannot spell", () => {
  expectRefusal(() => toBFile([7], { title: "ним" }), "INVALID_OPTION", /ASCII.*no spelling for н/);
});

test.each([
  ["-2", "-2"],
  ["-3/2", "-3/2"],
  ["-0.5", "-0.5"],
  [{ toString: () => "-2" }, "-2"],
  [N.scale(0).shift(-2), "-2"],
  [N.negate(), "'-N"],
  ["-2+A1", "'-2+A1"],
  ["-2\n=1", `"'-2\n=1"`],
])("in a table's CSV, a number stays a number and all else is inert: %#", (cell, text) => {
  expect(toTable({ ...oneCell(cell), xs: ["-1/2"] }, { format: "csv" })).toBe(`x\\y,0\n-1/2,${text}\n`);
});
