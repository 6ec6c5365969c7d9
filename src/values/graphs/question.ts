import { readOptions } from "../../options.js";
import { Meter, SOLVER_OPTIONS, type SolverOptions } from "../../rulesets/meter.js";
import { finalSign } from "../../rulesets/outcome.js";
import { type SolvedMove, solvedMove } from "../../rulesets/payoffs/payoffs.js";
import { Rules } from "../../rulesets/rules.js";
import type { Player, Ruleset, RulesetMove } from "../../rulesets/ruleset.js";

/** A checked ruleset and position, and the meter that the work on them is charged to. */
export class Question<P> {
  constructor(
    readonly rules: Rules<P>,
    readonly meter: Meter,
    readonly start: P,
  ) {}

  /** Checks a caller's arguments, and answers within their limits. */
  static ask<P, Answer>(
    ruleset: Ruleset<P>,
    position: P,
    options: SolverOptions | undefined,
    answer: (question: Question<P>) => Answer,
  ): Answer {
    const rules = new Rules(ruleset);
    const meter = new Meter(readOptions(options, SOLVER_OPTIONS));
    const start = rules.normalize(position);
    return meter.ask(
      () => `Solving ${rules.name(start)}`,
      () => answer(new Question(rules, meter, start)),
    );
  }

  /** A player's moves, each checked and counted. */
  moves(position: P, player: Player): Iterable<RulesetMove<P>> {
    return this.counted(position, this.rules.moves(position, player));
  }

  *counted(position: P, moves: Iterable<RulesetMove<P>>): Generator<RulesetMove<P>> {
    for (const move of moves) {
      this.meter.countMoves(1);
      this.rules.points(position, move);
      yield move;
    }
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
