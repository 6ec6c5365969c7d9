import { show } from "../../../base/errors.js";
import { oneOf, readOptions } from "../../../base/options.js";
import { invalidFunction } from "../../../piecewise/graph.js";
import { PiecewiseLinear } from "../../../piecewise/piecewise-linear.js";
import { readVariable } from "../../series.js";
import { PAGE, texLength } from "../../tex.js";
import { expressionOf } from "./expression.js";
import { latex, mathematica, text } from "./languages.js";
import { pythonFormula } from "./python.js";
import { write } from "./write.js";

/** Options for {@link toFormula}. */
export interface FormulaOptions {
  /** LaTeX goes inside math mode, with amsmath. Sage reads the Python. Default: `"text"`. */
  readonly language?: "text" | "latex" | "python" | "mathematica";
  /** The name of the variable. Default: `"N"`. */
  readonly variable?: string;
}

/** With the default options. Having one parameter, this form can be handed to `map`. */
export function toFormula(f: PiecewiseLinear): string;
/**
 * A short, exact expression for a function. `dist(N, S)` is the distance from N to the nearest member of S.
 *
 * @example
 * ```ts
 * toFormula(payoffFunction([21, 20, 1])); // "2 - dist(N, {-18, -16, …, 18})"
 * ```
 */
export function toFormula(f: PiecewiseLinear, options?: FormulaOptions): string;
export function toFormula(f: PiecewiseLinear, options?: FormulaOptions): string {
  const given = readOptions(options, ["language", "variable"]);
  const language = oneOf("language", given.language ?? "text", ["text", "latex", "python", "mathematica"]);
  const variable = readVariable(given.variable);
  if (!(f instanceof PiecewiseLinear)) throw invalidFunction(`Expected a PiecewiseLinear, not ${show(f)}.`);
  if (language === "python") return pythonFormula(f, variable);
  const formula = write(expressionOf(f), { text, latex, mathematica }[language](variable));
  // TeX does not break a line at a comma of its own accord.
  const isLong = language === "latex" && texLength(formula) > PAGE.characters;
  return isLong ? formula.replaceAll(", ", ",\\allowbreak ") : formula;
}
