import type { Meter } from "../../../base/meter.js";

/** How much work passes between two reports of progress. */
const STEPS_A_REPORT: number = 2 ** 25;

/** Counts work whose size is not known beforehand against `maxWork` and `maxMemory`, and reports its progress. */
export class Budget {
  /** In the unit of the sweep's steps. */
  private work = 0;
  private bytes = 0;
  /** How many positions of the band have been solved. */
  private positions = 0;
  private nextReport = 0;

  constructor(private readonly meter: Meter) {}

  spend(steps: number, positions = 0): void {
    if (this.work >= this.nextReport) {
      this.nextReport = this.work + STEPS_A_REPORT;
      this.meter.onProgress?.({ done: this.positions, total: Infinity });
    }
    this.work += steps;
    this.positions += positions;
    if (this.work > this.meter.limits.maxWork) this.foresee(0);
  }

  /** Refuses at once if so many more steps would be too many. */
  foresee(steps: number): void {
    this.meter.require("maxWork", this.work + steps, "steps or more");
  }

  /** Checks memory that is needed for a while, beside what is kept. */
  borrow(bytes: number): void {
    this.meter.require("maxMemory", this.bytes + bytes, "bytes or more");
  }

  keep(bytes: number): void {
    this.borrow(bytes);
    this.bytes += bytes;
  }

  finish(): void {
    if (this.work > 0) this.meter.onProgress?.({ done: this.positions, total: this.positions });
  }
}
