import { show } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import {
  invalidOption,
  type OptionsOrIndex,
  oneOf,
  readOptions,
  unlessMapped,
  usageError,
} from "../../base/options.js";
import { Theorem } from "../../nim/theorems/theorem.js";
import { invalidFunction } from "../../piecewise/graph.js";
import { wrapWords } from "../tex.js";
import { aligned } from "./table.js";
import { theoremInLaTeX } from "./theorem/latex.js";
import { type Statement, wordTheorem } from "./theorem/statement.js";

/** Options for {@link toTheorem}. */
export interface TheoremOptions extends Limits {
  /** LaTeX needs amsmath, and may run over several pages. Default: `"text"`. */
  readonly format?: "text" | "markdown" | "latex";
  /**
   * Makes the LaTeX a `theorem` environment with this `\label`, which the document must define with `\newtheorem`.
   * It may hold ASCII letters, digits and `: . _ - + /`.
   */
  readonly label?: string;
}

/** The characters in a line of text. */
const WIDTH = 100;

const plain = (sentence: string): string => sentence.replaceAll("$", "");

/** A formula is not broken across lines. */
function wrapped(sentence: string): string[] {
  return wrapWords(sentence.match(/(?:\$.*?\$|\S)+/g)?.map(plain) ?? [], WIDTH);
}

/** Terms with commas between them. One that is too long for a line breaks before a ∪. */
function termLines(terms: readonly string[], room: number): string[] {
  const pieces = terms.flatMap((term, i) => {
    const text = i < terms.length - 1 ? `${term}, ` : term;
    return text.length > room ? wrapWords(text.split(/ (?=∪)/), room - 4) : [text];
  });
  return wrapWords(pieces, room).map((line) => line.trimEnd().replace(/^∪/, "    ∪"));
}

function theoremInText({ paragraphs, headings, table, growth }: Statement): string {
  const text = paragraphs.flatMap((paragraph, i) =>
    typeof paragraph === "string"
      ? wrapped(`${i === 0 ? "Theorem. " : ""}${paragraph}`)
      : paragraph.flatMap((term) => termLines([term], WIDTH - 4)).map((line) => `    ${line}`),
  );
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
  const blocks = [`${text.join("\n")}\n`];
  if (rows.length > 0) blocks.push(aligned([headings.map(plain), ...rows]));
  if (growth) {
    const tables = growth.tables.map((rows) => aligned(rows.map((row) => row.map(plain))));
    blocks.push(`${wrapped(growth.sentence).join("\n")}\n`, ...tables);
  }
  return blocks.join("\n");
}

function markdownTable([headings, ...rows]: readonly (readonly string[])[]): string {
  const row = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => plain(cell).replaceAll("|", "\\|")).join(" | ")} |`;
  return [row(headings), `|${"---|".repeat(headings.length)}`, ...rows.map(row)].join("\n");
}

function theoremInMarkdown({ paragraphs, headings, table, growth }: Statement): string {
  const text = paragraphs.map((paragraph) =>
    typeof paragraph === "string" ? plain(paragraph) : paragraph.map((term) => `- ${term}`).join("\n"),
  );
  const rows = table.flatMap(({ residues, cases }) =>
    cases.map(({ gaps, terms }, i) => [i === 0 ? residues : "", gaps, terms.join("; ") || "none"]),
  );
  if (rows.length > 0) text.push(markdownTable([headings, ...rows]));
  if (growth) text.push(plain(growth.sentence), ...growth.tables.map(markdownTable));
  return `**Theorem.** ${text.join("\n\n")}\n`;
}

/** Refuses a label that TeX would not take as a name, or that the format has no place for. */
export function checkTheoremLabel(label: unknown, format: string): void {
  if (label === undefined) return;
  if (typeof label !== "string" || !/^[\w:.+/-]+$/.test(label))
    throw invalidOption("label", label, 'made of ASCII letters, digits and : . _ - + /, such as "thm:two"');
  if (format !== "latex") throw usageError(`A label needs the format latex, not ${format}.`);
}

/**
 * The statement of a theorem, in the notation of {@link toFormula}: the terms that all cases share, and then a table
 * by y mod the period and the gap d = x - y. It ends with the law by which the breakpoints grow.
 *
 * @example
 * ```ts
 * toTheorem(proveFamily([3, 2]), { format: "latex", label: "thm:three-two" });
 * ```
 */
export function toTheorem(theorem: Theorem, ...rest: OptionsOrIndex<TheoremOptions>): string {
  const given = readOptions(unlessMapped(rest), ["format", "label"]);
  const format = oneOf("format", given.format ?? "text", ["text", "markdown", "latex"]);
  checkTheoremLabel(given.label, format);
  if (!(theorem instanceof Theorem))
    throw invalidFunction(`Expected a theorem from proveFamily or checkTheorem, not ${show(theorem)}.`);
  const write = { text: theoremInText, markdown: theoremInMarkdown, latex: theoremInLaTeX }[format];
  return write(wordTheorem(theorem), given.label);
}
