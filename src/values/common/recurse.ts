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

/** The smaller tasks that a task needs, and how its result is built from theirs. */
export interface Recursion<Task, Result> {
  readonly parts: readonly Task[];
  build(results: Result[]): Result;
}

/** For a task that needs no others. */
export function baseCase<Result>(result: Result): Recursion<never, Result> {
  return { parts: [], build: () => result };
}

export interface Memo<Task, Result> {
  get(task: Task): Result | undefined;
  set(task: Task, result: Result): void;
}

/** Works out each task once. Where the parts are known beforehand, this needs no generator, and so less memory. */
export function recurse<Task, Result>(
  start: Task,
  define: (task: Task) => Recursion<Task, Result>,
  memo: Memo<Task, Result> = new Map(),
): Result {
  type Frame = Recursion<Task, Result> & { task: Task; results: Result[] };
  const enter = (task: Task): Frame => {
    const { parts, build } = define(task);
    if (parts.length > 0) spend(STORAGE + 12 * parts.length);
    return { task, parts, build, results: [] };
  };
  let result = memo.get(start);
  const stack = result === undefined ? [enter(start)] : [];
  while (stack.length > 0) {
    const { task, parts, build, results } = stack[stack.length - 1];
    if (result !== undefined) results.push(result);
    if (results.length < parts.length) {
      result = memo.get(parts[results.length]);
      if (result === undefined) stack.push(enter(parts[results.length]));
    } else {
      result = build(results);
      memo.set(task, result);
      stack.pop();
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
  function define(form: Form): Recursion<Form, Result> {
    const known = base?.(form);
    if (known !== undefined) return baseCase(known);
    return {
      parts: form.left.concat(form.right),
      build: (results) => join(form, results.splice(0, form.left.length), results),
    };
  }
  return recurse(root, define, memo);
}
