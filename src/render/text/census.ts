// The four tables of a census.
import { breakpointList } from "../../piecewise/format.js";
import type { Fraction } from "../../piecewise/fraction.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { isPiles, type Position } from "../../piles/position.js";
import { asText } from "../cells.js";

/** What a table reads of the result of `census`, of `scoring-nim/experiments`. */
export interface CensusData {
  /** How many positions have each number of breakpoints. */
  readonly counts: readonly Record<"breakpoints" | "count", number>[];
  /** The most breakpoints for each number of stones. */
  readonly records: readonly (Record<"stones" | "breakpoints", number> &
    Record<"positions", readonly unknown[]>)[];
  /** The classes of equal functions up to a shift. */
  readonly classes: readonly (Record<"shape", PiecewiseLinear> & Record<"positions", readonly unknown[]>)[];
  /** The axes of symmetry. */
  readonly symmetries: readonly (Record<"axis", Fraction | null> & Record<"positions", readonly unknown[]>)[];
}

export const CENSUS_PARTS: readonly (keyof CensusData)[] = ["counts", "records", "classes", "symmetries"];

const MOST_CLASSES = 5;
const MOST_NAMES = 3;

/** One table, headings first. Unless `isFull`, it has only the first few classes and holders of a record. */
export function censusRows(
  { counts, records, classes, symmetries }: CensusData,
  part: keyof CensusData,
  nameOfPiles: (position: Position) => string,
  isFull: boolean,
): (string | number | Fraction)[][] {
  // Unless all the positions descend, an empty pile holds a place.
  const rises = (p: unknown): boolean => isPiles(p) && p.some((pile, i) => pile > p[i - 1]);
  const mindsOrder = symmetries.some(({ positions }) => positions.some(rises));
  const name = (p: unknown): string =>
    isPiles(p) ? nameOfPiles(p.filter((pile) => mindsOrder || pile > 0)) : asText(p, nameOfPiles);
  const sample = (positions: readonly unknown[], most = MOST_NAMES): string =>
    positions.slice(0, most).map(name).join(" ") +
    (positions.length > most ? ` and ${positions.length - most} more` : "");
  switch (part) {
    case "counts":
      return [["Breakpoints", "Positions"], ...counts.map(({ breakpoints, count }) => [breakpoints, count])];
    case "records":
      return [
        ["Stones", "Most breakpoints", "Held by"],
        ...records.map(({ stones, breakpoints, positions }) => [
          stones,
          breakpoints,
          sample(positions, isFull ? Infinity : MOST_NAMES),
        ]),
      ];
    case "classes":
      return [
        ["Largest classes", "First member", "Breakpoints, with f(0) = 0"],
        ...classes
          .slice(0, isFull ? Infinity : MOST_CLASSES)
          .map(({ shape, positions }) => [positions.length, name(positions[0]), breakpointList(shape)]),
      ];
    case "symmetries":
      return [
        ["Axis of symmetry", "Positions", "Such as"],
        ...symmetries.map(({ axis, positions }) => [axis ?? "none", positions.length, sample(positions)]),
      ];
  }
}
