// In Python 1/3 is a float, and in Sage a rational that does not mix with Python's Fractions. So the formula works
// on integers throughout, and divides once, at the end, by a number of the kind that its reader needs.
import { invalidOption } from "../../../base/options.js";
import { formatLine, PLAIN } from "../../../piecewise/format.js";
import { commonDenominator, Fraction, ONE } from "../../../piecewise/fraction.js";
import { lastOf, type Progression } from "../../../piecewise/progression.js";
import { type Atom, type Expression, times } from "./expression.js";
import { LONGEST_LISTED_RUN } from "./number-set.js";
import { type Syntax, writeExpression } from "./write.js";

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
  /** Of a long run, only the three members around the variable are tried. Sage's rationals have no `//` or `%`. */
  const listing = (run: Progression): string => {
    const first = run.first;
    const last = lastOf(run);
    const step = run.step;
    const range = `range(${[first, last.add(1n), step].map(number).join(", ")})`;
    if (run.count <= LONGEST_LISTED_RUN) return range;
    const clipped = { ...PLAIN, variable: `min(int(${variable}), ${number(last)})` };
    const offset = formatLine({ slope: ONE, intercept: first.add(1n).neg() }, clipped);
    return `${range}[max(${offset}, 0) // ${number(step)}:][:3]`;
  };
  return {
    ...PLAIN,
    variable,
    factor: (value) => `${number(value)}*`,
    abs: (inside) => `abs(${inside})`,
    distance: ({ progressions, others }) => {
      const ranges = progressions.map(listing);
      const members = [...ranges.map((range) => `*${range}`), ...others.map(number)];
      const set = members.length === 1 ? ranges[0] : `[${members.join(", ")}]`;
      return `min(abs(${variable} - ${index}) for ${index} in ${set})`;
    },
    extreme: (kind, parts) => `${kind}(${parts.join(", ")})`,
    sum: (terms) => (terms.length > LONGEST_SUM ? `sum([${terms.join(", ")}])` : terms.join(" ")),
  };
}

/** The numbers that place the sets of an expression. */
function places({ terms }: Expression): Fraction[] {
  return terms.flatMap(({ atom }) =>
    atom.kind === "distance"
      ? [...atom.to.progressions.flatMap(({ first, step }) => [first, step]), ...atom.to.others]
      : atom.of.flatMap(places),
  );
}

/** An atom of M = stretch · N with integers alone, and how many times as large it is as the given atom of N. */
function wholeAtom(atom: Atom, stretch: bigint): [Atom, bigint] {
  if (atom.kind === "distance") {
    const progressions = atom.to.progressions.map(({ first, step, count }) => ({
      first: first.mul(stretch),
      step: step.mul(stretch),
      count,
    }));
    return [{ ...atom, to: { progressions, others: atom.to.others.map((x) => x.mul(stretch)) } }, stretch];
  }
  const parts = atom.of.map((part) => whole(part, stretch));
  const common = commonDenominator(parts.map(([, size]) => ONE.div(size)));
  return [{ ...atom, of: parts.map(([part, size]) => times(part, new Fraction(common / size))) }, common];
}

/** The same for an expression. */
function whole(expression: Expression, stretch: bigint): [Expression, bigint] {
  const slope = expression.slope.div(stretch);
  const terms = expression.terms.map(({ weight, atom }) => {
    const [larger, size] = wholeAtom(atom, stretch);
    return { weight: weight.div(size), atom: larger };
  });
  const size = commonDenominator([slope, expression.intercept, ...terms.map(({ weight }) => weight)]);
  const larger = {
    slope: slope.mul(size),
    intercept: expression.intercept.mul(size),
    terms: terms.map(({ weight, atom }) => ({ weight: weight.mul(size), atom })),
  };
  return [larger, size];
}

export function pythonFormula(expression: Expression, variable: string): string {
  if (TAKEN.includes(variable)) throw invalidOption("variable", variable, "a name that is free in Python");
  const stretch = commonDenominator(places(expression));
  const [multiple, divisor] = whole(expression, stretch);
  const formula = writeExpression(multiple, python(variable, stretch));
  if (divisor === 1n) return formula;
  return `(${formula}) / (__import__("fractions").Fraction(${divisor}) if type(1) is int else ${divisor})`;
}
