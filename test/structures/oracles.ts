// Games on random graphs, and plain fixed-point oracles for them. Nothing here comes from the library.
import fc from "fast-check";

export const PLAYERS = ["left", "right"];
export const other = (player) => (player === "left" ? "right" : "left");

/** Each vertex gives each player some moves, and a payoff for when they have none. */
export function graphGames({ most = 8, again = false, acyclic = false } = {}) {
  const vertexOf = (to) => {
    const move = fc.record({
      to: to ?? fc.constant(0),
      points: fc.integer({ min: -3, max: 3 }),
      again: again ? fc.constantFrom(false, false, true) : fc.constant(false),
    });
    const side = fc.record({
      moves: fc.array(move, { maxLength: to ? 3 : 0 }),
      end: fc.constantFrom(-1, 0, 1),
    });
    return fc.record({ left: side, right: side });
  };
  const targets = (vertex, size) => {
    if (!acyclic) return fc.nat(size - 1);
    return vertex > 0 ? fc.nat(vertex - 1) : undefined;
  };
  return fc
    .integer({ min: 1, max: most })
    .chain((size) =>
      fc.tuple(...Array.from({ length: size }, (_, vertex) => vertexOf(targets(vertex, size)))),
    );
}

export function rulesetOf(game) {
  return {
    partizan: true,
    key: (vertex) => vertex,
    moves: (vertex, player) => game[vertex][player].moves,
    terminalPayoff: (vertex, player) => game[vertex][player].end,
  };
}

/** Whether the player moves again after a move. */
export function keepsTurn(game, move, player) {
  return move.again && game[move.to][player].moves.length > 0;
}

/** For each turn: 1, -1 or 0 for a win, a loss or a draw, and within how many moves a win or loss is forced. */
export function plainResults(game) {
  let known = game.map(() => ({ left: { result: 0 }, right: { result: 0 } }));
  for (let length = 0; length <= 2 * game.length; length++) {
    const before = known;
    const decide = (vertex, player) => {
      if (before[vertex][player].result !== 0) return before[vertex][player];
      const { moves, end } = game[vertex][player];
      const gains = moves.map((move) =>
        keepsTurn(game, move, player)
          ? before[move.to][player].result
          : -before[move.to][other(player)].result,
      );
      const result = moves.length === 0 ? end : Math.max(...gains);
      return result === 0 ? { result: 0 } : { result, length };
    };
    known = game.map((_, vertex) => ({ left: decide(vertex, "left"), right: decide(vertex, "right") }));
  }
  return known;
}

/** The shares with which Left wins within more and more rounds, in floats. They fall to the Richman values. */
export function plainShares(game) {
  const turns = game.map(() => ({ left: 1, right: 1 }));
  const share = (vertex) => (turns[vertex].left + turns[vertex].right) / 2;
  const total = () => turns.reduce((sum, { left, right }) => sum + left + right, 0);
  for (let before = Infinity; total() < before; ) {
    before = total();
    for (const [vertex, sides] of game.entries()) {
      for (const player of PLAYERS) {
        const { moves, end } = sides[player];
        const offers = moves.map((move) =>
          keepsTurn(game, move, player) ? turns[move.to][player] : share(move.to),
        );
        if (moves.length === 0) turns[vertex][player] = end === (player === "left" ? 1 : -1) ? 0 : 1;
        else turns[vertex][player] = player === "left" ? Math.min(...offers) : Math.max(...offers);
      }
    }
  }
  return turns.map((turn, vertex) => ({ ...turn, value: share(vertex) }));
}

/**
 * The sizes of a Nim heap, up to `most`, beside which each vertex is lost for the mover and won for the mover.
 * A vertex of value m is lost beside the heap m alone. One of infinite value is won beside its subscripts.
 */
export function besideHeaps(options, most) {
  const node = (vertex, heap) => vertex * (most + 1) + heap;
  const heaps = Array.from({ length: most + 1 }, (_, heap) => heap);
  const product = options.flatMap((targets, vertex) =>
    heaps.map((heap) => [
      ...targets.map((to) => node(to, heap)),
      ...heaps.slice(0, heap).map((less) => node(vertex, less)),
    ]),
  );
  const results = product.map(() => "draw");
  for (let isChanging = true; isChanging; ) {
    isChanging = false;
    for (const [at, targets] of product.entries()) {
      if (results[at] !== "draw") continue;
      if (targets.some((to) => results[to] === "lose")) results[at] = "win";
      else if (targets.every((to) => results[to] === "win")) results[at] = "lose";
      isChanging ||= results[at] !== "draw";
    }
  }
  return options.map((_, vertex) => ({
    lost: heaps.filter((heap) => results[node(vertex, heap)] === "lose"),
    won: heaps.filter((heap) => results[node(vertex, heap)] === "win"),
  }));
}
