// Recursion with no call stack.
import type { Player } from "../../solver/ruleset.js";
import { STORAGE, spend } from "./steps.js";

/** A recursive definition. */
export interface Recursion<Task, Result> {
  /** The result, if it needs no parts: a base case, or one that `join` has remembered. */
  known(task: Task): Result | undefined;
  parts(task: Task): readonly Task[];
  /** The result, from those of the parts. */
  join(task: Task, results: Result[]): Result;
}

export function recurse<Task, Result>(start: Task, { known, parts, join }: Recursion<Task, Result>): Result {
  const stack: { task: Task; parts: readonly Task[]; results: Result[] }[] = [];
  let task = start;
  for (;;) {
    let result = known(task);
    if (result === undefined) {
      stack.push({ task, parts: parts(task), results: [] });
      spend(STORAGE + 12 * stack[stack.length - 1].parts.length);
    }
    for (;;) {
      if (stack.length === 0) return result as Result;
      const top = stack[stack.length - 1];
      if (result !== undefined) top.results.push(result);
      if (top.results.length < top.parts.length) {
        task = top.parts[top.results.length];
        break;
      }
      stack.pop();
      result = join(top.task, top.results);
    }
  }
}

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

/** A recursive function as a generator: it yields each call of its own kind, and is given back the result. */
export type Nested<Result> = Generator<Nested<Result>, Result, Result>;

/** Runs such a function with no call stack. It suits those that choose each call by the results so far. */
export function unwind<Result>(root: Nested<Result>): Result {
  const stack = [root];
  let result: Result | undefined;
  while (stack.length > 0) {
    const step = stack[stack.length - 1].next(result as Result);
    if (step.done) {
      result = step.value;
      stack.pop();
    } else stack.push(step.value);
  }
  return result as Result;
}
