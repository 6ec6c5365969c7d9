// Values belong to normal play: the players take turns, and whoever cannot move loses.
import { entryOf } from "../base/collections.js";
import type { ScoringNimError } from "../base/errors.js";
import type { Points } from "../solver/algebra.js";
import { Rules } from "../solver/rules.js";
import { invalidRuleset, type Ruleset, type RulesetMove } from "../solver/ruleset.js";

/** A ruleset in which points play no part, so that they do not tell the players' moves apart. */
export class UnscoredRules<P> extends Rules<P> {
  override points(position: P, move: RulesetMove<P>): Points {
    super.points(position, move);
    return 0;
  }

  override bonuses(position: P, move: RulesetMove<P>): Points {
    super.bonuses(position, move);
    return 0;
  }
}

/** A ruleset as normal play sees it. */
export class NormalRules<P> extends UnscoredRules<P> {
  private readonly parts = new Map<Ruleset<unknown>, NormalRules<unknown>>();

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
    if (move.again) throw extraTurn(this, position);
    return points;
  }

  /** The games that a normalized position of a `sum` is made of, or `undefined` for any other ruleset. */
  summands(position: P): [NormalRules<unknown>, unknown][] | undefined {
    if (!this.facts.summands) return undefined;
    // An array's loop also meets what is added on the way, so nested sums cost no call stack.
    const games: [NormalRules<unknown>, unknown][] = [[this, position]];
    for (const [{ facts }, at] of games) {
      for (const [i, ruleset] of (facts.summands ?? []).entries())
        games.push([this.part(ruleset), (at as unknown[])[i]]);
    }
    return games.filter(([{ facts }]) => !facts.summands);
  }

  /** Positions of simpler games, whose sum an impartial position is, or `undefined` if none are known. */
  impartialParts(position: P): [NormalRules<unknown>, unknown][] | undefined {
    const recoded = this.facts.impartial && this.facts.recoded?.(position);
    return recoded ? [[this.part(recoded.ruleset), recoded.position]] : this.summands(position);
  }

  private part(ruleset: Ruleset<unknown>): NormalRules<unknown> {
    return entryOf(this.parts, ruleset, () => new NormalRules(ruleset));
  }
}

const NEED = "For a game to have a value,";

export function extraTurn<P>(rules: Rules<P>, position: P): ScoringNimError {
  return invalidRuleset(
    `${NEED} the players must alternate, but a move from ${rules.name(position)} earns an extra turn.`,
  );
}
