import { invalidOption, optionalFunction } from "../base/options.js";
import { isFraction } from "../piecewise/fraction.js";
import type { Position } from "../piles/position.js";
import type { StrategyRange } from "../play/strategy.js";
import { asText } from "./cells.js";

export function readStrategy<Move>(
  name: string,
  ranges: readonly StrategyRange<Move>[],
): readonly StrategyRange<Move>[] {
  const isRange = (range: StrategyRange<Move>): boolean =>
    Array.isArray(range?.moves) && [range.from, range.to].every((end) => !end || isFraction(end));
  if (Array.isArray(ranges) && Array.from(ranges).every(isRange)) return ranges;
  throw invalidOption(name, ranges, "a list of ranges with their moves, as strategy() returns");
}

export function readMoveLabel<Move>(
  moveLabel: ((move: Move) => string) | undefined,
  nameOfPiles?: (position: Position) => string,
): (move: Move) => string {
  const label = optionalFunction("moveLabel", moveLabel);
  return (move) => (label ? `${label(move)}` : asText(move, nameOfPiles));
}
