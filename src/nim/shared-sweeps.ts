// Which positions of a list are cheaper to sweep together than one by one.
import { isOverLimit } from "../errors.js";
import { type Position, pileFault, sortedPiles, stonesIn } from "../heaps/position.js";
import type { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { functionWork } from "./job.js";
import { Budget, type SweepOptions } from "./limits.js";
import { nimOptions } from "./options.js";
import { payoffFunction } from "./payoff.js";
import { cancelOnes, capDominantPile, type Reduced } from "./reduce.js";
import { type Lookup, tableWork, tabulate } from "./sweep/tabulate.js";

/** Setting up one position's sweep, or building its closed form, in steps of sweeping. */
const OVERHEAD = 1e5;

/** A caller may stop early, so a shared sweep waits until positions taken alone have cost this part of it. */
const PATIENCE = 1 / 32;

/** Ascending piles, and the steps that they take alone. */
interface Item {
  readonly piles: Position;
  readonly work: number;
  group?: Group;
}

/** Items that share one sweep. */
interface Group {
  readonly work: number;
  payoff(item: Item): PiecewiseLinear;
}

/**
 * The payoff functions of a list of positions. Nothing is swept until it is asked for. Positions whose
 * shared sweep would pass a limit are taken alone, so sharing never causes a refusal.
 */
export class SharedSweeps {
  /** The steps of sweeping that the whole list takes. */
  readonly work: number;
  private readonly items = new Map<string, Item>();
  private readonly options: SweepOptions | undefined;

  /** What is not a position is passed over here, and refused if it is asked for. */
  constructor(positions: Iterable<unknown>, options: SweepOptions | undefined) {
    this.options = nimOptions(options);
    for (const position of positions) {
      const piles = essence(position);
      const key = piles.join();
      if (piles.length > 2 && !this.items.has(key)) this.items.set(key, { piles, work: functionWork(piles) });
    }
    const alike = (a: Item, b: Item): number => a.piles.length - b.piles.length || a.work - b.work;
    this.work = this.plan([...this.items.values()].sort(alike), new Budget(String, this.options).maxMemory);
  }

  /** The payoff function, if the position is one that shares a sweep. */
  shared(position: Position): PiecewiseLinear | undefined {
    const item = this.items.get(essence(position).join());
    return item?.group?.payoff(item);
  }

  /** The payoff function of any position. */
  payoff(position: Position): PiecewiseLinear {
    return this.shared(position) ?? payoffFunction(position, this.options);
  }

  /** Groups the items if that pays, or else each half with half the memory. Returns their work. */
  private plan(items: readonly Item[], maxMemory: number): number {
    if (items.length < 2) return items[0]?.work ?? 0;
    const group = groupOf(items, { ...this.options, maxMemory });
    if (group) {
      for (const item of items) item.group = group;
      return group.work;
    }
    const half = items.length >> 1;
    return this.plan(items.slice(0, half), maxMemory / 2) + this.plan(items.slice(half), maxMemory / 2);
  }
}

/** The ascending piles that decide the payoff, or none for what is not a position. */
function essence(position: unknown): Position {
  const isPosition = Array.isArray(position) && position.findIndex((pile) => pileFault(pile)) < 0;
  return isPosition ? cancelOnes(sortedPiles(position), 0) : [];
}

/** One sweep for all the items, if it is cheaper than theirs and within the limits. */
function groupOf(items: readonly Item[], options: SweepOptions): Group | undefined {
  // Dominant piles are cut only to the largest that the sweep must hold anyway, which spares most shifts.
  const cap = items.reduce((most, { piles }) => Math.max(most, ...capDominantPile(piles).piles.slice(-1)), 0);
  const reduced = ({ piles }: Item): Reduced => capDominantPile(piles, () => cap);
  const { top, maxStones } = envelope(items.map((item) => reduced(item).piles));
  const work = tableWork(top, maxStones);
  const workAlone = items.reduce((total, item) => total + item.work, 0);
  if (work > workAlone + OVERHEAD * items.length) return undefined;
  const sweep = unlessTooLarge(() => tabulate(top, maxStones, new Budget(String, options)));
  if (!sweep) return undefined;

  let lookup: Lookup | undefined;
  let spent = 0;
  return {
    // No more is charged than alone, where closed forms are free.
    work: Math.min(work, workAlone),
    payoff(item) {
      spent += item.work + OVERHEAD;
      const alone = (): PiecewiseLinear => payoffFunction(item.piles, { ...options, onProgress: undefined });
      const early = !lookup && spent < PATIENCE * work && unlessTooLarge(alone);
      if (early) return early;
      lookup ??= sweep(options.onProgress);
      const { piles, shift } = reduced(item);
      return shift === 0 ? lookup(piles) : lookup(piles).shift(shift);
    },
  };
}

/** The least bounds that hold all these ascending positions. */
function envelope(positions: readonly Position[]): { top: Position; maxStones: number } {
  const top: number[] = [];
  let maxStones = 0;
  for (const piles of positions) {
    for (let i = 0; i < piles.length; i++) top[i] = Math.max(top[i] ?? 0, piles[piles.length - 1 - i]);
    maxStones = Math.max(maxStones, stonesIn(piles));
  }
  return { top, maxStones };
}

function unlessTooLarge<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (isOverLimit(error)) return undefined;
    throw error;
  }
}
