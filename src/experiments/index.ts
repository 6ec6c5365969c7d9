/**
 * Grids, periods, censuses, conjecture checks, laws and arbitraries. This entry needs the peer dependency fast-check.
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
export type { GameOptions } from "./cases.js";
export {
  type Census,
  type CensusOptions,
  type CensusRecord,
  census,
  type ShiftClass,
  type Symmetry,
} from "./census.js";
export {
  assertConjecture,
  type Conjecture,
  type Counterexample,
  checkConjecture,
  type Verdict,
} from "./conjecture.js";
export { checkLaws } from "./game-laws.js";
export { type Grid, type GridAtOptions, type GridCell, type GridOptions, grid } from "./grid.js";
export {
  checkContinuity,
  checkLipschitz,
  checkParity,
  checkSlopes,
  checkTails,
  type Piecewise,
  type Violation,
} from "./laws.js";
export { findPeriod, findQuasiPeriod, type Period, type PeriodOptions, type QuasiPeriod } from "./period.js";
