// A question put at smaller bonuses, to forecast its cost and to say which |N| would work: docs/limits.md.

import { unlessTooLarge } from "../../base/errors.js";
import type { Meter } from "../../base/meter.js";
import { Search, type SearchQuestion } from "./search.js";

const BONUSES: readonly number[] = [0, 1, 2, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192];

/** A trial keeps this far within the limits, since a smaller |N| can cost a little more, and a fraction costs double. */
const MARGIN = 4;

interface Trial {
  readonly n: number;
  readonly steps: number;
  readonly bytes: number;
}

export class Trials {
  private readonly finished: Trial[] = [];

  constructor(
    private readonly question: SearchQuestion<unknown>,
    private readonly sign: number,
    private readonly meter: Meter,
  ) {}

  /** The largest |N| that has been answered, or -1. */
  get reach(): number {
    return this.finished.at(-1)?.n ?? -1;
  }

  /** Tries larger and larger |N| under `target`, for as long as each takes at most `steps`. */
  climb(target: number, steps: number): this {
    const { maxWork, maxMemory } = this.meter.limits;
    const allowed = Math.min(steps, maxWork / MARGIN);
    for (const n of BONUSES.slice(this.finished.length)) {
      if (n >= target || this.forecast(n, "steps") > allowed) break;
      const meter = this.meter.attempt({ maxWork: allowed, maxMemory: maxMemory / MARGIN });
      const search = new Search(this.sign * n, meter);
      if (unlessTooLarge(() => search.answer(this.question)) === undefined) break;
      this.finished.push({ n, steps: meter.work, bytes: search.size });
    }
    return this;
  }

  /** Takes the cost to be a power of |N|. It has been seen to grow faster, so this is usually too low. */
  forecast(n: number, cost: "steps" | "bytes"): number {
    if (this.reach < 6) return 0;
    const [a, , b] = this.finished.slice(-3);
    return b[cost] * (n / b.n) ** (Math.log(b[cost] / a[cost]) / Math.log(b.n / a.n));
  }
}
