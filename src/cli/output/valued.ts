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
  readonly convention: string;
  /** The first key of its JSON and the first column of its CSV. */
  readonly kind: "position" | "expression";
  readonly json: unknown;
  readonly cell: string;
}

export type ValuedItems<Value extends WrittenValue> = AsyncIterable<Valued<Value>>;

export const TOO_LONG = "too long to show";

/** A value's text, if it is short enough. What else is known of the value is worth having without it. */
export function textIfShort(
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
interface ValueParts {
  text(): string;
  /** Keys of the JSON, and in snake case columns of the CSV. */
  fields(): Record<string, CSVCell>;
  /** Keys of the JSON alone. */
  details?(): object;
}

export function valuedReport(item: Valued<WrittenValue>, flags: Flags, view: ValueParts): Report {
  const { value, kind, cell, convention } = item;
  if (flags.format === "latex") return { heading: "", text: () => `${value.toLaTeX(limitsIn(flags))}\n` };
  return {
    text: view.text,
    json: () => ({
      [kind]: item.json,
      convention,
      text: textIfShort(item, flags) ?? null,
      ...view.fields(),
      ...view.details?.(),
      value,
    }),
    csv() {
      const [text, fields] = [textIfShort(item, flags), { ...view.fields(), convention }];
      const names = Object.keys(fields).map((key) => key.replace(/[A-Z]/g, "_$&").toLowerCase());
      return { columns: [kind, "value", ...names], rows: [[cell, text, ...Object.values(fields)]] };
    },
  };
}
