import { type FormulaStyle, formatLine } from "../../../piecewise/format.js";
import { type Fraction, ONE, sign } from "../../../piecewise/fraction.js";
import type { Atom, Expression } from "./expression.js";
import type { NumberSet } from "./number-set.js";

/** How a language writes the parts of an expression. */
export interface Syntax extends FormulaStyle {
  abs(inside: string): string;
  /** The distance from the variable to a set of several numbers. */
  distance(set: NumberSet): string;
  extreme(kind: "max" | "min", parts: readonly string[]): string;
  /** Each term but the first comes with its sign, as `- x` or `+ x`. */
  sum?(terms: readonly string[]): string;
}

function writeAtom(atom: Atom, syntax: Syntax): string {
  if (atom.kind !== "distance") {
    const parts = atom.of.map((part) => writeExpression(part, syntax));
    return syntax.extreme(atom.kind, parts);
  }
  const { progressions, others } = atom.to;
  if (progressions.length > 0 || others.length > 1) return syntax.distance(atom.to);
  return syntax.abs(formatLine({ slope: ONE, intercept: others[0].neg() }, syntax));
}

/** The size of a multiple of an atom, without its sign. */
function writeMultiple(weight: Fraction, atom: Atom, syntax: Syntax): string {
  const body = writeAtom(atom, syntax);
  if (weight.abs().equals(ONE)) return body;
  const factor = syntax.factor(weight.abs());
  return `${factor}${/^[a-z]/.test(body) && !factor.endsWith("*") ? " " : ""}${body}`;
}

export function writeExpression(expression: Expression, syntax: Syntax): string {
  const { slope, intercept, terms } = expression;
  if (terms.length === 0) return formatLine(expression, syntax);
  const parts = terms.map(
    ({ weight, atom }) => `${sign(weight) < 0 ? "-" : "+"} ${writeMultiple(weight, atom, syntax)}`,
  );
  // 3 - |N|, but |N| - 3.
  if (sign(slope) !== 0 || sign(intercept) > 0) parts.unshift(formatLine(expression, syntax));
  else parts[0] = parts[0].replace(/^\+ |(?<=^-) /, "");
  if (sign(slope) === 0 && sign(intercept) < 0) parts.push(`- ${syntax.number(intercept.abs())}`);
  return syntax.sum?.(parts) ?? parts.join(" ");
}
