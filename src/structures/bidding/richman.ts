import type { Limits } from "../../base/limits.js";
import { reversed } from "../../graphs/digraph.js";
import { Nodes } from "../../graphs/nodes.js";
import { GraphSearch } from "../../graphs/search.js";
import { Fraction, frozen } from "../../piecewise/fraction.js";
import type { SolvedMove } from "../../solver/methods.js";
import type { Player, Ruleset, RulesetMove } from "../../solver/ruleset.js";
import { type Arena, AUCTION, LEFT, NEVER, RIGHT, stepsToGoal } from "./arena.js";
import { type Chance, compareChances, findChances } from "./chances.js";

/** What follows if an auction gives a player the move. */
export interface RichmanTurn<P> {
  /** The share of the money that Left needs after it. With no move the game ends: 0 if Left has won, or else 1. */
  readonly value: Fraction;
  /** The player's best move, or undefined if they have none. Of Left's, it is one that nears a win. */
  readonly move: SolvedMove<P> | undefined;
}

/** Best play in a bidding game. */
export interface RichmanPlay<P> {
  /** The share of the money above which Left can force a win: the mean of the two turns' values. */
  readonly value: Fraction;
  /** The right bid for both players, as a share of all the money: half the gap between the turns' values. */
  readonly bid: Fraction;
  /** Whether moving is a burden, so that the higher bidder should make the other player move. */
  readonly zugzwang: boolean;
  /** If Left is to move. */
  readonly left: RichmanTurn<P>;
  /** If Right is to move. */
  readonly right: RichmanTurn<P>;
}

const ROLES = { left: LEFT, right: RIGHT } as const;

/** The solved arena of a game. Its node 0 is the auction at the start. */
class Bidding<P> {
  private readonly nodes: Nodes<P>;
  private readonly arena: Arena;
  /** The ends at which Left has won. */
  private readonly goals: number[] = [];
  private readonly chances: readonly Chance[];

  constructor(private readonly search: GraphSearch<P>) {
    this.nodes = new Nodes(search, 3);
    this.nodes.numberOf(search.start, AUCTION);
    const graph = this.nodes.explore((position, role, node) => {
      if (role === AUCTION) return [LEFT, RIGHT].map((turn) => this.nodes.numberOf(position, turn));
      const player = role === LEFT ? "left" : "right";
      const options = search.mapMoves(position, player, (move) => this.nodeAfter(move, player));
      const hasLeftWon =
        options.length === 0 && search.endSign(position, player) === (role === LEFT ? 1 : -1);
      if (hasLeftWon) this.goals.push(node);
      return options;
    });
    this.arena = { graph, backwards: reversed(graph), roles: this.nodes.roles.view() };
    this.chances = findChances(this.arena, this.goals, search.meter);
  }

  /** The share of the money that Left needs at a node. */
  valueAt(node: number): Fraction {
    const { numerator, denominator } = this.chances[node];
    return frozen(new Fraction(denominator - numerator, denominator));
  }

  play(): RichmanPlay<P> {
    const { search, chances } = this;
    const keepsChance = (from: number, to: number): boolean =>
      this.arena.roles[from] === AUCTION || compareChances(chances[from], chances[to]) === 0n;
    // A move that keeps the value may only go round a cycle, which suits Right. Left must also near a goal.
    const steps = stepsToGoal(this.arena, this.goals, keepsChance);
    const turnOf = (player: Player): RichmanTurn<P> => {
      const turn = this.nodes.numberOf(search.start, ROLES[player]);
      const move = search.findMove(player, (candidate) => {
        const next = this.nodeAfter(candidate, player);
        const nearsGoal = steps[turn] === NEVER || steps[next] === steps[turn] - 1;
        return keepsChance(turn, next) && (player === "right" || nearsGoal);
      });
      return { value: this.valueAt(turn), move };
    };
    const [left, right] = [turnOf("left"), turnOf("right")];
    const bid = frozen(right.value.sub(left.value).abs().div(2n));
    return { value: this.valueAt(0), bid, zugzwang: left.value.gt(right.value), left, right };
  }

  /** An extra turn is taken before the next auction. */
  private nodeAfter(move: RulesetMove<P>, player: Player): number {
    return this.nodes.numberOf(move.to, this.search.rules.keepsTurn(move, player) ? ROLES[player] : AUCTION);
  }
}

/**
 * The share of the money above which Left can force a win, when each turn is sold at auction: the higher bidder
 * pays the other and chooses who moves. It is the mean of the least value that Left can move to and the greatest
 * that Right can. A player who is chosen and has no move ends the game, which counts 0 if Left has won and
 * otherwise 1. The game may repeat, and a draw or endless play is no win. Points play no part.
 *
 * @example
 * ```ts
 * richmanValue(ticTacToe(), "...|...|..."); // 133/256
 * ```
 * @throws A `LimitError`, `INVALID_RULESET` or `INVALID_POSITION`.
 */
export function richmanValue<P>(ruleset: Ruleset<P>, position: P, options?: Limits): Fraction {
  return GraphSearch.ask(ruleset, position, options, (search) => new Bidding(search).valueAt(0));
}

/** The {@link richmanValue}, with the right bid and each player's best move. */
export function richmanPlay<P>(ruleset: Ruleset<P>, position: P, options?: Limits): RichmanPlay<P> {
  return GraphSearch.ask(ruleset, position, options, (search) => new Bidding(search).play());
}
