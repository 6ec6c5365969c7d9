/**
 * Arbitraries, laws, conjecture checks and censuses. This entry needs the peer dependency fast-check.
 * @module scoring-nim/experiments
 */
export {
  type BonusConstraints,
  bonuses,
  type FunctionConstraints,
  type PositionConstraints,
  type PPositionConstraints,
  positions,
  pPositions,
  unitSlopeFunctions,
} from "./arbitraries.js";
export { type Census, type CensusRecord, census, type ShiftClass, type Symmetry } from "./census.js";
export { type Conjecture, type Counterexample, checkConjecture, type Verdict } from "./conjecture.js";
export {
  checkContinuity,
  checkLaws,
  checkLipschitz,
  checkParity,
  checkSlopes,
  checkTails,
  type GameOptions,
  type Piecewise,
  type Violation,
} from "./laws.js";
