import type { StoredFormat } from "../../../base/stored.js";
import { listGames, readGames } from "../../common/stored-games.js";
import { canonicalForm } from "../forms/canonical.js";
import { dyadicText, readDyadic } from "../forms/dyadic.js";
import { CanonicalForm } from "../forms/form.js";
import { listed } from "./listing.js";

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
export interface ValueJSON extends StoredFormat<"scoring-nim/value"> {
  /** The subgames, each after its options. The last is the value itself. */
  games: (ClosedGameJSON | CompoundGameJSON)[];
}

export function formToJSON(g: CanonicalForm): ValueJSON {
  const games = listGames(
    listed(g),
    (form) => (form.isClosed ? [] : form.left.concat(form.right)),
    (form, options) =>
      form.isClosed
        ? { number: dyadicText(form.leftStop), ups: form.ups, star: form.star }
        : { left: options.slice(0, form.left.length), right: options.slice(form.left.length) },
  );
  return { ...STORED, games };
}

export function formFromJSON(json: unknown): CanonicalForm {
  return readGames<CanonicalForm>(json, STORED, ({ fields, keys, name, options, refuse }) => {
    if (keys === "left,right") return canonicalForm(options(fields.left), options(fields.right));
    if (keys !== "number,star,ups") return refuse("it must be { number, ups, star } or { left, right }");
    const { number, ups, star } = fields as unknown as ClosedGameJSON;
    if (Number.isSafeInteger(ups) && Number.isSafeInteger(star) && star >= 0) {
      return CanonicalForm.closed(readDyadic(number, `${name} has a number that`), ups + 0, star + 0);
    }
    return refuse("its ups must be an integer, and its star a whole number");
  });
}
