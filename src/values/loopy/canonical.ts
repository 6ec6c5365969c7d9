// The canonical form of a stopper. No step changes the value of any vertex, so all pairs are compared just once.

import { PLAYERS, type Player } from "../../solver/ruleset.js";
import { cache, hold } from "../common/caches.js";
import { bypassReversible, undominated } from "../common/comparison.js";
import { add } from "../normal/forms/arithmetic.js";
import { canonicalForm } from "../normal/forms/canonical.js";
import { compare, type Dyadic, dyadic, minus } from "../normal/forms/dyadic.js";
import { CanonicalForm } from "../normal/forms/form.js";
import {
  anchorOf,
  byPlayer,
  explore,
  isNumber,
  type LoopyDraft,
  LoopyForm,
  partFrom,
  type Stopper,
  spelledOut,
  strongParts,
  type Vertex,
} from "./graph.js";
import { Difference } from "./order.js";

/** The forms that lie on no cycle but a pass, by their options. Sharing them keeps graphs small; nothing relies on it. */
const shared = cache(new Map<string, LoopyForm>());

/** The integer n has n subgames, so a draft that lies further from 0 is moved there. */
const FAR: Dyadic = dyadic(64n);

/** The canonical form of each vertex of a draft that has no alternating cycle. */
export function canonicalStoppers(draft: LoopyDraft): Stopper[] {
  if (draft.length === 1 && isShort(draft[0])) return [canonicalForm(draft[0].left, draft[0].right)];
  const finished = draft.flatMap(({ left, right }) => [...left, ...right]).find((w) => typeof w !== "number");
  const x = finished ? anchorOf(finished) : 0;
  if (compare(x, FAR) < 0 && compare(minus(x), FAR) < 0) return simplified(draft);
  const moved = (w: number | Stopper): number | Stopper =>
    typeof w === "number" ? w : plusNumber(w, minus(x));
  const near = simplified(draft.map((vertex) => byPlayer((player) => vertex[player].map(moved))));
  // Moving its options moves a game, unless it is a number.
  return near.some(isNumber) ? simplified(draft) : near.map((stopper) => plusNumber(stopper, x));
}

/** A stopper plus the number x. As for short games, x is added to each option, and the form stays canonical. */
export function plusNumber(stopper: Stopper, x: Dyadic): Stopper {
  const number = CanonicalForm.closed(x);
  return x === 0 ? stopper : redrawn(stopper, (form) => add(form, number));
}

/**
 * A stopper with other loop-free subgames, which must leave it canonical.
 * @param mover Whose moves a player gets.
 */
export function redrawn(
  stopper: Stopper,
  replace: (form: CanonicalForm) => CanonicalForm,
  mover = (player: Player): Player => player,
): Stopper {
  if (stopper instanceof CanonicalForm) return replace(stopper);
  const { graph } = explore([stopper], (form, player, numberOf) =>
    form[mover(player)].map((option) =>
      option instanceof CanonicalForm ? replace(option) : numberOf(option),
    ),
  );
  return buildForms(graph)[0];
}

function simplified(draft: LoopyDraft): Stopper[] {
  const { graph, origins } = spelledOut(draft);
  const order = new Difference(graph, graph, "left");
  const prefers = (player: Player, g: number, h: number): boolean => order.prefers(player, g, h);

  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const vertex of draft.keys()) {
      for (const player of PLAYERS) {
        const bypassed = bypassReversible(player, vertex, (v, mover) => graph[v][mover], prefers);
        hasChanged ||= bypassed !== undefined;
        graph[vertex][player] = bypassed ?? undominated(player, graph[vertex][player], prefers);
      }
    }
  }

  // Only now may equal vertices be merged. The last of them stands for all, since finished stoppers come last.
  const merged = graph.map((_, v) => {
    let w = v < draft.length ? graph.length - 1 : v;
    while (!order.holds(v, w) || !order.holds(w, v)) w--;
    return w < draft.length ? w : origins[w];
  });
  const kept = [...draft.keys()].filter((v) => merged[v] === v);
  const forms = buildForms(
    partFrom(
      draft.map((_, v) => byPlayer((player) => graph[v][player].map((w) => merged[w]))),
      kept,
    ),
  );
  return draft.map((_, v) => (typeof merged[v] === "number" ? forms[kept.indexOf(merged[v])] : merged[v]));
}

function isShort(vertex: Vertex<unknown>): vertex is Vertex<CanonicalForm> {
  return PLAYERS.every((player) => vertex[player].every((option) => option instanceof CanonicalForm));
}

/** The vertices of a draft that is canonical already, as stoppers. */
function buildForms(draft: LoopyDraft): Stopper[] {
  const forms = new Array<Stopper>(draft.length);
  for (const component of strongParts(draft)) {
    const created = component.map(() => new LoopyForm());
    for (const [i, v] of component.entries()) forms[v] = created[i];
    for (const [i, v] of component.entries())
      for (const player of PLAYERS)
        created[i][player] = draft[v][player].map((w) => (typeof w === "number" ? forms[w] : w));
    if (component.length === 1) forms[component[0]] = sharedForm(created[0]);
  }
  return forms;
}

function sharedForm(form: LoopyForm): Stopper {
  const options: Vertex<Stopper> = form;
  if (isShort(options)) return canonicalForm(options.left, options.right);
  const ids = (player: Player): number[] =>
    form[player].map((option) => (option === form ? 0 : option.id)).sort();
  const key = PLAYERS.map(ids).join("|");
  const known = shared.get(key);
  if (known) return known;
  hold(2 + form.left.length + form.right.length);
  shared.set(key, form);
  return form;
}
