export { biddingPayoff } from "./bidding/payoff.js";
export { type RichmanPlay, type RichmanTurn, richmanPlay, richmanValue } from "./bidding/richman.js";
export { type LegalComplex, legalComplex, type PlacedPiece, pieceCounts } from "./complexes/legal-complex.js";
export { type Lexicode, type LexicodeOptions, lexicode } from "./lexicode.js";
export { type LoopyNimValue, loopyNimValue } from "./loopy/nim-value.js";
export { type LoopyResult, type LoopyTurn, loopyOutcome, loopyPlay } from "./loopy/outcome.js";
