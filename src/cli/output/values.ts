// What each convention says of a value, as text, as data and in normal play as a figure.

import { LimitError, unlessTooLarge } from "../../base/errors.js";
import { limitsIn } from "../../base/limits.js";
import { usageError } from "../../base/options.js";
import { MINUS_ONE, sortedSet } from "../../piecewise/fraction.js";
import { toThermograph } from "../../render/index.js";
import type { CSVCell } from "../../render/text/csv.js";
import { aligned } from "../../render/text/table.js";
import { WINNERS } from "../../solver/outcome.js";
import type { WrittenValue } from "../../values/common/written-value.js";
import type { GameValue, LoopyValue, MisereValue, ScoringValue, Thermograph } from "../../values/index.js";
import type { Flags } from "../flags.js";
import { note } from "../io.js";
import { pictureOptions } from "./figures.js";
import type { Report } from "./report.js";

const MOST_IN_A_FIGURE = 20;

/** A value, and what it is the value of. */
export interface Valued {
  readonly value: WrittenValue;
  readonly name: string;
  /** The first key of its JSON and the first column of its CSV. */
  readonly kind: "position" | "expression";
  readonly json: unknown;
  readonly cell: string;
}

const TOO_LONG = "too long to show";

/** A value's text, if it is short enough. What else is known of the value is worth having without it. */
function textIfShort({ value, name }: Valued, { maxLength, maxSteps, io }: Flags): string | undefined {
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

/** What one convention has to say of a value. */
export interface ValueDescription<Value> {
  /** Opens the text, as in "Misère value". */
  readonly title: string;
  /** The rest of the text. */
  lines(value: Value, flags: Flags): string[];
  /** Keys of the JSON, and in snake case columns of the CSV. */
  fields(value: Value, flags: Flags): Record<string, CSVCell>;
  /** Keys of the JSON alone. */
  details?(value: Value, flags: Flags): object;
}

export function valuedReport(
  item: Valued,
  flags: Flags,
  convention: string,
  view: ValueDescription<WrittenValue>,
): Report {
  const { value, name, kind, cell } = item;
  if (flags.format === "latex") return { heading: "", text: () => `${value.toLaTeX(limitsIn(flags))}\n` };
  return {
    text: () =>
      `${view.title} of ${name}: ${textIfShort(item, flags) ?? TOO_LONG}\n${view.lines(value, flags).join("\n")}\n`,
    json: () => ({
      [kind]: item.json,
      convention,
      text: textIfShort(item, flags) ?? null,
      ...view.fields(value, flags),
      ...view.details?.(value, flags),
      value,
    }),
    csv() {
      const fields = { value: textIfShort(item, flags), ...view.fields(value, flags), convention };
      const names = Object.keys(fields).map((key) => key.replace(/[A-Z]/g, "_$&").toLowerCase());
      return { columns: [kind, ...names], rows: [[cell, ...Object.values(fields)]] };
    },
  };
}

/** Both walls, at each tax where either bends. */
function corners(value: GameValue, { maxSteps }: Flags): string {
  const { left, right } = value.thermograph({ maxSteps });
  const taxes = sortedSet([MINUS_ONE, ...[...left.breakpoints, ...right.breakpoints].map(({ x }) => x)]);
  const rows = taxes.reverse().map((t) => ["", ...[t, left.at(t), right.at(t)].map((x) => x.toFraction())]);
  return aligned([["", "tax", "left wall", "right wall"], ...rows]).replace(/\n$/, "");
}

const textOrNull = (value: GameValue | LoopyValue, flags: Flags): string | null =>
  unlessTooLarge(() => value.toString(limitsIn(flags))) ?? null;

export const NORMAL_VIEW: ValueDescription<GameValue> = {
  title: "Value",
  lines(value, flags) {
    const hasWeight = value.isAllSmall && !value.isNimber && textOrNull(value, flags) !== null;
    return [
      `Outcome: ${value.outcome} (${WINNERS[value.outcome]})`,
      `Stops: ${value.leftStop.toFraction()} if Left starts, ${value.rightStop.toFraction()} if Right does`,
      `Temperature: ${value.temperature.toFraction()}`,
      `Mean: ${value.mean.toFraction()}`,
      ...(hasWeight
        ? [`Atomic weight: ${textOrNull(value.atomicWeight(limitsIn(flags)), flags) ?? TOO_LONG}`]
        : []),
      "Thermograph:",
      corners(value, flags),
    ];
  },
  fields: ({ outcome, leftStop, rightStop, temperature, mean }) => ({
    outcome,
    leftStop,
    rightStop,
    temperature,
    mean,
  }),
  details: (value, flags) => ({ thermograph: value.thermograph(limitsIn(flags)) }),
};

export const SCORING_VIEW: ValueDescription<ScoringValue> = {
  title: "Scoring value",
  lines: (value) => [
    `Scores: ${value.leftScore.toFraction()} if Left starts, ${value.rightScore.toFraction()} if Right does`,
    `Guaranteed: ${value.isGuaranteed ? "yes" : `no, so it is not reduced: ${value.fault()}`}`,
  ],
  fields: ({ leftScore, rightScore, isGuaranteed }) => ({ leftScore, rightScore, guaranteed: isGuaranteed }),
};

export const MISERE_VIEW: ValueDescription<MisereValue> = {
  title: "Misère value",
  lines: ({ outcome, genus, birthday }) => [
    `Outcome: ${outcome} (${WINNERS[outcome]})`,
    `Genus: ${genus}`,
    `Birthday: ${birthday}`,
  ],
  fields: ({ outcome, genus, birthday }) => ({ outcome, genus: `${genus}`, birthday }),
};

const RESULTS = { win: "wins", lose: "loses", draw: "draws" };

export const LOOPY_VIEW: ValueDescription<LoopyValue> = {
  title: "Loopy value",
  lines: ({ outcome, onside, offside }, flags) => [
    `Outcome: going first, Left ${RESULTS[outcome.left]} and Right ${RESULTS[outcome.right]}`,
    `Onside: ${textOrNull(onside, flags) ?? TOO_LONG}`,
    `Offside: ${textOrNull(offside, flags) ?? TOO_LONG}`,
  ],
  fields: ({ outcome, onside, offside }, flags) => ({
    leftFirst: outcome.left,
    rightFirst: outcome.right,
    onside: textOrNull(onside, flags),
    offside: textOrNull(offside, flags),
  }),
};

/** One figure for all the values, which are of normal play. */
export async function* thermographReport(items: AsyncIterable<Valued>, flags: Flags): AsyncGenerator<Report> {
  const graphs: (Thermograph & { label: string })[] = [];
  for await (const { value, name } of items) {
    if (graphs.length === MOST_IN_A_FIGURE)
      throw usageError(`A figure holds at most ${MOST_IN_A_FIGURE} thermographs. Use --format csv or json.`);
    graphs.push({ ...(value as GameValue).thermograph(limitsIn(flags)), label: name });
  }
  if (graphs.length > 0) yield { text: () => toThermograph(graphs, pictureOptions(flags)) };
}
