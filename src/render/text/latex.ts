import { batched } from "../../base/collections.js";
import { type OptionsOrIndex, oneOf, readOptions, unlessMapped } from "../../base/options.js";
import { type FormulaStyle, formatDomain, formatLine } from "../../piecewise/format.js";
import { expanded, type Functions, readSeries, readVariable, type Series } from "../series.js";
import { type Labeller, PAGE, type TeXOptions, texLabeller, texLength, texNotation } from "../tex.js";

/** Options for {@link toLaTeX}. */
export interface LaTeXOptions extends TeXOptions {
  /**
   * `"cases"` goes inside math mode, and stays on one page. `"rows"` is a whole display, to go outside math
   * mode, and breaks across pages. `"auto"` is `"cases"` if that fits on a page. Default: `"cases"`.
   */
  readonly form?: "cases" | "rows" | "auto";
  /** The name of the variable. Default: `"N"`. */
  readonly variable?: string;
}

interface Formula {
  readonly name: string;
  readonly cases: readonly { readonly line: string; readonly condition: string }[];
  /** In digits, with the name, a line and a condition side by side. */
  readonly width: number;
}

/** amsmath holds a whole display in memory, so a very long one is cut into several. */
const ROWS_IN_A_DISPLAY = 500;

function writeCases({ payoff, label }: Series, notation: FormulaStyle, write: Labeller): Formula {
  const name = `f${label === undefined ? "" : `_{\\text{${write(label)}}}`}(${notation.variable})`;
  const cases = payoff.pieces().map((piece) => ({
    line: formatLine(piece, notation),
    // The braces keep a leading minus from being spaced as a subtraction.
    condition: piece.from || piece.to ? `\\text{if } {${formatDomain(piece, notation)}}` : "",
  }));
  const widest = (part: "line" | "condition"): number =>
    cases.reduce((most, item) => Math.max(most, texLength(item[part])), 0);
  return { name, cases, width: texLength(name) + widest("line") + widest("condition") + 6 };
}

function asCases({ name, cases }: Formula): string {
  if (cases.length === 1) return `${name} = ${cases[0].line}`;
  const rows = cases.map(({ line, condition }) => `  ${line} & ${condition}`);
  return `${name} = \\begin{cases}\n${rows.join(" \\\\\n")}\n\\end{cases}`;
}

function asRows({ name, cases, width }: Formula): string[] {
  const rows =
    width <= PAGE.characters
      ? cases.map(({ line, condition }, i) => `${i === 0 ? name : " "} &= ${line} && ${condition}`)
      : [`  & ${name}`, ...cases.map(({ line, condition }) => `  &= ${line} \\\\*\n  &\\qquad ${condition}`)];
  return Array.from(
    batched(rows, ROWS_IN_A_DISPLAY),
    (part) => `\\begin{align*}\n${part.join(" \\\\\n")}\n\\end{align*}`,
  );
}

function fitsOnAPage(formulas: readonly Formula[]): boolean {
  const rows = formulas.reduce((total, { cases }) => total + cases.length + 0.25, 0);
  // A row of `cases` is a fifth taller than a line of text.
  return rows * 1.2 <= PAGE.lines && formulas.every(({ width }) => width <= PAGE.characters);
}

/**
 * An exact formula, piece by piece, for a document that loads amsmath. By default it is a `cases` formula, to
 * go inside math mode. Several are stacked.
 */
export function toLaTeX(functions: Functions, ...rest: OptionsOrIndex<LaTeXOptions>): string {
  const given = readOptions(unlessMapped(rest), ["form", "variable", "math"]);
  const form = oneOf("form", given.form ?? "cases", ["cases", "rows", "auto"]);
  const notation = texNotation(readVariable(given.variable));
  const write = texLabeller(given.math);
  const formulas = readSeries(functions).map(({ payoff, label }) =>
    writeCases({ payoff: expanded(payoff), label }, notation, write),
  );
  if (form === "rows" || (form === "auto" && !fitsOnAPage(formulas))) {
    const displays = formulas.flatMap(asRows).join("\n");
    return `% Goes outside math mode, and breaks across pages.\n{\\allowdisplaybreaks\n${displays}}\n`;
  }
  if (formulas.length === 1) return `${asCases(formulas[0])}\n`;
  return `\\begin{gathered}\n${formulas.map(asCases).join(" \\\\\n")}\n\\end{gathered}\n`;
}
