// Values belong to normal play: the players take turns, and whoever cannot move loses.
import type { ScoringNimError } from "../base/errors.js";
import { type Points, Rules } from "../solver/rules.js";
import { invalidRuleset, type Ruleset, type RulesetMove } from "../solver/ruleset.js";

/** A ruleset in which points play no part, so that they do not tell the players' moves apart. */
export class UnscoredRules<P> extends Rules<P> {
  override points(position: P, move: RulesetMove<P>): Points {
    super.points(position, move);
    return 0;
  }
}

/** A ruleset as normal play sees it. */
export class NormalRules<P> extends UnscoredRules<P> {
  constructor(ruleset: Ruleset<P>) {
    super(ruleset);
    if (ruleset.terminalPayoff) {
      throw invalidRuleset(
        `${NEED} the player who cannot move must lose, but the ruleset has a terminalPayoff.`,
      );
    }
  }

  override points(position: P, move: RulesetMove<P>): Points {
    const points = super.points(position, move);
    if (move.again) throw this.extraTurn(position);
    return points;
  }

  extraTurn(position: P): ScoringNimError {
    return invalidRuleset(
      `${NEED} the players must alternate, but a move from ${this.name(position)} earns an extra turn.`,
    );
  }

  /** The games that a normalized position of a `sum` is made of, or `undefined` for any other ruleset. */
  summands(position: P): [NormalRules<unknown>, unknown][] | undefined {
    return this.facts.summands?.map((ruleset, i) => [new NormalRules(ruleset), (position as unknown[])[i]]);
  }
}

const NEED = "For a game to have a value,";
