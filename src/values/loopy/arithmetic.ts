import { opponent } from "../../solver/ruleset.js";
import { add, negate } from "../normal/forms/arithmetic.js";
import { CanonicalForm } from "../normal/forms/form.js";
import { formsOf } from "./canonical.js";
import { explore, type LoopyDraft, type Stopper, vertexOf } from "./graph.js";
import { isAtLeast } from "./order.js";
import { type StopperSides, sidesOf } from "./sides.js";

export function bothSides(stopper: Stopper): StopperSides {
  return { onside: stopper, offside: stopper };
}

/** The product graph. Where both parts are loop-free, their canonical forms are added instead. */
function product(first: Stopper, second: Stopper): LoopyDraft | Stopper {
  if (first instanceof CanonicalForm && second instanceof CanonicalForm) return add(first, second);
  return explore<readonly [Stopper, Stopper], LoopyDraft[number]>(
    [[first, second]],
    ([g, h], numberOf) => {
      const sum = (a: Stopper, b: Stopper): number | Stopper =>
        a instanceof CanonicalForm && b instanceof CanonicalForm ? add(a, b) : numberOf([a, b]);
      return vertexOf((player) => [...g[player].map((a) => sum(a, h)), ...h[player].map((b) => sum(g, b))]);
    },
    ([g, h]) => `${g.id},${h.id}`,
  );
}

/** The onside of a sum is the onside of the sum of the onsides. */
export function addSides(g: StopperSides, h: StopperSides): StopperSides {
  return sidesOf((side) => product(g[side], h[side]));
}

export function negateStopper(stopper: Stopper): Stopper {
  if (stopper instanceof CanonicalForm) return negate(stopper);
  const mirrored: LoopyDraft = explore([stopper], (form, numberOf) =>
    vertexOf((player) =>
      form[opponent(player)].map((option) =>
        option instanceof CanonicalForm ? negate(option) : numberOf(option),
      ),
    ),
  );
  return formsOf(mirrored)[0];
}

export function negateSides({ onside, offside }: StopperSides): StopperSides {
  return { onside: negateStopper(offside), offside: negateStopper(onside) };
}

export function areSidesAtLeast(g: StopperSides, h: StopperSides): boolean {
  return isAtLeast(g.onside, h.onside) && isAtLeast(g.offside, h.offside);
}
