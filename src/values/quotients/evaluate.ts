import { LimitError, show } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import { guardedMeter } from "../../base/memory-guard.js";
import type { Meter } from "../../base/meter.js";
import { readOptions, wholeNumber } from "../../base/options.js";
import { isPiles, type Position } from "../../piles/position.js";
import { onHeaps } from "../../rulesets/on-heaps.js";
import { commonMoves } from "../../solver/impartial.js";
import type { Heaps } from "../../solver/quotient/monoid.js";
import { optionImages, QuotientSearch } from "../../solver/quotient/search.js";
import { invalidRuleset, type Ruleset } from "../../solver/ruleset.js";
import { NormalRules } from "../normal-play.js";
import { MisereQuotient } from "./misere-quotient.js";

const NEED = "A misère quotient needs a game on arrays of heaps, whose components are the single heaps.";

/** The heaps of a position, each of which must be a component of its own. */
function readHeaps(rules: NormalRules<Position>, position: Position): Heaps {
  if (rules.facts.octalDigits) return position;
  const parts = [...rules.components(position)];
  const areHeaps = parts.every((part) => isPiles(part) && part.filter((heap) => heap > 0).length <= 1);
  if (areHeaps) return parts.flat();
  throw invalidRuleset(`${NEED} But those of ${rules.name(position)} are ${show(parts)}.`);
}

/** The heaps that each move from one heap leaves. */
function listMoves(rules: NormalRules<Position>, heap: number, meter: Meter): Heaps[] {
  const position = rules.normalize([heap]);
  return Array.from(commonMoves(rules, meter, position), (move) => {
    meter.countMoves(1);
    rules.points(position, move);
    const heaps = readHeaps(rules, move.to);
    if (heaps.every((left) => left < heap)) return heaps;
    throw invalidRuleset(
      `A misère quotient needs each move to leave smaller heaps, but ${heap} has one to ${show(heaps)}.`,
    );
  });
}

/**
 * The misère quotient of an impartial game on heaps, for all sums of heaps up to `upTo`. It is returned only once it
 * is verified for all of those positions. Points play no part.
 *
 * @example
 * ```ts
 * const q = misereQuotient(octal(".77"), 120);
 * q.order; // 40
 * q.outcome([110, 57, 9]); // "N"
 * ```
 * @throws A `LimitError`, as it must where the quotient is infinite. `INVALID_RULESET` unless the game is impartial, its
 * `components` are its single heaps, and each move leaves smaller heaps.
 */
export function misereQuotient(ruleset: Ruleset<Position>, upTo: number, options?: Limits): MisereQuotient {
  const rules = new NormalRules(onHeaps(ruleset, NEED));
  const meter = guardedMeter(readOptions(options));
  const last = wholeNumber("The last heap", upTo);
  if (!rules.hasComponents) throw invalidRuleset(`${NEED} But the ruleset has no components.`);
  const search = new QuotientSearch((heap) => listMoves(rules, heap, meter));
  const extend = (): void => {
    try {
      readHeaps(rules, [search.upTo + 1, search.upTo + 1]);
      search.step(meter);
      meter.heaps = search.upTo;
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      const order = search.quotient.isP.length;
      throw error.orFitting(
        `heaps up to ${search.upTo}, whose quotient has order ${order}. Beyond them it may be infinite`,
      );
    }
  };

  const find = (): MisereQuotient => {
    meter.require("maxPositions", last, "heaps");
    if (listMoves(rules, 0, meter).length > 0)
      throw invalidRuleset(`${NEED} But there is a move from the heap 0.`);
    while (search.upTo < last) extend();
    const { quotient } = search;
    // These moves have all been counted.
    const free = guardedMeter({ maxMoves: Infinity });
    const images = quotient.times.map((_, heap) => optionImages(quotient, listMoves(rules, heap, free)));
    return MisereQuotient.fromProved({ ...quotient, options: images });
  };
  return meter.ask(() => `Finding the misère quotient to heap ${last}`, find);
}
