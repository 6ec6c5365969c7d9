// The powers of up, ↑^n, and their sums ↑^[n] = ↑ + ↑² + … + ↑^n. For n ≥ 2 their canonical forms are
//   ↑^[n] = {↑^[n-1] | *}      ↑^[n]* = {0, ↑^[n-1]* | 0}
//   ↑^n   = {0 | ↓_[n-1]*}     ↑^n*   = {0, * | ↓_[n-1]}

import { fold } from "../../common/recurse.js";
import { STORAGE, spend } from "../../common/steps.js";
import { compare, type Dyadic } from "../forms/dyadic.js";
import { CanonicalForm, type Options } from "../forms/form.js";
import { equal } from "../forms/order.js";

/** x plus a power of up or a sum of powers, or minus one, and perhaps a star. */
export interface Uptimal {
  readonly x: Dyadic;
  readonly kind: "power" | "sum";
  readonly sign: number;
  readonly n: number;
  readonly star: number;
}

/** One row of the table above, given the form of the sum of n - 1 powers that it holds. */
function step({ x, kind, sign, star }: Uptimal, previous: CanonicalForm): CanonicalForm {
  const [plain, starred] = [CanonicalForm.closed(x), CanonicalForm.closed(x, 0, 1)];
  const sums: Options[] = star ? [[plain, previous], [plain]] : [[previous], [starred]];
  const [own, other] = kind === "sum" ? sums : [star ? [plain, starred] : [plain], [previous]];
  return sign > 0 ? CanonicalForm.compound(own, other) : CanonicalForm.compound(other, own);
}

export function uptimalForm(uptimal: Uptimal): CanonicalForm {
  const { x, kind, sign, n, star } = uptimal;
  if (kind === "power" && n > 1) {
    return step(uptimal, uptimalForm({ x, kind: "sum", sign: -sign, n: n - 1, star: 1 - star }));
  }
  spend(n * STORAGE);
  let form = CanonicalForm.closed(x, sign, star);
  for (let terms = 2; terms <= n; terms++) form = step(uptimal, form);
  return form;
}

/** What a form is as an uptimal, or `false`. ↑ counts as a sum of one power. */
export function asUptimal(g: CanonicalForm, memo: Map<CanonicalForm, Uptimal | false>): Uptimal | false {
  return fold(g, { base, join }, memo);
}

function base(form: CanonicalForm): Uptimal | false | undefined {
  const { leftStop: x, ups, star } = form;
  if (form.isClosed)
    return Math.abs(ups) === 1 && star < 2 ? { x, kind: "sum", sign: ups, n: 1, star } : false;
  return compare(x, form.rightStop) !== 0 || form.left.length + form.right.length > 3 ? false : undefined;
}

function join(form: CanonicalForm, left: (Uptimal | false)[], right: (Uptimal | false)[]): Uptimal | false {
  const inner = left.concat(right);
  const i = inner.findIndex((option) => option && option.kind === "sum");
  if (i < 0) return false;
  const { x, sign, n, star } = inner[i] as Uptimal;
  const previous = form.left.concat(form.right)[i];
  const successors: Uptimal[] = [
    { x, kind: "sum", sign, n: n + 1, star },
    { x, kind: "power", sign: -sign, n: n + 1, star: 1 - star },
  ];
  return successors.find((successor) => equal(step(successor, previous), form)) ?? false;
}
