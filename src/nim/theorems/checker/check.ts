// The checker. It and the files beside it import nothing from the search, and a theorem rests on them alone.

import type { Meter } from "../../../base/meter.js";
import { invalidFunction } from "../../../piecewise/graph.js";
import { type Position, showPosition, sortedPiles } from "../../../piles/position.js";
import { Pencils } from "./cells.js";
import { FormComparison, type Mismatch } from "./compare.js";
import { LevelMap } from "./level-map.js";
import type { TheoremJSON } from "./stored.js";

/** Replays the proof of a well-formed theorem, and compares its form with each cell. It throws if either fails. */
export function verify(theorem: TheoremJSON, meter: Meter): void {
  const map = new LevelMap(sortedPiles(theorem.rest), meter);
  // A step takes at least the work of as many levels as its first number says.
  meter.requireMoreWork(theorem.proof.reduce((work, [, levels = 1]) => work + levels * map.work, 0));
  const pencils = new Pencils(map);
  const comparison = new FormComparison(theorem, theorem.from, meter);
  for (const [i, step] of theorem.proof.entries()) {
    const cells = pencils.take(step);
    if (!cells) throw invalidFunction(`The theorem is not proved: the step at index ${i} does not hold.`);
    for (const cell of cells) {
      const mismatch = comparison.mismatchIn(cell);
      if (mismatch) throw invalidFunction(`The theorem ${describeMismatch(mismatch, theorem.rest)}.`);
    }
  }
  if (pencils.current) throw invalidFunction("The theorem is not proved: its proof stops short.");
}

function describeMismatch({ y, N, gap }: Mismatch, rest: Position): string {
  return gap === undefined
    ? `is not proved: its form could not be compared with the payoff near y = ${y} and N = ${N}`
    : `is false for ${showPosition([y + gap, y, ...rest])} at N = ${N}`;
}
