// What the reports of values share, in every convention.
import { LimitError } from "../../base/errors.js";
import { limitsIn } from "../../base/limits.js";
import type { CSVCell } from "../../render/text/csv.js";
import type { WrittenValue } from "../../values/common/written-value.js";
import type { Flags } from "../flags.js";
import { note } from "../io.js";
import type { Report } from "./report.js";

/** A value, and what it is the value of. */
export interface Valued<Value extends WrittenValue> {
  readonly value: Value;
  readonly name: string;
  /** The first key of its JSON and the first column of its CSV. */
  readonly kind: "position" | "expression";
  readonly json: unknown;
  readonly cell: string;
}

export type ValuedItems<Value extends WrittenValue> = AsyncIterable<Valued<Value>>;

type ValueFlags = Flags & { readonly convention?: string };

export const TOO_LONG = "too long to show";

/** A value's text, if it is short enough. What else is known of the value is worth having without it. */
function textIfShort(
  { value, name }: Valued<WrittenValue>,
  { maxLength, maxSteps, io }: Flags,
): string | undefined {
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

/** A report for each value. */
export async function* valuedReports<Value extends WrittenValue>(
  items: ValuedItems<Value>,
  flags: ValueFlags,
  view: ValueDescription<Value>,
): AsyncGenerator<Report> {
  for await (const item of items) yield valuedReport(item, flags, view);
}

function valuedReport<Value extends WrittenValue>(
  item: Valued<Value>,
  flags: ValueFlags,
  view: ValueDescription<Value>,
): Report {
  const { value, name, kind, cell } = item;
  const { convention = "normal" } = flags;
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
