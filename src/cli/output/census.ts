import type { Census } from "../../experiments/census.js";
import { breakpointList } from "../../piecewise/format.js";
import { formatPosition, type Position } from "../../piles/position.js";
import { aligned } from "../../render/text/table.js";

const MOST_ROWS = 5;

/** A summary for a person. The JSON form has every list in full. */
export function censusText({ size, counts, records, classes, symmetries }: Census): string {
  // Unless all the positions descend, an empty pile holds a place.
  const rises = (piles: Position): boolean => piles.some((pile, i) => pile > piles[i - 1]);
  const mindsOrder = symmetries.some(({ positions }) => positions.some(rises));
  const nameOf = (piles: Position): string => formatPosition(piles.filter((pile) => mindsOrder || pile > 0));
  const sample = (positions: readonly Position[]): string =>
    positions.slice(0, 3).map(nameOf).join(" ") +
    (positions.length > 3 ? ` and ${positions.length - 3} more` : "");
  const sections = [
    `${size} positions, with ${classes.length} different functions up to a shift\n`,
    aligned([
      ["Breakpoints", "Positions"],
      ...counts.map(({ breakpoints, count }) => [`${breakpoints}`, `${count}`]),
    ]),
    aligned([
      ["Stones", "Most breakpoints", "Held by"],
      ...records.map(({ stones, breakpoints, positions }) => [
        `${stones}`,
        `${breakpoints}`,
        sample(positions),
      ]),
    ]),
    aligned([
      ["Largest classes", "First member", "Breakpoints, with f(0) = 0"],
      ...classes
        .slice(0, MOST_ROWS)
        .map(({ shape, positions }) => [
          `${positions.length}`,
          sample(positions.slice(0, 1)),
          breakpointList(shape),
        ]),
    ]),
    aligned([
      ["Axis of symmetry", "Positions", "Such as"],
      ...symmetries.map(({ axis, positions }) => [
        axis?.toFraction() ?? "none",
        `${positions.length}`,
        sample(positions),
      ]),
    ]),
  ];
  return sections.join("\n");
}
