import type { Limits } from "../base/limits.js";
import type { Meter } from "../base/meter.js";
import { askAbout } from "../solver/ask.js";
import type { SolvedMove } from "../solver/methods.js";
import { finalSign } from "../solver/outcome.js";
import { solvedMove } from "../solver/payoffs/payoffs.js";
import { Rules } from "../solver/rules.js";
import type { Player, Ruleset, RulesetMove } from "../solver/ruleset.js";

/** A checked ruleset and position, and the meter that the work on them is charged to. */
export class GraphSearch<P> {
  constructor(
    readonly rules: Rules<P>,
    readonly meter: Meter,
    readonly start: P,
  ) {}

  /** Checks a caller's arguments, and answers within their limits. */
  static ask<P, Answer>(
    ruleset: Ruleset<P>,
    position: P,
    options: Limits | undefined,
    answer: (search: GraphSearch<P>) => Answer,
  ): Answer {
    const rules = new Rules(ruleset);
    return askAbout("Solving", rules, position, options, (start, meter) =>
      answer(new GraphSearch(rules, meter, start)),
    );
  }

  /** Checks and counts each move of a player, or of a list, and visits it. A generator would be slower. */
  eachMove(
    position: P,
    source: Player | Iterable<RulesetMove<P>>,
    visit: (move: RulesetMove<P>) => void,
  ): void {
    for (const move of typeof source === "string" ? this.rules.moves(position, source) : source) {
      this.meter.countMoves(1);
      this.rules.points(position, move);
      visit(move);
    }
  }

  /** The same, giving the node to which each move leads. */
  mapMoves(
    position: P,
    source: Player | Iterable<RulesetMove<P>>,
    nodeAfter: (move: RulesetMove<P>) => number,
  ): number[] {
    const nodes: number[] = [];
    this.eachMove(position, source, (move) => nodes.push(nodeAfter(move)));
    return nodes;
  }

  /** For a player who has no move: 1 if they have won, -1 if they have lost, and 0 at a draw. */
  endSign(position: P, player: Player): number {
    return finalSign(this.rules.terminalPayoff(position, player), "normal");
  }

  /** The player's first move from the start that passes a test. The moves have all been counted before. */
  findMove(player: Player, test: (move: RulesetMove<P>) => boolean): SolvedMove<P> | undefined {
    for (const move of this.rules.moves(this.start, player)) {
      if (test(move)) return solvedMove(this.rules.points(this.start, move), move);
    }
    return undefined;
  }
}
