// The onside of a game awards endless play to Left, and the offside to Right. Each is sought as a stopper.
// The comments speak of the onside, whose `winner` is Left.
import { opponent, PLAYERS, type Player } from "../../solver/ruleset.js";
import { invalidValue } from "../shared/errors.js";
import { canonicalStoppers } from "./canonical.js";
import {
  alternation,
  componentsOf,
  type Draft,
  explore,
  innerOptions,
  type Stopper,
  spelledOut,
  vertexOf,
} from "./graph.js";
import { Difference } from "./order.js";

/** A loopy value. */
export interface StopperSides {
  readonly onside: Stopper;
  readonly offside: Stopper;
}

export type SideName = keyof StopperSides;

const WINNER: Readonly<Record<SideName, Player>> = { onside: "left", offside: "right" };
/** How many layers are tried before the cycles are pruned, and after. Each vertex of a draft allows one more. */
const LAYERS = { unpruned: 4, pruned: 8 };

/** @param gameFor A stopper, or a draft that starts at the vertex 0, from which all others can be reached. */
export function sidesOf(gameFor: (side: SideName) => Draft | Stopper): StopperSides {
  const [onside, offside] = (["onside", "offside"] as const).map((side) => {
    const game = gameFor(side);
    return "id" in game ? game : sideOf(game, side);
  });
  return { onside, offside };
}

/** An onside depends only on the onsides of the options, so the game is solved one component at a time. */
function sideOf(draft: Draft, side: SideName): Stopper {
  const optionsOf = (v: number): number[] => PLAYERS.flatMap((player) => innerOptions(draft[v], player));
  const components = [...componentsOf(draft)];
  const [places, isEntry] = [new Int32Array(draft.length), new Uint8Array(draft.length)];
  for (const [place, component] of components.entries()) {
    for (const v of component) places[v] = place;
    for (const w of component.flatMap(optionsOf)) if (places[w] !== place) isEntry[w] = 1;
  }

  const values = new Array<Stopper | undefined>(draft.length);
  const solve = (entries: number[]): void => {
    const found = stopperSides(partFrom(draft, entries, values), entries.length, WINNER[side]);
    for (const [i, v] of entries.entries()) values[v] = found?.[i];
  };
  // A subgame that is not solved may yet be irrelevant, so it is left to be solved with the start.
  for (const [place, component] of components.slice(0, -1).entries()) {
    if (component.flatMap(optionsOf).every((w) => places[w] === place || values[w]))
      solve(component.filter((v) => isEntry[v]));
  }
  solve([0]);
  if (values[0]) return values[0];
  throw invalidValue(
    `No stopper was found that equals the game's ${side}. Some games, such as Bach's Carousel, have none.`,
  );
}

/** What can be reached from the entries, which come first, short of the vertices that have a value. */
function partFrom(
  draft: Draft,
  entries: Iterable<number>,
  values: readonly (Stopper | undefined)[] = [],
): Draft {
  return explore(entries, (v, numberOf) =>
    vertexOf((player) =>
      draft[v][player].map((w) => (typeof w === "number" ? (values[w] ?? numberOf(w)) : w)),
    ),
  );
}

/** The onsides of a draft's first `count` vertices, if they are found. */
function stopperSides(draft: Draft, count: number, winner: Player): Stopper[] | undefined {
  return (
    byLayers(draft, count, winner, LAYERS.unpruned) ??
    byLayers(pruned(draft, count, winner), count, winner, LAYERS.pruned + draft.length)
  );
}

/**
 * In layer k, Right may make at most k moves that lie on alternating cycles. So each layer is a stopper and is at
 * least the onside, which it equals once the onside is at least the layer.
 */
function byLayers(draft: Draft, count: number, winner: Player, most: number): Stopper[] | undefined {
  const loser = opponent(winner);
  const isOnCycle = alternation(draft);
  if (!draft.some((vertex, v) => innerOptions(vertex, loser).some((w) => isOnCycle(v, loser, w))))
    return canonicalStoppers(draft);

  const { graph } = spelledOut(draft);
  let below: Stopper[] = [];
  for (let layer = 0; layer < most; layer++) {
    const lowered = (v: number) =>
      draft[v][loser].flatMap((w) =>
        typeof w === "number" && isOnCycle(v, loser, w) ? (below[w] ?? []) : w,
      );
    below = canonicalStoppers(draft.map((vertex, v) => ({ ...vertex, [loser]: lowered(v) })));
    const wanted = below.slice(0, count);
    const bound = spelledOut([], wanted);
    const order = new Difference(graph, bound.graph, winner);
    if (wanted.every((stopper, v) => order.holds(v, bound.origins.indexOf(stopper)))) return wanted;
  }
  return undefined;
}

/** The draft without those moves on alternating cycles that the onsides of its first `count` vertices do not need. */
function pruned(draft: Draft, count: number, winner: Player): Draft {
  const wanted = Array.from({ length: count }, (_, v) => v);
  let [kept, graph, isOnCycle] = [draft, spelledOut(draft).graph, alternation(draft)];
  for (const player of [opponent(winner), winner]) {
    for (const v of draft.keys()) {
      for (const w of innerOptions(draft[v], player)) {
        if (!isOnCycle(v, player, w)) continue;
        const fewer = [...kept];
        fewer[v] = { ...kept[v], [player]: kept[v][player].filter((option) => option !== w) };
        const smaller = spelledOut(fewer).graph;
        // Losing a move never helps its player, so only the other inequality is in doubt.
        const [g, h] = player === winner ? [smaller, graph] : [graph, smaller];
        const order = new Difference(g, h, winner).asOnsides();
        if (wanted.every((u) => order.holds(u, u)))
          [kept, graph, isOnCycle] = [fewer, smaller, alternation(fewer)];
      }
    }
  }
  return partFrom(kept, wanted);
}
