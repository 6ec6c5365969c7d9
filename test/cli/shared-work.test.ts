import { expect, test } from "vitest";
import { createGame } from "../../src/game.js";
import { payoffFunction, strategy } from "../../src/index.js";
import { printed } from "../support/cli.js";

const strategiesOf = (positions, limits, range = {}) => [
  ...createGame(limits).strategiesToDraw(positions, range),
];

/** What a picture can tell: at a single N, only the first moves, and whether any is best on neither side. */
function seen(ranges) {
  const names = (range) => range?.moves.map(({ pile, take }) => `${pile} ${take}`) ?? [];
  return ranges.map((range, i) => {
    if (!range.from || !range.to?.equals(range.from)) return range;
    const beside = [...names(ranges[i - 1]), ...names(ranges[i + 1])];
    const hasOthers = names(range).some((name) => !beside.includes(name));
    return { ...range, moves: range.moves.slice(0, 25), hasOthers };
  });
}

test.each([
  ["y + 1, y, 2", (y) => [y + 1, y, 2]],
  ["2, y, 17", (y) => [2, y, 17]],
  ["a dominant pile", (y) => [5, 1e9 + y, y]],
  ["ones and equal piles", (y) => [1, y, 1, 3, y, 1]],
  ["y, y / 2, 4, 0", (y) => [y, y >> 1, 4, 0]],
])("rows of %s share one table, and have the strategies that they have alone", (_, at) => {
  const positions = Array.from({ length: 40 }, (_, y) => at(y));
  let sweeps = 0;
  const onProgress = ({ done }) => done === 0 && sweeps++;
  const found = strategiesOf(positions, { onProgress });
  expect(found.map(seen)).toEqual(positions.map((position) => seen(strategy(position))));
  expect(sweeps).toBe(1);
  for (const range of [{ from: "-61/2", to: 33 }, { from: 70 }, { to: "-1/2" }, { to: -70 }])
    expect(strategiesOf(positions, {}, range).map(seen)).toEqual(
      positions.map((p) => seen(strategy(p, range))),
    );
});

test("a list that is cut short still holds more moves than its two sides, which may be long", () => {
  for (const position of [
    [90, 90],
    [91, 90],
    [60, 60, 1],
    [64, 63, 1],
    [61, 60, 3],
  ]) {
    const [ranges] = strategiesOf([position], {});
    for (const [i, { moves }] of strategy(position).entries()) {
      const beside = (ranges[i - 1]?.moves.length ?? 0) + (ranges[i + 1]?.moves.length ?? 0);
      expect(ranges[i].moves.length).toBeGreaterThanOrEqual(Math.min(moves.length, beside + 25));
    }
  }
});

test("rows whose table would pass a limit are taken alone", () => {
  const positions = [38, 39, 40].map((y) => [y + 1, y, 30]);
  expect(strategiesOf(positions, { maxMemory: 3e5 }).map(seen)).toEqual(
    positions.map((position) => seen(strategy(position))),
  );
});

test("breakpoints are counted where they are too many to list", async () => {
  const termsOf = async (args) => JSON.parse(await printed(`${args} --value breakpoints -f json`));
  // Beside a pile of 3, the count grows by 12 at odd x and by 8 at even x with each period of 12.
  const near = (x) => payoffFunction([x + 1, x, 3]).breakpoints.length;
  const far = (x) => near(48 + (x % 12)) + (Math.floor(x / 12) - 4) * (x % 2 ? 12 : 8);
  const { xs, terms } = await termsOf("sequence x+1,x,3 --x 1000000..1000020");
  expect(terms).toEqual(xs.map(far));
  const { cells } = await termsOf("grid x+1,x,y --x 1000000..1000001 --y 3..3");
  expect(cells).toEqual([[far(1e6)], [far(1e6 + 1)]]);
  // (x + 1, x, 1) has 2x - 3 at an even x, which here is past 2^53.
  expect((await termsOf("sequence x+1,x,1 --x 9007199254740990")).terms).toEqual(["18014398509481977"]);
});
