import type { Player } from "../../solver/ruleset.js";
import { recurse } from "./recurse.js";

/** A definition by the options of a form. */
export interface FormFold<Form, Result> {
  /** The result for a form whose options need not be looked at. */
  base?(form: Form): Result | undefined;
  join(form: Form, left: Result[], right: Result[]): Result;
}

/** Works out each subgame of a finite game once. */
export function fold<Form extends Readonly<Record<Player, readonly Form[]>>, Result>(
  root: Form,
  { base, join }: FormFold<Form, Result>,
  memo = new Map<Form, Result>(),
): Result {
  const remember = (form: Form, result: Result | undefined): Result | undefined => {
    if (result !== undefined) memo.set(form, result);
    return result;
  };
  return recurse<Form, Result>(root, {
    known: (form) => memo.get(form) ?? remember(form, base?.(form)),
    parts: (form) => form.left.concat(form.right),
    join(form, results) {
      const right = results.splice(form.left.length);
      return remember(form, join(form, results, right)) as Result;
    },
  });
}
