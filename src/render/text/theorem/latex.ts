// A theorem in LaTeX. It needs no package but amsmath, and fits any usual width of page.
import { SYMBOLS } from "../../symbols.js";
import { PAGE, packed, texLength } from "../../tex.js";
import type { CaseGroup, Statement } from "./statement.js";

/** What the table of signs lacks, and the signs that a letter may follow. */
const COMMANDS: Readonly<Record<string, string>> = {
  "{": "\\{",
  "}": "\\}",
  "±": "\\pm ",
  "⌊": "\\lfloor ",
  ℤ: "\\mathbf{Z}",
  dist: "\\operatorname{dist}",
  min: "\\min",
  max: "\\max",
  mod: "\\bmod",
};

/** The digits that fit beside the first two columns, and the lines that may be kept on one page. */
const ROOM: number = PAGE.characters - 20;
const MOST_LINES = 24;
/** To fit a line, TeX should not break at the signs of a formula, nor take away the space around them. */
const NO_SQUEEZE = "\\binoppenalty=9999 \\medmuskip=4mu";
/** A theorem environment is in italics, which its tables should not be. */
const TABLE_STYLE = "\\upshape\\renewcommand{\\arraystretch}{1.15}";

function math(plain: string): string {
  // After ∪, TeX would take a sign for an operator.
  return plain
    .replace(/[a-z]{3,}|./gu, (word) => COMMANDS[word] ?? SYMBOLS.get(word)?.tex ?? word)
    .replace(/(?<=\\cup )\\pm /g, "{\\pm}");
}

const sentence = (text: string): string => text.replace(/\$(.*?)\$/g, (_, inside) => `$${math(inside)}$`);

/** A term that is longer than its line may break after a ∪ or, failing that, after a comma. */
function term(plain: string, room: number): string {
  const tex = math(plain);
  if (texLength(tex) <= room) return `$${tex}$`;
  return `$${tex.replaceAll("\\cup ", "\\cup\\penalty100 ").replace(/(?<!\(N), /g, ",\\penalty500 ")}$`;
}

function display(terms: readonly string[], ending: string): string {
  const commas = terms.map((text, i) => (i < terms.length - 1 ? `${text},` : text + ending));
  const lines = commas.map(math);
  if (lines.every((line) => texLength(line) <= PAGE.characters))
    return lines.length === 1
      ? `\\[ ${lines[0]} \\]`
      : `\\begin{align*}\n& ${lines.join(" \\\\\n& ")}\n\\end{align*}`;
  const begin = `\\begin{list}{}{\\leftmargin=4em \\itemindent=-2em \\itemsep=0pt}\\raggedright${NO_SQUEEZE}`;
  return [begin, ...commas.map((text) => `\\item ${term(text, ROOM)}`), "\\end{list}"].join("\n");
}

function writeRows({ residues, cases }: CaseGroup): string[] {
  return cases.map(({ gaps, terms }, i) => {
    const d = gaps.startsWith("≥") ? `$${math(gaps)}$` : gaps.replace("–", "--");
    return `${i === 0 ? residues : ""} & ${d} & ${terms.map((text) => term(text, ROOM)).join(",\\quad ") || "none"}`;
  });
}

const widthOf = ({ terms }: CaseGroup["cases"][number]): number =>
  terms.reduce((width, text) => width + texLength(math(text)) + 3, 1);

function tabular(columns: string, lines: readonly string[]): string {
  return [`\\begin{tabular}{${columns}}`, ...lines, "\\end{tabular}"].join("\n");
}

function centred(columns: string, lines: readonly string[]): string {
  return `\\begin{center}${TABLE_STYLE}\n${tabular(columns, lines)}\n\\end{center}`;
}

function growthTable(rows: readonly (readonly string[])[]): string {
  const [head, ...body] = rows.map((row) => `${row.map(sentence).join(" & ")} \\\\`);
  return centred("l".repeat(rows[0].length), ["\\hline", head, "\\hline", ...body, "\\hline"]);
}

function table({ headings, table: groups }: Statement): string {
  const head = ["\\hline", `${headings.map(sentence).join(" & ")} \\\\`, "\\hline"];
  const cases = groups.flatMap((group) => group.cases);
  if (cases.length <= MOST_LINES && cases.every((row) => widthOf(row) <= ROOM)) {
    const body = groups.flatMap((group) => [...writeRows(group).map((row) => `${row} \\\\`), "\\hline"]);
    return centred("lll", [...head, ...body]);
  }
  // A long table is a stack of short ones with the same columns, so that a page may end between them.
  const columns = "@{}p{4.2em}p{2.6em}p{\\dimexpr\\linewidth-6.8em-4\\tabcolsep}@{}";
  const parts = groups.flatMap(({ residues, cases }) =>
    packed(cases, (row) => Math.ceil(widthOf(row) / ROOM), MOST_LINES).map((some) => [
      ...writeRows({ residues, cases: some }).map(
        (row) => `${row.replace(/ & .*? & /, "$&\\raggedright ")} \\tabularnewline`,
      ),
      "\\hline",
    ]),
  );
  const stack = parts.map((lines, i) => tabular(columns, i === 0 ? [...head, ...lines] : lines));
  return `\\begin{flushleft}\\small${TABLE_STYLE}${NO_SQUEEZE} \\parskip=0pt \\lineskip=0pt\n${stack.join("\\par\n")}\n\\end{flushleft}`;
}

export function theoremInLaTeX(statement: Statement, label: string | undefined): string {
  const text = statement.paragraphs.map((paragraph, i, all) => {
    if (typeof paragraph !== "string") return display(paragraph, /^and /.test(`${all[i + 1]}`) ? "" : ".");
    return `${paragraph.startsWith("If") && typeof all[i - 1] === "string" ? "\n" : ""}${sentence(paragraph)}`;
  });
  const { growth } = statement;
  if (statement.table.length > 0) text.push(table(statement));
  if (growth) text.push(sentence(growth.sentence), ...growth.tables.map(growthTable));
  const body = text.join("\n");
  return label === undefined
    ? `\\noindent\\textbf{Theorem.} ${body}\n`
    : `\\begin{theorem}\\label{${label}}\n${body}\n\\end{theorem}\n`;
}
