// What a band is expected to cost, and when it is refused: docs/limits.md.

import { LimitError } from "../../base/errors.js";
import type { Meter } from "../../base/meter.js";
import { type Position, stonesIn } from "../../piles/position.js";
import { settledLevel } from "../closed/thresholds.js";
import { boxSize } from "../sweep/box.js";
import { sweepWork } from "../sweep/cost.js";
import { Band, type BandShape, KEPT_CELLS } from "./band.js";
import { periodOf } from "./climb.js";
import { QUARTERS } from "./codes.js";

/** A pile of a cell takes about as long as this many steps of the sweep. */
const STEPS_PER_PILE = 10;
/** What a level costs apart from its cells. */
const STEPS_PER_LEVEL = 2000;
export const STEPS_PER_READING = 500;
/** The share of `maxWork` that any band may spend in looking for its jumps. */
const PATIENCE = 1 / 256;
/** The estimate of the cells is over half their number. With under twice this many, all tags fit in their codes. */
const MAX_CELLS = 1 << 24;

const UNIT = "steps of the band recurrence";

/** What a row of the sweep costs apart from its positions, which matters where the rows are short. */
const STEPS_PER_ROW = 400;

/** The steps of one strip under ascending piles, to set against the `work` of a band. */
export function stripSteps(piles: Position): number {
  return sweepWork(piles, 1) + STEPS_PER_ROW * boxSize(piles.slice(0, -1));
}

/** The estimates for one band. No result depends on them. */
export class BandCost {
  /** The steps that the climb is expected to take. */
  readonly work: number;
  private readonly rests: number;
  private readonly cells: number;
  /** The levels that the climb is proved to need at most, and those that it has been seen to need. */
  private readonly sureLevels: number;
  private readonly likelyLevels: number;

  /** @param bonus N, in quarters. */
  constructor(
    private readonly shape: BandShape,
    private readonly bonus: bigint,
  ) {
    const { top, rest } = shape;
    const s = stonesIn(rest);
    const n = Math.ceil(Math.abs(Number(bonus)) / Number(QUARTERS));
    this.rests = boxSize(rest);
    this.cells = this.rests * (s / 2 + 3);
    const settled = rest.length === 1 ? settledLevel(s, n) : (2 * s + 3) * this.rests * (n / 2 + s + 2);
    this.sureLevels = Math.min(top, settled) + 1;
    this.likelyLevels = Math.min(this.sureLevels, Math.max(n, s) + 8, 2 * periodOf(rest) * s + 32);
    this.work = this.steps(this.likelyLevels);
  }

  /** Climbs the band, or refuses to. Unless it fails to find its jumps, it is refused before it starts. */
  run(meter: Meter): Band {
    const planned = Math.min(this.sureLevels, 2 * this.likelyLevels);
    const work = this.steps(planned);
    const bytes = this.bytes(planned);
    const advice =
      this.cells < MAX_CELLS ? undefined : "No option admits a band with 2^24 numbers on a level.";
    if (work > meter.limits.maxWork) meter.refuse("maxWork", work, UNIT, advice);
    if (bytes > meter.limits.maxMemory) meter.refuse("maxMemory", bytes, "bytes for its band", advice);
    if (advice)
      throw new LimitError(
        "The band is too wide",
        { option: "", estimate: this.cells, limit: MAX_CELLS },
        advice,
      );

    return new Band(this.shape, this.bonus, (levelsRun) => {
      if (levelsRun <= planned) return;
      meter.requireMemory(this.bytes(Math.min(levelsRun, this.sureLevels)), "its band");
      if (this.steps(levelsRun) > PATIENCE * meter.limits.maxWork)
        meter.require("maxWork", this.steps(this.sureLevels), `${UNIT}, which has found no jump to take`);
    });
  }

  /** The steps that it takes to run some levels. */
  steps(levels: number): number {
    const perCell = STEPS_PER_PILE * (this.shape.rest.length + 2);
    return Math.ceil(levels * (this.cells * perCell + STEPS_PER_LEVEL));
  }

  /** Each round keeps its state and its forms, and each level its edge. */
  private bytes(levels: number): number {
    const { cells, rests } = this;
    const rounds = levels / periodOf(this.shape.rest) + 8;
    const doubles = rounds * (cells + 128) + (levels + 64) * rests + Math.min(levels * cells, KEPT_CELLS);
    return Math.ceil(Float64Array.BYTES_PER_ELEMENT * doubles);
  }
}
