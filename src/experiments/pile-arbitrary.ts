// Claims about Nim fail on thin sets: equal piles, neighbours, a nim-sum of 0. These draws and shrinks keep to them.
import fc, { Arbitrary, type Random, Stream, Value } from "fast-check";
import { Odometer } from "../piles/odometer.js";
import { descending, isPiles, nimSum, type Position } from "../piles/position.js";
import { afterWinningMove, comparePositions, type ShrinkStep, shrinkSteps } from "./shrink.js";

/**
 * Where shrinking stands. It goes on from just before the step that last worked, which takes twice as many stones,
 * so that a huge pile costs a few tries a digit.
 */
interface Shrinking {
  /** A copy, since a property may sort the value that it is given. */
  readonly piles: Position;
  readonly step: number;
  readonly tries: number;
}

/** The kinds of draw. In some, most piles differ from an earlier one by one of the offsets. */
const KINDS: readonly { readonly offsets?: readonly number[]; readonly isLost?: boolean }[] = [
  {},
  { isLost: true },
  { isLost: true },
  { offsets: [0] },
  { offsets: [0] },
  { offsets: [-1, 1] },
  { offsets: [-2, -1, 0, 1, 2] },
];

/** Shrinking first tries the descending positions of up to so many stones. There are at most 915, all quick to solve. */
const FEW_STONES = 16;

/** Huge piles that can only be lowered in turn, a stone at a time, would otherwise shrink for ever. */
const MOST_TRIES = 50_000;

/** The positions of `minPiles` or more piles, with pile i from `lows[i]` to `tops[i]`, that `settle` leaves as they are. */
export class PileArbitrary extends Arbitrary<number[]> {
  private small: ShrinkStep[] | undefined;

  constructor(
    private readonly minPiles: number,
    private readonly lows: Position,
    private readonly tops: Position,
    private readonly settle: (piles: number[]) => number[] = (piles) => piles,
  ) {
    super();
  }

  generate(random: Random, bias: number | undefined): Value<number[]> {
    const oneIn = (n: number): boolean => random.nextInt(1, n) === 1;
    const pick = <T>(list: readonly T[]): T => list[random.nextInt(0, list.length - 1)];
    const most = this.tops.length;
    // Up to two piles have closed forms, so they are seldom drawn.
    const length = random.nextInt(Math.max(this.minPiles, oneIn(10) ? 0 : Math.min(3, most)), most);
    const { offsets, isLost } = pick(KINDS);
    const piles: number[] = [];
    for (let i = 0; i < length; i++) {
      const near = offsets && i > 0 && !oneIn(3) ? pick(piles) + pick(offsets) : -1;
      const any = fc.integer({ min: this.lows[i], max: this.tops[i] });
      piles.push(this.fits(near, i) ? near : any.generate(random, bias).value);
    }
    const lost = isLost ? afterWinningMove(piles) : piles;
    const drawn = this.settle(this.includes(lost) ? lost : piles);
    return new Value(drawn, { piles: [...drawn], step: 0, tries: 0 });
  }

  canShrinkWithoutContext(value: unknown): value is number[] {
    return isPiles(value) && this.includes(value);
  }

  shrink(value: number[], context: unknown): Stream<Value<number[]>> {
    return new Stream(
      this.shrinks((context as Shrinking | undefined) ?? { piles: value, step: 0, tries: 0 }),
    );
  }

  includes(piles: Position): boolean {
    if (piles.length < this.minPiles || !Array.from(piles).every((pile, i) => this.fits(pile, i)))
      return false;
    return this.settle([...piles]).every((pile, i) => pile === piles[i]);
  }

  /**
   * All tuples within the bounds that have at most so many stones, whether included or not. With `descends`, only those
   * that descend and have no needless empty pile.
   */
  *tuples(maxStones: number, descends: boolean): Generator<number[]> {
    for (let length = this.minPiles; length <= this.tops.length; length++) {
      const least = descends && length > this.minPiles ? 1 : 0;
      const lows = descending(this.lows.slice(0, length)).map((low) => Math.max(low, least));
      const region = { lows, tops: descending(this.tops.slice(0, length)), minStones: 0, maxStones };
      const odometer = new Odometer(region, descends);
      if (odometer.isDone) return;
      for (; !odometer.isDone; odometer.step()) yield [...odometer.piles];
    }
  }

  private fits(pile: number, slot: number): boolean {
    return Number.isInteger(pile) && this.lows[slot] <= pile && pile <= this.tops[slot];
  }

  private *shrinks({ piles, step: last, tries }: Shrinking): Generator<Value<number[]>> {
    const fewest = this.lows.slice(0, this.minPiles);
    this.small ??= [...this.tuples(FEW_STONES, true)].sort(comparePositions).map((small) => () => small);
    const steps = [...this.small, ...shrinkSteps(piles)];
    const isLost = nimSum(piles) === 0;
    const seen = new Set<string>();
    for (let i = 0; i < steps.length && tries < MOST_TRIES; i++) {
      const step = (Math.max(last - 1, 0) + i) % steps.length;
      // A long position takes time to build, even if it is then passed over.
      tries += piles.length / 256;
      const left = steps[step]();
      const padded = left.concat(fewest.slice(left.length));
      if (padded.some((pile) => pile < 0)) continue;
      for (const next of isLost ? [padded, afterWinningMove(padded)] : [padded]) {
        if (!this.includes(next) || comparePositions(next, piles) >= 0 || seen.has(`${next}`)) continue;
        seen.add(`${next}`);
        yield new Value([...next], { piles: next, step, tries: ++tries });
      }
    }
  }
}
