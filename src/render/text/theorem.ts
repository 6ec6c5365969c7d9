import { show } from "../../base/errors.js";
import { type OptionsOrIndex, oneOf, readOptions, unlessMapped } from "../../base/options.js";
import { Theorem } from "../../nim/theorems/theorem.js";
import { invalidFunction } from "../../piecewise/graph.js";
import { packed } from "../tex.js";
import { aligned } from "./table.js";
import { theoremInLaTeX } from "./theorem/latex.js";
import { type Statement, statementOf } from "./theorem/statement.js";

/** Options for {@link toTheorem}. */
export interface TheoremOptions {
  /** LaTeX needs amsmath, and may run over several pages. Default: `"text"`. */
  readonly format?: "text" | "markdown" | "latex";
}

/** The characters in a line of text. */
const WIDTH = 100;

const plain = (sentence: string): string => sentence.replaceAll("$", "");

function lines(words: readonly string[], room: number): string[] {
  return packed(words, ({ length }) => length + 1, room + 1).map((line) => line.join(" "));
}

/** Terms with commas between them. One that is too long for a line breaks before a ∪. */
function termLines(terms: readonly string[], room: number): string[] {
  const pieces = terms.flatMap((term, i) => {
    const text = i < terms.length - 1 ? `${term}, ` : term;
    return text.length > room ? lines(text.split(/ (?=∪)/), room - 4) : [text];
  });
  return lines(pieces, room).map((line) => line.trimEnd().replace(/^∪/, "    ∪"));
}

function theoremInText({ paragraphs, headings, table }: Statement): string {
  const text = paragraphs.flatMap((paragraph, i) =>
    typeof paragraph === "string"
      ? lines(`${i === 0 ? "Theorem. " : ""}${paragraph}`.match(/(?:\$.*?\$|\S)+/g)?.map(plain) ?? [], WIDTH)
      : paragraph.flatMap((term) => termLines([term], WIDTH - 4)).map((line) => `    ${line}`),
  );
  if (table.length === 0) return `${text.join("\n")}\n`;
  const room = WIDTH - table.reduce((most, { residues }) => Math.max(most, residues.length), 8) - 10;
  const rows = table.flatMap(({ residues, cases }) =>
    cases.flatMap(({ gaps, terms }, i) =>
      termLines(terms.length > 0 ? terms : ["none"], room).map((line, j) => [
        i + j === 0 ? residues : "",
        j === 0 ? gaps : "",
        line,
      ]),
    ),
  );
  return `${text.join("\n")}\n\n${aligned([headings.map(plain), ...rows])}`;
}

function theoremInMarkdown({ paragraphs, headings, table }: Statement): string {
  const text = paragraphs.map((paragraph) =>
    typeof paragraph === "string" ? plain(paragraph) : paragraph.map((term) => `- ${term}`).join("\n"),
  );
  const rows = table.flatMap(({ residues, cases }) =>
    cases.map(({ gaps, terms }, i) => [i === 0 ? residues : "", gaps, terms.join("; ") || "none"]),
  );
  const row = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  if (rows.length > 0) text.push([row(headings.map(plain)), "|---|---|---|", ...rows.map(row)].join("\n"));
  return `**Theorem.** ${text.join("\n\n")}\n`;
}

/**
 * The statement of a theorem, in the notation of {@link toFormula}: the terms that all cases share, and then a table
 * by y mod the period and the gap d = x - y.
 *
 * @example
 * ```ts
 * toTheorem(proveFamily([3, 2]), { format: "latex" });
 * ```
 */
export function toTheorem(theorem: Theorem, ...rest: OptionsOrIndex<TheoremOptions>): string {
  const given = readOptions(unlessMapped(rest), ["format"]);
  const format = oneOf("format", given.format ?? "text", ["text", "markdown", "latex"]);
  if (!(theorem instanceof Theorem))
    throw invalidFunction(`Expected a theorem from proveFamily or checkTheorem, not ${show(theorem)}.`);
  const write = { text: theoremInText, markdown: theoremInMarkdown, latex: theoremInLaTeX }[format];
  return write(statementOf(theorem.toJSON()));
}
