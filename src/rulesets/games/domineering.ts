import type { TextRuleset } from "../ruleset.js";
import { dominoGame } from "./dominoes.js";

/**
 * Domineering: Left places upright dominoes and Right level ones, for 1 point each.
 * On a board such as `"..|.#"`, a dot is a free square and `#` is a covered one.
 */
export function domineering(): TextRuleset<string> {
  return dominoGame({ partizan: true });
}
