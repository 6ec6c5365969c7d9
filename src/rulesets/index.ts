/**
 * A solver for any finite game with a last-move bonus, a catalogue of games, and ways to combine them.
 * @module scoring-nim/rulesets
 */
export { conjoin } from "./combinators/conjoin.js";
export type { SecondPhase } from "./combinators/phases.js";
export { sum } from "./combinators/sum.js";
export { type Scoring, withPoints } from "./combinators/with-points.js";
export { CycleError } from "./cycle-error.js";
export { amazons } from "./games/amazons.js";
export { chromaticNim } from "./games/chromatic-nim.js";
export { clobber } from "./games/clobber.js";
export { type Coin, coinSliding } from "./games/coin-sliding.js";
export { col } from "./games/col.js";
export { cram } from "./games/cram.js";
export { domineering } from "./games/domineering.js";
export { type Boxes, dotsAndBoxes } from "./games/dots-and-boxes.js";
export { geography, type Trail } from "./games/geography.js";
export { type GoOptions, go } from "./games/go.js";
export { grundysGame } from "./games/grundys-game.js";
export { konane } from "./games/konane.js";
export { kotzig, type Ring } from "./games/kotzig.js";
export { nim } from "./games/nim.js";
export { noGo } from "./games/no-go.js";
export { dawsonsChess, dawsonsKayles, kayles, octal, officers } from "./games/octal.js";
export { phutball } from "./games/phutball.js";
export { slidingTokens } from "./games/sliding-tokens.js";
export { snort } from "./games/snort.js";
export { type SubtractionSet, subtraction } from "./games/subtraction.js";
export { threeMensMorris } from "./games/three-mens-morris.js";
export { ticTacToe } from "./games/tic-tac-toe.js";
export { toadsAndFrogs } from "./games/toads-and-frogs.js";
export { wythoff } from "./games/wythoff.js";
export type { Graph } from "./graph.js";
export type { SolverLimits, SolverOptions } from "./meter.js";
export type { Outcome } from "./outcome.js";
export type { SolvedLine, SolvedMove } from "./payoffs/payoffs.js";
export type { Key, Player, Ruleset, RulesetMove, StartingRuleset, TextRuleset } from "./ruleset.js";
export { createSolver, type Solver } from "./solver.js";
