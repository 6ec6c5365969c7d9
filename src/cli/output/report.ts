// What a command finds, and the one writer that turns it into the format asked for.

import { batched } from "../../base/collections.js";
import type { Game } from "../../game.js";
import { type CSVRow, csvText } from "../../render/text/csv.js";

/** One result. Only the form that is asked for is made, so no format pays for another. */
export interface Report {
  /** The form for any format but JSON and CSV. */
  text?(): string;
  /** Says that the text is one row of a list, and heads that list. Other texts are set apart by blank lines. */
  readonly heading?: string;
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
      yield (isFirst ? (heading ?? "") : gap) + text?.();
    }
    isFirst = false;
  }
}

/** An object as one line of JSON. A long list in it goes in parts, since the whole may be too long for a string. */
function* jsonLine(object: object): Generator<string> {
  const isLong = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > BATCH;
  if (!Object.values(object).some(isLong)) return yield `${JSON.stringify(object)}\n`;
  const fields = Object.entries(object).filter(([, value]) => value !== undefined);
  for (const [i, [name, value]] of fields.entries()) {
    yield `${i === 0 ? "{" : ","}${JSON.stringify(name)}:${isLong(value) ? "" : JSON.stringify(value)}`;
    if (!isLong(value)) continue;
    for (let j = 0; j < value.length; j += BATCH)
      yield (j === 0 ? "[" : ",") + JSON.stringify(value.slice(j, j + BATCH)).slice(1, -1);
    yield "]";
  }
  yield "}\n";
}

/** A position for a spreadsheet's cell, which would read (5) as minus five. */
export function cellName(game: Game, position: unknown): string {
  return game.notation === "numbers" ? JSON.stringify(position) : game.format(position);
}
