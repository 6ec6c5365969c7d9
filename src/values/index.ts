/**
 * What is asked of a ruleset apart from its payoff: canonical forms, thermographs, nim-values, draws, bids
 * and complexes.
 * @module scoring-nim/values
 */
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
export type { ClosedGameJSON, CompoundGameJSON, ValueJSON } from "./notation/json.js";
export * from "./structures.js";
