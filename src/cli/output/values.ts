// Game values as text, as data and as figures.
import { LimitError } from "../../base/errors.js";
import { commonOptions } from "../../base/limits.js";
import { usageError } from "../../base/options.js";
import { MINUS_ONE, sortedSet } from "../../piecewise/fraction.js";
import { toThermograph } from "../../render/index.js";
import { aligned } from "../../render/text/table.js";
import { WINNERS } from "../../solver/outcome.js";
import type { GameValue } from "../../values/normal/game-value.js";
import type { Thermograph } from "../../values/normal/heat/thermograph.js";
import type { Flags } from "../flags.js";
import { note } from "../io.js";
import { pictureOptions } from "./figures.js";
import type { Report } from "./report.js";

export const VALUE_FORMATS = ["text", "json", "csv", "latex", "svg", "tikz"] as const;

/** A value, and what it is the value of. */
export interface Valued {
  readonly value: GameValue;
  readonly name: string;
  /** The first key of its JSON and the first column of its CSV. */
  readonly kind: "position" | "expression";
  readonly json: unknown;
  readonly cell: string;
}

const MOST_IN_A_FIGURE = 20;

/** A value's text, if it is short enough. What else is known of the value is worth having without it. */
function textOf({ value, name }: Valued, { maxLength, maxSteps, io }: Flags): string | undefined {
  try {
    return value.toString({ maxLength, maxSteps });
  } catch (error) {
    if (!(error instanceof LimitError && error.option === "maxLength")) throw error;
    note(
      io,
      `The value of ${name} is longer than --max-length. With --format json it is given subgame by subgame.`,
    );
    return undefined;
  }
}

/** Both walls, at each tax where either bends. */
function corners(value: GameValue, { maxSteps }: Flags): string {
  const { left, right } = value.thermograph({ maxSteps });
  const taxes = sortedSet([MINUS_ONE, ...[...left.breakpoints, ...right.breakpoints].map(({ x }) => x)]);
  const rows = taxes.reverse().map((t) => ["", ...[t, left.at(t), right.at(t)].map((x) => x.toFraction())]);
  return aligned([["", "tax", "left wall", "right wall"], ...rows]);
}

function summary(item: Valued, flags: Flags): string {
  const { value, name } = item;
  const { maxLength, maxSteps } = flags;
  const text = textOf(item, flags);
  const hasWeight = text !== undefined && value.isAllSmall && !value.isNimber;
  const lines = [
    `Value of ${name}: ${text ?? "too long to show"}`,
    `Outcome: ${value.outcome} (${WINNERS[value.outcome]})`,
    `Stops: ${value.leftStop.toFraction()} if Left starts, ${value.rightStop.toFraction()} if Right does`,
    `Temperature: ${value.temperature.toFraction()}`,
    `Mean: ${value.mean.toFraction()}`,
    ...(hasWeight ? [`Atomic weight: ${value.atomicWeight({ maxSteps }).toString({ maxLength })}`] : []),
    "Thermograph:",
  ];
  return `${lines.join("\n")}\n${corners(value, flags)}`;
}

function valueReport(item: Valued, flags: Flags): Report {
  const { value, kind } = item;
  const limits = commonOptions(flags);
  if (flags.format === "latex") return { heading: "", text: () => `${value.toLaTeX(limits)}\n` };
  const { outcome, leftStop, rightStop, temperature, mean } = value;
  const numbers = { leftStop, rightStop, temperature, mean };
  return {
    text: () => summary(item, flags),
    json: () => ({
      [kind]: item.json,
      text: textOf(item, flags) ?? null,
      outcome,
      ...numbers,
      thermograph: value.thermograph(limits),
      value,
    }),
    csv: () => ({
      columns: [kind, "value", "outcome", "left_stop", "right_stop", "temperature", "mean"],
      rows: [[item.cell, textOf(item, flags), outcome, ...Object.values(numbers)]],
    }),
  };
}

/** A report for each value, or in the formats of figures one for them all. */
export async function* valueReports(
  items: AsyncIterable<Valued> | Iterable<Valued>,
  flags: Flags,
): AsyncGenerator<Report> {
  const graphs: (Thermograph & { label: string })[] = [];
  for await (const item of items) {
    if (flags.format !== "svg" && flags.format !== "tikz") yield valueReport(item, flags);
    else if (graphs.length < MOST_IN_A_FIGURE)
      graphs.push({ ...item.value.thermograph(commonOptions(flags)), label: item.name });
    else
      throw usageError(`A figure holds at most ${MOST_IN_A_FIGURE} thermographs. Use --format csv or json.`);
  }
  if (graphs.length > 0) yield { text: () => toThermograph(graphs, pictureOptions(flags)) };
}
