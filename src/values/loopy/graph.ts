// A loopy game is a graph with Left and Right edges. A *stopper* is one with no cycle of alternating moves.
import { entryOf } from "../../base/collections.js";
import { pastFixedLimit } from "../../base/errors.js";
import { buildDigraph } from "../../graphs/digraph.js";
import { strongComponents } from "../../graphs/strong-components.js";
import { PLAYERS, type Player } from "../../solver/ruleset.js";
import { STORAGE, spend } from "../common/steps.js";
import type { Dyadic } from "../normal/forms/dyadic.js";
import { CanonicalForm } from "../normal/forms/form.js";

/** Each player's options. */
export type Vertex<Option> = Record<Player, readonly Option[]>;

let lastId = 0;

/** A canonical stopper from which a cycle can be reached. Its options are set just after it is made. */
export class LoopyForm {
  /** Negative, so that it is the id of no loop-free form. */
  readonly id = --lastId;
  left: readonly Stopper[] = [];
  right: readonly Stopper[] = [];
}

/** A stopper in canonical form. */
export type Stopper = CanonicalForm | LoopyForm;

export function isNumber(game: number | Stopper): boolean {
  return game instanceof CanonicalForm && game.isNumber;
}

/** A number that a stopper lies near: a stop of its own, or of its first loop-free option. */
export function anchorOf(game: Stopper): Dyadic {
  const near = game instanceof CanonicalForm ? [game] : [...game.left, ...game.right];
  return near.find((form) => form instanceof CanonicalForm)?.leftStop ?? 0;
}

/** A game that is still to be simplified. An option is another of its vertices, or a finished stopper. */
export type LoopyDraft = readonly Vertex<number | Stopper>[];

/** A game with every subgame spelled out as a vertex. */
export type GameGraph = readonly Vertex<number>[];

/** Two graphs are compared at every pair of vertices, in up to 16 MB for each byte that a pair takes. */
const MOST_VERTICES = 2 ** 12;

export function byPlayer<Option>(options: (player: Player) => readonly Option[]): Vertex<Option> {
  return { left: options("left"), right: options("right") };
}

/**
 * Numbers what can be reached from the starts, which come first. It gives their graph, and what each vertex stands for.
 * @param options A player's options, in which `numberOf` makes a game a vertex.
 */
export function explore<V, Option>(
  starts: Iterable<V>,
  options: (origin: V, player: Player, numberOf: (option: V) => number) => readonly Option[],
  keyOf: (origin: V) => unknown = (origin) => origin,
): { graph: Vertex<Option>[]; origins: V[] } {
  const origins: V[] = [];
  const numbers = new Map<unknown, number>();
  const numberOf = (origin: V): number => {
    const key = keyOf(origin);
    spend(numbers.has(key) ? 1 : STORAGE);
    return entryOf(numbers, key, () => origins.push(origin) - 1);
  };
  for (const start of starts) numberOf(start);
  const graph: Vertex<Option>[] = [];
  for (const origin of origins) graph.push(byPlayer((player) => options(origin, player, numberOf)));
  return { graph, origins };
}

/**
 * A draft or some stoppers as a graph, with what each vertex stands for. A draft's vertices keep their numbers.
 * @param isLeaf Tells the games whose options are left out.
 */
export function spelledOut(
  draft: LoopyDraft,
  stoppers: readonly Stopper[] = [],
  isLeaf?: (game: number | Stopper) => boolean,
) {
  let count = 0;
  return explore<number | Stopper, number>([...draft.keys(), ...stoppers], (origin, player, numberOf) => {
    if (player === "left" && ++count > MOST_VERTICES) {
      const need = `A loopy game has more than ${MOST_VERTICES} subgames that must be compared with each other`;
      throw pastFixedLimit(need, count, MOST_VERTICES);
    }
    if (isLeaf?.(origin)) return [];
    const options = typeof origin === "number" ? draft[origin] : origin;
    // With no repeats, a count of options fits the 16 bits that a comparison has for it.
    return [...new Set(options[player].map(numberOf))];
  });
}

/** What can be reached from the entries, which come first, short of the vertices that have a value. */
export function partFrom(
  draft: LoopyDraft,
  entries: Iterable<number>,
  values: readonly (Stopper | undefined)[] = [],
): LoopyDraft {
  return explore(entries, (v, player, numberOf) =>
    draft[v][player].map((w) => (typeof w === "number" ? (values[w] ?? numberOf(w)) : w)),
  ).graph;
}

/** The vertices among the options of one player or both, without the finished stoppers. */
export function innerOptions(vertex: LoopyDraft[number], player?: Player): number[] {
  return (player ? vertex[player] : vertex.left.concat(vertex.right)).filter(
    (option) => typeof option === "number",
  );
}

/** The sets of vertices that can all reach each other, each after those that it leads to. */
export function* strongParts(draft: LoopyDraft): Generator<number[]> {
  const moves = buildDigraph(draft.length, (v) => innerOptions(draft[v]));
  for (const component of strongComponents(moves)) yield Array.from(component);
}

/** Tells whether a move lies on a cycle of alternating moves. */
export function alternation(draft: LoopyDraft): (from: number, player: Player, to: number) => boolean {
  const turnOf = (vertex: number, isLeft: boolean): number => 2 * vertex + (isLeft ? 0 : 1);
  const turns = buildDigraph(2 * draft.length, (turn) =>
    innerOptions(draft[turn >> 1], PLAYERS[turn & 1]).map((to) => turnOf(to, turn % 2 === 1)),
  );
  const leaders = new Int32Array(turns.size);
  for (const component of strongComponents(turns)) for (const turn of component) leaders[turn] = component[0];
  return (from, player, to) =>
    leaders[turnOf(from, player === "left")] === leaders[turnOf(to, player !== "left")];
}
