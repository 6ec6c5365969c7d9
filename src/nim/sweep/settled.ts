// Carries small rows from one strip to those beyond it: "Settled rows" in docs/proofs/sweep.md.
import { type LineMinima, setWord, UNSEEN } from "./line-minima.js";
import { endOf, startOf } from "./outlines.js";
import { WIDTH } from "./words.js";

/** The side of N = 0 on which a strip mostly lies, and how far out its inner edge is. */
function placeOf(from: number): { side: number; inner: number } {
  return 2 * from + WIDTH < 0 ? { side: -1, inner: -from - WIDTH } : { side: 1, inner: from };
}

/** The table as the rows that fix up to some number of stones leave it, so far out that it is straight. */
export class Snapshot {
  readonly #tail: Int32Array;
  /** An entry is c - N or c + N with c even, which is kept as c or c + 1. */
  readonly #forms: Int32Array;
  #side = 0;
  #stones = 0;

  constructor(
    private readonly lines: LineMinima,
    private readonly top: number,
  ) {
    this.#tail = new Int32Array(lines.tail.length);
    this.#forms = new Int32Array(lines.cells.length / 2);
  }

  /** The most stones that a row may fix, if it is to be straight from this strip's outermost step onwards. */
  settledBy(from: number): number {
    return this.#settledAt(placeOf(from).inner + WIDTH - 1);
  }

  /** The same, from |N| = `distance` onwards: the largest s with s + min(s + 2, top) ≤ distance. */
  #settledAt(distance: number): number {
    return Math.max((distance - 2) >> 1, distance - this.top);
  }

  /** Keeps the table of the strip from N = `from`, which has seen just the rows that fix up to `stones`. */
  save(from: number, stones: number): void {
    const { cells, first, tail } = this.lines;
    const { side } = placeOf(from);
    const [edge, outermostStep] = side > 0 ? [from + WIDTH, WIDTH - 1] : [from, 0];
    this.#side = side;
    this.#stones = stones;
    this.#tail.set(tail);
    for (let plane = 0; plane < first.length; plane++) {
      for (let entry = first[plane]; entry <= tail[plane]; entry++) {
        const height = side > 0 ? endOf(cells[2 * entry]) : startOf(cells[2 * entry]);
        const isRising = (cells[2 * entry + 1] >>> outermostStep) & 1;
        const form = isRising ? height - edge + 1 : height + edge;
        this.#forms[entry] = height < UNSEEN - WIDTH ? form : UNSEEN;
      }
    }
  }

  /** Fills the table of the strip from N = `from`, if that lies far enough out. Returns the `stones` saved. */
  restore(from: number): number | undefined {
    const { side, inner } = placeOf(from);
    if (side !== this.#side || this.#settledAt(inner) < this.#stones) return undefined;
    const { cells, first, tail } = this.lines;
    this.lines.setTails(this.#tail);
    for (let plane = 0; plane < first.length; plane++) {
      for (let entry = first[plane]; entry <= tail[plane]; entry++) {
        const form = this.#forms[entry];
        if (form === UNSEEN) setWord(cells, entry, UNSEEN, 0);
        else if (form & 1) setWord(cells, entry, form - 1 + from, -1);
        else setWord(cells, entry, form - from, 0);
      }
    }
    return this.#stones;
  }
}
