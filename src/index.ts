/**
 * Exact payoff functions and best play for Scoring Nim. This entry also runs in a browser.
 * @module scoring-nim
 */

export { type ErrorCode, LimitError, ScoringNimError } from "./base/errors.js";
export type { Limits, Progress } from "./base/limits.js";
export type { OptionsOrIndex } from "./base/options.js";
export { bestLine, bestMove, candyNimValue, optimalMoves, payoffAt } from "./nim/best-play/moves.js";
export { type StrategyOptions, strategy } from "./nim/best-play/strategy.js";
export type { Move } from "./nim/move.js";
export { payoffFormula, payoffFunction, winningRanges } from "./nim/payoff.js";
export { type PayoffTable, payoffTable, type TableEntry } from "./nim/tables/table.js";
export type { Affine, ProofStep } from "./nim/theorems/checker/cells.js";
export type { FamilyForm, TheoremTerm } from "./nim/theorems/checker/form.js";
export type { TheoremJSON } from "./nim/theorems/checker/stored.js";
export type { BreakpointGrowth } from "./nim/theorems/growth.js";
export { proveFamily } from "./nim/theorems/prove.js";
export { checkTheorem, Theorem } from "./nim/theorems/theorem.js";
export type { EnvelopeRange, Extremum, Slopes } from "./piecewise/analysis.js";
export { Fraction } from "./piecewise/fraction.js";
export type { Point } from "./piecewise/graph.js";
export { formatInterval, type Interval, intervalContains } from "./piecewise/interval.js";
export type { FunctionJSON } from "./piecewise/json.js";
export type { PeakRun, Rays } from "./piecewise/peaks.js";
export type { Line, Piece } from "./piecewise/pieces.js";
export { type Operand, PiecewiseLinear, type Relation } from "./piecewise/piecewise-linear.js";
export type { PointInput, Tails } from "./piecewise/points.js";
export type { Progression } from "./piecewise/progression.js";
export { type Rational, rational } from "./piecewise/rational.js";
export { Sawtooth } from "./piecewise/sawtooth.js";
export type { SawtoothJSON } from "./piecewise/sawtooth-json.js";
export type { Family } from "./piles/family.js";
export { parsePosition } from "./piles/parse.js";
export { formatPosition, type Position } from "./piles/position.js";
export type { Convention } from "./play/bonus.js";
export type { LineOfPlay, Side } from "./play/line-of-play.js";
export type { StrategyRange, WinningRanges } from "./play/strategy.js";
