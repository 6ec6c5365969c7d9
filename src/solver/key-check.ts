// A user's key says that two positions are the same game. When two that differ share a key, their moves are compared.
// That asks for the keys of their options, which are then compared in their turn. To follow every pair would cost
// all that the key saves. So all keys are watched at the start of a question, and after that a fixed share of them.
// The share is chosen by the key itself, so that both positions of a pair are seen.
import { contentKey, isCopy } from "./content.js";
import { invalidRuleset, type Key } from "./ruleset.js";

/** How many keys are all watched, and how many the comparisons may ask for: at first, and at least for each question. */
const OPENING = { first: 2 ** 15, question: 2 ** 10 } as const;

/** After that, one key in so many is watched, and each of those lets the comparisons ask for one more. */
const SAMPLE = 16;

/** The most positions that are held. */
const MOST_HELD: number = 2 ** 17;

/** True of one key in `SAMPLE`, by a multiplicative hash. */
function isSampled(key: Key): boolean {
  let hash = typeof key === "number" ? key ^ (key / 2 ** 32) : 0;
  const text = typeof key === "number" ? "" : `${key}`;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash, 31) + text.charCodeAt(i);
  return Math.imul(hash, 0x9e3779b1) >>> 0 < 2 ** 32 / SAMPLE;
}

/** What the check asks of a ruleset. */
interface KeyedGame<P> {
  /** The key, unchecked. */
  key(position: P): Key;
  name(position: P): string;
  /** Each player's moves, with the checked keys that they lead to, or end payoff. Undefined if they are too many. */
  describe(position: P): string | undefined;
}

export class KeyCheck<P> {
  /** The first position that had each key. */
  private readonly firsts = new Map<Key, P>();
  /** The contents of the positions that have been compared with theirs. */
  private readonly compared = new Set<Key>();
  private readonly waiting: [Key, P][] = [];
  private isComparing = false;
  /** How many more keys are watched whatever they are. */
  private opening: number = OPENING.first;
  /** How many more keys the comparisons may ask for. */
  private credit: number = OPENING.first;
  /** What was remembered under a false key may be wrong, so nothing more is answered. */
  private fault: string | undefined;

  constructor(private readonly game: KeyedGame<P>) {}

  startQuestion(): void {
    this.opening = Math.max(this.opening, OPENING.question);
    this.credit = Math.max(this.credit, OPENING.question);
  }

  /** The key of a position. It throws once the key is seen to merge different games. */
  key(position: P): Key {
    if (this.fault) throw invalidRuleset(this.fault);
    const key = this.game.key(position);
    if (this.isComparing) this.credit--;
    else if (this.opening > 0) this.opening--;
    else if (isSampled(key)) this.credit++;
    else return key;

    const first = this.firsts.get(key);
    if (first === undefined) {
      if (this.firsts.size === MOST_HELD) this.firsts.clear();
      this.firsts.set(key, position);
    } else if (this.credit > 0 && !isCopy(first, position)) {
      this.waiting.push([key, position]);
      if (!this.isComparing) this.compareWaiting();
    }
    return key;
  }

  private compareWaiting(): void {
    /** Positions whose content cannot be seen are compared once for each key, so that this ends. */
    const unseen = new Set<Key>();
    this.isComparing = true;
    try {
      while (this.credit > 0 && this.waiting.length > 0) {
        const [key, position] = this.waiting.pop() as [Key, P];
        const content = contentKey(position, "counts");
        const done = content === undefined ? unseen : this.compared;
        this.credit--;
        if (done.has(content ?? key)) continue;
        this.compare(key, position, content);
        if (done.size === MOST_HELD) done.clear();
        done.add(content ?? key);
      }
    } finally {
      this.isComparing = false;
      this.waiting.length = 0;
    }
  }

  private compare(key: Key, position: P, content: Key | undefined): void {
    const { game } = this;
    const first = this.firsts.get(key);
    // A caller may have changed an array since asking about it.
    if (first === undefined || game.key(first) !== key) return void this.firsts.set(key, position);
    if (content !== undefined && content === contentKey(first, "counts")) return;
    const descriptions = [first, position].map(game.describe);
    if (descriptions[0] === descriptions[1] || descriptions.includes(undefined)) return;
    const pair = `${game.name(first)} and ${game.name(position)}`;
    const difference =
      "they differ in what their moves score, in the keys that those lead to, or in an end payoff";
    this.fault = `Positions with one key must be the same game. The positions ${pair} have one key, but ${difference}. Give a key that tells them apart, or leave out key and unordered to compare them by content.`;
    throw invalidRuleset(this.fault);
  }
}
