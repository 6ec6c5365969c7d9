export { misereQuotient } from "../quotients/evaluate.js";
export type { MisereQuotientJSON } from "../quotients/json.js";
export { MisereQuotient, type QuotientOptions } from "../quotients/misere-quotient.js";
export { loopyValue } from "./evaluate.js";
export { type LoopyOperand, LoopyValue } from "./loopy-value.js";
export type { LoopyValueJSON } from "./notation/json.js";
