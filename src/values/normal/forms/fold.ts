import { recurse } from "../../shared/recurse.js";
import type { CanonicalForm } from "./form.js";

/** A definition by the options of a form. */
export interface FormFold<Result> {
  /** The result for a form whose options need not be looked at. */
  base(form: CanonicalForm): Result | undefined;
  join(form: CanonicalForm, left: Result[], right: Result[]): Result;
}

/** Works out each subgame once. */
export function fold<Result>(
  root: CanonicalForm,
  { base, join }: FormFold<Result>,
  memo = new Map<CanonicalForm, Result>(),
): Result {
  const remember = (form: CanonicalForm, result: Result | undefined): Result | undefined => {
    if (result !== undefined) memo.set(form, result);
    return result;
  };
  return recurse<CanonicalForm, Result>(root, {
    known: (form) => memo.get(form) ?? remember(form, base(form)),
    parts: (form) => form.left.concat(form.right),
    join(form, results) {
      const right = results.splice(form.left.length);
      return remember(form, join(form, results, right)) as Result;
    },
  });
}
