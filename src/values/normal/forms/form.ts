// A form is a node in a graph of canonical forms. A game x + n↑ + *m, with x a number, is always a *closed*
// form: it keeps those three parts, and makes its options only when asked. Any other game is *compound*.
// Forms are shared through a cache, so equal games are nearly always one object, but nothing relies on that.

import { addNimbers } from "../../../piles/position.js";
import { cache, hold, scramble } from "../../common/caches.js";
import { invalidValue } from "../../common/errors.js";
import { STORAGE, spend } from "../../common/steps.js";
import { compare, countWords, type Dyadic, dyadic, dyadicHash, termsOf } from "./dyadic.js";

export type Options = readonly CanonicalForm[];

/** Canonical forms by their hashes. */
export const forms = cache(new Map<number, CanonicalForm>());
let lastId = 0;

export class CanonicalForm {
  readonly id = ++lastId;
  /** The n and m of a closed form, whose x is both of its stops. */
  ups = 0;
  star = 0;
  /** The largest m of the closed forms that this one is built from. */
  largestStar = 0;
  /** Kept once it is known. */
  negative: CanonicalForm | undefined = undefined;
  /** Whether the options have been sorted for display. Nothing else minds their order. */
  isListed = false;
  private lefts: Options | undefined = undefined;
  private rights: Options | undefined = undefined;

  private constructor(
    readonly isClosed: boolean,
    /** Depends only on the game. */
    readonly hash: number,
    readonly leftStop: Dyadic,
    readonly rightStop: Dyadic,
  ) {}

  /** x + ups·↑ + *star. */
  static closed(x: Dyadic, ups = 0, star = 0): CanonicalForm {
    const hash = scramble(scramble(scramble(dyadicHash(x) ^ 0x5bd1e995) + ups) + star);
    const known = forms.get(hash);
    if (known?.isClosed && known.ups === ups && known.star === star && compare(known.leftStop, x) === 0) {
      return known;
    }
    if (!Number.isSafeInteger(ups) || !Number.isSafeInteger(star)) {
      throw invalidValue("A nimber, or a multiple of up, must be below 2^53.");
    }
    const form = new CanonicalForm(true, hash, x, x);
    form.ups = ups;
    form.star = star;
    form.largestStar = star;
    return form.share(countWords(x));
  }

  /** {left | right}, which must be canonical and not closed. */
  static compound(left: Options, right: Options): CanonicalForm {
    return CanonicalForm.known(left, right) ?? CanonicalForm.draft(left, right).share();
  }

  /** The compound form with just these options, if it is in the cache. */
  static known(left: Options, right: Options): CanonicalForm | undefined {
    const form = forms.get(hashOf(left, right));
    return form && !form.isClosed && sameSet(form.left, left) && sameSet(form.right, right)
      ? form
      : undefined;
  }

  /** {left | right} as it stands, fit to be compared. It must not equal a number. */
  static draft(left: Options, right: Options): CanonicalForm {
    const form = new CanonicalForm(false, hashOf(left, right), leftStopOf(left), rightStopOf(right));
    form.lefts = left;
    form.rights = right;
    for (const option of left) form.largestStar = Math.max(form.largestStar, option.largestStar);
    for (const option of right) form.largestStar = Math.max(form.largestStar, option.largestStar);
    return form;
  }

  /** Puts a canonical form in the cache. */
  share(size = this.left.length + this.right.length): CanonicalForm {
    spend(STORAGE + size);
    hold(2 + size);
    forms.set(this.hash, this);
    return this;
  }

  sortOptions(precedence: (g: CanonicalForm, h: CanonicalForm) => number): void {
    this.lefts = [...this.left].sort(precedence);
    this.rights = [...this.right].sort(precedence);
    this.isListed = true;
  }

  get isNumber(): boolean {
    return this.isClosed && this.ups === 0 && this.star === 0;
  }

  get left(): Options {
    this.lefts ??= closedOptions(this, 1);
    return this.lefts;
  }

  get right(): Options {
    this.rights ??= closedOptions(this, -1);
    return this.rights;
  }
}

/** The best stop that Left can move to, of one or more options. */
export function leftStopOf(left: Options): Dyadic {
  let stop = left[0].rightStop;
  for (const { rightStop } of left) if (compare(rightStop, stop) > 0) stop = rightStop;
  return stop;
}

export function rightStopOf(right: Options): Dyadic {
  let stop = right[0].leftStop;
  for (const { leftStop } of right) if (compare(leftStop, stop) < 0) stop = leftStop;
  return stop;
}

/** Sums, so that the order of the options plays no part. */
function hashOf(left: Options, right: Options): number {
  let [ofLeft, ofRight] = [1, 2];
  for (const option of left) ofLeft = (ofLeft + option.hash) | 0;
  for (const option of right) ofRight = (ofRight + option.hash) | 0;
  return scramble(scramble(ofLeft) + Math.imul(ofRight, 3));
}

function sameSet(these: Options, those: Options): boolean {
  return these.length === those.length && these.every((form) => those.includes(form));
}

/** Left's options of a closed form if `sign` is 1, and Right's if it is -1. */
function closedOptions({ leftStop: x, ups, star }: CanonicalForm, sign: 1 | -1): Options {
  if (ups === 0 && star === 0) {
    // n = {n - 1 |} and -n = {| 1 - n}; any other number lies halfway between its options.
    const { numerator, exponent } = termsOf(x);
    const hasNone = exponent === 0 && numerator * BigInt(sign) <= 0n;
    return hasNone ? [] : [CanonicalForm.closed(dyadic(numerator - BigInt(sign), exponent))];
  }
  if (ups === 0) {
    spend(4 * star);
    hold(star);
    return Array.from({ length: star }, (_, smaller) => CanonicalForm.closed(x, 0, smaller));
  }
  // n↑ + *m = {0 | (n - 1)↑ + * + *m}, except that ↑* = {0, * | 0}.
  if (ups * sign < 0) return [CanonicalForm.closed(x, ups + sign, addNimbers(star, 1))];
  return ups === sign && star === 1
    ? [CanonicalForm.closed(x), CanonicalForm.closed(x, 0, 1)]
    : [CanonicalForm.closed(x)];
}
