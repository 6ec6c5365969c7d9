import { expect, test } from "vitest";
import { Fraction } from "../../src/index.js";
import { toHeatmap } from "../../src/render/index.js";
import { expectRefusal } from "../support/assertions.js";
import { colourReader, data, fills, texts, words } from "./svg.js";

const below = (count) => [...Array(count).keys()];
const gridOf = (xs, ys, cell) => ({ xs, ys, cells: xs.map((x) => ys.map((y) => cell(x, y))) });
const row = (...cells) => gridOf(below(cells.length), [0], (x) => cells[x]);
const coloursOf = (grid, options) => {
  const colourAt = colourReader(toHeatmap(grid, options), grid);
  return grid.xs.map((_, i) => colourAt(i, 0));
};
const blueLessRed = (colour) =>
  Number.parseInt(colour.slice(5), 16) - Number.parseInt(colour.slice(1, 3), 16);

// The ends of viridis, as matplotlib publishes it.
const [DARKEST, LIGHTEST] = ["#440154", "#fde725"];

test.each([
  [7, 4],
  [90, 70],
])("each cell of %i by %i lies where data-plot says, with y upwards", (columns, rows) => {
  const grid = gridOf(below(columns), below(rows), (x, y) => [0, 1, null][(x * x + 2 * y) % 3]);
  const colourAt = colourReader(toHeatmap(grid), grid);
  expect(gridOf(grid.xs, grid.ys, colourAt).cells).toEqual(
    grid.cells.map((column) => column.map((cell) => [DARKEST, LIGHTEST][cell])),
  );
});

test("a tick stands at the middle of the cells that it names", () => {
  const svg = toHeatmap(
    gridOf(
      below(50).map((x) => x + 103),
      [0],
      () => 1,
    ),
  );
  const [left, right] = data(svg, "plot");
  expect(words(svg).find(({ text }) => text === "110").x).toBeCloseTo(left + (7.5 / 50) * (right - left), 1);
});

test("a thin grid has a tick for each row", () => {
  expect(texts(toHeatmap(gridOf(below(60), [101, 102, 103], () => 1)))).toEqual(
    expect.arrayContaining(["101", "102", "103"]),
  );
});

test("a large map is a path for each colour, and no image, which some programs blur or leave out", () => {
  const svg = toHeatmap(gridOf(below(200), below(200), (x, y) => Math.floor((x + y) / 100)));
  expect(svg).not.toContain("<image");
  expect(fills(svg)).toHaveLength(4);
  expect(svg.length).toBeLessThan(20_000);
});

test("with both signs, even the slightest gain is blue and the slightest loss is red", () => {
  const [worst, loss, zero, gain] = coloursOf(row(-1000, new Fraction(-1, 9), 0, 1n, 10 ** 6));
  expect([worst, loss, gain].map((colour) => Math.sign(blueLessRed(colour)))).toEqual([-1, -1, 1]);
  expect(new Set([loss, zero, gain]).size).toBe(3);
});

test("the scale can be chosen, and is exact on numbers that floats cannot tell apart", () => {
  expect(coloursOf(row(-1, 1), { scale: "sequential" })).toEqual([DARKEST, LIGHTEST]);
  expect(coloursOf(row(10n ** 30n, 10n ** 30n + 1n))).toEqual([DARKEST, LIGHTEST]);
  expect(coloursOf(row(1, 2), { scale: "diverging" }).every((colour) => blueLessRed(colour) > 0)).toBe(true);
});

test("what is no number is a category, named in the legend", () => {
  const grid = row(true, { to: [1, 4, 2] }, "<a long text>", true, undefined);
  const colours = coloursOf(grid);
  expect(colours.map((colour) => colours.indexOf(colour))).toEqual([0, 1, 2, 0, 4]);
  expect(texts(toHeatmap(grid))).toEqual(expect.arrayContaining(["true", "(1,4,2)", "&lt;a long text&gt;"]));
});

test("a legend says how many categories it leaves out", () => {
  const legend = texts(toHeatmap(row(...below(100).map((i) => `c${i}`))));
  expect(legend).toContain(`${100 - legend.filter((text) => /^c\d/.test(text)).length} more`);
});

test.each([[row(null)], [row(5)], [gridOf([0], below(5000), (_, y) => y)]])(
  "an odd grid still draws: %#",
  (grid) => {
    expect(toHeatmap(grid, { width: 240, height: 100 })).not.toMatch(/NaN|undefined|(?:width|height)="-/);
  },
);

test("a mark surrounds its cell, if the grid has it", () => {
  const grid = gridOf([10, 20], [1, 2], () => 0);
  const svg = toHeatmap(grid, { mark: [20, 2] });
  const [left, right, top] = data(svg, "plot");
  expect(svg).toContain(`d="M${(left + right) / 2 - 2},${top - 2} `);
  expect(toHeatmap(grid, { mark: [3, 3] })).toBe(toHeatmap(grid));
});

test.each([
  [() => toHeatmap(row(1), { colour: "red" }), /"colour"/],
  [() => toHeatmap(row("a"), { scale: "diverging" }), /needs numbers/],
  [() => toHeatmap(row(1), { mark: 3 }), /\[x, y\]/],
  [() => toHeatmap(row(1), { format: "tikz", width: 300 }), /length of TeX/],
  [
    () =>
      toHeatmap(
        gridOf(below(130), below(130), () => 0),
        { format: "tikz" },
      ),
    /Use SVG/,
  ],
  [() => toHeatmap({ xs: [], ys: [], cells: [] }), /at least one/],
])("refuses %s", (call, message) => {
  expectRefusal(call, "INVALID_OPTION", message);
});
