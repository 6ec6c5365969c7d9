// What a command finds, and the one writer that turns it into the format asked for.

import { batched } from "../../base/collections.js";
import { isIterable } from "../../base/options.js";
import type { Game } from "../../game.js";
import { type CSVRow, csvText } from "../../render/text/csv.js";

/** One result. Only the form that is asked for is made, so no format pays for another. */
export interface Report {
  /** The form for any format but JSON and CSV. A long one comes in chunks, so that it is never held whole. */
  text?(): string | Iterable<string>;
  /** Says that the text is one row of a list, and heads that list. Other texts are set apart by blank lines. */
  readonly heading?: string;
  /** A field may be a typed array, which is written as a list. */
  json?(): object;
  csv?(): { readonly columns: CSVRow; readonly rows: Iterable<CSVRow> };
}

/** Reports, each written as soon as it is found; or a text that is already in the format asked for. */
export type Reports = string | Iterable<Report> | AsyncIterable<Report>;

/** So many rows or items of a long list are written at a time. */
const BATCH = 1000;

export async function* writeChunks(reports: Reports, format: string): AsyncGenerator<string> {
  if (typeof reports === "string") return yield reports;
  let isFirst = true;
  for await (const { text, heading, json, csv } of reports) {
    if (format === "json" && json) {
      yield* jsonParts(json(), "\n");
    } else if (format === "csv" && csv) {
      const { columns, rows } = csv();
      if (isFirst) yield csvText([columns]);
      for (const batch of batched(rows, BATCH)) yield csvText(batch);
    } else {
      const gap = heading === undefined ? "\n" : "";
      yield* joined(isFirst ? (heading ?? "") : gap, text?.() ?? "");
    }
    isFirst = false;
  }
}

/** A chunk may be as short as a line, since many are written at a time. */
function* joined(start: string, text: string | Iterable<string>): Generator<string> {
  for (const batch of batched(typeof text === "string" ? [text] : text, BATCH)) {
    yield start + batch.join("");
    start = "";
  }
}

/** Whether a value is a long list, or is a list or a plain object that holds one. */
function isLong(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > BATCH || value.some(isLong);
  const isPlain = value?.constructor === Object && !("toJSON" in (value as object));
  return isPlain ? Object.values(value as object).some(isLong) : ArrayBuffer.isView(value);
}

/** A value as JSON, and then `end`. A long list goes in parts, since the whole may be too long to hold. */
function* jsonParts(value: unknown, end: string): Generator<string> {
  if (!isLong(value)) return yield (JSON.stringify(value) ?? "null") + end;
  if (!isIterable(value)) {
    const fields = Object.entries(value as object).filter(([, field]) => field !== undefined);
    for (const [i, [name, field]] of fields.entries()) {
      yield `${i === 0 ? "{" : ","}${JSON.stringify(name)}:`;
      yield* jsonParts(field, "");
    }
    return yield `}${end}`;
  }
  let comma = "";
  yield "[";
  for (const batch of batched(value, BATCH)) {
    if (batch.some(isLong)) {
      yield comma;
      for (const [i, item] of batch.entries()) yield* jsonParts(item, i < batch.length - 1 ? "," : "");
    } else {
      yield comma + JSON.stringify(batch).slice(1, -1);
    }
    comma = ",";
  }
  yield `]${end}`;
}

/** A position for a spreadsheet's cell, which would read (5) as minus five. */
export function cellName(game: Game, position: unknown): string {
  return game.notation === "numbers" ? JSON.stringify(position) : game.format(position);
}
