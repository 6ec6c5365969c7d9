import type { Limits } from "../../base/limits.js";
import { DigraphBuilder, IntegerList } from "../../graphs/digraph.js";
import { Nodes } from "../../graphs/nodes.js";
import { GraphSearch } from "../../graphs/search.js";
import type { SolvedMove } from "../../solver/methods.js";
import { opponent, PLAYERS, type Player, type Ruleset } from "../../solver/ruleset.js";
import { retrograde, type Turns } from "./retrograde.js";

/** What best play brings a player. Play that never ends is a draw. */
export type LoopyResult = "win" | "lose" | "draw";

/** Best play for the player who moves first. */
export interface LoopyTurn<P> {
  /** What it brings that player. */
  readonly result: LoopyResult;
  /** How many moves the game lasts, if the winner hurries and the loser delays. A draw has no length. */
  readonly length: number | undefined;
  /** The first move that wins soonest, or else holds the draw, or else loses latest. Undefined if there is none. */
  readonly move: SolvedMove<P> | undefined;
}

const RESULTS = ["lose", "draw", "win"] as const;

/** The graph of alternating play from the start, and the number of a turn in it. */
function exploreTurns<P>(search: GraphSearch<P>): {
  turns: Turns;
  turnOf(position: P, player: Player): number;
} {
  const { rules, start } = search;
  const isShared = rules.facts.impartial === true;
  const nodes = new Nodes(search, isShared ? 1 : 2);
  const turnOf = (position: P, player: Player): number =>
    nodes.numberOf(position, isShared || player === "left" ? 0 : 1);

  const repeating = new DigraphBuilder();
  const ends = new IntegerList();
  for (const player of PLAYERS) turnOf(start, player);
  const alternating = nodes.explore((position, role) => {
    const player = PLAYERS[role];
    const own: number[] = [];
    const opponents: number[] = [];
    search.eachMove(position, player, (move) => {
      if (rules.keepsTurn(move, player)) own.push(turnOf(move.to, player));
      else opponents.push(turnOf(move.to, opponent(player)));
    });
    ends.push(own.length + opponents.length === 0 ? search.endSign(position, player) : 0);
    repeating.addNode(own);
    return opponents;
  });
  return { turns: { alternating, repeating: repeating.build(), ends: ends.view() }, turnOf };
}

/**
 * The results of {@link loopyOutcome}, each with a best move. A winner who always makes that move wins within
 * `length` moves, and so never goes round a cycle.
 */
export function loopyPlay<P>(
  ruleset: Ruleset<P>,
  position: P,
  options?: Limits,
): Readonly<Record<Player, LoopyTurn<P>>> {
  return GraphSearch.ask(ruleset, position, options, (search) => {
    const { turns, turnOf } = exploreTurns(search);
    const { signs, lengths } = retrograde(turns);
    const playOf = (player: Player): LoopyTurn<P> => {
      const turn = turnOf(search.start, player);
      const sign = signs[turn];
      const move = search.findMove(player, (candidate) => {
        const keepsTurn = search.rules.keepsTurn(candidate, player);
        const next = turnOf(candidate.to, keepsTurn ? player : opponent(player));
        return (
          signs[next] === (keepsTurn ? sign : -sign) && (sign === 0 || lengths[next] === lengths[turn] - 1)
        );
      });
      return { result: RESULTS[sign + 1], length: sign === 0 ? undefined : lengths[turn], move };
    };
    return { left: playOf("left"), right: playOf("right") };
  });
}

/**
 * The result of best play for each player, when that player moves first, in a game that may repeat. Play that
 * never ends is a draw. Points play no part: a player who has no move wins if their `terminalPayoff` is positive
 * for all large N, loses if it is negative, and otherwise draws.
 *
 * @example
 * ```ts
 * loopyOutcome(phutball(), ".|x|o|.|."); // { left: "win", right: "lose" }
 * ```
 * @throws A `LimitError`, `INVALID_RULESET` or `INVALID_POSITION`.
 */
export function loopyOutcome<P>(
  ruleset: Ruleset<P>,
  position: P,
  options?: Limits,
): Readonly<Record<Player, LoopyResult>> {
  const { left, right } = loopyPlay(ruleset, position, options);
  return { left: left.result, right: right.result };
}
