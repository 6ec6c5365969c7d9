import type { Meter } from "../base/meter.js";
import { sign } from "./fraction.js";
import { BYTES_PER_BREAKPOINT, breakpointsBefore, type FunctionGraph, piecesOfGraph } from "./graph.js";
import { lineAt, type Piece } from "./pieces.js";

/** The first and last of f's pieces that the values of `inner` pass through, as N grows. */
function piecesMet(f: FunctionGraph, inner: Piece): [number, number] {
  const direction = sign(inner.slope);
  const indexAt = (end: Piece["from"], side: number): number => {
    if (end || direction === 0) return breakpointsBefore(f, end ? lineAt(inner, end) : inner.intercept);
    return side === direction ? f.breakpoints.length : 0;
  };
  return [indexAt(inner.from, -1), indexAt(inner.to, 1)];
}

/** The pieces of N ↦ f(g(N)). Each piece of g may pass through every piece of f, so they are counted first. */
export function composition(f: FunctionGraph, g: FunctionGraph, meter: Meter): Piece[] {
  const [outers, inners] = [piecesOfGraph(f), piecesOfGraph(g)];
  const met = inners.map((inner) => piecesMet(f, inner));
  const count = met.reduce((sum, [first, last]) => sum + Math.abs(last - first) + 1, 0);
  meter.requireMemory(count * BYTES_PER_BREAKPOINT, "its breakpoints");

  const pieces: Piece[] = [];
  inners.forEach((inner, k) => {
    const [first, last] = met[k];
    const direction = first <= last ? 1 : -1;
    let from = inner.from;
    for (let i = first; i !== last + direction; i += direction) {
      const outer = outers[i];
      const exit = i === last ? null : direction > 0 ? outer.to : outer.from;
      const to = exit ? exit.sub(inner.intercept).div(inner.slope) : inner.to;
      // A piece of g that starts or ends on a breakpoint of f meets one of f's pieces in a single point.
      if (!(from && to?.equals(from))) {
        pieces.push({
          from,
          to,
          slope: outer.slope.mul(inner.slope),
          intercept: lineAt(outer, inner.intercept),
        });
      }
      from = to;
    }
  });
  return pieces;
}
