import type { Meter } from "../../base/meter.js";
import { type Heaps, imageOf, type QuotientCandidate, trivialQuotient } from "./monoid.js";
import { countersFor, refined } from "./refine.js";
import { QuotientVerifier } from "./verify.js";

const STEPS_A_MOVE = 64;
const STEPS_A_HEAP = 1000;

/** The images of a heap's options. */
export function optionImages({ times }: QuotientCandidate, moves: readonly Heaps[]): Set<number> {
  return new Set(moves.map((option) => imageOf(times, option)));
}

/** Finds the misère quotients of a heap game, one heap after another. A step that is refused can be tried again. */
export class QuotientSearch {
  /** The quotient to the heap `upTo`. It is reduced, and right for all positions. */
  quotient: QuotientCandidate = trivialQuotient();
  private verifier: QuotientVerifier | undefined;
  /** A candidate for one more heap, if that needs new elements. */
  private candidate: QuotientCandidate | undefined;
  /** Kept only as far as candidates have needed them. */
  private readonly moves: (readonly Heaps[])[] = [[]];

  /** @param listMoves The heaps that each move leaves, which must all be smaller. */
  constructor(private readonly listMoves: (heap: number) => readonly Heaps[]) {}

  get upTo(): number {
    return this.quotient.times.length - 1;
  }

  /** Tries the next heap, or one more candidate for it. */
  step(meter: Meter): void {
    if (this.candidate) this.tryCandidate(this.candidate, meter);
    else if (!this.tryElements(meter)) this.propose(meter);
  }

  /** Whether an element of the quotient will serve as the image of the next heap. */
  private tryElements(meter: Meter): boolean {
    const { quotient } = this;
    const heap = this.upTo + 1;
    const order = quotient.isP.length;
    const moves = this.listMoves(heap);
    const options = optionImages(quotient, moves);
    meter.countSteps(STEPS_A_HEAP + STEPS_A_MOVE * moves.length + (options.size + 16) * order);
    this.verifier ??= new QuotientVerifier(quotient, meter);
    const { verifier } = this;
    const wins = verifier.winsBeside(options);
    const fits = (image: number): boolean =>
      !verifier.movesFromPToP(heap, image, wins) && !verifier.admit(heap, image, wins, meter);
    const image = moves.length === 0 ? 0 : quotient.isP.findIndex((_, element) => fits(element));
    if (image < 0) return false;
    quotient.times.push(
      quotient.times.find((table) => table[0] === image) ?? Int32Array.from(verifier.row(image)),
    );
    return true;
  }

  /** The first candidate has the quotient's elements, each with a count of the new heap: 0, 1, 2, 3, 2, 3, … */
  private propose(meter: Meter): void {
    const { quotient, moves } = this;
    const heap = this.upTo + 1;
    while (moves.length <= heap) moves.push(this.listMoves(moves.length));
    const times = [...quotient.times, quotient.times[0]];
    this.candidate = refined({ ...quotient, times }, new Map([[heap, 1]]), moves, meter);
  }

  private tryCandidate(candidate: QuotientCandidate, meter: Meter): void {
    const verifier = new QuotientVerifier(candidate, meter);
    const wrong = verifier.leastWrong((heap) => optionImages(candidate, this.moves[heap]), meter);
    if (wrong) this.candidate = refined(candidate, countersFor(candidate, wrong, meter), this.moves, meter);
    else [this.quotient, this.verifier, this.candidate] = [candidate, verifier, undefined];
  }
}
