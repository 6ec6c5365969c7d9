// A strategy as plain data, for the way from a worker to the page.
import type { Fraction } from "../../piecewise/fraction.js";
import { rational } from "../../piecewise/rational.js";
import type { StrategyRange } from "../../play/strategy.js";

/** An end that is missing is infinite. */
export interface PlainRange<Move> extends Omit<StrategyRange<Move>, "from" | "to"> {
  readonly from?: string;
  readonly to?: string;
}

export function writeRanges<Move>(ranges: readonly StrategyRange<Move>[]): PlainRange<Move>[] {
  return ranges.map((range) => ({ ...range, from: range.from?.toFraction(), to: range.to?.toFraction() }));
}

export function readRanges<Move>(ranges: readonly PlainRange<Move>[]): StrategyRange<Move>[] {
  const end = (text?: string): Fraction | null => (text === undefined ? null : rational(text));
  return ranges.map((range) => ({ ...range, from: end(range.from), to: end(range.to) }));
}
