// A table too wide or long for a page is cut into several, so that it needs no package.
import { PAGE, packed, texLength } from "../tex.js";

/** Sizes in digits of the style's own font. */
interface TabularSize {
  readonly preamble: string;
  readonly width: number;
  readonly gap: number;
  readonly lines: number;
}

const ROOMY: TabularSize = { preamble: "", width: PAGE.characters, gap: 2.4, lines: PAGE.lines };
const TIGHT: TabularSize = {
  preamble: "\\footnotesize\\setlength{\\tabcolsep}{2.5pt}",
  width: 79,
  gap: 1.2,
  lines: 50,
};
const WIDEST_CELL = 44;

/** The lines of a cell. It breaks at spaces, and mathematics only outside its groups. */
function wrapped(cell: string): string[] {
  if (texLength(cell) <= WIDEST_CELL) return [cell];
  const isFormula = /^\$[^$]*\$$/.test(cell) && !/\\left|\{[^}]* /.test(cell.replaceAll("\\{", ""));
  const words = isFormula ? cell.slice(1, -1).split(" ") : (cell.match(/(?:\\.|\$[^$]*\$|\S)+/g) ?? []);
  const lines = packed(words, (word) => texLength(word) + 0.7, WIDEST_CELL).map((line) => line.join(" "));
  // An empty group makes a leading minus a subtraction, which it is not after a comma.
  const indent = (i: number): string => (i === 0 ? "" : lines[i - 1].endsWith(",") ? "\\quad " : "\\quad{}");
  return isFormula ? lines.map((line, i) => `$${indent(i)}${line}$`) : lines;
}

/** The lines of TeX that a row takes in the given columns. */
function writeRow(row: readonly string[][], columns: readonly number[]): string[] {
  const height = columns.reduce((most, j) => Math.max(most, row[j].length), 1);
  // After \\, a [ or a * would be read as its argument.
  return Array.from({ length: height }, (_, k) =>
    `${columns.map((j) => row[j][k] ?? "").join(" & ")} \\\\`.replace(/^\s*[[*]/, "{}$&"),
  );
}

/** The first row and the first column are headings, which every part repeats. */
export function tabulars(cells: readonly (readonly string[])[], flush: "left" | "right"): string {
  const rows = cells.map((row) => row.map(wrapped));
  const widths = rows[0].map((_, j) =>
    rows.reduce((most, row) => row[j].reduce((wide, line) => Math.max(wide, texLength(line)), most), 0),
  );
  const columnsIn = ({ width, gap }: TabularSize): number[][] =>
    packed([...widths.keys()].slice(1), (j) => widths[j] + gap, width - widths[0] - gap);
  const style = widths.reduce((total, width) => total + width + ROOMY.gap, 0) <= ROOMY.width ? ROOMY : TIGHT;
  // Fractions would touch those of the next row.
  const stretch = cells.some((row) => row.some((cell) => cell.includes("\\frac"))) ? 1.25 : 1;
  const preamble = style.preamble + (stretch > 1 ? `\\renewcommand{\\arraystretch}{${stretch}}` : "");

  const parts = columnsIn(style).flatMap((columns) => {
    const [head, ...body] = rows.map((row) => writeRow(row, [0, ...columns]));
    const begin = `\\begin{tabular}{${flush[0]}|${flush[0].repeat(columns.length)}}`;
    return packed(body.flat(), () => stretch, style.lines).map((lines) =>
      [begin, ...head, "\\hline", ...lines, "\\end{tabular}"].join("\n"),
    );
  });
  const table =
    parts.length === 1 ? parts[0] : parts.map((part) => `\\noindent${part}\\par`).join("\\bigskip\n");
  return preamble ? `{${preamble}\n${table}}\n` : `${table}\n`;
}
