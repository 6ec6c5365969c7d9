// A part's key merges positions that its own moves cannot tell apart, such as (1,3) and (3,1). A user's
// function that reads a position can tell them apart, so a game that depends on one needs a finer key.

import type { Facts } from "../../solver/facts.js";
import type { Rules } from "../../solver/rules.js";
import type { Key } from "../../solver/ruleset.js";
import { contentOf } from "./content.js";
import { keyText } from "./parts.js";

const REMEDY =
  "A scoring or hand-over reads the positions, so all that differ at all are solved apart. If fewer need be, give the game a key of your own: { ...game, key }, or say { ...game, unordered: true }.";

/**
 * Keys for a game in which a user's function is given a part's positions.
 *
 * Many such functions never look at them, and the finer key would then cost exponentially more positions.
 * So a memo may use the part's own key until the function is first seen to look. All that was finished by
 * then depended on the part's moves alone, and what is still open is stored under keys that never recur.
 */
export class PositionReader<P> {
  private hasLooked = false;

  constructor(private readonly part: Rules<P>) {}

  key(position: P): Key {
    return keyText(this.part.key(position)) + contentOf(position);
  }

  memoKey(position: P): Key {
    return this.hasLooked ? this.key(position) : keyText(this.part.memoKey(position));
  }

  /** What the game that reads the positions knows of itself. */
  facts(): Facts<P> {
    const { unordered, isUnorderedSoFar, remedy } = this.part.facts;
    return {
      memoKey: (position) => this.memoKey(position),
      isUnorderedSoFar: () => !this.hasLooked && Boolean(unordered || isUnorderedSoFar?.()),
      remedy: () => (this.hasLooked ? REMEDY : remedy?.()),
    };
  }

  /**
   * Calls the user's function. Until it has looked, it is first tried on positions that report any use.
   * @param call Passes each position to the function through `given`.
   * @param summary Reduces an answer to a form that `===` compares.
   */
  read<Answer>(call: (given: (position: P) => P) => Answer, summary: (answer: Answer) => unknown): Answer {
    const answer = call((position) => position);
    if (this.hasLooked) return answer;
    try {
      // A different answer means that the function knows positions by their identity.
      if (summary(call((position) => this.watched(position))) !== summary(answer)) this.hasLooked = true;
    } catch {
      this.hasLooked = true;
    }
    return answer;
  }

  private watched(position: P): P {
    const look = (): undefined => {
      this.hasLooked = true;
    };
    if (typeof position !== "object" || position === null) return look() ?? position;
    // Every use of a proxy first asks its handler for a trap. Finding none, it goes to the position itself.
    return new Proxy(position, new Proxy({}, { get: look }));
  }
}
