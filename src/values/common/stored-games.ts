// The JSON of a finite game lists each subgame once, after its options. The last is the game itself.
import { entryOf } from "../../base/collections.js";
import { show } from "../../base/errors.js";
import { readStored, type StoredFormat } from "../../base/stored.js";
import { invalidValue } from "./errors.js";
import { recurse } from "./recurse.js";

/** @param write A subgame's entry, given the indices of its parts. */
export function listGames<Form, Entry>(
  root: Form,
  parts: (form: Form) => readonly Form[],
  write: (form: Form, indices: number[]) => Entry,
): Entry[] {
  const games: Entry[] = [];
  // Two forms may be one game, so the entries themselves are told apart too.
  const entries = new Map<string, number>();
  recurse<Form, number>(root, (form) => ({
    parts: parts(form),
    build(indices) {
      const game = write(form, indices);
      return entryOf(entries, JSON.stringify(game), () => games.push(game) - 1);
    },
  }));
  return games;
}

/** One entry of a stored list, still to be checked. */
export interface StoredGame<Form> {
  readonly fields: Readonly<Record<string, unknown>>;
  /** Its keys in alphabetical order, as in `"left,right"`. */
  readonly keys: string;
  /** What an error calls it. */
  readonly name: string;
  /** The earlier games at a list of indices. */
  options(indices: unknown): Form[];
  refuse(rule: string): never;
}

export function readGames<Form>(
  input: unknown,
  format: StoredFormat,
  read: (game: StoredGame<Form>) => Form,
): Form {
  const { games } = readStored<{ games: unknown }>(input, format, "INVALID_VALUE");
  if (!Array.isArray(games) || games.length === 0) {
    throw invalidValue(`The value's games must be an array of one or more, not ${show(games)}.`);
  }
  const forms: Form[] = [];
  for (const game of games) {
    const name = `The game at index ${forms.length}`;
    const refuse = (rule: string): never => {
      throw invalidValue(`${name} is ${show(game)}, but ${rule}.`);
    };
    const option = (i: number): Form =>
      (Number.isInteger(i) && forms[i]) || refuse("each option must be the index of an earlier game");
    const options = (indices: unknown): Form[] =>
      Array.isArray(indices) ? Array.from(indices, option) : refuse("its options must be arrays");
    const fields = game ?? {};
    forms.push(read({ fields, keys: Object.keys(fields).sort().join(), name, options, refuse }));
  }
  return forms[forms.length - 1];
}
