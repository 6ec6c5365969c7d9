/**
 * A solver for any finite game with a last-move bonus, a catalogue of games, and ways to combine them.
 * @module scoring-nim/rulesets
 */
export { conjoin, type Scoring, type SecondPhase, sum, withPoints } from "./combinators.js";
export { chromaticNim } from "./games/chromatic-nim.js";
export { type Coin, coinSliding } from "./games/coin-sliding.js";
export { col } from "./games/col.js";
export { domineering } from "./games/domineering.js";
export { geography, type Trail } from "./games/geography.js";
export { konane } from "./games/konane.js";
export { kotzig, type Ring } from "./games/kotzig.js";
export { nim } from "./games/nim.js";
export { dawsonsChess, dawsonsKayles, kayles, octal, officers } from "./games/octal.js";
export { subtraction } from "./games/subtraction.js";
export { toadsAndFrogs } from "./games/toads-and-frogs.js";
export { wythoff } from "./games/wythoff.js";
export type { Graph } from "./graph.js";
export type { Key, Player, Ruleset, RulesetMove, TextRuleset } from "./ruleset.js";
export { CycleError, type SolverLimits } from "./search.js";
export { createSolver, type Outcome, type SolvedMove, type Solver } from "./solver.js";
