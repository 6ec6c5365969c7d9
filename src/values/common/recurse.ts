// Recursion with no call stack.
import type { Player } from "../../solver/ruleset.js";
import { STORAGE, spend } from "./steps.js";

/** A recursive function as a generator: it yields each call of its own kind, and is given back the result. */
export type Nested<Result> = Generator<Nested<Result>, Result, Result>;

/** Runs such a function with no call stack. */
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

/** A definition that yields a list of the smaller tasks that it needs, and is given back their results. */
export type Recursion<Task, Result> = Generator<readonly Task[], Result, Result[]>;

export interface Memo<Task, Result> {
  get(task: Task): Result | undefined;
  set(task: Task, result: Result): void;
}

/** Works out each task once. It keeps its own stack, since a second generator for each task would double the memory. */
export function recurse<Task, Result>(
  start: Task,
  define: (task: Task) => Recursion<Task, Result>,
  memo: Memo<Task, Result> = new Map(),
): Result {
  type Frame = { task: Task; definition: Recursion<Task, Result>; parts: readonly Task[]; results: Result[] };
  const stack: Frame[] = [];
  const enter = (task: Task): Result | undefined => {
    const known = memo.get(task);
    if (known === undefined) stack.push({ task, definition: define(task), parts: [], results: [] });
    return known;
  };
  let result = enter(start);
  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    if (result !== undefined) top.results.push(result);
    if (top.results.length < top.parts.length) {
      result = enter(top.parts[top.results.length]);
      continue;
    }
    const step = top.definition.next(top.results);
    result = step.done ? step.value : undefined;
    if (step.done) {
      memo.set(top.task, step.value);
      stack.pop();
    } else {
      spend(STORAGE + 12 * step.value.length);
      top.parts = step.value;
      top.results = [];
    }
  }
  return result as Result;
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
  memo?: Memo<Form, Result>,
): Result {
  function* define(form: Form): Recursion<Form, Result> {
    const known = base?.(form);
    if (known !== undefined) return known;
    const left = yield form.left.concat(form.right);
    const right = left.splice(form.left.length);
    return join(form, left, right);
  }
  return recurse(root, define, memo);
}
