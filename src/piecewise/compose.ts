import type { Meter } from "../base/meter.js";
import { addSubstituted } from "./arithmetic.js";
import { ZERO } from "./fraction.js";
import { BYTES_PER_BREAKPOINT, linesAt, listBreakpoints, valueAt } from "./graph.js";
import { BIG, denominator, inKind, type Lines, LinesBuilder } from "./lines.js";

/** The first and last of f's lines that each piece of g passes through, as N grows. */
function linesMet(f: Lines, g: Lines): [first: number, last: number][] {
  const breakpoints = listBreakpoints(g);
  return g.a.map((slope, k) => {
    const start = breakpoints[k - 1]?.y;
    const end = breakpoints[k]?.y;
    const rightmost = f.a.length - 1;
    if (slope > 0) return [start ? linesAt(f, start).right : 0, end ? linesAt(f, end).left : rightmost];
    if (slope < 0) return [start ? linesAt(f, start).left : rightmost, end ? linesAt(f, end).right : 0];
    const { left } = linesAt(f, start ?? end ?? valueAt(g, ZERO));
    return [left, left];
  });
}

/** N ↦ f(g(N)). Each piece of g may pass through every piece of f, so they are counted first. */
export function composition(f: Lines, g: Lines, meter: Meter): Lines {
  const met = linesMet(f, g);
  const count = met.reduce((sum, [first, last]) => sum + Math.abs(last - first) + 1, 0);
  meter.requireMemory(count * BYTES_PER_BREAKPOINT, "its breakpoints");

  const outer = inKind(f, BIG);
  const inner = inKind(g, BIG);
  const lines = new LinesBuilder(count);
  for (const [k, [first, last]] of met.entries())
    addSubstituted(lines, outer, { a: inner.a[k], b: inner.b[k], d: denominator(inner, k) }, first, last);
  return lines.finish();
}
