import { batched } from "../base/collections.js";
import { LimitError, ScoringNimError, show, showAmount } from "../base/errors.js";
import { DEFAULT_LIMITS, type Limits } from "../base/limits.js";
import { guardedMeter } from "../base/memory-guard.js";
import { invalidOption, isIterable, optionalFunction, usageError } from "../base/options.js";
import { createGame, type Game, type GameSpec } from "../game.js";
import { type Case, lazyEntry } from "../nim/tables/table.js";
import type { Fraction } from "../piecewise/fraction.js";
import { countMembers, type Family, type FamilyBounds, listFamily, readFamily } from "../piles/family.js";
import { formatPosition, isPiles, type Position, stonesIn } from "../piles/position.js";
import type { Player, Ruleset } from "../solver/ruleset.js";
import { Orders } from "./orders.js";

/** The game that a position belongs to. */
export interface GameOptions<P> extends Limits {
  /** The rules. Default: Scoring Nim. */
  readonly ruleset?: Ruleset<P>;
  /** Who moves first. Only a partizan ruleset needs it. */
  readonly player?: Player;
}

export const GAME_KEYS = ["ruleset", "player"] as const;

/** In Scoring Nim, so many positions of a list are read ahead, to share their sweeps. */
const BATCH = 2 ** 16;

export function emptyFamily(): ScoringNimError {
  return new ScoringNimError("EMPTY_FAMILY", "The family has no cases, so nothing was tested.");
}

/** A forgotten `return`, or a promise, must not pass for a verdict. */
export function readBoolean(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw invalidOption(`The result of ${name}`, value, "true or false");
}

/** Calls a user's function about a position. Its error keeps its class and fields, and also says where it arose. */
export function callAtPosition<T>(name: string, position: unknown, call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    // The mark of fast-check's PreconditionFailure, which has no message. This module must not import fast-check.
    if ("footprint" in error && error.footprint === Symbol.for("fast-check/PreconditionFailure"))
      throw usageError(
        `${name} called fc.pre at ${show(position)}. To leave a position out, have where return false.`,
      );
    const { message, stack = "" } = error;
    const placed = `${message}\nThis was thrown by ${name}, at the position ${isPiles(position) ? formatPosition(position) : show(position)}.`;
    // These do nothing to a frozen error. Node prints the stack, which has a copy of the message.
    Reflect.defineProperty(error, "message", { value: placed, writable: true, configurable: true });
    Reflect.set(error, "stack", message ? stack.replace(message, () => placed) : stack + placed);
    throw error;
  }
}

export function readWhere<P>(where: ((position: P) => boolean) | undefined): (position: P) => boolean {
  const test = optionalFunction("where", where);
  return (position) => !test || callAtPosition("where", position, () => readBoolean("where", test(position)));
}

export function readSize<P>(size: ((position: P) => number) | undefined): (position: P) => number {
  const measure = optionalFunction("size", size) ?? defaultSize;
  return (position) => {
    const result = callAtPosition("size", position, () => measure(position));
    if (!Number.isNaN(Number(result))) return result;
    throw invalidOption("The result of size", result, "a number");
  };
}

function defaultSize(position: unknown): number {
  if (isPiles(position)) return stonesIn(position);
  if (Array.isArray(position) || typeof position === "string") return position.length;
  return typeof position === "number" ? position : 0;
}

/** The case of a position as a caller gives it. */
export function caseOf<P>(game: Game<P>, position: P): Case<P> {
  return lazyEntry(position, () => game.payoff(game.normalize(position)));
}

/** The members of a family, however many, and the game in which they share their work, perhaps at one bonus. */
export function familyIn<P>(
  family: Family,
  spec: GameSpec<P>,
  bonus?: Fraction,
): { game: Game<P>; members: Iterable<P> } {
  const bounds = readFamily(family);
  return { game: createGame(spec).among(bounds, bonus), members: membersIn(bounds, spec) };
}

/** The members of a family, in each order that the game tells apart. */
export function membersIn<P>(bounds: FamilyBounds, spec: GameSpec<P>): Iterable<P> {
  const ruleset = spec.ruleset as Ruleset<unknown> as Ruleset<Position> | undefined;
  return (ruleset ? new Orders(ruleset, bounds).members(spec) : listFamily(bounds)) as Iterable<P>;
}

/** Every case of a family or a list that is admitted. */
export function* listCases<P>(
  family: Family | Iterable<P>,
  spec: GameSpec<P>,
  admits: (position: P) => boolean,
): Generator<Case<P>> {
  if (!isIterable<P>(family)) {
    const { game, members } = familyIn(family, spec);
    requireListing(readFamily(family), spec);
    for (const member of members)
      if (admits(spec.ruleset ? member : Object.freeze(member))) yield caseOf(game, member);
    return;
  }
  const game = createGame(spec);
  for (const batch of batched(admitted(family, admits), spec.ruleset ? 1 : BATCH)) {
    const sharing = game.among(batch);
    for (const position of batch) yield caseOf(sharing, position);
  }
}

/** Refuses a family that is too large even to go through. A `maxWork` that was lowered is meant for sweeps alone. */
function requireListing(bounds: FamilyBounds, options: Limits): void {
  const limit = Math.max(guardedMeter(options).limits.maxWork, DEFAULT_LIMITS.maxWork);
  if (limit === Infinity) return;
  const steps = 1000 + 20 * bounds.sorted.tops.length;
  const count = countMembers(bounds, limit / steps);
  const estimate = count * steps;
  const need = `Going through the family's ${showAmount(count)} or more members would take ${showAmount(estimate)} steps`;
  if (estimate > limit) throw new LimitError(need, { option: "maxWork", estimate, limit });
}

function* admitted<P>(list: Iterable<P>, admits: (position: P) => boolean): Generator<P> {
  // A generator may hand out one array again and again, changed in between.
  const isStored = Array.isArray(list) || list instanceof Set;
  for (const position of list) {
    if (admits(position)) yield isStored || !Array.isArray(position) ? position : (position.slice() as P);
  }
}
