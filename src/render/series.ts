import { LimitError, show, type Wording } from "../base/errors.js";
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

/** A text that lists this many breakpoints or moves still fits in a small heap. */
export const MOST_LISTED = 250_000;

export function requireListable(count: number | bigint, items: string, advice: Wording): void {
  if (count <= MOST_LISTED) return;
  const excess = { option: "", estimate: Number(count), limit: MOST_LISTED };
  throw new LimitError(`This format would list ${count} ${items}`, excess, advice);
}

/** Advice, for which the command line has words of its own. */
export const LISTING_BREAKPOINTS =
  "toFormula and the plots hold the whole function, and between(from, to) gives a part to list.";

/** For a writer that lists every breakpoint. */
export function expanded(payoff: AnyFunction): PiecewiseLinear {
  if (!(payoff instanceof Sawtooth)) return payoff;
  requireListable(payoff.breakpointCount, "breakpoints", (spell) => spell(LISTING_BREAKPOINTS));
  return payoff.toFunction();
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
