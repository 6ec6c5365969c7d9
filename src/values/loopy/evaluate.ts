import type { Limits } from "../../base/limits.js";
import type { Meter } from "../../base/meter.js";
import { readOptions } from "../../base/options.js";
import { Nodes } from "../../graphs/nodes.js";
import { GraphSearch } from "../../graphs/search.js";
import { askAbout } from "../../solver/ask.js";
import { CycleError } from "../../solver/cycle-error.js";
import type { Ruleset } from "../../solver/ruleset.js";
import { chargedTo, UNLIMITED } from "../common/steps.js";
import { gameValue } from "../normal/evaluate.js";
import { ZERO_FORM } from "../normal/forms/arithmetic.js";
import { NormalRules } from "../normal-play.js";
import { addSides, bothSides } from "./arithmetic.js";
import { byPlayer, type GameGraph, type Vertex } from "./graph.js";
import { LoopyValue } from "./loopy-value.js";
import { findSides, type StopperSides } from "./sides.js";

function exploreGame<P>(search: GraphSearch<P>): GameGraph {
  const nodes = new Nodes(search);
  const graph: Vertex<number>[] = [];
  nodes.numberOf(search.start);
  nodes.visitAll((position) =>
    graph.push(byPlayer((player) => search.mapMoves(position, player, ({ to }) => nodes.numberOf(to)))),
  );
  return graph;
}

/** The start's independent parts are solved apart, since their graphs are far smaller than that of the whole. */
function sidesAt<P>(rules: NormalRules<P>, position: P, meter: Meter): StopperSides {
  const parts =
    rules.summands(position)?.map(([summand, at]) => sidesAt(summand, at, meter)) ??
    Array.from(rules.components(position), (part) => {
      const graph = exploreGame(new GraphSearch(rules, meter, part));
      return findSides(() => graph);
    });
  return parts.length === 0 ? bothSides(ZERO_FORM) : parts.reduce(addSides);
}

/**
 * The value of a position of a game that may repeat, in normal play. Endless play is a draw, and points play no part.
 *
 * @example
 * ```ts
 * `${loopyValue(backslidingToadsAndFrogs(), "tt.f")}`; // "on"
 * ```
 * @throws `INVALID_RULESET` if there are extra turns or end payoffs, `INVALID_VALUE` if no stopper is found for
 * one of its sides, or a `LimitError`.
 */
export function loopyValue<P>(ruleset: Ruleset<P>, position: P, options?: Limits): LoopyValue {
  // Read here, since `gameValue` would take `points`.
  const limits = readOptions(options);
  // A game that never repeats needs no stored graph, and has quicker ways.
  try {
    return LoopyValue.from(gameValue(ruleset, position, limits), ...UNLIMITED);
  } catch (error) {
    if (!(error instanceof CycleError)) throw error;
  }
  const rules = new NormalRules(ruleset);
  return askAbout("Finding the value of", rules, position, limits, (start, meter) =>
    chargedTo(meter, () => LoopyValue.fromSides(sidesAt(rules, start, meter))),
  );
}
