// Games as plain trees that are never simplified, and what follows from the definitions alone.
import fc from "fast-check";
import { GameValue } from "../../src/values/index.js";

let lastId = 0;
export const game = (left, right) => ({ left, right, id: ++lastId });

function memoized(compute) {
  const memo = new Map();
  return (...games) => {
    const key = games.map(({ id }) => id).join();
    if (!memo.has(key)) memo.set(key, compute(...games));
    return memo.get(key);
  };
}

export const negative = memoized((g) =>
  game(
    g.right.map((r) => negative(r)),
    g.left.map((l) => negative(l)),
  ),
);

export const plus = memoized((g, h) => {
  const options = (side) => [...g[side].map((o) => plus(o, h)), ...h[side].map((o) => plus(g, o))];
  return game(options("left"), options("right"));
});

/** Whether Left, moving first, wins g - h: by a move in g, or in -h, after which Right must lose. */
const leftWinsFirst = memoized(
  (g, h) =>
    g.left.some((option) => !leftWinsFirst(h, option)) || h.right.some((option) => !leftWinsFirst(option, g)),
);

/** Plays out g - h. Right's part in it is Left's in h - g. */
export function playedOrder(g, h) {
  if (leftWinsFirst(g, h)) return leftWinsFirst(h, g) ? "||" : ">";
  return leftWinsFirst(h, g) ? "<" : "=";
}

export const height = memoized((g) => Math.max(-1, ...[...g.left, ...g.right].map((o) => height(o))) + 1);

export const evaluated = memoized((g) =>
  GameValue.fromOptions(
    g.left.map((l) => evaluated(l)),
    g.right.map((r) => evaluated(r)),
  ),
);

const trees = new Map();

/** The tree of a canonical form. */
export function treeOf(value) {
  const text = `${value}`;
  if (!trees.has(text)) trees.set(text, game(value.left.map(treeOf), value.right.map(treeOf)));
  return trees.get(text);
}

export const zero = game([], []);

export function nimber(n) {
  const heaps = [zero];
  while (heaps.length <= n) heaps.push(game([...heaps], [...heaps]));
  return heaps[n];
}

export const star = nimber(1);
export const up = game([zero], [star]);
const one = game([zero], []);
const two = game([one], []);
const half = game([zero], [one]);
const withNegatives = (games) => games.flatMap((g) => [g, negative(g)]);

function treesOver(leaves, depth, minLength) {
  const leaf = fc.constantFrom(...leaves);
  if (depth === 0) return leaf;
  const options = fc.array(treesOver(leaves, depth - 1, minLength), { minLength, maxLength: 2 });
  const node = fc.tuple(options, options).map(([left, right]) => game(left, right));
  return fc.oneof(leaf, { arbitrary: node, weight: 4 });
}

const SMALL = [zero, star, nimber(2), nimber(5), ...withNegatives([up, plus(up, star), plus(up, up)])];
const NUMBERS = withNegatives([one, two, half, game([two], []), game([zero], [half]), plus(one, star)]);
const hot = fc
  .tuple(treesOver(NUMBERS, 1, 1), treesOver([...SMALL, ...NUMBERS], 1, 1))
  .map(([g, h]) => game([plus(two, g)], [h]));

export const shallowGames = treesOver([...SMALL, ...NUMBERS], 2, 1);
export const allSmallGames = treesOver(SMALL, 3, 1);
export const games = fc.oneof(
  treesOver([...SMALL, ...NUMBERS], 3, 0),
  allSmallGames,
  hot,
  hot.map((g) => negative(g)),
);
