// Sums played out from the definitions, on plain objects. A side is a list of options, or in a scoring game an atom.
import fc from "fast-check";

let lastId = 0;
export const form = (left, right) => ({ id: ++lastId, left, right });
/** Whole numbers below a bound, the same on every run. */
function roller(state = 1) {
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}
export const optionsOf = (side) => (Array.isArray(side) ? side : []);

/** The result for Left of g + x, as [if Left starts, if Right does]. `end` gives it for a player with no move. */
function playOut(g, x, end) {
  const memo = new Map();
  const result = (a, b, side) => {
    const key = `${a.id} ${b.id} ${side}`;
    if (!memo.has(key)) {
      const other = side === "left" ? "right" : "left";
      const results = [
        ...optionsOf(a[side]).map((option) => result(option, b, other)),
        ...optionsOf(b[side]).map((option) => result(a, option, other)),
      ];
      memo.set(key, results.length ? Math[side === "left" ? "max" : "min"](...results) : end(a, b, side));
    }
    return memo.get(key);
  };
  return [result(g, x, "left"), result(g, x, "right")];
}

export const SCORING_END = (a, b, side) => a[side] + b[side] + 0;
export const MISERE_END = (_a, _b, side) => (side === "left" ? 1 : -1);

export const scores = (g, x = form(0, 0)) => playOut(g, x, SCORING_END);
export const misereResults = (g, x = form([], [])) => playOut(g, x, MISERE_END);

/**
 * The results of each game beside many summands. Telling two games apart can take a tall summand, so `breed` makes
 * each from earlier ones, or else gives nothing. It is kept if it plays in a new way, or is of a new `kind`.
 */
export function besideMany(games, end, tries, breed) {
  const places = new Map();
  const enter = (g) => {
    if (places.has(g)) return;
    [g.left, g.right].flatMap(optionsOf).forEach(enter);
    places.set(g, places.size);
  };
  games.forEach(enter);
  const moves = [...places.keys()].map((g) => ({
    g,
    left: optionsOf(g.left).map((o) => places.get(o)),
    right: optionsOf(g.right).map((o) => places.get(o)),
  }));
  const [summands, seen, dice] = [[], new Set(), roller()];
  const some = (among = summands) =>
    Array.from({ length: among.length && dice(4) }, () => among[dice(among.length)]);
  for (let i = 0; i < tries; i++) {
    const x = breed(some, dice, summands);
    if (!x) continue;
    x.results = { left: [], right: [] };
    for (const [place, { g, ...own }] of moves.entries()) {
      for (const [side, other, best] of [
        ["left", "right", Math.max],
        ["right", "left", Math.min],
      ]) {
        const results = [
          ...own[side].map((o) => x.results[other][o]),
          ...optionsOf(x[side]).map((o) => o.results[other][place]),
        ];
        x.results[side].push(results.length ? best(...results) : end(g, x, side));
      }
    }
    if (seen.size < seen.add(`${x.results.left} ${x.results.right} ${x.kind}`).size) summands.push(x);
  }
  return games.map((g) =>
    summands.flatMap(({ results }) => [results.left, results.right].map((list) => list[places.get(g)])),
  );
}

/** How two games compare, by their results beside the same games. */
export function observed(these, those) {
  const [isAtMost, isAtLeast] = [these.every((r, i) => r <= those[i]), these.every((r, i) => r >= those[i])];
  return isAtMost ? (isAtLeast ? "=" : "<") : isAtLeast ? ">" : "||";
}

export const subsets = (items) =>
  Array.from({ length: 2 ** items.length }, (_, bits) => items.filter((_, i) => (bits >> i) & 1));

export function textOf(g, [open, close] = "<>") {
  const side = (s) => (Array.isArray(s) ? s.map((option) => textOf(option, open + close)).join() : `^${s}`);
  return `${open}${side(g.left)}|${side(g.right)}${close}`;
}

export const atomsOf = (g) =>
  [g.left, g.right].flatMap((side) => (Array.isArray(side) ? side.flatMap(atomsOf) : [side]));

export function isGuaranteed(g) {
  const atoms = atomsOf(g);
  if (!Array.isArray(g.left) && atoms.some((atom) => atom < g.left)) return false;
  if (!Array.isArray(g.right) && atoms.some((atom) => atom > g.right)) return false;
  return [...optionsOf(g.left), ...optionsOf(g.right)].every(isGuaranteed);
}

/** Any scoring form, up to a depth. */
export function scoringForms(depth, atom = fc.integer({ min: -2, max: 2 })) {
  if (depth === 0) return fc.tuple(atom, atom).map(([left, right]) => form(left, right));
  const option = fc.oneof(
    atom.map((x) => form(x, x)),
    scoringForms(depth - 1, atom),
  );
  const options = fc.array(option, { minLength: 1, maxLength: 2 });
  const side = fc.oneof(atom, options, options);
  return fc.tuple(side, side).map(([left, right]) => form(left, right));
}

/** A form made guaranteed, by moving each atom just far enough. */
export function guaranteed(g) {
  const [left, right] = [g.left, g.right].map((side) => (Array.isArray(side) ? side.map(guaranteed) : side));
  const atoms = atomsOf({ left, right });
  return form(
    Array.isArray(left) ? left : Math.min(...atoms),
    Array.isArray(right) ? right : Math.max(...atoms),
  );
}
