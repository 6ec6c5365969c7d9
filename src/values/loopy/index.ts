export { loopyValue } from "./evaluate.js";
export { type LoopyOperand, LoopyValue } from "./loopy-value.js";
export type { LoopyValueJSON } from "./notation/json.js";
