import { cache, PairMap } from "../../common/caches.js";
import { spend } from "../../common/steps.js";
import { addNimbers } from "../../nim-values/nimbers.js";
import { compare } from "./dyadic.js";
import { CanonicalForm, type Options } from "./form.js";

const comparisons = cache(new PairMap<boolean>());
const NONE: Options = [];

/** The question whether g ≤ h. It holds unless h ≤ some g^L, or some h^R ≤ g. */
class OpenComparison {
  readonly g: CanonicalForm;
  readonly h: CanonicalForm;
  readonly lefts: Options;
  readonly rights: Options;
  /** How many of those options have been tried. */
  tried = 0;

  constructor(
    readonly lesser: CanonicalForm,
    readonly greater: CanonicalForm,
  ) {
    this.g = nearStar(lesser, greater);
    this.h = nearStar(greater, lesser);
    // At most one of the two is closed. If it is a number, nobody need move in it (the number avoidance
    // theorem). Otherwise its options share its stops, which may rule them all out.
    const skipsLeft = lesser.isNumber || (lesser.isClosed && compare(lesser.leftStop, greater.leftStop) < 0);
    const skipsRight =
      greater.isNumber || (greater.isClosed && compare(lesser.rightStop, greater.rightStop) < 0);
    this.lefts = skipsLeft ? NONE : this.g.left;
    this.rights = skipsRight ? NONE : this.h.right;
  }
}

/** All stars that are remote for `other` compare alike with it, so a small one stands for a huge one. */
function nearStar(form: CanonicalForm, other: CanonicalForm): CanonicalForm {
  const remote = remoteStar(other);
  return form.star > remote ? CanonicalForm.closed(form.leftStop, form.ups, remote) : form;
}

/** An m so large that no subgame of `form`, even with ups and a star added, is *m. */
export function remoteStar(form: CanonicalForm): number {
  return form.largestStar + 2;
}

/** Whether g ≤ h, if that takes no search. */
function withoutSearch(g: CanonicalForm, h: CanonicalForm): boolean | undefined {
  if (g === h) return true;
  if (compare(g.leftStop, h.leftStop) > 0 || compare(g.rightStop, h.rightStop) > 0) return false;
  if (compare(g.leftStop, h.rightStop) < 0) return true;
  if (!g.isClosed || !h.isClosed) return comparisons.get(g, h);
  // Of the games n↑ + *m with n > 0, only ↑* is not positive.
  const ups = h.ups - g.ups;
  return ups === 0 ? g.star === h.star : ups > 1 || (ups === 1 && addNimbers(g.star, h.star) !== 1);
}

/** Whether g ≤ h. */
export function atMost(g: CanonicalForm, h: CanonicalForm): boolean {
  return withoutSearch(g, h) ?? search(g, h);
}

function search(g: CanonicalForm, h: CanonicalForm): boolean {
  comparisons.trim();
  const stack = [new OpenComparison(g, h)];
  let answer: boolean | undefined;
  while (stack.length > 0) {
    const open = stack[stack.length - 1];
    const { lefts, rights } = open;
    // `answer` is that of the option last tried, and one yes refutes the comparison.
    if (answer === true || open.tried === lefts.length + rights.length) {
      answer = !answer;
      comparisons.set(open.lesser, open.greater, answer);
      spend(1 + open.tried);
      stack.pop();
      continue;
    }
    const i = open.tried++;
    const lesser = i < lefts.length ? open.h : rights[i - lefts.length];
    const greater = i < lefts.length ? lefts[i] : open.g;
    answer = withoutSearch(lesser, greater);
    if (answer === undefined) stack.push(new OpenComparison(lesser, greater));
  }
  return answer === true;
}

export function equal(g: CanonicalForm, h: CanonicalForm): boolean {
  return g.hash === h.hash && atMost(g, h) && atMost(h, g);
}
