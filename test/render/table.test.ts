import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { Fraction, PiecewiseLinear, payoffFunction, strategy } from "../../src/index.js";
import { toBFile, toTable } from "../../src/render/index.js";
import { expectRefusal } from "../support/assertions.js";

const grid = {
  xs: [1, 20],
  ys: [0, 1, 2],
  cells: [
    [-3, undefined, new Fraction(1, 2)],
    [null, 10n ** 3n, 0],
  ],
};
const oneCell = (cell) => ({ xs: [0], ys: [0], cells: [[cell]] });

test.each([
  ["text", ["x\\y   0     1    2", "  1  -3        1/2", " 20      1000    0"]],
  ["csv", ["x\\y,0,1,2", "1,-3,,1/2", "20,,1000,0"]],
  [
    "markdown",
    [
      "| x\\\\y |   0 |    1 |   2 |",
      "| ---: | --: | ---: | --: |",
      "|    1 |  -3 |      | 1/2 |",
      "|   20 |     | 1000 |   0 |",
    ],
  ],
])("a grid as %s has a row for each x", (format, lines) => {
  expect(toTable(grid, { format })).toBe(`${lines.join("\n")}\n`);
});

test("a parameter with no name is left out of the corner", () => {
  expect(toTable(oneCell(7), { format: "csv", yLabel: "" })).toBe("x,0\n0,7\n");
});

test("a grid as LaTeX", () => {
  expect(
    toTable(grid, { format: "latex", xLabel: "a", yLabel: "b_1" }),
  ).toContain(String.raw`\begin{tabular}{r|rrr}
$a$\,$\backslash$\,b\_1 & $0$ & $1$ & $2$ \\
\hline
$1$ & $-3$ &  & $\frac{1}{2}$ \\
$20$ &  & $1000$ & $0$ \\
\end{tabular}`);
});

test("a LaTeX table that is cut to fit the page keeps each cell once", () => {
  const xs = [...Array(60).keys()];
  const cells = xs.map((x) => xs.map((y) => 1000 + 60 * x + y));
  const table = toTable({ xs, ys: xs, cells }, { format: "latex" });
  expect(table.match(/begin\{tabular/g).length).toBeGreaterThan(4);
  expect(table.match(/\d{4}/g).map(Number).sort()).toEqual(cells.flat());
});

test.each([
  [true, "true"],
  [[5, 4, 2], "[5,4,2]"],
  [{ pile: 0, take: 4, to: [1, 4, 2] }, "[1,4,2]"],
  [[{ to: "xo." }, { to: [] }], "xo. []"],
  [[], "none"],
  [{ to: [[3], "x".repeat(90)] }, `[[3],"${"x".repeat(90)}"]`],
  [payoffFunction([2, 2]).where(">", 0), "(-2, 0)"],
  [payoffFunction([2, 2]), "1 - |N + 1|"],
  [{ toString: () => "{2|1}" }, "{2|1}"],
  [Object.assign(Object.create(null), { a: 1 }), '{"a":1}'],
  [Infinity, "Infinity"],
  ["=1+1", "'=1+1"],
])("shows the cell %#", (cell, shown) => {
  expect(parse(toTable(oneCell(cell), { format: "csv" }))[1]).toEqual(["0", shown]);
});

test("cellLabel sees the cells that are not empty", () => {
  expect(toTable(grid, { format: "csv", cellLabel: (cell) => (cell > 0 ? "win" : "no") })).toContain(
    "1,no,,win\n",
  );
});

test("text stays text", () => {
  const text = "a|b <i> *_$x$";
  expect(toTable(oneCell(text), { format: "markdown" })).toContain(String.raw`a\|b \<i\> \*\_\$x\$`);
  expect(toTable(oneCell(text), { format: "latex" })).toContain(String.raw`*\_\$x\$`);
  expect(toTable(oneCell("\x1b[2J"))).not.toContain("\x1b");
});

// From (2,1), taking one of the two earns 1 - f(1,1) = 1 + N, and taking both earns 2 - f(1) = 1 - N.
test("a strategy has a row for each range", () => {
  const ranges = strategy([2, 1]);
  expect(parse(toTable(ranges, { format: "csv" }))).toEqual([
    ["N", "Best moves leave"],
    ["(-∞, 0)", "[0,1]"],
    ["0", "[0,1] [1,1]"],
    ["(0, ∞)", "[1,1]"],
  ]);
  expect(toTable(ranges, { format: "latex", moveLabel: ({ take }) => `take ${take}` })).toContain(
    String.raw`$(-\infty, 0)$ & take 2 \\`,
  );
  expect(toTable(strategy([]))).toContain("no move");
});

test("a b-file numbers its terms", () => {
  expect(toBFile(Uint8Array.of(0, 3))).toBe("0 0\n1 3\n");
  expect(toBFile([new Fraction(-4), 10n ** 20n], { offset: 1, title: "a\nb" })).toBe(
    "# a b\n1 -4\n2 100000000000000000000\n",
  );
});

test.each([
  [() => toTable(grid, { fromat: "csv" }), "INVALID_OPTION", /"fromat"/],
  [() => toTable(grid, { moveLabel: String }), "INVALID_OPTION", /"moveLabel"/],
  [() => toTable({ ...grid, ys: [0] }), "INVALID_OPTION", /one for each y/],
  [() => toTable(null), "INVALID_OPTION", /xs, ys, cells/],
  [() => toTable(grid.cells), "INVALID_OPTION", /strategy/],
  [() => toBFile([1, new Fraction(1, 2)]), "INVALID_NUMBER", /index 1 is 1\/2/],
  [() => toBFile([2 ** 60]), "INVALID_NUMBER", /bigint/],
  [() => toBFile("123"), "INVALID_OPTION", /list of integers/],
])("refuses %s", (call, code, message) => {
  expectRefusal(call, code, message);
});

test("a formula that wraps after a comma does not turn a negative number into a subtraction", () => {
  const zeros = Array.from({ length: 30 }, (_, i) => -(i ** 2));
  const table = toTable(
    { xs: [0], ys: [0], cells: [[PiecewiseLinear.distanceTo(zeros)]] },
    { format: "latex" },
  );
  expect(table).toContain("\\quad -");
  expect(table).not.toContain("\\quad{}-");
});
