import { ScoringNimError } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import { successors } from "../../graphs/digraph.js";
import { Nodes } from "../../graphs/nodes.js";
import { GraphSearch } from "../../graphs/search.js";
import { addNimbers } from "../../piles/position.js";
import { LOOPY_OUTCOME } from "../../solver/cycle-error.js";
import { commonMoves } from "../../solver/impartial.js";
import { Rules } from "../../solver/rules.js";
import { PLAYERS, type Ruleset } from "../../solver/ruleset.js";
import { readHeapCode } from "../nim-values/code.js";
import { findNimValue } from "../nim-values/nim-values.js";
import { NormalRules, UnscoredRules } from "../normal-play.js";
import { INFINITE, smithValues } from "./smith.js";

/** A whole number, or for ∞ the ascending array of its subscripts: the finite values of its options. */
export type LoopyNimValue = number | number[];

function ascending(values: Iterable<number>): number[] {
  return [...new Set(values)].sort((a, b) => a - b);
}

/** The value of a sum. A finite value is added to the subscripts of ∞, and the sum of two ∞ has none. */
function add(a: LoopyNimValue, b: LoopyNimValue): LoopyNimValue {
  if (typeof b !== "number") return typeof a === "number" ? add(b, a) : [];
  return typeof a === "number" ? addNimbers(a, b) : ascending(a.map((subscript) => addNimbers(subscript, b)));
}

/** The values of some positions, from one graph of all that they lead to. */
function solveTogether<P>(search: GraphSearch<P>, positions: Iterable<P>): LoopyNimValue[] {
  const { rules, meter } = search;
  const refuse = (position: P, fault: string): never => {
    throw new ScoringNimError(
      "INVALID_RULESET",
      (spell) =>
        `The game has no nim-values, since at ${rules.name(position)} ${fault}. Use ${spell(LOOPY_OUTCOME)}.`,
    );
  };
  const unscored = new UnscoredRules(rules.ruleset);
  const nodes = new Nodes(search);
  const starts = Array.from(positions, (position) => {
    meter.countMoves(1);
    return nodes.numberOf(position);
  });
  const graph = nodes.explore((position) => {
    const options = search.mapMoves(position, commonMoves(unscored, meter, position), ({ to, again }) =>
      again ? refuse(position, "a move earns another") : nodes.numberOf(to),
    );
    if (options.length === 0 && PLAYERS.some((player) => search.endSign(position, player) >= 0))
      refuse(position, "a player who has no move does not lose");
    return options;
  });
  const values = smithValues(graph, meter);
  return starts.map((node) => {
    if (values[node] !== INFINITE) return values[node];
    const options = successors(graph, node).map((option) => values[option]);
    return ascending(options.filter((value) => value !== INFINITE));
  });
}

/** The values of the start's independent parts. Their graphs are far smaller than that of the whole. */
function solveParts<P>(search: GraphSearch<P>): LoopyNimValue[] {
  const { rules, meter, start } = search;
  // How the whole ends cannot be told from its parts.
  if (rules.ruleset.terminalPayoff) return solveTogether(search, [start]);
  // These never repeat, and their heaps have a quicker way.
  if (rules.facts.takesAny || readHeapCode(rules.facts))
    return [findNimValue(new NormalRules(rules.ruleset), start, meter)];
  const { summands } = rules.facts;
  if (!summands) return solveTogether(search, rules.components(start));
  return summands.flatMap((summand, i) =>
    solveParts(new GraphSearch(new Rules(summand), meter, (start as readonly unknown[])[i])),
  );
}

/**
 * Smith's nim-value of an impartial game that may repeat, under normal play. Beside a Nim heap of h, a game of
 * finite value m is lost for the mover if h = m, and otherwise won. A game of value ∞ is won if h is one of its
 * subscripts, and otherwise drawn.
 *
 * @example
 * ```ts
 * loopyNimValue(slidingTokens({ edges: [[0, 0], [0, 1]] }), [0]); // [0], which is ∞ with the subscript 0
 * ```
 * @throws `INVALID_RULESET` if the players' moves differ, a move earns another, or a player who has no move does
 * not lose. Also a `LimitError` or `INVALID_POSITION`.
 */
export function loopyNimValue<P>(ruleset: Ruleset<P>, position: P, options?: Limits): LoopyNimValue {
  return GraphSearch.ask(ruleset, position, options, (search) => solveParts(search).reduce(add, 0));
}
