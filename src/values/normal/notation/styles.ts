// The symbols of the two notations that values are written in.

import { texFraction } from "../../common/trees/writing.js";
import type { ValueNotation } from "../../common/written-value.js";
import { type Dyadic, dyadicText } from "../forms/dyadic.js";
import type { Uptimal } from "./uptimals.js";

export interface Style {
  number(x: Dyadic): string;
  /** A multiple of up other than 0. */
  ups(count: number): string;
  uptimal(uptimal: Uptimal): string;
  tiny(sign: number, subscript: string): string;
  bars(count: number): string;
  braces(inside: string): string;
  readonly star: string;
  readonly plusMinus: string;
  readonly comma: string;
}

/** As CGSuite prints. */
const PLAIN_STYLE: Style = {
  number: dyadicText,
  ups(count) {
    const arrow = count > 0 ? "^" : "v";
    const size = Math.abs(count);
    return size > 2 ? `${arrow}${size}` : arrow.repeat(size);
  },
  uptimal: ({ kind, sign, n }) => PLAIN_STYLE.ups(sign) + (kind === "sum" ? `[${n}]` : `<${n}>`),
  tiny: (sign, subscript) => `${sign > 0 ? "Tiny" : "Miny"}(${subscript})`,
  bars: (count) => "|".repeat(count),
  braces: (inside) => `{${inside}}`,
  star: "*",
  plusMinus: "+-",
  comma: ",",
};

/** For math mode, with no package. The braces keep TeX from spacing a symbol as an operator. */
const LATEX_STYLE: Style = {
  number: (x) => texFraction(dyadicText(x)),
  ups(count) {
    if (Math.abs(count) === 2) return count > 0 ? "{\\Uparrow}" : "{\\Downarrow}";
    return (count > 0 ? "{\\uparrow}" : "{\\downarrow}") + (Math.abs(count) > 2 ? Math.abs(count) : "");
  },
  uptimal: ({ kind, sign, n }) =>
    `${LATEX_STYLE.ups(sign)}${sign > 0 ? "^" : "_"}{${kind === "sum" ? `[${n}]` : n}}`,
  tiny: (sign, subscript) => `{${sign > 0 ? "+" : "-"}}_{${subscript}}`,
  bars: (count) => (count === 1 ? " \\mid " : ` \\mathrel{${"|".repeat(count)}} `),
  braces: (inside) => `\\{${inside}\\}`,
  star: "{\\ast}",
  plusMinus: "{\\pm}",
  comma: ", ",
};

export const STYLES: Record<ValueNotation, Style> = { plain: PLAIN_STYLE, latex: LATEX_STYLE };
