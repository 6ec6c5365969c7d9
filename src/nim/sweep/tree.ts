// The box as a tree, for the sweeps that visit all of it: "The box as a tree" in docs/sweep.md.
// A position is a descending list of piles above 0, and its children add one more.

/** Numbers the positions under some descending bounds. A rank is a sum of one term for each pile. */
export class TreeRanking {
  readonly size: number;
  readonly stride: number;
  /** At `slot * stride + x`, the ways to fill the slots from there on with less than x in the first. */
  readonly terms: Int32Array;

  constructor(bounds: Int32Array) {
    const stride = bounds[0] + 2;
    const terms = new Int32Array(bounds.length * stride);
    for (let slot = bounds.length - 1; slot >= 0; slot--) {
      for (let x = 0, at = slot * stride; x <= bounds[0]; x++, at++) {
        const ways = slot === bounds.length - 1 ? 1 : terms[at + stride + 1];
        terms[at + 1] = terms[at] + (x > bounds[slot] ? 0 : ways);
      }
    }
    this.size = terms[stride - 1];
    this.stride = stride;
    this.terms = terms;
  }
}
