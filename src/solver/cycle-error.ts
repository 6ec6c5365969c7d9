import { ScoringNimError } from "../base/errors.js";

export const LOOPY_OUTCOME = "loopyOutcome from scoring-nim/values";

/** Play can return to a position, so the game is not finite. Its code is `CYCLE`. */
export class CycleError extends ScoringNimError {
  /** The name of the class. */
  override readonly name: string = "CycleError";
  /** The positions of the cycle, in order of play. The last has a move to the first. */
  readonly positions: readonly unknown[];

  /** `nameOf` writes a position for the message. */
  constructor(positions: readonly unknown[], nameOf: (position: never) => string) {
    const names = positions.slice(0, 12).map((position) => nameOf(position as never));
    if (positions.length > 12) names.push(`${positions.length - 12} more`);
    const cycle = `The game has a cycle: ${[...names, names[0]].join(" → ")}.`;
    super("CYCLE", (spell) => `${cycle} For a game that can repeat, use ${spell(LOOPY_OUTCOME)}.`);
    this.positions = positions;
  }

  /** @internal */
  static override readonly kind: string = "cycle";
}
