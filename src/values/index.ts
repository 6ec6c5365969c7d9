/**
 * What is asked of a ruleset apart from its payoff: its values in normal, scoring, misère and loopy play,
 * thermographs, nim-values, draws, bids and complexes.
 * @module scoring-nim/values
 */

export type { Limits } from "../base/limits.js";
export { biddingPayoff } from "../structures/bidding/payoff.js";
export {
  type RichmanPlay,
  type RichmanTurn,
  richmanPlay,
  richmanValue,
} from "../structures/bidding/richman.js";
export {
  type LegalComplex,
  legalComplex,
  type PlacedPiece,
  pieceCounts,
} from "../structures/complexes/legal-complex.js";
export { type LoopyResult, type LoopyTurn, loopyOutcome, loopyPlay } from "../structures/draws/outcome.js";
export { type Lexicode, lexicode } from "../structures/lexicode.js";
export type { Comparison } from "./common/comparison.js";
export { loopyValue } from "./loopy/evaluate.js";
export { type LoopyOperand, LoopyValue } from "./loopy/loopy-value.js";
export { type LoopyNimValue, loopyNimValue } from "./loopy/nim-value.js";
export type { LoopyValueJSON } from "./loopy/notation/json.js";
export { misereValue } from "./misere/evaluate.js";
export { Genus } from "./misere/genus.js";
export { type MisereOperand, MisereValue } from "./misere/misere-value.js";
export type { MisereValueJSON } from "./misere/notation.js";
export { compareMisere, type MisereUniverse } from "./misere/partizan.js";
export type { NimPeriod } from "./nim-values/code.js";
export { nimPeriod, nimSequence, nimValue, type SequenceOptions } from "./nim-values/nim-values.js";
export { type GameValueOptions, gameValue } from "./normal/evaluate.js";
export { GameValue, type ValueOperand } from "./normal/game-value.js";
export type { ClosedGameJSON, CompoundGameJSON, ValueJSON } from "./normal/notation/json.js";
export type { Thermograph } from "./normal/temperature.js";
export { misereQuotient } from "./quotients/evaluate.js";
export type { MisereQuotientJSON } from "./quotients/json.js";
export { MisereQuotient } from "./quotients/misere-quotient.js";
export { type ScoringOptions, scoringValue } from "./scoring/evaluate.js";
export type { ScoringValueJSON } from "./scoring/notation.js";
export { type ScoringOperand, ScoringValue } from "./scoring/scoring-value.js";
