// What the writers of TeX share.
import { invalidOption } from "../base/options.js";
import type { FormulaStyle } from "../piecewise/format.js";
import type { Fraction } from "../piecewise/fraction.js";
import { formatInterval, type Interval } from "../piecewise/interval.js";
import { escapeTeX, oneLine } from "./escape.js";

/** What fits on a page of LaTeX's article class, with a little to spare: digits across, and lines down. */
export const PAGE = { characters: 66, lines: 36 } as const;

/** What every writer of TeX takes. */
export interface TeXOptions {
  /** Whether `$...$` in a label or title is mathematics, to go to TeX as it is. Default: `false`. */
  readonly math?: boolean;
}

/** Writes a user's label. */
export type Labeller = (label: string) => string;

const MATH = /(\$[^$]+\$)/;

export function texLabeller(math: boolean | undefined): Labeller {
  if (typeof (math ?? false) !== "boolean") throw invalidOption("math", math, "true or false");
  if (!math) return escapeTeX;
  return (label) =>
    label
      .split(MATH)
      .map((part, i) => (i % 2 ? oneLine(part) : escapeTeX(part)))
      .join("");
}

const GREEK: readonly string[] =
  `alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi o pi
  rho varsigma sigma tau upsilon varphi chi psi omega`.split(/\s+/);

/** A variable, for math mode. */
function texVariable(name: string): string {
  if (name.length > 1) return `\\mathit{${name}}`;
  const greek = GREEK[name.charCodeAt(0) - "α".charCodeAt(0)];
  if (greek === undefined) return name;
  return greek === "o" ? greek : `\\${greek}`;
}

export function texNumber({ s, n, d }: Fraction): string {
  return `${s < 0n ? "-" : ""}${d === 1n ? n : `\\frac{${n}}{${d}}`}`;
}

/** A letter that is the whole name of an axis, but for what we put before or after it. */
const VARIABLE = /(?<=^|^bonus |^tax )([a-zA-Zα-ω])(?=$|, in units | [+−] \d)/;

/** The name of an axis or a parameter, with its variable set as mathematics. */
export function texName(name: string, write: Labeller): string {
  return name
    .split(VARIABLE)
    .map((part, i) => (i % 2 ? `$${texVariable(part)}$` : write(part)))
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
