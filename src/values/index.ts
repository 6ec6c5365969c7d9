/**
 * What is asked of a ruleset apart from its payoff: canonical forms, thermographs, nim-values, draws, bids
 * and complexes.
 * @module scoring-nim/values
 */

export { gameValue } from "./evaluate.js";
export type { ValueLimits } from "./forms/budget.js";
export {
  type Comparison,
  GameValue,
  type OutcomeClass,
  type ParseLimits,
  type TextLimits,
  type ValueOperand,
} from "./game-value.js";
export type { Thermograph } from "./heat/thermograph.js";
export { nimPeriod, nimSequence, nimValue, type SequenceOptions } from "./nim/nim-values.js";
export type { NimPeriod } from "./nim/period.js";
export type { ClosedGameJSON, CompoundGameJSON, ValueJSON } from "./notation/json.js";
export type { ValueOptions } from "./question.js";
export * from "./structures.js";
