import { show } from "../../../base/errors.js";
import { readStored, type StoredFormat } from "../../../base/stored.js";
import type { Player } from "../../../solver/ruleset.js";
import { invalidValue } from "../../common/errors.js";
import { CanonicalForm } from "../../normal/forms/form.js";
import { formFromJSON, formToJSON, type ValueJSON } from "../../normal/notation/json.js";
import { explore, type Vertex } from "../graph.js";
import { isAtLeast } from "../order.js";
import { findSides, type StopperSides } from "../sides.js";
import type { LoopyListing } from "./listing.js";

const STORED = { format: "scoring-nim/loopy-value", version: 1 } as const;

/** The stored form of a loopy value: one graph that holds both of its sides. */
export interface LoopyValueJSON extends StoredFormat<"scoring-nim/loopy-value"> {
  /** The subgames. A loop-free one is a stored `GameValue`, and any other lists the indices of its options. */
  games: (ValueJSON | Record<Player, number[]>)[];
  /** The index of the onside. */
  onside: number;
  /** The index of the offside. */
  offside: number;
}

export function listingToJSON({ games, onside, offside }: LoopyListing): LoopyValueJSON {
  const entries = games.map(({ form, left, right }) =>
    form instanceof CanonicalForm ? formToJSON(form) : { left: [...left], right: [...right] },
  );
  return { ...STORED, games: entries, onside, offside };
}

export function sidesFromJSON(input: unknown): StopperSides {
  const json = readStored<LoopyValueJSON>(input, STORED, "INVALID_VALUE");
  if (!Array.isArray(json.games))
    throw invalidValue(`The value's games must be an array, not ${show(json.games)}.`);
  const isIndex = (i: number): boolean => Number.isInteger(i) && 0 <= i && i < json.games.length;
  const games = Array.from(json.games, (game, i): CanonicalForm | Vertex<number> => {
    const keys = Object.keys(game ?? {}).sort();
    if (keys.includes("format")) return formFromJSON(game);
    const areOptions = (options: unknown): boolean => Array.isArray(options) && [...options].every(isIndex);
    if (keys.join() === "left,right" && Object.values(game).every(areOptions)) return game as Vertex<number>;
    const rule = "it must be a stored value, or { left, right } with lists of indices of games";
    throw invalidValue(`The game at index ${i} is ${show(game)}, but ${rule}.`);
  });

  const sides = findSides((side) => {
    if (!isIndex(json[side]))
      throw invalidValue(`The value's ${side} must be the index of a game, not ${show(json[side])}.`);
    const start = games[json[side]];
    if (start instanceof CanonicalForm) return start;
    return explore([start], (game, player, numberOf) =>
      game[player].map((i) => (games[i] instanceof CanonicalForm ? games[i] : numberOf(games[i]))),
    ).graph;
  });
  if (isAtLeast(sides.onside, sides.offside)) return sides;
  throw invalidValue("The value's onside must be at least its offside.");
}
