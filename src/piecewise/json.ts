import { show } from "../base/errors.js";
import { readStored } from "../base/stored.js";
import { ZERO } from "./fraction.js";
import { type FunctionGraph, invalidFunction, linesAlong, valueAt } from "./graph.js";
import { BIG, endBottom, endTop, type Lines, LinesBuilder, type Term } from "./lines.js";
import { linesWithSlopes, readPoints, slopesBetween } from "./points.js";
import { rational } from "./rational.js";

const STORED = { format: "scoring-nim/function", version: 1 } as const;

/** The stored form of a function. Every rational is a string such as `"-3/2"`. */
export interface FunctionJSON {
  /** Names the format. */
  format: "scoring-nim/function";
  /** The version of the format. */
  version: number;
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
  const cloned = (input as { lines?: Partial<Lines>; format?: unknown } | null) ?? {};
  if (cloned.lines && cloned.format === undefined) return readClonedLines(cloned.lines);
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

/** What `structuredClone` leaves of a function. */
function readClonedLines({ a, b, d }: Partial<Lines>): Lines {
  const damaged = (): Error => invalidFunction("These lines are not those of a cloned function.");
  const read = (terms: unknown): Term[] => {
    if (!Array.isArray(terms) || terms.length === 0 || terms.length !== a?.length) throw damaged();
    return Array.from(terms, (term) => {
      if (typeof term === "bigint" || Number.isSafeInteger(term)) return BIG(term);
      throw damaged();
    });
  };
  const slopes = read(a);
  const terms = { a: slopes, b: read(b), d: read(d === null ? slopes.map(() => 1) : d) };
  const lines = new LinesBuilder(slopes.length);
  const endsAfterItsStart = (i: number): boolean =>
    i === 0 || endTop(terms, i - 1) * endBottom(terms, i) < endTop(terms, i) * endBottom(terms, i - 1);
  for (let i = 0; i < slopes.length; i++) {
    if (terms.d[i] <= 0 || !endsAfterItsStart(i)) throw damaged();
    if (i + 1 < slopes.length && !endBottom(terms, i)) throw damaged();
    lines.add(terms.a[i], terms.b[i], terms.d[i]);
  }
  return lines.finish();
}
