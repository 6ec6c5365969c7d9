import { show } from "../errors.js";
import { invalidOption } from "../options.js";
import { invalidFunction } from "../piecewise/graph.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";

/** A function with a name. */
export interface Series {
  /** The function. */
  readonly payoff: PiecewiseLinear;
  /** Its name. It stays plain text in every format. */
  readonly label?: string;
}

/** One function or several, with or without names. */
export type Functions = PiecewiseLinear | Series | readonly (PiecewiseLinear | Series)[];

/** Either one series with no label, or series that all have one. */
export function readSeries(functions: Functions): Series[] {
  const list: readonly (PiecewiseLinear | Series)[] = Array.isArray(functions) ? functions : [functions];
  if (list.length === 0) throw invalidFunction("There is no function to render.");
  return Array.from(list, (item, i) => {
    const { payoff, label }: Series = item instanceof PiecewiseLinear ? { payoff: item } : { ...item };
    if (!(payoff instanceof PiecewiseLinear)) {
      throw invalidFunction(`Expected a PiecewiseLinear or { payoff, label }, not ${show(item)}.`);
    }
    return { payoff, label: optionalText("A label", label) ?? (list.length > 1 ? `f${i + 1}` : undefined) };
  });
}

export function optionalText(name: string, text: string | undefined): string | undefined {
  if (text === undefined || typeof text === "string") return text;
  throw invalidOption(name, text, "a string");
}
