import { expect, test } from "vitest";
import { payoffFunction, proveFamily, strategy } from "../../src/index.js";
import * as render from "../../src/render/index.js";
import { GameValue } from "../../src/values/index.js";
import { expectRefusal } from "../support/assertions.js";

const f = payoffFunction([5, 4, 2]);
const GRID = { xs: [0, 1], ys: [0], cells: [[1], [2]] };
const ARGUMENTS = {
  toBFile: [1, 2],
  toHeatmap: GRID,
  toPhaseDiagram: [{ y: 2, strategy: strategy([3, 2]) }],
  toTable: GRID,
  toTheorem: proveFamily([1]),
  toThermograph: GameValue.parse("{2|-1}").thermograph(),
};

test.each(Object.entries(render))("%s refuses a stray key and a number, but can be mapped", (name, write) => {
  const argument = ARGUMENTS[name] ?? f;
  expectRefusal(() => write(argument, { colour: "red" }), "INVALID_OPTION", /"colour"/);
  expectRefusal(() => write(argument, 3), "INVALID_OPTION", /must be an object/);
  expect([argument, argument].map(write)).toEqual([write(argument), write(argument)]);
});

test.each([
  ["svg", render.toSVG, { width: 300 }, { math: true }],
  ["tikz", render.toTikZ, { width: "8cm" }, { theme: "dark" }],
  ["terminal", render.toTerminal, { width: 40 }, { bonus: 3 }],
])("the format %s has a function of its own", (format, write, own, foreign) => {
  expect(write(f, own)).toBe(render.toPlot(f, { ...own, format }));
  expectRefusal(() => write(f, { format }), "INVALID_OPTION", /"format"/);
  expectRefusal(() => write(f, foreign), "INVALID_OPTION", /cannot have the key/);
});

test("a slip is named", () => {
  expectRefusal(() => render.toLaTeX(f, { varable: "t" }), "INVALID_OPTION", /mean "variable"/);
  expectRefusal(() => render.toCSV({ payoff: f, lable: "f" }), "INVALID_OPTION", /mean "label"/);
  expectRefusal(() => render.toTikZ(f, { width: 300 }), "INVALID_OPTION", /width must be/);
});
