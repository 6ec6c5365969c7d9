/**
 * Exact payoff functions and best play for Scoring Nim. This entry also runs in a browser.
 * @module scoring-nim
 */
export { type ErrorCode, LimitError, ScoringNimError } from "./errors.js";
export type { Family } from "./heaps/family.js";
export { parsePosition } from "./heaps/parse.js";
export { formatPosition, type Position } from "./heaps/position.js";
export type { Limits, SweepOptions } from "./nim/limits.js";
export type { Move } from "./nim/move.js";
export { bestLine, bestMove, candyNimValue, optimalMoves, payoffAt } from "./nim/moves.js";
export { payoffFunction, winningRanges } from "./nim/payoff.js";
export { strategy } from "./nim/strategy.js";
export { type PayoffTable, payoffTable, type TableEntry } from "./nim/table.js";
export { Fraction } from "./piecewise/fraction.js";
export type { Point, PointInput, Tails } from "./piecewise/graph.js";
export { formatInterval, type Interval, intervalContains } from "./piecewise/interval.js";
export type { FunctionJSON } from "./piecewise/json.js";
export type { Line, Piece } from "./piecewise/pieces.js";
export { type Operand, PiecewiseLinear, type Relation } from "./piecewise/piecewise-linear.js";
export { type Rational, rational } from "./piecewise/rational.js";
export type { Convention } from "./play/bonus.js";
export type { LineOfPlay, Side } from "./play/line-of-play.js";
export type { Progress } from "./play/progress.js";
export type { StrategyRange, WinningRanges } from "./play/strategy.js";
