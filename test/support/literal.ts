import { recurrence } from "../../src/nim/recurrence.js";

const known = new Map();

/** The definition, which test/nim/payoff.test.ts compares with a plain minimax. */
export const literalPayoff = (position) => recurrence(position, known);
