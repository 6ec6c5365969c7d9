import { canonical, commonKind, gap, type Lines, type Term, type Terms, termsIn } from "./lines.js";

/** The lines of the maximum so far: i for line i of f, and ~j for line j of g. It is reused, to spare an array a call. */
const upper: number[] = [];

/**
 * The pointwise maximum. In a game most options are nowhere the best, and then the other operand is returned as it is.
 *
 * It visits the intervals on which both functions are straight. So the leader changes in one exactly if the other is
 * ahead at its right end.
 */
export function maximum(first: Lines, second: Lines): Lines {
  const kind = commonKind(first, second);
  const f = termsIn(first, kind);
  const g = termsIn(second, kind);
  const { a: fa, b: fb } = f;
  const { a: ga, b: gb } = g;
  const fd = first.d || second.d ? f.d : null;
  const gd = fd && g.d;
  const one = f.d[0] / f.d[0];
  // Far to the left, the lesser slope is the higher.
  let fLeads = (gap(ga, gd, 0, fa, fd, 0) || gap(fb, fd, 0, gb, gd, 0)) >= 0;
  let count = 0;
  // The leader's first line that is not yet in `upper`.
  let from = 0;
  // Whether the interval starts where the two are equal, and at a breakpoint of the leader.
  let startsAtBend = false;
  for (let i = 0, j = 0; i < fa.length; ) {
    // Where each line ends, as `endTop` and `endBottom` say. Calling those takes a third longer.
    const fTurn = gap(fa, fd, i, fa, fd, i + 1 < fa.length ? i + 1 : i);
    const gTurn = gap(ga, gd, j, ga, gd, j + 1 < ga.length ? j + 1 : j);
    const fTop = fTurn ? gap(fb, fd, fTurn > 0 ? i + 1 : i, fb, fd, fTurn > 0 ? i : i + 1) : one;
    const gTop = gTurn ? gap(gb, gd, gTurn > 0 ? j + 1 : j, gb, gd, gTurn > 0 ? j : j + 1) : one;
    const fBottom = fTurn < 0 ? -fTurn : fTurn;
    const gBottom = gTurn < 0 ? -gTurn : gTurn;
    // This is negative if f's line ends first.
    const order = fTop * gBottom - gTop * fBottom;
    // f - g is a positive multiple of slope·N + offset here.
    const slope = gap(fa, fd, i, ga, gd, j);
    const offset = gap(fb, fd, i, gb, gd, j);
    const lead = order <= 0 ? slope * fTop + offset * fBottom : slope * gTop + offset * gBottom;
    if (fLeads ? lead < 0 : lead > 0) {
      // A line that is overtaken where it starts has no part in the maximum.
      count = note(count, fLeads, from, (fLeads ? i : j) + (startsAtBend ? 0 : 1));
      fLeads = !fLeads;
      from = fLeads ? i : j;
    }
    startsAtBend = !lead && (fLeads ? order <= 0 : order >= 0);
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  if (count === 0) return fLeads ? first : second;

  count = withoutRepeats(note(count, fLeads, from, (fLeads ? f : g).a.length), f, g);
  return canonical(gather(count, fa, ga), gather(count, fb, gb), fd && gather(count, f.d, g.d));
}

/** Of one or more functions. It joins halves, so that each line takes part in only logarithmically many joins. */
export function maximumOfAll(functions: readonly Lines[], from = 0, to: number = functions.length): Lines {
  if (to - from === 1) return functions[from];
  const middle = (from + to) >>> 1;
  return maximum(maximumOfAll(functions, from, middle), maximumOfAll(functions, middle, to));
}

function gather(count: number, ofF: readonly Term[], ofG: readonly Term[]): Term[] {
  const terms = new Array<Term>(count);
  for (let k = 0; k < count; k++) terms[k] = upper[k] >= 0 ? ofF[upper[k]] : ofG[~upper[k]];
  return terms;
}

/** Puts some lines of f or of g after the first `count` of `upper`, and returns the new count. */
function note(count: number, isOfF: boolean, from: number, to: number): number {
  for (let i = from; i < to; i++) upper[count + i - from] = isOfF ? i : ~i;
  return count + to - from;
}

/** Where the two functions overlap, one may go on along the other's line. Returns how many lines are left. */
function withoutRepeats(count: number, f: Terms, g: Terms): number {
  let kept = 1;
  for (let k = 1; k < count; k++) {
    const i = Math.max(upper[k - 1], upper[k]);
    const j = ~Math.min(upper[k - 1], upper[k]);
    // The maximum is continuous, so neighbours of one slope are one line.
    const repeats = i >= 0 && j >= 0 && !gap(f.a, f.d, i, g.a, g.d, j);
    if (!repeats) upper[kept++] = upper[k];
  }
  return kept;
}
