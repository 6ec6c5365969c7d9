// The stretch of the N axis that the plot shows. It is exact, so a view near 10^20 is as good as one near 0.
import { Fraction, ONE } from "../../piecewise/fraction.js";
import { rational } from "../../piecewise/rational.js";

export interface Range {
  readonly from: Fraction;
  readonly to: Fraction;
}

/** A change of view. What lies a share `from` of the way across moves to `to`, and all grows by `scale`. */
export interface Motion {
  readonly from: number;
  readonly to: number;
  readonly scale: number;
}

export const spanOf = ({ from, to }: Range): Fraction => to.sub(from);
const exact = (share: number): Fraction => rational(share.toFixed(4));

function nearest(n: Fraction, step: Fraction): Fraction {
  return n.div(step).round().mul(step);
}

export function contains({ from, to }: Range, n: Fraction): boolean {
  return from.lte(n) && n.lte(to);
}

function within({ from, to }: Range, n: Fraction): Fraction {
  return n.lt(from) ? from : n.gt(to) ? to : n;
}

/** How far across the range N lies, from 0 to 1. */
export function shareOf(range: Range, n: Fraction): number {
  return Number(n.sub(range.from).div(spanOf(range)).round(4));
}

/** The steps in which a drag moves N. */
export function strideOf(range: Range): Fraction {
  const span = spanOf(range);
  return new Fraction(1, span.lte(4) ? 10 : span.lte(60) ? 2 : 1);
}

/** The values that a drag can reach: the first and the last stride within the range. */
export function draggableRange(range: Range): Range {
  const stride = strideOf(range);
  return { from: range.from.div(stride).ceil().mul(stride), to: range.to.div(stride).floor().mul(stride) };
}

function pointAt(range: Range, share: number): Fraction {
  return range.from.add(spanOf(range).mul(exact(share)));
}

/** The N that a pointer means. */
export function bonusAt(range: Range, share: number): Fraction {
  return within(draggableRange(range), nearest(pointAt(range, share), strideOf(range)));
}

/** A range with short decimals for ends, and with N a share of the way across. */
function placed(n: Fraction, share: number, wanted: Fraction): Range {
  const grain = new Fraction(1, wanted.lt(1000) ? 100 : 1);
  const span = wanted.lt(ONE) ? ONE : nearest(wanted, grain);
  const from = nearest(n.sub(span.mul(exact(share))), grain);
  return { from, to: from.add(span) };
}

export function moved(range: Range, { from, to, scale }: Motion): Range {
  return placed(pointAt(range, from), to, spanOf(range).mul(exact(1 / scale)));
}

export function recentred(range: Range, n: Fraction): Range {
  return placed(n, 0.5, spanOf(range));
}

/** A view in which single teeth show, however long the function is. */
export function near(n: Fraction): Range {
  return placed(n, 0.5, new Fraction(24));
}

/** The part of a range that is nearest to N, and at most so wide. */
export function narrowed(range: Range, n: Fraction, width: number): Range {
  if (spanOf(range).lte(width)) return range;
  const from = within({ from: range.from, to: range.to.sub(width) }, n.round().sub(width / 2));
  return { from, to: from.add(width) };
}

/** A zoom as the address holds it. */
export function zoomSettings(zoom: Range | undefined): { from: string; to: string } {
  return { from: zoom?.from.toString() ?? "", to: zoom?.to.toString() ?? "" };
}
