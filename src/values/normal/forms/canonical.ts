import { addNimbers } from "../../../piles/position.js";
import { mex } from "../../../solver/outcome.js";
import type { Player } from "../../../solver/ruleset.js";
import { bypassReversible, undominated } from "../../common/comparison.js";
import { type Bound, compare, type Dyadic, simplestBetween } from "./dyadic.js";
import { CanonicalForm, leftStopOf, type Options, rightStopOf } from "./form.js";
import { atMost } from "./order.js";

/** The canonical form of {left | right}, whose options are canonical. */
export function canonicalForm(lefts: Options, rights: Options): CanonicalForm {
  // First, since the n options of a nimber would take n² comparisons.
  const nimber = asNimber(lefts, rights);
  if (nimber) return nimber;
  const left = undominated("left", lefts, prefers);
  const right = undominated("right", rights, prefers);
  const simple = CanonicalForm.known(left, right) ?? asNumber(left, right) ?? asUps(left, right);
  if (simple) return simple;

  const game = CanonicalForm.draft(left, right);
  const newLeft = bypassReversible("left", game, optionsOf, prefers) ?? left;
  const newRight = bypassReversible("right", game, optionsOf, prefers) ?? right;
  if (newLeft === left && newRight === right) return asNimber(left, right) ?? game.share();
  return asNimber(newLeft, newRight) ?? asUps(newLeft, newRight) ?? CanonicalForm.compound(newLeft, newRight);
}

/** Whether the player likes g at least as well as h. */
function prefers(player: Player, g: CanonicalForm, h: CanonicalForm): boolean {
  return player === "left" ? atMost(h, g) : atMost(g, h);
}

const optionsOf = (g: CanonicalForm, player: Player): Options => (player === "left" ? g.left : g.right);

/** Where the numbers begin that are not ≤ any of Left's options. */
export function lowerBound(left: Options): Bound {
  const at = leftStopOf(left);
  const number = CanonicalForm.closed(at);
  return { at, included: !left.some((option) => atMost(number, option)) };
}

/** Where the numbers end that are not ≥ any of Right's options. */
export function upperBound(right: Options): Bound {
  const at = rightStopOf(right);
  const number = CanonicalForm.closed(at);
  return { at, included: !right.some((option) => atMost(option, number)) };
}

/** The simplicity theorem: if any number fits between the options, the game is the simplest that does. */
function asNumber(left: Options, right: Options): CanonicalForm | undefined {
  const gap = left.length > 0 && right.length > 0 ? compare(rightStopOf(right), leftStopOf(left)) : 1;
  if (gap < 0) return undefined;
  const low = left.length > 0 ? lowerBound(left) : undefined;
  const high = right.length > 0 ? upperBound(right) : undefined;
  return gap > 0 || (low?.included && high?.included)
    ? CanonicalForm.closed(simplestBetween(low, high))
    : undefined;
}

/** The mex rule: if every option is x plus a nimber, and both players first lack *m, the game is x + *m. */
function asNimber(left: Options, right: Options): CanonicalForm | undefined {
  if (left.length === 0 || !left[0].isClosed) return undefined;
  const x = left[0].leftStop;
  const fits = (form: CanonicalForm): boolean => isStarred(form, x, form.star);
  if (!left.every(fits) || !right.every(fits)) return undefined;
  const [star, rightStar] = [left, right].map((options) => mex(options.map((option) => option.star)));
  // With no move to x itself, a simpler number than x might fit.
  return star === rightStar && star > 0 ? CanonicalForm.closed(x, 0, star) : undefined;
}

/** Recognises the canonical form of x + n↑ + *m, for n other than 0. */
function asUps(left: Options, right: Options): CanonicalForm | undefined {
  return leaning(left, right, 1) ?? leaning(right, left, -1);
}

/** The same, for n of one sign. `own` are the options of the player whom that sign favours. */
function leaning(own: Options, other: Options, sign: 1 | -1): CanonicalForm | undefined {
  if (other.length !== 1 || !other[0].isClosed) return undefined;
  const { leftStop: x, ups, star, isNumber } = other[0];
  const has = (m: number): boolean => own.some((option) => isStarred(option, x, m));
  if (isNumber) return own.length === 2 && has(0) && has(1) ? CanonicalForm.closed(x, sign, 1) : undefined;
  return own.length === 1 && has(0) && ups * sign >= 0
    ? CanonicalForm.closed(x, ups + sign, addNimbers(star, 1))
    : undefined;
}

/** Whether the form is x + *star. */
export function isStarred(form: CanonicalForm, x: Dyadic, star: number): boolean {
  return form.isClosed && form.ups === 0 && form.star === star && compare(form.leftStop, x) === 0;
}
