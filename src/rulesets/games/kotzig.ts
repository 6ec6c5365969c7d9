import { show } from "../../errors.js";
import { vouchFor } from "../facts.js";
import { readSet } from "../heaps.js";
import { invalidRuleset, type StartingRuleset } from "../ruleset.js";
import { geographyOn, type Trail } from "./geography.js";

/** The board of Kotzig's Nim. */
export interface Ring {
  /** The number of cells. */
  readonly cells: number;
  /** How far the token may go round. */
  readonly steps: readonly number[];
}

/**
 * Kotzig's Nim: move the token round a ring by one of the steps, to a cell not yet visited, for 1 point.
 * In `start` the token is on cell 0, which counts as visited.
 */
export function kotzig(ring: Ring): StartingRuleset<Trail> {
  const cells = ring?.cells;
  if (!Number.isSafeInteger(cells) || cells < 1) {
    throw invalidRuleset(`A ring needs a positive whole number of cells, not ${show(cells)}.`);
  }
  const steps = [...new Set(readSet("The set of steps", ring.steps).map((step) => step % cells))];
  const neighbours = (cell: number): number[] =>
    steps.map((step) => (step < cells - cell ? cell + step : step - (cells - cell)));
  return vouchFor(
    { ...geographyOn({ vertices: cells, neighbours }), start: Object.freeze([0]) },
    { impartial: true },
  );
}
