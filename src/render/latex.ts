import { formatDomain, formatLine, type Notation } from "../piecewise/format.js";
import type { Fraction } from "../piecewise/fraction.js";
import { escapeTeX } from "./escape.js";
import { type Functions, readSeries, type Series } from "./series.js";

const number = ({ s, n, d }: Fraction): string =>
  `${s < 0n ? "-" : ""}${d === 1n ? n : `\\frac{${n}}{${d}}`}`;
const TEX: Notation = { number, factor: number, atMost: "\\le", atLeast: "\\ge" };

function formula({ payoff, label }: Series): string {
  const name = `f${label === undefined ? "" : `_{\\text{${escapeTeX(label)}}}`}(N)`;
  const pieces = payoff.pieces();
  if (pieces.length === 1) return `${name} = ${formatLine(pieces[0], TEX)}`;
  // The braces keep a leading minus from being spaced as a subtraction.
  const cases = pieces.map(
    (piece) => `  ${formatLine(piece, TEX)} & \\text{if } {${formatDomain(piece, TEX)}}`,
  );
  return `${name} = \\begin{cases}\n${cases.join(" \\\\\n")}\n\\end{cases}`;
}

/** An exact `cases` formula, to go inside math mode in a document that loads amsmath. Several are stacked. */
export function toLaTeX(functions: Functions): string {
  const formulas = readSeries(functions).map(formula);
  if (formulas.length === 1) return `${formulas[0]}\n`;
  return `\\begin{gathered}\n${formulas.join(" \\\\\n")}\n\\end{gathered}\n`;
}
