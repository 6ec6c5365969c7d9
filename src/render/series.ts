import { show } from "../base/errors.js";
import { invalidOption, isIterable } from "../base/options.js";
import type { TableEntry } from "../nim/tables/table.js";
import { invalidFunction } from "../piecewise/graph.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { formatPosition, type Position } from "../piles/position.js";

/** A function with a name. */
export interface Series {
  /** The function. */
  readonly payoff: PiecewiseLinear;
  /** Its name. It stays plain text in every format, unless the option `math` is set. */
  readonly label?: string;
}

/** One function or several, with or without names. An entry of a table is named by its position. */
export type Functions = PiecewiseLinear | Series | Iterable<PiecewiseLinear | Series | TableEntry>;

/** Either one series with no label, or series that all have one. */
export function readSeries(
  functions: Functions,
  nameOf: (position: Position) => string = formatPosition,
): Series[] {
  const list = isIterable(functions) ? [...functions] : [functions];
  if (list.length === 0) throw invalidFunction("There is no function to render.");
  return list.map((item, i) => {
    const { payoff, label, position }: Series & Partial<TableEntry> =
      item instanceof PiecewiseLinear ? { payoff: item } : { ...item };
    if (!(payoff instanceof PiecewiseLinear)) {
      throw invalidFunction(`Expected a PiecewiseLinear or { payoff, label }, not ${show(item)}.`);
    }
    const name = optionalText("A label", label) ?? (Array.isArray(position) ? nameOf(position) : undefined);
    return { payoff, label: name ?? (list.length > 1 ? `f${i + 1}` : undefined) };
  });
}

export function optionalText(name: string, text: string | undefined): string | undefined {
  if (text === undefined || typeof text === "string") return text;
  throw invalidOption(name, text, "a string");
}

/** The option `variable`. Being a plain name, it is safe in every format. */
export function readVariable(name: string | undefined, usual = "N"): string {
  const variable = optionalText("variable", name ?? usual) as string;
  if (/^\p{L}[\p{L}\d]*$/u.test(variable)) return variable;
  throw invalidOption("variable", name, 'a letter, or letters and digits, such as "t"');
}
