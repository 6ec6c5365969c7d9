/**
 * What is asked of a ruleset apart from its payoff: canonical forms, thermographs, nim-values, draws, bids
 * and complexes.
 * @module scoring-nim/values
 */

export { biddingPayoff } from "./bidding/payoff.js";
export { type RichmanPlay, type RichmanTurn, richmanPlay, richmanValue } from "./bidding/richman.js";
export { type LegalComplex, legalComplex, type PlacedPiece, pieceCounts } from "./complexes/legal-complex.js";
export { gameValue } from "./evaluate.js";
export type { ValueLimits } from "./forms/budget.js";
export {
  type Comparison,
  GameValue,
  type ParseLimits,
  type TextLimits,
  type ValueOperand,
} from "./game-value.js";
export type { Thermograph } from "./heat/thermograph.js";
export { type Lexicode, type LexicodeOptions, lexicode } from "./lexicode.js";
export { type LoopyNimValue, loopyNimValue } from "./loopy/nim-value.js";
export { type LoopyResult, type LoopyTurn, loopyOutcome, loopyPlay } from "./loopy/outcome.js";
export { nimPeriod, nimSequence, nimValue, type SequenceOptions } from "./nim/nim-values.js";
export type { NimPeriod } from "./nim/period.js";
export type { ClosedGameJSON, CompoundGameJSON, ValueJSON } from "./notation/json.js";
export type { ValueOptions } from "./question.js";
