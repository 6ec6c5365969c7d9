import { type Excess, LimitError, raising, showAmount, type Wording, worded } from "./errors.js";
import { DEFAULT_LIMITS, LIMIT_NAMES, type LimitName, type Limits } from "./limits.js";
import { limitOption, optionalFunction } from "./options.js";

/** How many steps pass between two reports. */
const STEPS_A_REPORT: number = 2 ** 24;
const STEPS_A_MOVE = 512;
/** How much of `maxWork` passes between two reports. */
const WORK_A_REPORT: number = 2 ** 25;

/**
 * The limits and the progress of one request. Work whose size is known beforehand is checked by `require`, and
 * other work is counted as it goes. A hot loop may keep a plain counter, and report that from time to time.
 */
export class Meter {
  readonly limits: Readonly<Record<LimitName, number>>;
  readonly onProgress: Limits["onProgress"];
  /** The length of a table of nim-values, which is progress but is not bounded by `maxPositions`. */
  heaps = 0;
  /** The steps of the open question so far. */
  steps = 0;
  /** What `countWork` has counted, in the unit of `maxWork`. */
  work = 0;
  /** Is told of the steps and moves that are counted. `guardedMeter` sets it. */
  guard: { pass(steps: number): void } | undefined;
  #nextReport = 0;
  #bytes = 0;
  #remedy: (() => string | undefined) | undefined;
  #positions = 0;
  #moves = 0;
  #stepsUntilReport = STEPS_A_REPORT;

  /** @param subject Opens a refusal, as in "The payoff of (5,4,2)". A meter that serves many questions has none. */
  constructor(
    readonly options: Limits | null | undefined,
    public subject?: () => string,
    defaults: Meter["limits"] = DEFAULT_LIMITS,
  ) {
    const limits = { ...defaults };
    if (options)
      for (const name of LIMIT_NAMES) limits[name] = limitOption(name, options[name] ?? defaults[name]);
    this.limits = limits;
    this.onProgress = optionalFunction("onProgress", options?.onProgress);
  }

  /** A meter for one attempt within this request, with counts of its own and these limits changed. */
  attempt(changes: Limits): Meter {
    return new Meter({ ...this.limits, ...changes }, this.subject);
  }

  /** Refuses work before it starts, if its estimate passes a limit. */
  require(option: LimitName, estimate: number, unit: string): void {
    if (estimate > this.limits[option]) this.refuse(option, estimate, unit);
  }

  requireMemory(bytes: number, purpose: string): void {
    this.require("maxMemory", bytes, `bytes for ${purpose}`);
  }

  refuse(option: LimitName, estimate: number, unit: string, advice?: Wording, wouldFit?: string): never {
    const need = `${this.subject?.()} would take ${showAmount(estimate)} ${unit}`;
    throw new LimitError(need, { option, estimate, limit: this.limits[option], wouldFit }, advice);
  }

  /** Counts towards `maxWork`. The positions are only progress. */
  countWork(steps: number, positions = 0): void {
    if (this.work >= this.#nextReport) {
      this.#nextReport = this.work + WORK_A_REPORT;
      this.#report(false);
    }
    this.work += steps;
    this.#positions += positions;
    this.requireMoreWork(0);
  }

  /** Refuses at once if so many more steps would be too many. */
  requireMoreWork(steps: number): void {
    this.require("maxWork", this.work + steps, "steps or more");
  }

  /** Counts memory that is kept to the end of the request. */
  countMemory(bytes: number): void {
    this.requireMoreMemory(bytes);
    this.#bytes += bytes;
  }

  /** Checks memory that is needed for a while, beside what is kept. */
  requireMoreMemory(bytes: number): void {
    this.require("maxMemory", this.#bytes + bytes, "bytes or more");
  }

  /** Makes the last report, if any work was counted. */
  finishWork(): void {
    if (this.work > 0) this.#report(true);
  }

  /**
   * Does `work` as one question, whose counts start from 0, or as part of the question that is already open.
   * @param remedy What a refusal should add to its advice.
   */
  ask<Answer>(subject: () => string, work: () => Answer, remedy?: () => string | undefined): Answer {
    this.#remedy = remedy ?? this.#remedy;
    if (this.subject) return work();
    this.subject = subject;
    this.#positions = this.#moves = this.steps = 0;
    try {
      this.#report(false);
      const answer = work();
      this.#report(true);
      return answer;
    } finally {
      this.subject = this.#remedy = undefined;
    }
  }

  countPositions(count: number): void {
    this.#positions += count;
    if (this.#positions > this.limits.maxPositions)
      this.#stopAt("maxPositions", this.#positions, "positions");
  }

  countMoves(count: number): void {
    this.#moves += count;
    if (this.#moves > this.limits.maxMoves) this.#stopAt("maxMoves", this.#moves, "moves");
    this.#pass(count * STEPS_A_MOVE);
  }

  /** Counts other work, in steps of a few nanoseconds. Outside a question it is free. */
  countSteps(steps: number): void {
    if (!this.subject) return;
    this.steps += steps;
    if (this.steps > this.limits.maxSteps) this.#stopAt("maxSteps", this.steps, "steps");
    this.#pass(steps);
  }

  #pass(steps: number): void {
    this.guard?.pass(steps);
    this.#stepsUntilReport -= steps;
    if (this.#stepsUntilReport > 0) return;
    this.#stepsUntilReport = STEPS_A_REPORT;
    this.#report(false);
  }

  #report(isFinished: boolean): void {
    const done = this.#positions + this.heaps;
    this.onProgress?.({ done, total: isFinished ? done : Infinity });
  }

  #stopAt(option: LimitName, estimate: number, unit: string): never {
    this.stop({ option, estimate, limit: this.limits[option] }, unit, raising(option));
  }

  /** Refuses the open question, for what it has taken so far. */
  stop(excess: Excess, unit: string, advice: Wording): never {
    const need = `${this.subject?.()} takes at least ${showAmount(excess.estimate)} ${unit}`;
    const remedy = this.#remedy?.() ?? "";
    throw new LimitError(need, excess, (spell) => `${worded(advice, spell)} ${remedy}`.trimEnd());
  }
}
