import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";

const [WON, LOST] = [PiecewiseLinear.line(1, 0), PiecewiseLinear.line(-1, 0)];

/** The payoff at the end of a game whose rules name a winner, who scores N. */
export function bonusIf(hasWon: boolean): PiecewiseLinear {
  return hasWon ? WON : LOST;
}
