// Loopy games as plain graphs, and play on them by the definitions alone.
import fc from "fast-check";
import { LoopyValue } from "../../src/values/index.js";

export const SIDES = ["left", "right"];

/** The stored form of a graph that starts at 0. */
export const stored = ({ left, right }) => ({
  format: "scoring-nim/loopy-value",
  version: 1,
  games: left.map((options, v) => ({ left: options, right: right[v] })),
  onside: 0,
  offside: 0,
});

export const fromGraph = (graph) => LoopyValue.fromJSON(stored(graph));

export const rulesetOf = (graph) => ({
  key: Number,
  moves: (v, player) => graph[player][v].map((to) => ({ points: 0, to })),
});

export function productOf(g, h) {
  const n = h.left.length;
  const moves = (side) =>
    g[side].flatMap((inG, a) =>
      h[side].map((inH, b) => [...inG.map((to) => to * n + b), ...inH.map((to) => a * n + to)]),
    );
  return { left: moves("left"), right: moves("right") };
}

/** A player wins moving first with a move after which every reply loses. What never settles is a draw. */
export function played(graph) {
  const wins = { left: [], right: [] };
  const other = { left: "right", right: "left" };
  const loses = (side, v) => graph[side][v].every((to) => wins[other[side]][to]);
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (const side of SIDES) {
      graph[side].forEach((options, v) => {
        if (wins[side][v] || !options.some((to) => loses(other[side], to))) return;
        wins[side][v] = true;
        isSettled = false;
      });
    }
  }
  const result = (side) => (wins[side][0] && "win") || (loses(side, 0) ? "lose" : "draw");
  return { left: result("left"), right: result("right") };
}

export const graphs = (most) =>
  fc.integer({ min: 1, max: most }).chain((n) => {
    const options = fc.array(fc.uniqueArray(fc.nat(n - 1), { maxLength: 2 }), { minLength: n, maxLength: n });
    return fc.record({ left: options, right: options });
  });
