// All that is remembered between operations. Nothing is forgotten within one sum or one comparison, which would
// then solve the same subgames again and again. There, only the limits on steps and on the heap bound the caches.
import { entryOf } from "../../base/collections.js";

/** A table of more pairs starts afresh when it safely can. */
const MOST_PAIRS = 2 ** 20;
/** In forms, options and words of long numbers. An operation that is under way has more to lose. */
const MOST_HELD = { between: 2 ** 20, during: 2 ** 22 };

type Numbered = { readonly id: number };

/** Results for pairs of forms. It keeps only their ids, so that it keeps no form alive. */
export class PairMap<Result> {
  private readonly rows = new Map<number, Map<number, Result>>();
  private size = 0;

  get(g: Numbered, h: Numbered): Result | undefined {
    return this.rows.get(g.id)?.get(h.id);
  }

  set(g: Numbered, h: Numbered, result: Result): void {
    entryOf(this.rows, g.id, () => new Map()).set(h.id, result);
    this.size++;
  }

  /** Call it only where no result is still needed. */
  trim(): void {
    if (this.size > MOST_PAIRS) this.clear();
  }

  clear(): void {
    this.rows.clear();
    this.size = 0;
  }
}

/** Spreads the bits of an integer over 30, which the engine stores without a box. */
export function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 2;
}

type Clearable = { clear(): void };

const caches: Clearable[] = [];
const lastingCaches: Clearable[] = [];

/** Registers a cache, so that it is emptied with the others. */
export function cache<Cache extends Clearable>(created: Cache): Cache {
  caches.push(created);
  return created;
}

/** The same, for one that must last until the operation ends. */
export function lasting<Cache extends Clearable>(created: Cache): Cache {
  lastingCaches.push(created);
  return created;
}

/** What has been held since the caches, and since the lasting ones, were emptied. */
const held = { lately: 0, inAll: 0 };

/** Notes that the caches keep so much more alive. */
export function hold(amount: number): void {
  held.lately += amount;
  held.inAll += amount;
}

/** Called between the sums of a long operation. */
export function makeRoom(): void {
  if (held.lately <= MOST_HELD.during) return;
  for (const registered of caches) registered.clear();
  held.lately = 0;
}

/** Called when no operation is under way. */
export function tidy(): void {
  if (held.inAll > MOST_HELD.between) forget();
}

export function forget(): void {
  for (const registered of [...caches, ...lastingCaches]) registered.clear();
  held.lately = held.inAll = 0;
}
