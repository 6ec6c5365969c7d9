import type { TextRuleset } from "../ruleset.js";
import { dominoGame } from "./dominoes.js";

/**
 * Cram, or impartial Domineering: either player places a domino, upright or level, for 1 point.
 * On a board such as `"..|.#"`, a dot is a free square and `#` is a covered one.
 */
export function cram(): TextRuleset<string> {
  return dominoGame({ partizan: false });
}
