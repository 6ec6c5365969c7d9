import type { Meter } from "../../../base/meter.js";

/** How much work passes between two reports of progress. */
const STEPS_A_REPORT: number = 2 ** 25;

/** Counts work whose size is not known beforehand against `maxWork` and `maxMemory`, and reports its progress. */
export class Budget {
  /** In the unit of the sweep's steps. */
  work = 0;
  bytes = 0;
  /** How many positions of the band have been solved. */
  private positions = 0;
  private nextReport = 0;

  constructor(readonly meter: Meter) {}

  spend(steps: number, positions = 0): void {
    const { limits, onProgress } = this.meter;
    if (this.work >= this.nextReport) {
      this.nextReport = this.work + STEPS_A_REPORT;
      onProgress?.({ done: this.positions, total: Infinity });
    }
    this.work += steps;
    this.positions += positions;
    if (this.work > limits.maxWork) this.meter.refuse("maxWork", this.work, "steps or more");
  }

  keep(bytes: number): void {
    this.bytes += bytes;
    this.meter.require("maxMemory", this.bytes, "bytes or more");
  }

  finish(): void {
    if (this.work > 0) this.meter.onProgress?.({ done: this.positions, total: this.positions });
  }
}
