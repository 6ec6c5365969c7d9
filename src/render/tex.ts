// What the writers of TeX share.
import type { Limits } from "../base/limits.js";
import { invalidOption } from "../base/options.js";
import type { FormulaStyle } from "../piecewise/format.js";
import type { Fraction } from "../piecewise/fraction.js";
import { formatInterval, type Interval } from "../piecewise/interval.js";
import { escapeTeX, texSigns } from "./escape.js";
import { readVariable } from "./series.js";

/** What fits on a page of LaTeX's article class, with a little to spare: digits across, and lines down. */
export const PAGE = { characters: 66, lines: 36 } as const;

/** What every writer of TeX takes. */
export interface TeXOptions extends Limits {
  /** Whether `$...$` in a label or title is mathematics, to go to TeX as it is. Default: `false`. */
  readonly math?: boolean;
}

/** Writes a user's label. */
export type Labeller = (label: string) => string;

const MATH = /(\$[^$]+\$)/;

/** The variable is checked here, since it may reach TeX as the name of an axis or a column. */
export function texLabeller(math: boolean | undefined, variable?: string): Labeller {
  texVariable(readVariable(variable));
  if (typeof (math ?? false) !== "boolean") throw invalidOption("math", math, "true or false");
  if (!math) return escapeTeX;
  return (label) =>
    label
      .split(MATH)
      .map((part, i) => (i % 2 ? texSigns(part) : escapeTeX(part)))
      .join("");
}

/** The other letters that pdflatex has with no package. They belong to its text fonts. */
const ACCENTED = /(?![ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų])[À-ž]/g;

/** A variable, for math mode. */
function texVariable(name: string): string {
  const source = texSigns(name).trimEnd().replace(ACCENTED, "\\textit{$&}");
  const foreign = /[^ -~]/u.exec(source.replace(ACCENTED, ""))?.[0];
  if (foreign)
    throw invalidOption("variable", name, `in Latin or Greek letters, since pdflatex has no ${foreign}`);
  return name.length > 1 ? `\\mathit{${source}}` : source;
}

export function texNumber({ s, n, d }: Fraction): string {
  return `${s < 0n ? "-" : ""}${d === 1n ? n : `\\frac{${n}}{${d}}`}`;
}

/** A letter that is the whole name of an axis, but for what we put before or after it. */
const VARIABLE = /(?<=^|^bonus |^tax )([a-zA-ZΑ-ΡΣ-Ωα-ω])(?=$|, in units | [+−] \d)/;

/** The name of an axis or a parameter, with its variable set as mathematics. */
export function texName(name: string, write: Labeller): string {
  return name
    .split(VARIABLE)
    .map((part, i) => (i % 2 ? `$${texVariable(part)}$` : write(part)))
    .join("");
}

/** Our own text, such as "x → k for k = 2, 4", with all but its words set as mathematics. */
export function texFormula(text: string): string {
  return text
    .split(/((?:,? ?[a-z]{2,} ?)+)/i)
    .map((part, i) => (i % 2 || !part ? part : `$${texSigns(part).replace(/ +/g, " ")}$`))
    .join("");
}

export function texInterval(interval: Interval): string {
  const plain = formatInterval(interval);
  return `$${plain.replace(/(\d+)\/(\d+)/g, "\\frac{$1}{$2}").replaceAll("∞", "\\infty")}$`;
}

export function texNotation(variable: string): FormulaStyle {
  return {
    variable: texVariable(variable),
    number: texNumber,
    factor: texNumber,
    atMost: "\\le",
    atLeast: "\\ge",
  };
}

/** About how many digits wide some TeX comes out. It errs on the wide side. */
export function texLength(source: string): number {
  const printed = source
    .replace(/\\frac\{(\d+)\}\{(\d+)\}/g, (_, top, bottom) => `0${top.length > bottom.length ? top : bottom}`)
    .replace(/\\(?:operatorname|text|mathit)\b|\\(?=[{}])/g, (command) => (command === "\\" ? "0" : ""))
    .replace(/\\(?:max|ldots)/g, "0000")
    .replace(/\\[a-z]+/gi, "00")
    .replace(/[{}$]/g, "");
  const count = (pattern: RegExp): number => printed.match(pattern)?.length ?? 0;
  return printed.length + 0.8 * count(/[A-Zmw+=%&#@-]/g) - 0.35 * count(/[ ,.|()]/g);
}

/** Splits a list into as few runs as it can, each within a total size unless it is a single item. Sizes are positive. */
export function packed<T>(list: readonly T[], sizeOf: (item: T) => number, room: number): T[][] {
  const runs: T[][] = [];
  let used = Infinity;
  for (const item of list) {
    const size = sizeOf(item);
    if (used + size > room) used = 0;
    if (used === 0) runs.push([]);
    runs[runs.length - 1].push(item);
    used += size;
  }
  return runs;
}

/** Words in lines of at most `room` characters. */
export function wrapWords(words: readonly string[], room: number): string[] {
  return packed(words, ({ length }) => length + 1, room + 1).map((line) => line.join(" "));
}
