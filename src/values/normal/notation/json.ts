import { show } from "../../../base/errors.js";
import { readStored } from "../../../base/stored.js";
import { invalidValue } from "../../shared/errors.js";
import { recurse } from "../../shared/recurse.js";
import { canonical } from "../forms/canonical.js";
import { dyadicText } from "../forms/dyadic.js";
import { CanonicalForm } from "../forms/form.js";
import { listed } from "./listing.js";
import { readDyadic } from "./numbers.js";

const STORED = { format: "scoring-nim/value", version: 1 } as const;

/** The game `number + ups·↑ + *star`. */
export interface ClosedGameJSON {
  /** A dyadic rational, such as `"-3/4"`. */
  number: string;
  /** The multiple of up, negative for downs. */
  ups: number;
  /** The nimber. */
  star: number;
}

/** A game by its options, each the index of an earlier game in the list. */
export interface CompoundGameJSON {
  /** Left's options. */
  left: number[];
  /** Right's options. */
  right: number[];
}

/** The stored form of a value. It holds each subgame once, however often that is reached. */
export interface ValueJSON {
  /** Names the format. */
  format: "scoring-nim/value";
  /** The version of the format. */
  version: number;
  /** The subgames, each after its options. The last is the value itself. */
  games: (ClosedGameJSON | CompoundGameJSON)[];
}

export function formToJSON(g: CanonicalForm): ValueJSON {
  const games: ValueJSON["games"] = [];
  const indices = new Map<CanonicalForm, number>();
  // Two forms may be one game, so the entries themselves are told apart too.
  const entries = new Map<string, number>();
  recurse<CanonicalForm, number>(listed(g), {
    known: (form) => indices.get(form),
    parts: (form) => (form.isClosed ? [] : form.left.concat(form.right)),
    join(form, options) {
      const game = form.isClosed
        ? { number: dyadicText(form.leftStop), ups: form.ups, star: form.star }
        : { left: options.slice(0, form.left.length), right: options.slice(form.left.length) };
      const entry = JSON.stringify(game);
      const index = entries.get(entry) ?? games.push(game) - 1;
      entries.set(entry, index);
      indices.set(form, index);
      return index;
    },
  });
  return { ...STORED, games };
}

export function formFromJSON(input: unknown): CanonicalForm {
  const json = readStored<ValueJSON>(input, STORED, "INVALID_VALUE");
  if (!Array.isArray(json.games) || json.games.length === 0) {
    throw invalidValue(`The value's games must be an array of one or more, not ${show(json.games)}.`);
  }
  const forms: CanonicalForm[] = [];
  for (const game of json.games) forms.push(readGame(game, forms));
  return forms[forms.length - 1];
}

function readGame(
  game: Partial<ClosedGameJSON & CompoundGameJSON> | null,
  earlier: readonly CanonicalForm[],
): CanonicalForm {
  const name = `The game at index ${earlier.length}`;
  const refuse = (rule: string): never => {
    throw invalidValue(`${name} is ${show(game)}, but ${rule}.`);
  };
  const keys = Object.keys(game ?? {})
    .sort()
    .join();
  if (keys === "number,star,ups") {
    const { number, ups, star } = game as ClosedGameJSON;
    if (Number.isSafeInteger(ups) && Number.isSafeInteger(star) && star >= 0) {
      return CanonicalForm.closed(readDyadic(number, `${name} has a number that`), ups + 0, star + 0);
    }
    return refuse("its ups must be an integer, and its star a whole number");
  }
  if (keys !== "left,right") return refuse("it must be { number, ups, star } or { left, right }");
  const options = (indices: unknown): CanonicalForm[] =>
    Array.from(Array.isArray(indices) ? indices : refuse("its options must be arrays"), (i) => {
      return (
        (Number.isInteger(i) && earlier[i]) || refuse("each option must be the index of an earlier game")
      );
    });
  return canonical(options(game?.left), options(game?.right));
}
