import { LimitError, show } from "../base/errors.js";
import { invalidOption, isIterable, nearMiss, usageError } from "../base/options.js";
import type { TableEntry } from "../nim/tables/table.js";
import { invalidFunction } from "../piecewise/graph.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { Sawtooth } from "../piecewise/sawtooth.js";
import { formatPosition, type Position } from "../piles/position.js";

export type AnyFunction = PiecewiseLinear | Sawtooth;

export function isAnyFunction(value: unknown): value is AnyFunction {
  return value instanceof PiecewiseLinear || value instanceof Sawtooth;
}

/** A function with a name. */
export interface Series<F extends PiecewiseLinear | Sawtooth = PiecewiseLinear> {
  /** The function. */
  readonly payoff: F;
  /** Its name. It stays plain text in every format, unless the option `math` is set. */
  readonly label?: string;
}

/** One function or several, with or without names. An entry of a table is named by its position. */
export type Functions =
  | PiecewiseLinear
  | Sawtooth
  | Series<PiecewiseLinear | Sawtooth>
  | Iterable<PiecewiseLinear | Sawtooth | Series<PiecewiseLinear | Sawtooth> | TableEntry>;

/** Either one series with no label, or series that all have one. */
export function readSeries(
  functions: Functions,
  nameOf: (position: Position) => string = formatPosition,
): Series<AnyFunction>[] {
  const list = isIterable(functions) ? [...functions] : [functions];
  if (list.length === 0) throw invalidFunction("There is no function to render.");
  return list.map((item, i) => {
    const { payoff, label, position }: Series<AnyFunction> & Partial<Pick<TableEntry, "position">> =
      isAnyFunction(item) ? { payoff: item } : { ...item };
    if (!isAnyFunction(payoff)) {
      throw invalidFunction(
        `Expected a PiecewiseLinear, a Sawtooth or { payoff, label }, not ${show(item)}.`,
      );
    }
    const slip = Object.keys(item).find((key) => key !== "label" && nearMiss(key, ["label"]));
    if (slip) throw usageError(`A series cannot have the key ${show(slip)}. Did you mean "label"?`);
    const name = optionalText("A label", label) ?? (Array.isArray(position) ? nameOf(position) : undefined);
    return { payoff, label: name ?? (list.length > 1 ? `f${i + 1}` : undefined) };
  });
}

/** A list of this many breakpoints still fits in a small heap. */
export const MOST_LISTED = 250_000;

/** For a writer that lists every breakpoint. */
export function expanded({ payoff, label }: Series<AnyFunction>): Series {
  if (!(payoff instanceof Sawtooth)) return { payoff, label };
  if (payoff.breakpointCount <= MOST_LISTED) return { payoff: payoff.toFunction(), label };
  throw new LimitError(
    `This format would list ${payoff.breakpointCount} breakpoints`,
    { option: "", estimate: Number(payoff.breakpointCount), limit: MOST_LISTED },
    "A formula, a plot or JSON holds the whole function. In code, between(from, to) gives a part to list.",
  );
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
