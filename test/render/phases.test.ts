import { describe, expect, test } from "vitest";
import { optimalMoves, rational, strategy } from "../../src/index.js";
import { toPhaseDiagram } from "../../src/render/index.js";
import { createSolver, domineering, kayles, subtraction } from "../../src/rulesets/index.js";
import { expectRefusal } from "../support/assertions.js";
import { covers, data, fills, texts, words } from "./svg.js";

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const family = (at, first, last) => range(first, last).map((y) => ({ y, strategy: strategy(at(y)) }));
function solved(ruleset, at, first, last) {
  const solver = createSolver(ruleset);
  return range(first, last).map((y) => ({ y, position: at(y), strategy: solver.strategy(at(y), "left") }));
}

/** Finds places in a diagram of consecutive rows, by its attributes. */
function reader(rows, options) {
  const svg = toPhaseDiagram(rows, options);
  const [[left, right], [top, bottom], [from, to]] = ["plot", "heights", "range"].map((name) =>
    data(svg, name),
  );
  const spot = (n, y) => [
    left + ((right - left) * (n - from)) / (to - from),
    bottom - ((bottom - top) * (y - rows[0].y + 0.5)) / rows.length,
  ];
  const regions = fills(svg).filter(({ tip }) => tip);
  const at = (n, y) => regions.find((region) => covers(region, ...spot(n, y)));
  return { svg, from, to, spot, regions, at };
}

/** The moves that a name stands for in the row of y, each as "pile → size". */
function movesNamed(name, sizes) {
  const value = (text) => {
    const [, letter, offset] = /^([a-z]?)(.*)/.exec(text.replaceAll(" ", "").replace("−", "-"));
    return (sizes[letter] ?? 0) + Number(offset);
  };
  return name.split(" or ").flatMap((part) => {
    const [pile, list] = part.split(" → ");
    const items = list.split(", ");
    const left = items.flatMap((item, i) =>
      item === "…" ? range(value(items[i - 1]) + 1, value(items[i + 1]) - 1) : value(item),
    );
    return left.map((size) => `${pile} → ${size}`);
  });
}

const TEETH = family((y) => [y + 1, y, 2], 0, 20);

describe("regions", () => {
  test.each([
    ["x y 2", (y) => [y + 1, y, 2], 16],
    ["x y 5", (y) => [y + 1, y, 5], 10],
    ["y 5 2", (y) => [y, 5, 2], 9],
    ["x z 1", (y) => [2 * y + 1, 2 * y, 1], 6],
    ["y y 3", (y) => [y, y, 3], 6],
    ["x y z", (y) => [y + 2, y, y + 1], 7],
  ])("in (%s), each place is named by the moves that are best there", (letters, at, last) => {
    const names = letters.split(" ");
    const diagram = reader(family(at, 1, last));
    for (const y of range(1, last)) {
      const sizes = { ...Object.fromEntries(names.map((name, i) => [name, at(y)[i]])), y };
      // Just inside each unit, so that a border in the wrong place is seen.
      for (const n of range(diagram.from, diagram.to - 1).flatMap((k) => [k + 1 / 16, k + 15 / 16])) {
        const best = optimalMoves(at(y), n).map(({ pile, to }) => `${names[pile]} → ${to[pile]}`);
        expect(new Set(movesNamed(diagram.at(n, y).tip, sizes))).toEqual(new Set(best));
      }
    }
  });

  test("a move keeps its name from row to row", () => {
    const { at } = reader(TEETH);
    expect(new Set(range(2, 20).map((y) => at(0.5, y).tip))).toEqual(new Set(["x → 0"]));
    // Far out, the move is to the position of nim-sum 0.
    expect(range(12, 19).map((y) => at(23.5, y).tip)).toEqual(
      range(12, 19).map((y) => ["2 → 1", "y → y − 1", "x → y − 2", "x → y − 2"][y % 4]),
    );
    const doubled = reader(family((y) => [2 * y + 1, 2 * y, 2], 3, 9));
    expect([5, 7, 9].map((y) => doubled.at(doubled.to - 0.5, y).tip)).toEqual(Array(3).fill("x → x − 3"));
  });

  test("phases that differ only in a number share a line of the key, once the colours run short", () => {
    expect(texts(toPhaseDiagram(TEETH))).toEqual(
      expect.arrayContaining([
        "Best moves (pile → size left) from (x, y, 2), where x = y + 1",
        "x → k, k + 1 for k = 0, 4, …, 16",
      ]),
    );
    expect(texts(toPhaseDiagram(family((y) => [y + 1, y, 1], 3, 12))).join()).not.toContain("for k");
  });

  test("the key gives a pile's law only if every row obeys it", () => {
    const key = (at) => texts(toPhaseDiagram(family(at, 1, 4)));
    expect(key((y) => [3 * y - 1, y])).toContain(
      "Best moves (pile → size left) from (x, y), where x = 3y − 1",
    );
    expect(key((y) => [y * y + 1, y])).toContain("Best moves (pile → size left) from (x, y)");
  });

  test("a caller's mathematics is not broken across the key's lines", () => {
    const label = `$\\{${range(1, 25).join(", ")}\\}$`;
    const rows = [{ y: 1, strategy: strategy([1]) }];
    expect(
      toPhaseDiagram(rows, { format: "tikz", math: true, moveLabel: () => label }).split(label),
    ).toHaveLength(2);
  });

  test("no two lines of the key have the same grey", () => {
    const colours = new Set(reader(TEETH).regions.map(({ colour }) => colour));
    const grey = (hex) =>
      [0.299, 0.587, 0.114].reduce(
        (sum, share, i) => sum + share * Number(`0x${hex.substr(1 + 2 * i, 2)}`),
        0,
      );
    const greys = [...colours].map(grey).sort((a, b) => a - b);
    expect(greys).toHaveLength(10);
    expect(Math.min(...greys.slice(1).map((value, i) => value - greys[i]))).toBeGreaterThan(15);
  });

  test("past the colours, the sets of moves in the fewest rows share a line of the key", () => {
    const rows = range(1, 30).map((y) => ({ y, strategy: strategy([1]) }));
    const { svg, at } = reader(rows, { moveLabel: (_, y) => (y < 3 ? "twice" : `move ${y}`) });
    expect(texts(svg)).toContain("other moves");
    const coloured = range(1, 30).filter((y) => at(0.5, y).colour !== "#ffffff");
    expect([coloured.length, ...coloured.slice(0, 2)]).toEqual([9, 1, 2]);
  });

  test.each([20, 30, 45])("(y + 1, y, 3) to y = %i has a short key, and no bare number", (last) => {
    const svg = toPhaseDiagram(family((y) => [y + 1, y, 3], 0, last));
    const [[left], [, bottom]] = [data(svg, "plot"), data(svg, "heights")];
    const inside = words(svg).filter(({ x, y }) => x > left && y < bottom);
    expect(inside.length).toBeGreaterThan(4);
    for (const { text } of inside) expect(text).toMatch(/→|^k = \d+$|^[A-H]$/);
    const key = words(svg).filter(({ y }) => y > bottom + 62);
    expect(key.filter(({ text }) => text.includes("→"))).toHaveLength(8);
    expect(key.map(({ text }) => text).join()).toContain("x → k or 3 → 1 for k = 8, 12");
  });

  test("a part of each strategy draws that part, as the whole ones do", () => {
    const part = { from: -4, to: "17/2" };
    const rows = range(0, 20).map((y) => ({ y, strategy: strategy([y + 1, y, 2], part) }));
    expect(toPhaseDiagram(rows)).toBe(toPhaseDiagram(TEETH, part));
  });

  test("a border runs wherever the name changes, and nowhere else", () => {
    const { svg, spot } = reader(family((y) => [y, 5, 2], 8, 10));
    const lines = /d="([^"]*)" fill="none" stroke="#1a1a1a"/.exec(svg)[1].split("M").slice(1);
    const [top, bottom] = data(svg, "heights");
    const across = (n) => Math.round(100 * spot(n, 8)[0]) / 100;
    expect(lines).toEqual(
      [-6, -5, -4, -1, 1, 4, 5, 6].map((n) => `${across(n)},${top} ${across(n)},${bottom}`),
    );
  });
});

describe("ties", () => {
  const hatched = (svg) =>
    /stroke-opacity="0.4"/.test(svg) && texts(svg).includes("Hatched: several moves tie");

  test("a region of several moves is hatched, but a move and its mirror image are one", () => {
    expect(hatched(toPhaseDiagram(TEETH, { from: 5, to: 6 }))).toBe(true);
    expect(
      hatched(
        toPhaseDiagram(
          family((y) => [y, y], 1, 1),
          { from: 1, to: 2 },
        ),
      ),
    ).toBe(false);
  });

  test("equal piles of another game are kept apart", () => {
    const svg = toPhaseDiagram(solved(subtraction([1]), (y) => [y, y], 2, 5));
    expect(texts(svg)).toContain("Best moves (pile → size left) from (y, x), where x = y");
    expect(hatched(svg)).toBe(true);
  });

  test("a dot marks each N with a best move that is best on neither side", () => {
    const { svg, spot } = reader(TEETH);
    const best = (y, n) => optimalMoves([y + 1, y, 2], n).map(({ to }) => `${to}`);
    const expected = range(0, 20).flatMap((y) =>
      range(-22, 22)
        .filter((n) => best(y, n).some((to) => ![...best(y, n - 0.5), ...best(y, n + 0.5)].includes(to)))
        .map((n) => `${spot(n, y).map((x) => x.toFixed(0))}`),
    );
    const dots = Array.from(svg.matchAll(/<circle cx="(.+?)" cy="(.+?)" r="[\d.]+"><title>/g), (dot) =>
      dot.slice(1).map(Number),
    );
    expect(dots).toHaveLength(expected.length);
    for (const place of expected.map((text) => text.split(",").map(Number)))
      expect(dots.some(([x, y]) => Math.hypot(x - place[0], y - place[1]) < 1)).toBe(true);
    expect(svg).toContain("<title>y = 8, N = -4: x → 0, 1, 4, 5, 6, 7</title>");
  });

  test("thousands of dots become lines", () => {
    const { strategy: ranges } = TEETH[20];
    const rows = range(1, 300).map((y) => ({ y, strategy: ranges }));
    expect(toPhaseDiagram(rows.slice(0, 10), { height: 3000 })).toContain("<circle");
    expect(toPhaseDiagram(rows, { height: 3000 })).not.toContain("<circle");
  });

  test("in thin rows the dots become lines", () => {
    const svg = toPhaseDiagram(TEETH, { height: 140 });
    expect(svg).not.toContain("<circle");
    expect(svg.match(/stroke="#1a1a1a" stroke-opacity="1" stroke-width="1\.\d+"/g)).toHaveLength(2);
  });
});

describe("other games", () => {
  const boards = solved(domineering(), (y) => `${".".repeat(y)}|${".".repeat(y)}`, 3, 6);

  test("a move on a board is named by the squares that it fills", () => {
    const { at } = reader(boards);
    expect(at(0.5, 3).tip).toBe("#(1,2)(2,2)");
    expect([5, 6].map((y) => at(-1.5, y).tip)).toEqual(
      Array(2).fill("#(1,1)(2,1); #(1,2)(2,2); …; #(1,y)(2,y)"),
    );
  });

  test("without the position, a move is named by what it leaves, in y", () => {
    const only = (to) => [{ ...strategy([1])[0], moves: [{ points: 1, to }] }];
    const nameOf = (at) =>
      new Set(reader(range(5, 8).map((y) => ({ y, strategy: only(at(y)) }))).regions.map(({ tip }) => tip));
    expect(nameOf((y) => `##${".".repeat(y - 2)}`)).toEqual(new Set(["##.{y − 2}"]));
    expect(nameOf((y) => [y - 1, 2])).toEqual(new Set(["(y − 1, 2)"]));
    expect(nameOf((y) => `L${y + 1} R0`)).toEqual(new Set(["L{y + 1} R0"]));
  });

  test("a split heap is named by its parts", () => {
    expect(reader(solved(kayles(), (y) => [y], 3, 6)).at(0.5, 5).tip).toBe("→ (2, 2)");
  });

  test("a border may stand at a fraction", () => {
    const [left, , right] = strategy([2, 1]);
    const third = rational("1/3");
    const { at } = reader([
      {
        y: 0,
        strategy: [
          { ...left, to: third },
          { ...right, from: third },
        ],
      },
    ]);
    expect([0.32, 0.34].map((n) => at(n, 0).tip)).toEqual(["2 → 0", "2 → 1"]);
  });
});

test("moveLabel is given the row's y, and its text stays text", () => {
  const moveLabel = ({ take }, y) => (take > y ? "<all & $more>" : "some_");
  expect(texts(toPhaseDiagram(TEETH, { moveLabel }))).toContain("&lt;all &amp; $more&gt;");
  expect(toPhaseDiagram(TEETH, { moveLabel, format: "tikz" })).toContain(String.raw`{some\_}`);
});

test("TikZ sets our own names as mathematics, in the caller's letter", () => {
  const tikz = toPhaseDiagram(TEETH, { format: "tikz", yLabel: "n" });
  expect(tikz).toContain(String.raw`{$x \to n - 2$}`);
  expect(tikz).toContain(" from $(x, n, 2)$, where $x = n + 1$}");
});

test("rows may come in any order, and a bonus widens the range", () => {
  expect(toPhaseDiagram(TEETH.toReversed())).toBe(toPhaseDiagram(TEETH));
  expect(reader(TEETH, { bonus: 50 }).to).toBeGreaterThan(50);
});

test.each([
  [family((y) => [y], 0, 0)],
  [family((y) => [y], 0, 3)],
  [family((y) => Array(y).fill(2), 1, 4)],
  [family((y) => [y, 4, 2], 1e15, 1e15 + 3)],
  [["1/2", 10n ** 30n].map((y) => ({ y, strategy: strategy([3, 2]) }))],
])("an odd family still draws: %#", (rows) => {
  const pictures =
    toPhaseDiagram(rows, { width: 240, height: 100 }) + toPhaseDiagram(rows, { format: "tikz" });
  expect(pictures).not.toMatch(/NaN|undefined|Infinity|object/);
});

const [ROW] = TEETH;
test.each([
  [() => toPhaseDiagram([]), /at least one/],
  [() => toPhaseDiagram([{ y: 1 }]), /strategy at y = 1 must be a list/],
  [() => toPhaseDiagram([{ ...ROW, positon: [1] }]), /"positon"/],
  [() => toPhaseDiagram([ROW, ROW]), /Two rows have y = 0/],
  [() => toPhaseDiagram([{ y: 0, strategy: ROW.strategy.toReversed() }]), /follow one another/],
  [() => toPhaseDiagram([{ y: 0, strategy: strategy([5, 4], { to: 3 }) }], { to: 4 }), /must cover the N/],
  [
    () => toPhaseDiagram([{ y: 0, strategy: strategy([5, 4], { from: 0 }) }], { from: -1 }),
    /must cover the N/,
  ],
  [() => toPhaseDiagram(TEETH, { bands: [] }), /"bands"/],
  [() => toPhaseDiagram(TEETH, { moveLabel: "x" }), /a function/],
  [
    () =>
      toPhaseDiagram(
        range(1, 4100).map((y) => ({ y, strategy: strategy([1]) })),
        { format: "tikz", moveLabel: (_, y) => y % 2 },
      ),
    /Use SVG/,
  ],
])("refuses %s", (call, message) => {
  expectRefusal(call, "INVALID_OPTION", message);
});
