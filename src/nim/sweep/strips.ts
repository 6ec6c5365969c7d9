import type { Progress } from "../../base/limits.js";
import { canonical } from "../../piecewise/lines.js";
import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { rise, WIDTH, type Word } from "./words.js";

/** How many strips reach past N = ±stones on both sides, and so hold every breakpoint and both tails. */
export function stripCount(stones: number): number {
  return Math.ceil((2 * (stones + 1)) / WIDTH);
}

/** Where a strip starts. The strips lie evenly about N = 0. */
export function stripStart(index: number, count: number): number {
  return (2 * index - count) * (WIDTH / 2);
}

/** The function that has height `start` where the first strip starts, and then follows each strip's slopes. */
export function joinStrips(start: number, slopesByStrip: ArrayLike<number>): PiecewiseLinear {
  const count = slopesByStrip.length;
  let up = slopesByStrip[0] & 1;
  let intercept = up ? start - stripStart(0, count) : start + stripStart(0, count);
  const slopes = [2 * up - 1];
  const intercepts = [intercept];
  for (let index = 0; index < count; index++) {
    const bits = slopesByStrip[index];
    // A bend is a slope bit that differs from the one before it.
    for (let bends = bits ^ ((bits << 1) | up); bends !== 0; bends &= bends - 1) {
      const n = stripStart(index, count) + 31 - Math.clz32(bends & -bends);
      // The lines s·N + c and -s·N + c + 2s·n meet at N = n.
      intercept = up ? intercept + 2 * n : intercept - 2 * n;
      intercepts.push(intercept);
      up ^= 1;
      slopes.push(2 * up - 1);
    }
  }
  return PiecewiseLinear.fromLines(canonical(slopes, intercepts, null));
}

/** On a side with only this many strips, too few can be skipped to make up for the settled rows. */
const SHORT_SIDE = 3;

/**
 * Says which strip to sweep next, and skips those that must be straight: if f changes across a gap by
 * the gap's full width, every slope in the gap is the same. Several strips may be out at once.
 */
export class StripPlan {
  readonly words: (Word | undefined)[];
  /** The indices of the strips to find. */
  readonly wanted: readonly number[];
  /** Those not yet handed out, in reverse order. */
  private readonly waiting: number[];

  constructor(count: number, isWanted: (index: number) => boolean = () => true) {
    this.words = new Array(count).fill(undefined);
    this.wanted = [...this.words.keys()].filter(isWanted);
    const middle = count >> 1;
    const sides = [this.wanted.filter((i) => i >= middle), this.wanted.filter((i) => i < middle).reverse()];
    // From the inside out, so that each strip can build on the settled rows. But on a long side the outermost
    // comes first, to show where the rest is straight.
    this.waiting = sides
      .flatMap((side) => (side.length > SHORT_SIDE ? [...side.slice(-1), ...side.slice(0, -1)] : side))
      .reverse();
  }

  /** Where the next strip to sweep starts, or `undefined` if none is left to hand out. */
  next(): number | undefined {
    let index = this.waiting.pop();
    while (index !== undefined && this.words[index]) index = this.waiting.pop();
    return index === undefined ? undefined : stripStart(index, this.words.length);
  }

  /** Takes the word of the strip that starts at `first`. */
  record(first: number, word: Word): void {
    const { words } = this;
    const index = (first - stripStart(0, words.length)) / WIDTH;
    words[index] = word;
    let [left, right] = [index - 1, index + 1];
    while (left >= 0 && !words[left]) left--;
    while (right < words.length && !words[right]) right++;
    this.fillIfStraight(left, index);
    this.fillIfStraight(index, right);
  }

  progress(): Progress {
    return { done: this.wanted.filter((index) => this.words[index]).length, total: this.wanted.length };
  }

  private fillIfStraight(left: number, right: number): void {
    const [before, after] = [this.words[left], this.words[right]];
    if (!before || !after) return;
    const from = before.start + rise(before.slopes);
    if (Math.abs(after.start - from) !== (right - left - 1) * WIDTH) return;
    const slopes = after.start > from ? -1 : 0;
    for (let index = left + 1; index < right; index++) {
      this.words[index] = { start: from + (index - left - 1) * rise(slopes), slopes };
    }
  }
}
