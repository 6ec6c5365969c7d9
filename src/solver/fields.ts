// A ruleset and its moves may have fields of the user's own, but one of ours that is misspelt would go unread.
import { show } from "../base/errors.js";
import { nearMiss } from "../base/options.js";
import { originalOf } from "./facts.js";
import { invalidRuleset, type Ruleset } from "./ruleset.js";

const METHODS = ["moves", "key", "terminalPayoff", "components", "normalize", "parse", "format"] as const;

/** No ordinary word is near these, unlike `keys`, `parser` or `sparse`. */
const RARE_WORDS = ["partizan", "unordered", "terminalPayoff", "normalize"];

/** The names of an object's fields, with the getters and methods of its class. */
export function listFields(object: object): string[] {
  const names: string[] = [];
  for (let at = object; at && !Object.hasOwn(at, "isPrototypeOf"); at = Object.getPrototypeOf(at))
    names.push(...Object.getOwnPropertyNames(at));
  return names.filter((name) => name !== "constructor");
}

function misspelt(owner: string, name: string, meant: string): Error {
  return invalidRuleset(
    `${owner} has the field ${show(name)}, which is never read. Did you mean "${meant}"?`,
  );
}

export function checkRuleset<P>(ruleset: Ruleset<P>): void {
  if (typeof ruleset?.moves !== "function")
    throw invalidRuleset(`A ruleset needs the function moves, but it is ${show(ruleset)}.`);
  const stray = METHODS.find((name) => ruleset[name] != null && typeof ruleset[name] !== "function");
  if (stray) throw invalidRuleset(`A ruleset's ${stray} must be a function, not ${show(ruleset[stray])}.`);

  // Beside a method of the user's own, a like name is a helper, as `move` is beside `moves`.
  const unwritten = METHODS.filter((name) => !ruleset[name] || ruleset[name] === originalOf(ruleset)?.[name]);
  for (const name of listFields(ruleset)) {
    if (RARE_WORDS.includes(name) || METHODS.some((method) => method === name)) continue;
    const method = nearMiss(name, unwritten);
    const meant =
      nearMiss(name, RARE_WORDS) ?? (method && typeof Reflect.get(ruleset, name) === "function" && method);
    if (meant) throw misspelt("A ruleset", name, meant);
  }
}

/** Checks the fields of one ruleset's moves. Each name, and each class of move, is looked at once. */
export class MoveFields {
  /** A `gain` is an ordinary thing for a move to have. Without `points` or `to` a move is refused anyway. */
  private readonly passed = new Set<unknown>([Object, "bonuses", "again", "gain"]);

  check(move: object): void {
    for (const name in move) if (name !== "points" && name !== "to") this.checkName(name);
    if (move.constructor === Object || this.passed.has(move.constructor)) return;
    for (const name of listFields(move)) this.checkName(name);
    this.passed.add(move.constructor);
  }

  private checkName(name: string): void {
    if (this.passed.has(name)) return;
    const meant = nearMiss(name, ["bonuses", "again"]);
    if (meant) throw misspelt("A move", name, meant);
    this.passed.add(name);
  }
}
