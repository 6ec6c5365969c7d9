// Equal stoppers have isomorphic canonical graphs. Here the vertices get an order that depends on the games alone,
// so that equal values are written alike.
import { compareLists } from "../../../base/collections.js";
import { PLAYERS } from "../../../solver/ruleset.js";
import { spend } from "../../common/steps.js";
import { CanonicalForm } from "../../normal/forms/form.js";
import { listed, precedence } from "../../normal/notation/listing.js";
import { byPlayer, explore, type Stopper, type Vertex } from "../graph.js";
import type { StopperSides } from "../sides.js";

/** A subgame, with its options in ascending order. One that is loop-free is not opened, and lists none. */
export interface ListedStopper extends Vertex<number> {
  readonly form: Stopper;
}

/** Each subgame of a value once, the loop-free ones first, and the places of its sides among them. */
export interface LoopyListing {
  readonly games: readonly ListedStopper[];
  readonly onside: number;
  readonly offside: number;
}

/** For each item, how many different ones come before it. */
function rankAll<T>(items: readonly T[], compare: (a: T, b: T) => number): number[] {
  spend(8 * items.length);
  const order = [...items.keys()].sort((i, j) => compare(items[i], items[j]));
  const ranks = new Array<number>(items.length).fill(0);
  for (let i = 1; i < order.length; i++)
    ranks[order[i]] = ranks[order[i - 1]] + (compare(items[order[i - 1]], items[order[i]]) === 0 ? 0 : 1);
  return ranks;
}

function shortFirst(g: Stopper, h: Stopper): number {
  if (g instanceof CanonicalForm && h instanceof CanonicalForm) return precedence(listed(g), listed(h));
  return Number(h instanceof CanonicalForm) - Number(g instanceof CanonicalForm);
}

export function listSubgames({ onside, offside }: StopperSides): LoopyListing {
  const { graph, origins } = explore<Stopper, number>([onside, offside], (form, player, numberOf) =>
    form instanceof CanonicalForm ? [] : form[player].map(numberOf),
  );
  const renumbered = (game: Vertex<number>, ranks: number[]): Vertex<number> =>
    byPlayer((player) => game[player].map((option) => ranks[option]).sort((a, b) => a - b));

  // Ties are broken by the ranks of the options, until only equal games are tied.
  let ranks = rankAll(origins, shortFirst);
  for (let before: number[] = []; compareLists(before, ranks) !== 0; ) {
    before = ranks;
    const signatures = graph.map((game, i) => {
      const options = renumbered(game, before);
      return [before[i], ...PLAYERS.flatMap((player) => [...options[player], -1])];
    });
    ranks = rankAll(signatures, compareLists);
  }

  const games: ListedStopper[] = [];
  for (const [i, game] of graph.entries()) games[ranks[i]] = { form: origins[i], ...renumbered(game, ranks) };
  return { games, onside: ranks[0], offside: ranks[onside === offside ? 0 : 1] };
}
