// What a command finds, and the one writer that turns it into the format asked for.

import { batched } from "../../base/collections.js";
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

export async function* chunksOf(reports: Reports, format: string): AsyncGenerator<string> {
  if (typeof reports === "string") return yield reports;
  let isFirst = true;
  for await (const { text, heading, json, csv } of reports) {
    if (format === "json" && json) {
      yield* jsonLine(json());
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

/** An object as one line of JSON. A long list in it goes in parts, since the whole may be too long for a string. */
function* jsonLine(object: object): Generator<string> {
  const isLong = (value: unknown): value is Iterable<unknown> =>
    ArrayBuffer.isView(value) || (Array.isArray(value) && value.length > BATCH);
  if (!Object.values(object).some(isLong)) return yield `${JSON.stringify(object)}\n`;
  const fields = Object.entries(object).filter(([, value]) => value !== undefined);
  for (const [i, [name, value]] of fields.entries()) {
    yield `${i === 0 ? "{" : ","}${JSON.stringify(name)}:${isLong(value) ? "[" : JSON.stringify(value)}`;
    if (!isLong(value)) continue;
    let comma = "";
    for (const batch of batched(value, BATCH)) {
      yield comma + JSON.stringify(batch).slice(1, -1);
      comma = ",";
    }
    yield "]";
  }
  yield "}\n";
}

/** A position for a spreadsheet's cell, which would read (5) as minus five. */
export function cellName(game: Game, position: unknown): string {
  return game.notation === "numbers" ? JSON.stringify(position) : game.format(position);
}
