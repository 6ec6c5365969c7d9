import { LimitError, showAmount } from "../errors.js";
import { limitOption } from "../options.js";
import type { Progress } from "../play/progress.js";

/** Bounds on a request. One that would pass them is refused with a {@link LimitError}. */
export interface Limits {
  /**
   * The most steps of a sweep: the positions that it may have to visit × piles × strips of 32 units of N.
   * Default: 1e11, which admits any three piles of up to 1,000.
   */
  readonly maxWork?: number;
  /** The most bytes for a sweep's tables, or for a result. Default: 2^29, which is 512 MiB. */
  readonly maxMemory?: number;
}

/** Options for whatever sweeps the whole N axis. */
export interface SweepOptions extends Limits {
  /** Called before the first strip and after each one. A closed form needs no sweep, and makes no call. */
  readonly onProgress?: (progress: Progress) => void;
}

/** The limits of one request, and what to call the request when refusing it. */
export class Budget {
  readonly maxWork: number;
  readonly maxMemory: number;
  private readonly subject: () => string;

  constructor(subject: () => string, limits: Limits | undefined) {
    this.subject = subject;
    this.maxWork = limitOption("maxWork", limits?.maxWork ?? 1e11);
    this.maxMemory = limitOption("maxMemory", limits?.maxMemory ?? 2 ** 29);
  }

  requireWork(steps: number, unit = "steps of sweeping"): void {
    if (steps > this.maxWork) this.refuse("maxWork", steps, unit);
  }

  requireMemory(bytes: number, purpose: string): void {
    if (bytes > this.maxMemory) this.refuse("maxMemory", bytes, `bytes for ${purpose}`);
  }

  refuse(option: keyof Limits, estimate: number, unit: string, advice?: string): never {
    const need = `${this.subject()} would take ${showAmount(estimate)} ${unit}`;
    throw new LimitError(need, { option, estimate, limit: this[option] }, advice);
  }
}
