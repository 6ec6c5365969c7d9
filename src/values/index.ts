/**
 * What is asked of a ruleset apart from its payoff: canonical forms, thermographs, nim-values, draws, bids
 * and complexes.
 * @module scoring-nim/values
 */
export * from "./structures.js";
