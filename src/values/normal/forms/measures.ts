// The birthday and the atomic weight of a form.

import { addNimbers } from "../../../piles/position.js";
import { fold } from "../../common/recurse.js";
import { add } from "./arithmetic.js";
import { canonicalForm, lowerBound, upperBound } from "./canonical.js";
import { addDyadics, type Bound, compare, type Dyadic, dyadic, minus, roundDown, termsOf } from "./dyadic.js";
import { CanonicalForm } from "./form.js";
import { atMost, remoteStar } from "./order.js";

/** The height of the canonical form's tree. */
export function birthday(g: CanonicalForm): bigint {
  return fold<CanonicalForm, bigint>(g, {
    base: (form) => (form.isClosed ? numberBirthday(form) + infinitesimalBirthday(form) : undefined),
    join: (_, left, right) => 1n + left.concat(right).sort((a, b) => Number(b - a))[0],
  });
}

function numberBirthday({ leftStop }: CanonicalForm): bigint {
  const { numerator, exponent } = termsOf(leftStop);
  const size = numerator < 0n ? -numerator : numerator;
  return exponent === 0 ? size : (size >> BigInt(exponent)) + 1n + BigInt(exponent);
}

/** Each move against n↑ + *m takes an up and adds a star, until a nimber is left. Only ↑* is a day later. */
function infinitesimalBirthday({ ups, star }: CanonicalForm): bigint {
  const moves = Math.abs(ups);
  const last = addNimbers(star, moves % 2);
  return BigInt(moves) + BigInt(moves > 0 && last === 0 ? 1 : last);
}

/** Whether, wherever play goes, either both players can move or neither can. */
export function isAllSmall(g: CanonicalForm): boolean {
  return fold<CanonicalForm, boolean>(g, {
    base: (form) => (form.isClosed ? form.leftStop === 0 : undefined),
    join: (_, left, right) => left.every(Boolean) && right.every(Boolean),
  });
}

/** The atomic weight calculus of Winning Ways, for a game that is all small. */
export function atomicWeight(g: CanonicalForm): CanonicalForm {
  const [two, minusTwo] = [2n, -2n].map((n) => CanonicalForm.closed(dyadic(n)));
  return fold<CanonicalForm, CanonicalForm>(g, {
    base: (form) => (form.isClosed ? CanonicalForm.closed(dyadic(BigInt(form.ups))) : undefined),
    join(form, leftWeights, rightWeights) {
      const left = leftWeights.map((weight) => add(weight, minusTwo));
      const right = rightWeights.map((weight) => add(weight, two));
      const weight = canonicalForm(left, right);
      if (!weight.isNumber || termsOf(weight.leftStop).exponent > 0) return weight;
      // Several integers may fit, and a remote star chooses among them.
      const star = CanonicalForm.closed(0, 0, remoteStar(form));
      if (atMost(star, form)) return CanonicalForm.closed(lastInteger(upperBound(right)));
      if (!atMost(form, star)) return CanonicalForm.closed(0);
      const { at, included } = lowerBound(left);
      return CanonicalForm.closed(minus(lastInteger({ at: minus(at), included })));
    },
  });
}

/** The greatest integer within an upper bound. */
function lastInteger({ at, included }: Bound): Dyadic {
  const floor = roundDown(at);
  return included || compare(floor, at) < 0 ? floor : addDyadics(floor, dyadic(-1n));
}
