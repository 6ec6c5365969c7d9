import { opponent } from "../../solver/ruleset.js";
import { add, negate } from "../normal/forms/arithmetic.js";
import { addDyadics, minus } from "../normal/forms/dyadic.js";
import { CanonicalForm } from "../normal/forms/form.js";
import { plusNumber, redrawn } from "./canonical.js";
import { anchorOf, explore, isNumber, type LoopyDraft, type Stopper } from "./graph.js";
import { isAtLeast } from "./order.js";
import { findSide, findSides, type SideName, type StopperSides } from "./sides.js";

export function bothSides(stopper: Stopper): StopperSides {
  return { onside: stopper, offside: stopper };
}

/** The product graph. Where both parts are loop-free, their canonical forms are added instead. */
function product(first: Stopper, second: Stopper): LoopyDraft {
  return explore<readonly [Stopper, Stopper], number | Stopper>(
    [[first, second]],
    ([g, h], player, numberOf) => {
      const sum = (a: Stopper, b: Stopper): number | Stopper =>
        a instanceof CanonicalForm && b instanceof CanonicalForm ? add(a, b) : numberOf([a, b]);
      return [...g[player].map((a) => sum(a, h)), ...h[player].map((b) => sum(g, b))];
    },
    ([g, h]) => `${g.id},${h.id}`,
  ).graph;
}

function sideOfSum(g: Stopper, h: Stopper, side: SideName): Stopper {
  if (g instanceof CanonicalForm && h instanceof CanonicalForm) return add(g, h);
  const [x, y] = [anchorOf(g), anchorOf(h)];
  if (isNumber(g)) return plusNumber(h, x);
  if (isNumber(h)) return plusNumber(g, y);
  // Near 0 the numbers have the fewest subgames.
  const near = product(plusNumber(g, minus(x)), plusNumber(h, minus(y)));
  return plusNumber(findSide(near, side), addDyadics(x, y));
}

/** The onside of a sum is the onside of the sum of the onsides. */
export function addSides(g: StopperSides, h: StopperSides): StopperSides {
  return findSides((side) => sideOfSum(g[side], h[side], side));
}

export function negateStopper(stopper: Stopper): Stopper {
  return redrawn(stopper, negate, opponent);
}

export function negateSides({ onside, offside }: StopperSides): StopperSides {
  return { onside: negateStopper(offside), offside: negateStopper(onside) };
}

export function areSidesAtLeast(g: StopperSides, h: StopperSides): boolean {
  return isAtLeast(g.onside, h.onside) && isAtLeast(g.offside, h.offside);
}
