// A band at any rational bonus: "Fractions" in docs/proofs/huge-piles.md.

import { clamp, Fraction, floor, frozen } from "../../piecewise/fraction.js";
import { type Position, stonesIn } from "../../piles/position.js";
import type { Band, BandShape } from "./band.js";
import { QUARTERS, quarters } from "./codes.js";

/** The integer from which every payoff of the shape runs straight to the bonus. */
function anchorOf({ top, rest }: BandShape, bonus: Fraction): bigint {
  const reach = 2n * (BigInt(top) + BigInt(stonesIn(rest)) + 1n);
  return clamp(floor(bonus), -reach - 1n, reach);
}

/** A bonus with the same best moves, in quarters: the anchor if that is N, and otherwise a quarter more. */
export function probeOf(shape: BandShape, bonus: Fraction): bigint {
  const anchor = anchorOf(shape, bonus);
  return QUARTERS * anchor + (bonus.equals(anchor) ? 0n : 1n);
}

/** The payoff of ascending piles, from a band that holds them and was climbed at the probe for this bonus. */
export function bandPayoff(band: Band, piles: Position, bonus: Fraction): Fraction {
  const [y, x] = piles.slice(-2);
  const probed = piles.reduce((f, pile) => f - quarters(pile), band.h(x, y, piles.slice(0, -2)));
  // At the anchor the payoff is an integer, so a quarter more or less is the slope.
  const atAnchor = floor(new Fraction(probed + 1n, QUARTERS));
  const slope = probed - QUARTERS * atAnchor;
  return frozen(bonus.sub(anchorOf(band.shape, bonus)).mul(slope).add(atAnchor));
}
