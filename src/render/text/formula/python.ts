// In Python 1/3 is a float, and in Sage a rational that does not mix with Python's Fractions. So the formula works
// on integers throughout, and divides once, at the end, by a number of the kind that its reader needs.
import { invalidOption } from "../../../base/options.js";
import { PLAIN } from "../../../piecewise/format.js";
import { commonDenominator, ZERO } from "../../../piecewise/fraction.js";
import { PiecewiseLinear } from "../../../piecewise/piecewise-linear.js";
import { expressionOf } from "./expression.js";
import { type Syntax, write } from "./write.js";

/** Python's keywords, and the names that a formula calls. */
const TAKEN: readonly string[] =
  `False None True and as assert async await break class continue def del elif else
  except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield
  abs int max min range sum type`.split(/\s+/);
/** Python's compiler recurses once for each + of a sum, and gives up after some thousands. */
const LONGEST_SUM = 200;

/** Writes a function of `stretch` times the variable. */
function python(name: string, stretch: bigint): Syntax {
  const { number } = PLAIN;
  const variable = stretch === 1n ? name : `${stretch}*${name}`;
  const index = name === "j" ? "k" : "j";
  return {
    ...PLAIN,
    variable,
    factor: (value) => `${number(value)}*`,
    abs: (inside) => `abs(${inside})`,
    distance: ({ progressions, others }) => {
      const ranges = progressions.map(
        ({ first, step, last }) => `range(${[first, last.add(1n), step].map(number).join(", ")})`,
      );
      const members = [...ranges.map((range) => `*${range}`), ...others.map(number)];
      const set = members.length === 1 ? ranges[0] : `[${members.join(", ")}]`;
      return `min(abs(${variable} - ${index}) for ${index} in ${set})`;
    },
    extreme: (kind, parts) => `${kind}(${parts.join(", ")})`,
    sum: (terms) => (terms.length > LONGEST_SUM ? `sum([${terms.join(", ")}])` : terms.join(" ")),
  };
}

export function pythonFormula(f: PiecewiseLinear, variable: string): string {
  if (TAKEN.includes(variable)) throw invalidOption("variable", variable, "a name that is free in Python");
  // g(M) = divisor · f(M / stretch) has integer breakpoints, slopes and intercepts.
  const stretch = commonDenominator(f.breakpoints.map(({ x }) => x));
  const slopes = f.slopes.map((slope) => slope.div(stretch));
  const divisor = commonDenominator([...slopes, f.atZero]);
  const points = f.breakpoints.length > 0 ? f.breakpoints : [{ x: ZERO, y: f.atZero }];
  const g = PiecewiseLinear.fromPoints(
    points.map(({ x, y }) => [x.mul(stretch), y]),
    { leftSlope: slopes[0], rightSlope: slopes.at(-1) },
  ).scale(divisor);
  const whole = write(expressionOf(g), python(variable, stretch));
  if (divisor === 1n) return whole;
  return `(${whole}) / (__import__("fractions").Fraction(${divisor}) if type(1) is int else ${divisor})`;
}
