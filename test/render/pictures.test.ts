import { describe, expect, test } from "vitest";
import { PiecewiseLinear, payoffFunction, strategy } from "../../src/index.js";
import { toSmallMultiples, toSVG, toTerminal, toThermograph, toTikZ } from "../../src/render/index.js";
import { expectRefusal } from "../support/assertions.js";
import { data, polylines, texts, words } from "./svg.js";

const N = PiecewiseLinear.line(1, 0);
const f = payoffFunction([5, 4, 2]);
const placeOf = (svg, label) => words(svg).find(({ text }) => text === label);

describe("bands", () => {
  const [g, bands] = [payoffFunction([70, 69, 16]), strategy([70, 69, 16])];
  const lettersIn = (svg) => words(svg).filter(({ y }) => y < data(svg, "heights")[0]);
  const meaningOf = (svg, letter) => texts(svg)[texts(svg).indexOf(`${letter}:`) + 1];
  const spelledOut = (name) =>
    name.split(", ").flatMap((part) => {
      const [, first, last, rest] = /^\((\d+)(?:–(\d+))?(.*)/.exec(part);
      return Array.from({ length: (last ?? first) - first + 1 }, (_, i) => `(${Number(first) + i}${rest}`);
    });

  test.each([[[70, 69, 16]], [[13, 12, 3]]])(
    "each band of %j has a level letter, and the key its moves",
    (p) => {
      const ranges = strategy(p).filter(({ from, to }) => !(from && to?.equals(from)));
      const moves = ranges.map((range) => range.moves.map(({ to }) => `(${to})`).join());
      const svg = toSVG(payoffFunction(p), { bands: strategy(p) });
      const letters = lettersIn(svg);
      expect(letters.map(({ text }) => spelledOut(meaningOf(svg, text)).join())).toEqual(
        moves.filter((list, i) => list !== moves[i - 1]),
      );
      expect(letters.every(({ x, isUpright }, i) => !isUpright && x > (letters[i - 1]?.x ?? 0) + 10)).toBe(
        true,
      );
      expect(texts(svg)).toContain("Bands: what the best moves leave");
    },
  );

  test("a picture with no room for every name says so", () => {
    const svg = toSVG(g, { bands, width: 300 });
    expect(texts(svg)).toContain(`The widest ${lettersIn(svg).length} of 55 are named.`);
  });

  test("a band of many moves counts those that it does not name", () => {
    const moves = Array.from({ length: 20 }, (_, i) => ({ to: [2 * i] }));
    const svg = toSVG(f, { bands: [{ ...strategy([1])[0], moves }] });
    expect(meaningOf(svg, "A")).toBe("(0), (2), (4), (6), (8), (10), and 14 more");
  });

  test("TikZ has the key too", () => {
    expect(toTikZ(g, { bands })).toMatch(/\{A:\};\n.*\{\(70,69,3\)\};/);
  });

  test("the tails do not flatten the zigzag", () => {
    const svg = toSVG(g);
    const [top, bottom] = data(svg, "heights");
    const heights = polylines(svg)[0]
      .slice(1, -1)
      .map(([, y]) => y);
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan((bottom - top) / 2);
    const [from, to] = data(svg, "range");
    expect([from < -105, to > 103]).toEqual([true, true]);
  });
});

describe("TikZ", () => {
  test("has bands, a mark, a size and labels", () => {
    const options = { bands: strategy([5, 4, 2]), width: "0.5\\linewidth", yLabel: "$f_k$ in %", math: true };
    const tikz = toTikZ(f, options);
    expect(tikz).toContain("{(5,4,1)};");
    expect(tikz).toMatch(/width=0\.3\d*\\linewidth/);
    expect(tikz).toContain("ylabel={$f_k$ in \\%}");
    expect(toTikZ(f, { ...options, bonus: 0 }).split("\\end{axis}")[1]).toContain("\\draw");
  });

  test("keeps true coordinates only while TeX can work with them", () => {
    expect(toTikZ(f, { from: 100, to: 105 })).toContain("(100,97) (105,102)");
    const far = toTikZ(f, { from: 1000000, to: 1000005 });
    expect(far).toContain("xtick={0,20,40,60,80,100}");
    expect(far).toContain("xticklabels={$1000000$,$1000001$,");
  });

  test("a curve that is thinned keeps a lone spike", () => {
    const points = Array.from({ length: 9000 }, (_, x) => [x, x === 4321 ? 50 : x % 2]);
    const tikz = toTikZ(PiecewiseLinear.fromPoints(points));
    expect(tikz).toContain("(4321,50)");
    expect(tikz.match(/\(/g).length).toBeLessThan(3000);
  });
});

test("every plot can name its variable", () => {
  expect(texts(toSVG(f, { variable: "t", yLabel: "wall" }))).toEqual(expect.arrayContaining(["t", "wall"]));
  expect(toTikZ(f, { variable: "t" })).toContain("xlabel={$t$}");
  expect(toTerminal(f, { variable: "t" })).toMatch(/ t\n$/);
  expect(toTerminal(f, { xLabel: "\x1b[2J", yLabel: "\x1b[2J" })).not.toContain("\x1b");
});

describe("small multiples", () => {
  test("share their axes, in rows", () => {
    const [a, b, c] = polylines(toSmallMultiples([f, f.shift(1), f], { columns: 2, height: 200 }));
    const step = (from, to) =>
      from.map((spot, i) => spot.map((part, k) => Math.round(to[i][k] - part)).join());
    expect(new Set(step(a, c))).toEqual(new Set(["0,200"]));
    expect(new Set(step(a, b).slice(1, -1)).size).toBe(1);
    expect(b[1][1]).toBeLessThan(a[1][1]);
  });

  test("cut a long tail at the edge, along its own line", () => {
    const [[start, bend, next]] = polylines(toSmallMultiples([f, payoffFunction([41, 40, 1])]));
    const slope = ([x0, y0], [x1, y1]) => (y1 - y0) / (x1 - x0);
    expect(bend[1] - next[1]).toBeGreaterThan(25);
    expect(slope(start, bend) / slope(bend, next)).toBeCloseTo(-1, 1);
  });

  test("never lose the unit of an axis", () => {
    expect(texts(toSmallMultiples(f.scale("1e30"), { height: 100 }))).toContain("in units of 1e30");
  });
});

describe("thermographs", () => {
  // {2|-1/2} has the stops 2 and -1/2, the mean 3/4 and the temperature 5/4.
  const walls = { left: N.negate().shift(2).max("3/4"), right: N.shift("-1/2").min("3/4") };

  test("have Left on the left and the tax upwards, with exact ticks", () => {
    const svg = toThermograph(walls, { from: 0 });
    const [leftStop, mean, rightStop] = ["2", "3/4", "−1/2"].map((label) => placeOf(svg, label).x);
    const [ground, foot] = ["0", "5/4"].map((label) => expect.closeTo(placeOf(svg, label).y - 4));
    const [left, right, mast] = polylines(svg);
    expect(left).toEqual([
      [leftStop, ground],
      [mean, foot],
    ]);
    expect(right).toEqual([
      [rightStop, ground],
      [mean, foot],
    ]);
    expect(mast).toEqual([
      [mean, foot],
      [mean, expect.any(Number)],
    ]);
    expect([leftStop < rightStop, mast[1][1] < mast[0][1], mast[0][1] < left[0][1]]).toEqual([
      true,
      true,
      true,
    ]);
  });

  test("name a stop that is close to the mean", () => {
    const close = { left: N.negate().shift(3).max("7/4"), right: N.shift("1/2").max("3/2").min("7/4") };
    expect(texts(toThermograph(close))).toEqual(expect.arrayContaining(["7/4", "3/2"]));
  });

  test("an integer is all mast, whatever its walls do below -1", () => {
    const svg = toThermograph({ left: N.shift(4).min(3), right: N.scale(0).shift(3) });
    expect(
      new Set(
        polylines(svg)
          .slice(0, 3)
          .flat()
          .map(([x]) => x),
      ),
    ).toEqual(new Set([placeOf(svg, "3").x]));
  });

  test("below the temperature there is no mast", () => {
    expect(polylines(toThermograph(walls, { to: 1 }))).toHaveLength(2);
  });

  test.each([
    [() => toThermograph(f), "INVALID_FUNCTION", /left, right/],
    [() => toThermograph([]), "INVALID_FUNCTION", /no thermograph/],
    [() => toThermograph({ left: walls.right, right: walls.left }), "INVALID_FUNCTION", /at least right/],
    [() => toThermograph({ left: N.shift(1), right: N }), "INVALID_FUNCTION", /mast/],
    [() => toThermograph(walls, { from: -2 }), "INVALID_OPTION", /at least -1/],
    [() => toThermograph(walls, { to: -1 }), "INVALID_OPTION", /more than from/],
    [() => toThermograph(walls, { bands: [] }), "INVALID_OPTION", /"bands"/],
  ])("refuses %s", (call, code, message) => {
    expectRefusal(call, code, message);
  });
});

test.each([
  [() => toSmallMultiples([f], { rows: 2 }), /"rows"/],
  [() => toSmallMultiples([f], { columns: 100 }), /columns/],
  [() => toTikZ(f, { width: "8" }), /length of TeX/],
  [() => toTikZ(f, { height: "600cm" }), /200cm/],
  [() => toTikZ(f, { width: "8cm]\\input" }), /length of TeX/],
  [() => toSVG(f, { bands: [1] }), /bands/],
  [() => toSVG(f, { moveLabel: "to" }), /function/],
])("refuses %s", (call, message) => {
  expectRefusal(call, "INVALID_OPTION", message);
});
