// The payoff of any position in the box, from the line minima alone: "Reading the table" in docs/sweep.md.
import type { Position } from "../../piles/position.js";
import { type Bounds, sumOf } from "./box.js";
import { Sweep } from "./sweep.js";
import { riseAfter, WIDTH } from "./words.js";

/** Payoffs at integer N for the positions under `piles`. It sweeps again whenever N leaves its strip. */
export class Readout {
  private readonly sweep: Sweep;
  private first = Infinity;

  constructor(readonly piles: Bounds) {
    this.sweep = new Sweep(piles);
  }

  /** Whether the box holds these ascending piles. */
  holds(piles: Position): boolean {
    const offset = this.piles.length - piles.length;
    return offset >= 0 && piles.every((pile, i) => pile <= this.piles[offset + i]);
  }

  /** Calls `visit` for each move from ascending `piles`, with the mover's payoff after it at N = n. */
  eachGain(piles: Position, n: number, visit: (size: number, leave: number, gain: number) => void): void {
    if (n < this.first || n > this.first + WIDTH) {
      this.first = n;
      this.sweep.run(n);
    }
    const padded = new Int32Array(this.sweep.piles.length);
    padded.set(piles, padded.length - piles.length);
    someOption(padded, (option, size, leave) => {
      visit(size, leave, size - leave - this.payoff(option, n - this.first));
      return false;
    });
  }

  private payoff(position: Int32Array, step: number): number {
    if (position[position.length - 1] === 0) return -(this.first + step);
    const { magnitude, level } = this.survey(position, step);
    if (!level || magnitude === 0) return magnitude;
    const isAhead = someOption(
      position,
      (option, size, leave) => size - leave - this.survey(option, step).magnitude > -magnitude,
    );
    return isAhead ? magnitude : -magnitude;
  }

  /** |f(p)|, which for nonempty p is |p| less the least minimum of its lines, and whether those are all equal. */
  private survey(position: Int32Array, step: number): { magnitude: number; level: boolean } {
    let least = Infinity;
    let most = -Infinity;
    for (const { start, slopes } of this.sweep.lines.through(position)) {
      const minimum = start + riseAfter(slopes, step);
      least = Math.min(least, minimum);
      most = Math.max(most, minimum);
    }
    const stones = sumOf(position);
    return { magnitude: stones === 0 ? Math.abs(this.first + step) : stones - least, level: least === most };
  }
}

/** Tries the options of an ascending position, by pile size and then by what is left, until one passes. */
function someOption(
  position: Int32Array,
  test: (option: Int32Array, size: number, leave: number) => boolean,
): boolean {
  const option = position.slice();
  for (let i = 0; i < position.length; i++) {
    const size = position[i];
    if (size === 0 || size === position[i - 1]) continue;
    // The emptied pile starts in front, and moves right as it refills, so the option stays sorted.
    option.set(position);
    option.copyWithin(1, 0, i);
    for (let leave = 0, slot = 0; leave < size; leave++) {
      for (; slot < i && option[slot + 1] < leave; slot++) option[slot] = option[slot + 1];
      option[slot] = leave;
      if (test(option, size, leave)) return true;
    }
  }
  return false;
}
