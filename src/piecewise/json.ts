import { show } from "../base/errors.js";
import { readStored, type StoredFormat } from "../base/stored.js";
import { ZERO } from "./fraction.js";
import {
  type FunctionGraph,
  invalidFunction,
  linesAlong,
  listBreakpoints,
  listSlopes,
  valueAt,
} from "./graph.js";
import { type Lines, sameLines } from "./lines.js";
import { linesWithSlopes, readPoints, slopesBetween } from "./points.js";
import { rational } from "./rational.js";

const STORED = { format: "scoring-nim/function", version: 1 } as const;

/** The stored form of a function. Every rational is a string such as `"-3/2"`. */
export interface FunctionJSON extends StoredFormat<"scoring-nim/function"> {
  /** The breakpoints, left to right. */
  breakpoints: Record<"x" | "y", string>[];
  /** The slopes, left to right. */
  slopes: string[];
  /** The value at N = 0. */
  atZero: string;
}

export function graphToJSON({ breakpoints, slopes, atZero }: FunctionGraph): FunctionJSON {
  return {
    ...STORED,
    breakpoints: breakpoints.map(({ x, y }) => ({ x: x.toFraction(), y: y.toFraction() })),
    slopes: slopes.map((slope) => slope.toFraction()),
    atZero: atZero.toFraction(),
  };
}

export function linesFromJSON(input: unknown): Lines {
  const cloned = (input as { lines?: Lines; format?: unknown } | null) ?? {};
  if (Array.isArray(cloned.lines?.a) && cloned.format === undefined) return readClonedLines(cloned.lines);
  const json = readStored<FunctionJSON>(input, STORED, "INVALID_FUNCTION");
  const breakpoints = readPoints(json.breakpoints);
  if (!Array.isArray(json.slopes) || json.slopes.length !== breakpoints.length + 1) {
    throw invalidFunction(`There must be one more slope than breakpoints, not ${show(json.slopes)}.`);
  }
  const slopes = Array.from(json.slopes, (slope, i) => rational(slope, `The slope at index ${i}`));
  const atZero = rational(json.atZero, "atZero");

  const jump = slopesBetween(breakpoints).findIndex((slope, i) => !slope.equals(slopes[i + 1]));
  if (jump >= 0) {
    const [from, to] = breakpoints.slice(jump, jump + 2).map(({ x }) => x.toFraction());
    throw invalidFunction(`The slope from x = ${from} to x = ${to} does not join those two breakpoints.`);
  }
  const f =
    breakpoints.length > 0
      ? linesWithSlopes(breakpoints, slopes)
      : linesAlong([{ slope: slopes[0], intercept: atZero }]);
  if (valueAt(f, ZERO).equals(atZero)) return f;
  throw invalidFunction(`atZero is ${show(json.atZero)}, but the breakpoints give another value at 0.`);
}

/** What `structuredClone` leaves of a function. It is sound if its own breakpoints lead back to it. */
function readClonedLines(lines: Lines): Lines {
  try {
    const f = linesFromJSON(
      graphToJSON({
        breakpoints: listBreakpoints(lines),
        slopes: listSlopes(lines),
        atZero: valueAt(lines, ZERO),
      }),
    );
    if (sameLines(f, lines)) return f;
  } catch {
    // However it is damaged, the message is the same.
  }
  throw invalidFunction("These lines are not those of a cloned function.");
}
