import { entryOf } from "../../base/collections.js";
import { LimitError, showAmount } from "../../base/errors.js";
import { DEFAULT_LIMITS, type Limits } from "../../base/limits.js";
import { guardedMeter } from "../../base/memory-guard.js";
import type { Meter } from "../../base/meter.js";
import {
  type OptionsOrIndex,
  optionalFunction,
  readOptions,
  unlessMapped,
  wholeNumber,
} from "../../base/options.js";
import type { Position } from "../../piles/position.js";
import { addNimbers, nimSum } from "../../piles/position.js";
import { onHeaps } from "../../rulesets/on-heaps.js";
import { askAbout } from "../../solver/ask.js";
import { factsOf } from "../../solver/facts.js";
import { nimValueWalk } from "../../solver/outcome.js";
import { invalidRuleset, type Ruleset } from "../../solver/ruleset.js";
import type { Walk } from "../../solver/walk.js";
import { extraTurn, NormalRules } from "../normal-play.js";
import { type NimPeriod, readHeapCode, valuesToProve } from "./code.js";
import { largestHeap, NimTable, periodHeap, refuseHeap } from "./table.js";

/** The options of {@link nimSequence}, for a ruleset whose positions are not arrays of heaps. */
export interface SequenceOptions<P> extends Limits {
  /** The position that is one heap of the given size. Default: `(heap) => [heap]`. */
  readonly position: (heap: number) => P;
}

/** A table lasts as long as its ruleset, so a loop over positions works it out once. */
const tables = new WeakMap<object, NimTable>();

function findTable({ facts }: NormalRules<unknown>): NimTable | undefined {
  const code = tables.has(facts) ? undefined : readHeapCode(facts);
  if (code) tables.set(facts, new NimTable(code));
  return tables.get(facts);
}

/** The walks of one question, which its positions share. */
type NimWalks = Map<NormalRules<unknown>, Walk<unknown, number, number[]>>;

/** The nim-value of a normalized position, as part of an open question. */
export function findNimValue(
  rules: NormalRules<unknown>,
  position: unknown,
  meter: Meter,
  walks: NimWalks = new Map(),
): number {
  const parts = rules.impartialParts(position);
  if (parts) return parts.map(([part, at]) => findNimValue(part, at, meter, walks)).reduce(addNimbers, 0);
  const heaps = position as Position;
  if (rules.facts.takesAny) return nimSum(heaps);
  const table = findTable(rules);
  if (!table) {
    const walk = entryOf(walks, rules, () => nimValueWalk(rules, meter, (from) => extraTurn(rules, from)));
    return walk.solve(position);
  }
  return heaps.reduce((total, heap) => {
    table.reach(heap, meter);
    if (table.has(heap)) return addNimbers(total, table.at(heap));
    const need = `With no period proved by heap ${table.length - 1}, the table must reach ${showAmount(heap)}`;
    return refuseHeap(need, heap, meter);
  }, 0);
}

/**
 * The nim-value, or Grundy value, of a position of an impartial game: the Nim heap that it equals in normal
 * play. Points play no part. In an octal or subtraction game that proves to be periodic, heaps may be huge.
 * @throws `INVALID_RULESET` if the players' moves differ, or there are extra turns or end payoffs.
 */
export function nimValue<P>(ruleset: Ruleset<P>, position: P, options?: Limits): number {
  const rules = new NormalRules(ruleset);
  return askAbout("Finding the nim-value of", rules, position, options, (start, meter) =>
    findNimValue(rules, start, meter),
  );
}

/** The nim-values of the single heaps from 0 to `upTo`, inclusive, in an impartial game on heaps. */
export function nimSequence(ruleset: Ruleset<Position>, upTo: number, options?: Limits): Uint32Array;
/** The nim-values of any family of positions, numbered from 0 to `upTo`. */
export function nimSequence<P>(ruleset: Ruleset<P>, upTo: number, options: SequenceOptions<P>): Uint32Array;
export function nimSequence<P>(
  ruleset: Ruleset<P>,
  upTo: number,
  options?: Partial<SequenceOptions<P>>,
): Uint32Array {
  const { position, ...limits } = readOptions(options, ["position"]);
  const family = optionalFunction("position", position);
  const remedy = "Give the option position.";
  const rules = new NormalRules(
    family ? ruleset : (onHeaps(ruleset as Ruleset<Position>, remedy) as Ruleset<P>),
  );
  const meter = guardedMeter(limits);
  const last = wholeNumber("The last heap", upTo);
  if (last > largestHeap(meter)) refuseHeap(`The sequence runs to heap ${showAmount(last)}`, last, meter);

  const valueOfHeap = (): ((heap: number) => number) => {
    if (!family && rules.facts.takesAny) return (heap) => heap;
    const table = family ? undefined : findTable(rules);
    if (table) {
      table.reach(last, meter);
      return (heap) => table.at(heap);
    }
    const walks: NimWalks = new Map();
    return (heap) =>
      findNimValue(rules, rules.normalize(family ? family(heap) : ([heap] as P)), meter, walks);
  };
  return meter.ask(
    () => `Finding the nim-values up to heap ${last}`,
    () => {
      const valueAt = valueOfHeap();
      return new Uint32Array(last + 1).map((_, heap) => valueAt(heap));
    },
  );
}

export interface PeriodSearch {
  readonly found: NimPeriod | undefined;
  /** The last heap that was looked at. */
  readonly upTo: number;
}

export function canProvePeriod(ruleset: Ruleset<Position>): boolean {
  return readHeapCode(factsOf(ruleset)) !== undefined;
}

export function seekPeriod(ruleset: Ruleset<Position>, options?: Limits): PeriodSearch {
  const rules = new NormalRules(ruleset);
  const meter = guardedMeter(readOptions(options), undefined, { ...DEFAULT_LIMITS, maxSteps: 2e9 });
  if (rules.facts.takesAny) return { found: undefined, upTo: Infinity };
  const table = findTable(rules);
  if (!table) {
    const games = "octal games, impartial subtraction games and Grundy's game, as the catalogue makes them";
    throw invalidRuleset(
      `A period can be proved only for ${games}. For any other, findPeriod can suggest one.`,
    );
  }
  try {
    meter.ask(
      () => "Seeking a period",
      () => table.reach(Infinity, meter),
    );
  } catch (error) {
    if (!(error instanceof LimitError && error.option === "maxSteps")) throw error;
    table.seekPeriod();
  }
  // An earlier call may have gone further than this one may.
  const isWithin = table.period && valuesToProve(table.code, table.period) <= periodHeap(meter) + 1;
  return {
    found: isWithin ? table.period : undefined,
    upTo: Math.min(table.length - 1, periodHeap(meter)),
  };
}

/**
 * The period of the nim-values of an octal or subtraction game, once it is proved to hold for ever.
 * It is `undefined` if none is proved within `maxHeap` and `maxSteps`, which here defaults to 2,000,000,000.
 * @throws `INVALID_RULESET` for a game of which no theorem is known, such as a user's own.
 */
export function nimPeriod(
  ruleset: Ruleset<Position>,
  ...limits: OptionsOrIndex<Limits>
): NimPeriod | undefined {
  return seekPeriod(ruleset, unlessMapped(limits)).found;
}
