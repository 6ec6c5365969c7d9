import type { Algebra } from "../../solver/algebra.js";

/**
 * The maximum of the last `width` values that were pushed. A maximum of functions cannot be undone, so the values
 * wait in a queue made of two stacks, and each takes part in about three maxima however wide the window is.
 */
export class SlidingMaximum<Value> {
  /** How many values have been pushed. */
  length = 0;
  /** The newer values, and their maximum. */
  private readonly newer: Value[] = [];
  private newerMaximum: Value | undefined = undefined;
  /** For each older value, the maximum of it and the later ones among them. The oldest is on top. */
  private readonly older: Value[] = [];

  constructor(
    private readonly algebra: Algebra<Value>,
    private readonly width: number,
  ) {}

  /** At least one value must have been pushed. */
  maximum(): Value {
    const older = this.older.at(-1);
    return older === undefined ? (this.newerMaximum as Value) : this.best(this.newerMaximum, older);
  }

  push(value: Value): void {
    const { newer, older, width } = this;
    this.length++;
    this.newerMaximum = this.best(this.newerMaximum, value);
    if (width === Infinity) return;
    newer.push(value);
    if (this.length <= width) return;
    if (older.length === 0) {
      while (newer.length > 0) older.push(this.best(older.at(-1), newer.pop() as Value));
      this.newerMaximum = undefined;
    }
    older.pop();
  }

  private best(a: Value | undefined, b: Value): Value {
    return a === undefined ? b : this.algebra.best(a, b);
  }
}
