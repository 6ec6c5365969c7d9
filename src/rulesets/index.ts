/**
 * A solver for any finite game with a last-move bonus, a catalogue of games, and ways to combine them.
 * @module scoring-nim/rulesets
 */

export type { Limits } from "../base/limits.js";
export { CycleError } from "../solver/cycle-error.js";
export type { Outcome, SolvedLine, SolvedMove } from "../solver/methods.js";
export type {
  Key,
  Player,
  Reward,
  Ruleset,
  RulesetMove,
  StartingRuleset,
  TextRuleset,
} from "../solver/ruleset.js";
export { createSolver, type Solver } from "../solver/solver.js";
export { conjoin, type SecondPhase } from "./combinators/conjoin.js";
export { sum } from "./combinators/sum.js";
export { type Rescoring, type WithMoves, withPoints } from "./combinators/with-points.js";
export type { Graph } from "./graph.js";
export type { NimVariant } from "./nim-variants/variant.js";
export { amazons } from "./rules/amazons.js";
export { chromaticNim } from "./rules/chromatic-nim.js";
export { clobber } from "./rules/clobber.js";
export { type Coin, coinSliding } from "./rules/coin-sliding.js";
export { col, snort } from "./rules/colouring.js";
export { cram, domineering } from "./rules/dominoes.js";
export { type Boxes, dotsAndBoxes } from "./rules/dots-and-boxes.js";
export { geography, kotzig, type Ring, type Trail } from "./rules/geography.js";
export { type GoOptions, go } from "./rules/go.js";
export { grundysGame } from "./rules/grundys-game.js";
export { konane } from "./rules/konane.js";
export { type NimVariantMove, type NimVariantRuleset, nim } from "./rules/nim.js";
export { noGo } from "./rules/no-go.js";
export { dawsonsChess, dawsonsKayles, kayles, octal, officers } from "./rules/octal.js";
export { phutball } from "./rules/phutball.js";
export { slidingTokens } from "./rules/sliding-tokens.js";
export { type SubtractionSet, subtraction } from "./rules/subtraction.js";
export { threeMensMorris, ticTacToe } from "./rules/three-in-a-row.js";
export { backslidingToadsAndFrogs, toadsAndFrogs } from "./rules/toads-and-frogs.js";
export { wythoff } from "./rules/wythoff.js";
