import type { Limits } from "../../../base/limits.js";
import { type OptionsOrIndex, oneOf, readOptions, unlessMapped } from "../../../base/options.js";
import type { PiecewiseLinear } from "../../../piecewise/piecewise-linear.js";
import { readFunction, type Sawtooth } from "../../../piecewise/sawtooth.js";
import { readVariable } from "../../series.js";
import { PAGE, texLength } from "../../tex.js";
import { latex, plainText } from "./languages.js";
import { mathematica } from "./mathematica.js";
import { pythonFormula } from "./python.js";
import { findExpression } from "./shortest.js";
import { writeExpression } from "./write.js";

/** Options for {@link toFormula}. */
export interface FormulaOptions extends Limits {
  /** LaTeX goes inside math mode, with amsmath. Sage reads the Python. Default: `"text"`. */
  readonly language?: "text" | "latex" | "python" | "mathematica";
  /** The name of the variable. Default: `"N"`. Mathematica's own names, such as `E`, are refused there. */
  readonly variable?: string;
}

/**
 * A short, exact expression for a function. `dist(N, S)` is the distance from N to the nearest member of S.
 *
 * @example
 * ```ts
 * toFormula(payoffFunction([21, 20, 1])); // "2 - dist(N, {-18, -16, …, 18})"
 * ```
 */
export function toFormula(f: PiecewiseLinear | Sawtooth, ...rest: OptionsOrIndex<FormulaOptions>): string {
  const given = readOptions(unlessMapped(rest), ["language", "variable"]);
  const language = oneOf("language", given.language ?? "text", ["text", "latex", "python", "mathematica"]);
  const variable = readVariable(given.variable);
  const expression = findExpression(readFunction(f));
  if (language === "python") return pythonFormula(expression, variable);
  const formula = writeExpression(expression, { text: plainText, latex, mathematica }[language](variable));
  // TeX does not break a line at a comma of its own accord.
  const isLong = language === "latex" && texLength(formula) > PAGE.characters;
  return isLong ? formula.replaceAll(", ", ",\\allowbreak ") : formula;
}
