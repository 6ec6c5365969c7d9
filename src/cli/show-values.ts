// Game values as text, as data and as figures.
import { LimitError } from "../errors.js";
import { usageError } from "../options.js";
import { MINUS_ONE, sortedSet } from "../piecewise/fraction.js";
import { escapeCSV } from "../render/escape.js";
import { toThermograph } from "../render/index.js";
import type { GameValue } from "../values/game-value.js";
import type { Flags } from "./flags.js";
import { aligned, note } from "./output.js";
import { pictureOptions } from "./show-figure.js";

export const VALUE_FORMATS = ["text", "json", "csv", "latex", "svg", "tikz"] as const;

export interface ValueFlags extends Flags {
  readonly maxLength?: number;
}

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
const WINNERS = {
  L: "Left wins, whoever starts",
  R: "Right wins, whoever starts",
  N: "whoever starts wins",
  P: "whoever starts loses",
};

/** A value's text, if it is short enough. What else is known of the value is worth having without it. */
function textOf({ value, name }: Valued, { maxLength, maxSteps }: ValueFlags): string | undefined {
  try {
    return value.toString({ maxLength, maxSteps });
  } catch (error) {
    if (!(error instanceof LimitError && error.option === "maxLength")) throw error;
    note(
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

function summary(item: Valued, flags: ValueFlags): string {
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

function record(item: Valued, flags: ValueFlags): string {
  const { value, kind, json } = item;
  const { outcome, leftStop, rightStop, temperature, mean } = value;
  const [text, thermograph] = [textOf(item, flags) ?? null, value.thermograph({ maxSteps: flags.maxSteps })];
  const fields = { text, outcome, leftStop, rightStop, temperature, mean, thermograph, value };
  return `${JSON.stringify({ [kind]: json, ...fields })}\n`;
}

function csvRow(item: Valued, flags: ValueFlags): string {
  const { outcome, leftStop, rightStop, temperature, mean } = item.value;
  const numbers = [leftStop, rightStop, temperature, mean].map((x) => x.toFraction());
  return `${[escapeCSV(item.cell), escapeCSV(textOf(item, flags) ?? ""), outcome, ...numbers].join()}\n`;
}

async function figure(items: AsyncIterable<Valued> | Iterable<Valued>, flags: ValueFlags): Promise<string> {
  const { maxSteps } = flags;
  const graphs = [];
  for await (const { value, name } of items) {
    if (graphs.push({ ...value.thermograph({ maxSteps }), label: name }) <= MOST_IN_A_FIGURE) continue;
    throw usageError(`A figure holds at most ${MOST_IN_A_FIGURE} thermographs. Use --format csv or json.`);
  }
  return toThermograph(graphs, pictureOptions(flags));
}

/** Values in the format asked for. Except in a figure, each goes out as it is found. */
export async function* showValues(
  items: AsyncIterable<Valued> | Iterable<Valued>,
  flags: ValueFlags,
): AsyncGenerator<string> {
  const { format, maxLength, maxSteps } = flags;
  if (format === "svg" || format === "tikz") return yield await figure(items, flags);
  let isFirst = true;
  for await (const item of items) {
    if (format === "text") yield (isFirst ? "" : "\n") + summary(item, flags);
    else if (format === "json") yield record(item, flags);
    else if (format === "latex") yield `${item.value.toLaTeX({ maxLength, maxSteps })}\n`;
    else {
      if (isFirst) yield `${item.kind},value,outcome,left_stop,right_stop,temperature,mean\n`;
      yield csvRow(item, flags);
    }
    isFirst = false;
  }
}
