/** How two games compare. `"||"` says that they are confused: neither is at least the other. */
export type Comparison = "<" | "=" | ">" | "||";

/** How G compares with H, given whether G ≤ H and whether G ≥ H. */
export function comparison(isAtMost: boolean, isAtLeast: boolean): Comparison {
  if (isAtMost) return isAtLeast ? "=" : "<";
  return isAtLeast ? ">" : "||";
}
