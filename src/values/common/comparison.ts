import { opponent, type Player } from "../../solver/ruleset.js";
import { spend } from "./steps.js";

/** How two games compare. `"||"` says that they are confused: neither is at least the other. */
export type Comparison = "<" | "=" | ">" | "||";

/** How G compares with H, given whether G ≤ H and whether G ≥ H. */
export function comparison(isAtMost: boolean, isAtLeast: boolean): Comparison {
  if (isAtMost) return isAtLeast ? "=" : "<";
  return isAtLeast ? ">" : "||";
}

/**
 * A player's options, less those that another dominates. Of equal options the first stays.
 * @param prefers Whether the player likes g at least as well as h.
 */
export function undominated<Form>(
  player: Player,
  options: readonly Form[],
  prefers: (player: Player, g: Form, h: Form) => boolean,
): Form[] {
  const best: Form[] = [];
  for (const option of options) {
    spend(1 + best.length);
    let i = 0;
    while (i < best.length && !prefers(player, best[i], option)) i++;
    if (i < best.length) continue;
    let kept = 0;
    for (const other of best) if (!prefers(player, option, other)) best[kept++] = other;
    best[kept++] = option;
    if (kept < best.length) best.length = kept;
  }
  return best;
}

/** A player's options in a game, with none reversible or dominated. It is undefined if none was reversible. */
export function bypassReversible<Form>(
  player: Player,
  game: Form,
  options: (g: Form, player: Player) => readonly Form[],
  prefers: (player: Player, g: Form, h: Form) => boolean,
): Form[] | undefined {
  const irreversible: Form[] = [];
  // A Set's loop also meets what is added on the way.
  const pending = new Set(options(game, player));
  for (const option of pending) {
    const replies = options(option, opponent(player));
    spend(replies.length);
    const reversal = replies.find((reply) => prefers(player, game, reply));
    if (reversal === undefined) irreversible.push(option);
    else for (const next of options(reversal, player)) pending.add(next);
  }
  return irreversible.length === pending.size ? undefined : undominated(player, irreversible, prefers);
}
