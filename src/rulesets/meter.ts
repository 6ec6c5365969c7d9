import { LimitError, showAmount } from "../errors.js";
import { limitOption, optionalFunction } from "../options.js";
import type { Progress } from "../play/progress.js";
import { HEAP_OPTION, HeapWatch } from "./heap-watch.js";
import type { Key } from "./ruleset.js";

/** Bounds on the new work of one question. They turn a game with no end into a {@link LimitError}. */
export interface SolverLimits {
  /** The most positions to solve. A key counts once more for every 256 characters. Default: 1,000,000. */
  readonly maxPositions?: number;
  /** The most moves to look at. Default: 50,000,000. */
  readonly maxMoves?: number;
  /**
   * The most work that grows with the size of things: on the pieces of functions, and on keys of more than
   * 256 characters. A step takes a few nanoseconds. Default: 5,000,000,000.
   */
  readonly maxSteps?: number;
}

/** The limits of a question about a ruleset, and a way to watch it. */
export interface SolverOptions extends SolverLimits {
  /** Called as a question that needs new work starts, from time to time while it runs, and as it is answered. */
  readonly onProgress?: (progress: Progress) => void;
}

export const SOLVER_OPTIONS = ["maxPositions", "maxMoves", "maxSteps", "onProgress"] as const;

const LONG_KEY = 256;
const STEPS_A_MOVE = 64;
/** How much work passes between two looks at the heap, and how many looks between two reports. */
const STEPS_A_LOOK: number = 2 ** 13;
const LOOKS_A_REPORT = 256;

/** What a position counts for, in the unit of `maxPositions`. */
export function weightOf(key: Key): number {
  return typeof key === "string" ? 1 + Math.floor(key.length / LONG_KEY) : 1;
}

/** Counts the work of one question at a time, reports its progress, and refuses it at a limit. */
export class Meter {
  readonly limits: Required<SolverLimits>;
  private readonly onProgress: SolverOptions["onProgress"];
  private subject: (() => string) | undefined;
  private readonly watch = new HeapWatch();
  private positions = 0;
  private moves = 0;
  private steps = 0;
  private stepsUntilLook = STEPS_A_LOOK;
  private looks = 0;

  constructor(options: SolverOptions | null | undefined) {
    this.limits = {
      maxPositions: limitOption("maxPositions", options?.maxPositions ?? 1e6),
      maxMoves: limitOption("maxMoves", options?.maxMoves ?? 5e7),
      maxSteps: limitOption("maxSteps", options?.maxSteps ?? 5e9),
    };
    this.onProgress = optionalFunction("onProgress", options?.onProgress);
  }

  /**
   * Does `work` as one question, or as part of the question that is already open.
   * @param subject Opens a refusal, as in "Solving (9), if its play ends at all,".
   */
  ask<Answer>(subject: () => string, work: () => Answer): Answer {
    if (this.subject) return work();
    this.subject = subject;
    this.positions = this.moves = this.steps = 0;
    try {
      this.onProgress?.({ done: 0, total: Infinity });
      const answer = work();
      this.onProgress?.({ done: this.positions, total: this.positions });
      return answer;
    } finally {
      this.subject = undefined;
    }
  }

  /** Counts a position that has not been met before. */
  countPosition(key: Key): void {
    this.countPositions(weightOf(key));
  }

  countPositions(count: number): void {
    this.positions += count;
    if (this.positions > this.limits.maxPositions) this.refuse("maxPositions", this.positions, "positions");
  }

  countMoves(count: number): void {
    this.moves += count;
    if (this.moves > this.limits.maxMoves) this.refuse("maxMoves", this.moves, "moves");
    this.pass(count * STEPS_A_MOVE);
  }

  /** Counts the making of a key. A short one is paid for by its move. */
  countKey(key: Key): void {
    if (typeof key === "string" && key.length > LONG_KEY) this.countSteps(2 * (key.length - LONG_KEY));
  }

  /** Counts other work, in steps of a few nanoseconds. Outside a question it is free. */
  countSteps(steps: number): void {
    if (!this.subject) return;
    this.steps += steps;
    if (this.steps > this.limits.maxSteps) this.refuse("maxSteps", this.steps, "steps");
    this.pass(steps);
  }

  private pass(steps: number): void {
    this.stepsUntilLook -= steps;
    if (this.stepsUntilLook > 0) return;
    this.stepsUntilLook = STEPS_A_LOOK;
    const overflow = this.watch.overflow();
    if (overflow) {
      const need = this.need(overflow.estimate, "bytes of the heap");
      const advice = `Give Node a larger heap, with ${HEAP_OPTION}, to allow it.`;
      throw new LimitError(need, { option: HEAP_OPTION, ...overflow }, advice);
    }
    if (++this.looks % LOOKS_A_REPORT === 0) this.onProgress?.({ done: this.positions, total: Infinity });
  }

  private need(estimate: number, unit: string): string {
    return `${this.subject?.()} takes at least ${showAmount(estimate)} ${unit}`;
  }

  private refuse(option: keyof SolverLimits, estimate: number, unit: string): never {
    throw new LimitError(this.need(estimate, unit), { option, estimate, limit: this.limits[option] });
  }
}
