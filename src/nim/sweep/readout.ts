// The payoff of any position in the box, from the line minima alone: "Reading the table" in docs/proofs/sweep.md.
import type { Position } from "../../piles/position.js";
import { type Bounds, inSlots, someOption, sumOf } from "./box.js";
import { Sweep } from "./sweep.js";
import { riseAfter, WIDTH } from "./words.js";

/** Payoffs at integer N for the positions under `piles`. It sweeps again whenever N leaves its strip. */
export class Readout {
  private readonly sweep: Sweep;
  private first = Infinity;

  constructor(piles: Bounds) {
    this.sweep = new Sweep(piles);
  }

  /** Calls `visit` for each move from ascending `piles`, with the mover's payoff after it at N = n. */
  eachGain(piles: Position, n: number, visit: (size: number, leave: number, gain: number) => void): void {
    if (n < this.first || n > this.first + WIDTH) {
      this.first = n;
      this.sweep.run(n);
    }
    someOption(inSlots(piles, this.sweep.piles.length), (option, size, leave) => {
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
