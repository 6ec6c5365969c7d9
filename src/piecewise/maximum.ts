import { canonical, commonKind, denominator, gap, inKind, type Lines, type Term } from "./lines.js";

/**
 * The maximum follows one function and then the other, by turns. These are the indices of the lines at which each
 * turn starts and stops. The array is reused, to spare one a call.
 */
const turns: number[] = [0];

/**
 * The pointwise maximum. In a game most options are nowhere the best, and then the other operand is returned as it is.
 *
 * It visits the intervals on which both functions are straight. So the leader changes in one exactly if the other is
 * ahead at its right end.
 */
export function maximum(first: Lines, second: Lines): Lines {
  const kind = commonKind(first, second);
  const f = inKind(first, kind);
  const g = inKind(second, kind);
  // The terms of the present lines, i of f and j of g.
  let fa = f.a[0];
  let fb = f.b[0];
  let fd = denominator(f, 0);
  let ga = g.a[0];
  let gb = g.b[0];
  let gd = denominator(g, 0);
  // Where they end, as `endTop` and `endBottom` say. To call those takes a third longer.
  const zero = fd - fd;
  let fTop = zero;
  let fBottom = zero;
  let gTop = zero;
  let gBottom = zero;
  // This is negative if f's line ends first.
  let order = zero;
  // Far to the left, the lesser slope is the higher.
  const fStarts = (gap(ga, gd, fa, fd) || gap(fb, fd, gb, gd)) >= 0;
  let fLeads = fStarts;
  let count = 1;
  // Whether the interval starts where the two are equal, and at a breakpoint of the leader.
  let startsAtBend = false;
  const { a: fas, b: fbs, d: fds } = f;
  const { a: gas, b: gbs, d: gds } = g;
  let i = -1;
  let j = -1;
  do {
    if (order <= 0) {
      fa = fas[++i];
      fb = fbs[i];
      if (fds) fd = fds[i];
      const next = i + 1 < fas.length ? i + 1 : i;
      const nextD = fds ? fds[next] : fd;
      fBottom = gap(fa, fd, fas[next], nextD);
      fTop = fBottom ? gap(fbs[next], nextD, fb, fd) : fd;
      if (fBottom < 0) {
        fTop = zero - fTop;
        fBottom = zero - fBottom;
      }
    }
    if (order >= 0) {
      ga = gas[++j];
      gb = gbs[j];
      if (gds) gd = gds[j];
      const next = j + 1 < gas.length ? j + 1 : j;
      const nextD = gds ? gds[next] : gd;
      gBottom = gap(ga, gd, gas[next], nextD);
      gTop = gBottom ? gap(gbs[next], nextD, gb, gd) : gd;
      if (gBottom < 0) {
        gTop = zero - gTop;
        gBottom = zero - gBottom;
      }
    }
    order = fTop * gBottom - gTop * fBottom;
    // f - g is a positive multiple of slope·N + offset here.
    const slope = gap(fa, fd, ga, gd);
    const offset = gap(fb, fd, gb, gd);
    const lead = order <= 0 ? slope * fTop + offset * fBottom : slope * gTop + offset * gBottom;
    if (fLeads ? lead < 0 : lead > 0) {
      turns[count++] = fLeads ? stop(f, i, g, j, startsAtBend) : stop(g, j, f, i, startsAtBend);
      fLeads = !fLeads;
      turns[count++] = fLeads ? i : j;
    }
    startsAtBend = !lead && (fLeads ? order <= 0 : order >= 0);
  } while (fBottom || gBottom);
  if (count === 1) return fLeads ? first : second;
  turns[count++] = (fLeads ? fas : gas).length;
  return fStarts ? byTurns(f, g, count) : byTurns(g, f, count);
}

/** The first line of the leader that is left out, when the other's line j overtakes its line i. */
function stop(leader: Lines, i: number, other: Lines, j: number, isAtBend: boolean): number {
  if (!isAtBend) return i + 1;
  // Line i is overtaken where it starts. If the other goes on along line i - 1, that must not be listed twice.
  return gap(leader.a[i - 1], denominator(leader, i - 1), other.a[j], denominator(other, j)) ? i : i - 1;
}

/** The lines that the first `count` of `turns` name, starting with f's. */
function byTurns(f: Lines, g: Lines, count: number): Lines {
  let length = 0;
  for (let k = 0; k < count; k += 2) length += turns[k + 1] - turns[k];
  const a = new Array<Term>(length);
  const b = new Array<Term>(length);
  const d = f.d || g.d ? new Array<Term>(length) : null;
  for (let k = 0, n = 0; k < count; k += 2) {
    const leader = k % 4 === 0 ? f : g;
    const { a: slopes, b: intercepts } = leader;
    for (let i = turns[k], end = turns[k + 1]; i < end; i++, n++) {
      a[n] = slopes[i];
      b[n] = intercepts[i];
      if (d) d[n] = denominator(leader, i);
    }
  }
  return canonical(a, b, d);
}

/** Of one or more functions. It joins halves, so that each line takes part in only logarithmically many joins. */
export function maximumOfAll(functions: readonly Lines[], from = 0, to: number = functions.length): Lines {
  if (to - from === 1) return functions[from];
  const middle = (from + to) >>> 1;
  return maximum(maximumOfAll(functions, from, middle), maximumOfAll(functions, middle, to));
}
