import { shorten } from "../../../base/errors.js";
import { type Rational, rational } from "../../../piecewise/rational.js";
import { invalidValue } from "../../common/errors.js";
import { type Dyadic, fromFraction } from "../forms/dyadic.js";

/** A caller's rational, which must be the value of a short game. `name` is what an error calls it. */
export function readDyadic(value: Rational, name: string): Dyadic {
  if (typeof value === "number" && Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw invalidValue(`${name} is ${value}, which may have been rounded. Write it as a bigint or as text.`);
  }
  const fraction = rational(value, name);
  const x = fromFraction(fraction);
  if (x !== undefined) return x;
  const rule = "the denominator of a short game must be a power of two";
  const note =
    typeof value === "number" ? " A number is read as the decimal that JavaScript prints for it." : "";
  throw invalidValue(`${name} is ${shorten(fraction.toFraction())}, but ${rule}.${note}`);
}
