import { fold } from "../../common/recurse.js";
import { addNimbers } from "../../nim-values/nimbers.js";
import { termsOf } from "./dyadic.js";
import type { CanonicalForm } from "./form.js";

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
