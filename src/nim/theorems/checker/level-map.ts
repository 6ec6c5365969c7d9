// The band recurrence as a map T of states: "The map" in docs/proofs/theorem-proofs.md.
import { pastFixedLimit } from "../../../base/errors.js";
import type { Meter } from "../../../base/meter.js";
import { type Position, stonesIn } from "../../../piles/position.js";
import { type BandLayout, layOutRests } from "../../band/rests.js";
import { boxSize } from "../../sweep/box.js";

/** With these bounds, no number that the map makes comes near 2^53. */
const MOST_STONES: number = 2 ** 10;
const MOST_NUMBERS: number = 2 ** 20;

/** What a number of the state costs, in steps of the sweep: alone, and for each line through its rest. */
const STEPS_PER_NUMBER = 10;
const STEPS_PER_LINE = 6;
const STEPS_PER_LEVEL = 1500;
/** The states that a phase holds at once, and the rests themselves. */
const BYTES_PER_NUMBER = 256;

// biome-ignore lint/complexity/useMathMinMax: Math.min is slower, since it looks out for NaN and -0.
const min = (a: number, b: number): number => (a < b ? a : b);

/** About how many numbers the state of an ascending rest holds. It is over half of them. */
function stateSize(rest: Position): number {
  return boxSize(rest) * (stonesIn(rest) / 2 + 3);
}

/** The steps that one level takes. */
export function levelWork(rest: Position): number {
  return STEPS_PER_LEVEL + stateSize(rest) * (STEPS_PER_NUMBER + STEPS_PER_LINE * new Set(rest).size);
}

/** The recurrence for one rest, with no shortcut. It is the one of ../../band/level.ts, with a parameter t. */
export class LevelMap {
  readonly layout: BandLayout;
  /** The steps that a level takes. */
  readonly work: number;
  /** The least k so far on each line of rests. */
  private readonly least: Float64Array;

  /** @param rest Ascending piles. */
  constructor(
    rest: Position,
    readonly meter: Meter,
  ) {
    const stones = stonesIn(rest);
    if (stones > MOST_STONES) throw pastFixedLimit(`The rest has ${stones} stones`, stones, MOST_STONES);
    const size = stateSize(rest);
    if (size > MOST_NUMBERS)
      throw pastFixedLimit("The rest has too many numbers on a level", size, MOST_NUMBERS);
    meter.countMemory(size * BYTES_PER_NUMBER);
    this.layout = layOutRests(rest);
    this.least = new Float64Array(this.layout.lineSize);
    this.work = levelWork(rest);
  }

  /**
   * Fills `k` with the numbers of a level, and turns its state `c` into that of the next. Every constant is
   * multiplied by t, so t = 1 is the game. The bonus N matters only at level 0, where the state is infinite.
   */
  step(c: Float64Array, k: Float64Array, t: number, N: number): void {
    const { least, layout } = this;
    this.meter.countWork(this.work, layout.size);
    least.fill(Infinity);
    for (const { stones, width, cell, lines } of layout.rests) {
      // The least h - 2y that a move in x leaves.
      let row = c[cell];
      for (let d = 0; d <= width; d++) {
        const column = c[cell + d];
        let across = column;
        for (let i = 0; i < lines.length; i++) across = min(across, least[lines[i] + d]);
        const best = min(row, across + 2 * d * t);
        const value = best === Infinity ? -N : 2 * stones * t - best;
        k[cell + d] = value;
        for (let i = 0; i < lines.length; i++) least[lines[i] + d] = min(least[lines[i] + d], value);
        row = min(row, value + 2 * d * t);
        if (d > 0) c[cell + d - 1] = min(column, value);
      }
      // A gap past the width is read as the width, and the next rest of a line is wider by one.
      c[cell + width] = c[cell + width - 1];
      for (let i = 0; i < lines.length; i++) least[lines[i] + width + 1] = least[lines[i] + width];
    }
  }
}
