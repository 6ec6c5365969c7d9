import { invalidOption } from "../../../base/options.js";
import { formatLine, PLAIN } from "../../../piecewise/format.js";
import { type Fraction, ONE, ZERO } from "../../../piecewise/fraction.js";
import { lastOf, type Progression } from "../../../piecewise/progression.js";
import { LONGEST_LISTED_RUN } from "./number-set.js";
import type { Syntax } from "./write.js";

/**
 * The built-in letters but N, the names that a formula calls, those with a value of their own, and the functions
 * that sound like variables. Any other built-in name is inert until it is called, as N is.
 */
const TAKEN: readonly string[] = `C D E I K O π ⅇ ⅈ ⅉ
  Abs Clip Join List Max Min Plus Power Range Rational Round Times
  Pi Degree Catalan EulerGamma GoldenAngle GoldenRatio Glaisher Khinchin MachinePrecision
  Infinity ComplexInfinity Indeterminate Undefined True False Null None Nothing All Automatic
  Here Now Today Tomorrow Yesterday Black Blue Brown Cyan Gray Green Magenta Orange Pink Purple Red White Yellow
  Transparent Dashed Dotted Thick Thin
  Arg Beta Cos Count Exp First Gamma Im In Last Left Length Level Log Mod Number Out Position Prime Re Real Right
  Sign Sin Sqrt Sum Tan Total Zeta`.split(/\s+/);

export function mathematica(variable: string): Syntax {
  if (TAKEN.includes(variable))
    throw invalidOption("variable", variable, "a name that is free in Mathematica");
  const notation = { ...PLAIN, variable };
  const list = (numbers: readonly Fraction[]): string => numbers.map(PLAIN.number).join(", ");
  /** A long run is not listed. Only its member that is nearest to the variable matters. */
  const listing = (run: Progression): string => {
    const { first, step, count } = run;
    if (count <= LONGEST_LISTED_RUN) return `Range[${list([first, lastOf(run), step])}]`;
    const offset = formatLine({ slope: ONE, intercept: first.neg() }, notation);
    const start = first.equals(ZERO) ? "" : `${list([first])} + `;
    return `{Clip[${start}Round[${offset}, ${list([step])}], {${list([first, lastOf(run)])}}]}`;
  };
  return {
    ...notation,
    factor: (value) => `${PLAIN.factor(value)}*`,
    abs: (inside) => `Abs[${inside}]`,
    distance: ({ progressions, others }) => {
      const lists = progressions.map(listing);
      if (others.length > 0) lists.push(`{${list(others)}}`);
      return `Min[Abs[${variable} - ${lists.length > 1 ? `Join[${lists.join(", ")}]` : lists[0]}]]`;
    },
    extreme: (kind, parts) => `${kind === "max" ? "Max" : "Min"}[${parts.join(", ")}]`,
  };
}
