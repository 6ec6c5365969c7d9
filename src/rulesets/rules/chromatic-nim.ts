import { type OptionsOrIndex, refuseOptions } from "../../base/options.js";
import { type Position, stonesIn } from "../../piles/position.js";
import type { RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { heapGame, nimMoves, readSet } from "../heaps.js";

/** Every way to lower any of the stacks, counted up like an odometer. */
function* lowerings(stacks: Position): Generator<RulesetMove<Position>> {
  const to = stacks.map(() => 0);
  for (;;) {
    const turning = to.findIndex((height, i) => height < stacks[i]);
    if (turning < 0) return;
    yield { points: stonesIn(stacks.map((height, i) => height - to[i])), to: [...to] };
    to.fill(0, 0, turning)[turning]++;
  }
}

/**
 * Chromatic Nim, for a point a token. The levels in `red`, a list or a test, are red; they count from 1.
 * Nim moves are always legal. When no stack has a red top, any stacks may be lowered by any amounts.
 */
export function chromaticNim(
  red: readonly number[] | ((level: number) => boolean),
  ...rest: OptionsOrIndex<never>
): TextRuleset<Position> {
  refuseOptions("chromaticNim", rest);
  const levels = new Set(typeof red === "function" ? [] : readSet("The set of red levels", red));
  const isRed = typeof red === "function" ? red : (level: number): boolean => levels.has(level);
  return heapGame((stacks) =>
    stacks.some((top) => top > 0 && isRed(top)) ? nimMoves(stacks) : lowerings(stacks),
  );
}
