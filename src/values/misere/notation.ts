// Impartial misère forms as text and as JSON. A number is a Nim heap, and a list a set of options.
import type { StoredFormat } from "../../base/stored.js";
import { listGames, readGames } from "../common/stored-games.js";
import { readTerms, type TreeGrammar } from "../common/trees/reading.js";
import { listedParts, type TreeStyle } from "../common/trees/writing.js";
import type { ValueNotation } from "../common/written-value.js";
import { type MisereData, type MisereForm, misereForm, misereHeap, misereSum } from "./forms.js";

const GRAMMAR: TreeGrammar<MisereData> = {
  brackets: "[]",
  isImpartial: true,
  word(scanner) {
    const isStarred = scanner.take(/\*/y);
    return misereHeap(scanner.count() ?? (isStarred ? 1 : scanner.expected('a Nim heap such as 2, or "["')));
  },
  make: misereForm,
  add: misereSum,
};

export function parseMisere(text: string): MisereForm {
  return readTerms(text, GRAMMAR).reduce(misereSum);
}

export const MISERE_STYLES: Record<ValueNotation, TreeStyle> = {
  plain: { form: (_, { left }) => `[${left}]`, number: ({ n }) => `${n}`, comma: "," },
  latex: {
    form: (_, { left }) => `\\{${left}\\}`,
    number: ({ n }) => (n === 0n ? "0" : `{\\ast}${n > 1n ? n : ""}`),
    comma: ", ",
  },
};

const STORED = { format: "scoring-nim/misere-value", version: 1 } as const;

/** The stored form of a misère value. */
export interface MisereValueJSON extends StoredFormat<"scoring-nim/misere-value"> {
  /** The subgames, of which the last is the value. Each is a Nim heap, or has earlier games as options, by index. */
  games: (Record<"heap", number> | Record<"options", number[]>)[];
}

export function misereToJSON(g: MisereForm): MisereValueJSON {
  const games = listGames(g, listedParts, ({ data }, options) =>
    data.number ? { heap: data.birthday } : { options },
  );
  return { ...STORED, games };
}

export function isHeapSize(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

export function misereFromJSON(json: unknown): MisereForm {
  return readGames<MisereForm>(json, STORED, ({ fields, keys, options, refuse }) => {
    if (keys === "options") return misereForm(options(fields.options));
    if (keys === "heap" && isHeapSize(fields.heap)) return misereHeap(fields.heap);
    return refuse("it must be { options }, or { heap } with a whole number");
  });
}
