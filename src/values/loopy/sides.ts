// The onside of a game awards endless play to Left, and the offside to Right. Each is sought as a stopper.
// The comments speak of the onside, whose `winner` is Left.
import { opponent, type Player } from "../../solver/ruleset.js";
import { invalidValue } from "../common/errors.js";
import { canonicalStoppers } from "./canonical.js";
import {
  alternation,
  innerOptions,
  type LoopyDraft,
  partFrom,
  type Stopper,
  spelledOut,
  strongParts,
} from "./graph.js";
import { Difference } from "./order.js";
import { prunings } from "./pruning.js";

/** A loopy value. */
export interface StopperSides {
  readonly onside: Stopper;
  readonly offside: Stopper;
}

export type SideName = keyof StopperSides;

const WINNER: Readonly<Record<SideName, Player>> = { onside: "left", offside: "right" };
/** How many layers are tried before a draft is pruned further. */
const LAYERS = 4;

/** @param gameFor A stopper, or a draft that starts at the vertex 0, from which all others can be reached. */
export function findSides(gameFor: (side: SideName) => LoopyDraft | Stopper): StopperSides {
  const [onside, offside] = (["onside", "offside"] as const).map((side) => {
    const game = gameFor(side);
    return "id" in game ? game : findSide(game, side);
  });
  return { onside, offside };
}

/** An onside depends only on the onsides of the options, so the game is solved one component at a time. */
export function findSide(draft: LoopyDraft, side: SideName): Stopper {
  const optionsOf = (v: number): number[] => innerOptions(draft[v]);
  const components = [...strongParts(draft)];
  const places = new Int32Array(draft.length);
  const isEntry = new Uint8Array(draft.length);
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

/** The onsides of a draft's first `count` vertices, if they are found. Each attempt takes more trouble than the last. */
function stopperSides(draft: LoopyDraft, count: number, winner: Player): Stopper[] | undefined {
  const stoppers = byLayers(draft, count, winner, 0);
  if (stoppers) return stoppers;
  for (const pruned of prunings(draft, count, winner)) {
    const found = byLayers(pruned, count, winner, LAYERS);
    if (found) return found;
  }
  return undefined;
}

/**
 * In layer k, Right may make at most k moves that lie on alternating cycles. So each layer is a stopper and is at
 * least the onside, which it equals once the onside is at least the layer.
 */
function byLayers(draft: LoopyDraft, count: number, winner: Player, most: number): Stopper[] | undefined {
  const loser = opponent(winner);
  const isOnCycle = alternation(draft);
  if (!draft.some((vertex, v) => innerOptions(vertex, loser).some((w) => isOnCycle(v, loser, w))))
    return canonicalStoppers(draft);

  let below: Stopper[] = [];
  for (let layer = 0; layer < most; layer++) {
    const lowered = (v: number) =>
      draft[v][loser].flatMap((w) =>
        typeof w === "number" && isOnCycle(v, loser, w) ? (below[w] ?? []) : w,
      );
    below = canonicalStoppers(draft.map((vertex, v) => ({ ...vertex, [loser]: lowered(v) })));
    const wanted = below.slice(0, count);
    const bound = spelledOut([], wanted);
    const order = new Difference(spelledOut(draft).graph, bound.graph, winner);
    if (wanted.every((stopper, v) => order.holds(v, bound.origins.indexOf(stopper)))) return wanted;
  }
  return undefined;
}
