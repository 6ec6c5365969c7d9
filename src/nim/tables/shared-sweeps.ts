// Which positions of a list are cheaper to sweep together than one by one.

import { unlessTooLarge } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import { Meter } from "../../base/meter.js";
import { readOptions } from "../../base/options.js";
import { type Position, pileFault, stonesIn } from "../../piles/position.js";
import { capDominantPile, payoffPiles, type Reduced } from "../closed/reduce.js";
import type { Question } from "./questions.js";
import { tableWork, tabulate } from "./tabulate.js";

/** Setting up one position's sweep, or building its closed form, in steps of sweeping. */
const OVERHEAD = 1e5;

/** A caller may stop early, so a shared sweep waits until positions taken alone have cost this part of it. */
const PATIENCE = 1 / 32;

/** Ascending piles, and the steps that they take alone. */
interface Item<Answer> {
  readonly piles: Position;
  readonly work: number;
  group?: Group<Answer>;
}

/** Items that share one sweep. */
interface Group<Answer> {
  readonly work: number;
  payoff(item: Item<Answer>): Answer;
}

/**
 * One question about each of a list of positions. Nothing is swept until it is asked for. Positions whose
 * shared sweep would pass a limit are taken alone, so sharing never causes a refusal.
 */
export class SharedSweeps<Answer> {
  /** The steps of sweeping that the whole list takes. */
  readonly work: number;
  private readonly items = new Map<string, Item<Answer>>();

  /** What is not a position is passed over here, and refused if it is asked for. */
  constructor(
    private readonly question: Question<Answer>,
    positions: Iterable<unknown>,
    private readonly options: Limits | undefined,
  ) {
    const { maxMemory } = new Meter(readOptions(options)).limits;
    for (const position of positions) {
      const piles = this.essence(position);
      const key = piles.join();
      const work = piles.length > 2 && !this.items.has(key) ? question.work(piles) : undefined;
      if (work !== undefined) this.items.set(key, { piles, work });
    }
    const alike = (a: Item<Answer>, b: Item<Answer>): number =>
      a.piles.length - b.piles.length || a.work - b.work;
    this.work = this.plan([...this.items.values()].sort(alike), maxMemory);
  }

  /** Whether the position is one that shares a sweep. */
  shares(position: Position): boolean {
    return this.items.get(this.essence(position).join())?.group !== undefined;
  }

  /** The answer for any position. */
  payoff(position: Position): Answer {
    const item = this.items.get(this.essence(position).join());
    return item?.group?.payoff(item) ?? this.question.alone(position, this.options);
  }

  /** Groups the items if that pays, or else each half with half the memory. Returns their work. */
  private plan(items: readonly Item<Answer>[], maxMemory: number): number {
    if (items.length < 2) return items[0]?.work ?? 0;
    const group = shareSweep(this.question, items, { ...this.options, maxMemory });
    if (group) {
      for (const item of items) item.group = group;
      return group.work;
    }
    const half = items.length >> 1;
    return this.plan(items.slice(0, half), maxMemory / 2) + this.plan(items.slice(half), maxMemory / 2);
  }

  /** The ascending piles that decide the answer, or none for what is not a position. */
  private essence(position: unknown): Position {
    const isPosition = Array.isArray(position) && position.findIndex((pile) => pileFault(pile)) < 0;
    return isPosition ? this.question.reduce(payoffPiles(position)) : [];
  }
}

/** One sweep for all the items, if it is cheaper than theirs and within the limits. */
function shareSweep<Answer>(
  question: Question<Answer>,
  items: readonly Item<Answer>[],
  options: Limits,
): Group<Answer> | undefined {
  // Dominant piles are cut only to the largest that the sweep must hold anyway, which spares most shifts.
  const cap = items.reduce((most, { piles }) => Math.max(most, ...capDominantPile(piles).piles.slice(-1)), 0);
  const reduced = ({ piles }: Item<Answer>): Reduced => capDominantPile(piles, () => cap);
  const { top, maxStones } = enclosingBounds(items.map((item) => reduced(item).piles));
  const work = tableWork(question, top, maxStones);
  const workAlone = items.reduce((total, item) => total + item.work, 0);
  if (work > workAlone + OVERHEAD * items.length) return undefined;
  const lookup = unlessTooLarge(() => tabulate(question, top, maxStones, new Meter(options)));
  if (!lookup) return undefined;

  let isSwept = false;
  let spent = 0;
  return {
    // No more is charged than alone, where closed forms are free.
    work: Math.min(work, workAlone),
    payoff(item) {
      spent += item.work + OVERHEAD;
      const alone = (): Answer => question.alone(item.piles, { ...options, onProgress: undefined });
      const early = !isSwept && spent < PATIENCE * work && unlessTooLarge(alone);
      if (early) return early;
      isSwept = true;
      const { piles, shift } = reduced(item);
      return shift === 0 ? lookup(piles) : question.shifted(lookup(piles), shift);
    },
  };
}

/** The least bounds that hold all these ascending positions. */
export function enclosingBounds(positions: readonly Position[]): { top: Position; maxStones: number } {
  const top: number[] = [];
  let maxStones = 0;
  for (const piles of positions) {
    for (let i = 0; i < piles.length; i++) top[i] = Math.max(top[i] ?? 0, piles[piles.length - 1 - i]);
    maxStones = Math.max(maxStones, stonesIn(piles));
  }
  return { top, maxStones };
}
