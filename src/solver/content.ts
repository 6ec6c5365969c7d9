// Keys made from all that a position holds. Positions share one only if nothing but identity could tell them apart.
import { entryOf } from "../base/collections.js";
import { isFraction } from "../piecewise/fraction.js";
import { invalidRuleset, type Key } from "./ruleset.js";

/** Whether the order in which the members of a Map, Set or object were added counts as content. */
export type MemberOrder = "counts" | "ignored";

/** Parts that are shared are written once for each use, so the text of a small graph can be exponentially long. */
const LONGEST: number = 2 ** 24;

/** Opens the key of anything but a string, so that most strings can be their own keys. */
const MARK = "\0";

const symbols = new Map<symbol, number>();

/** The key of a position, or `undefined` if some of it cannot be seen, it holds itself, or it is too large. */
export function contentKey(position: unknown, order: MemberOrder): Key | undefined {
  if (typeof position === "string" && position[0] !== MARK) return position;
  if (Number.isInteger(position) && (position as number) >= 0) return position as number;
  const packed = isBareArray(position) ? packSmall(position) : undefined;
  if (packed !== undefined) return packed;
  const text = isObject(position) ? writeNested(position, order) : writeLeaf(position);
  return text && MARK + text;
}

/** Refuses a position that has no such key. `advice` completes "Give". */
export function refuseContent(name: string, advice: string): never {
  const kinds = "primitives, arrays, plain objects, Maps, Sets and Fractions";
  throw invalidRuleset(
    `The position ${name} cannot be compared by its content, which must be a tree of ${kinds}, of moderate size and with no cycle. Give ${advice}.`,
  );
}

/** Whether two positions plainly have one content. It is cheaper than two keys, and nearly always enough. */
export function isCopy(a: unknown, b: unknown, depth = 3): boolean {
  if (a === b) return true;
  if (depth === 0 || !isObject(a) || !isObject(b)) return false;
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !isCopy(a[i], b[i], depth - 1)) return false;
    return isBareArray(a) && isBareArray(b);
  }
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  // Reflect.ownKeys would list both kinds of name, but it is several times slower.
  const [names, others] = [a, b].map(Object.getOwnPropertyNames);
  const isSame = (name: string, i: number): boolean =>
    name === others[i] && isCopy(Reflect.get(a, name), Reflect.get(b, name), depth - 1);
  const hasSymbols = Object.getOwnPropertySymbols(a).length + Object.getOwnPropertySymbols(b).length > 0;
  return !hasSymbols && names.length === others.length && names.every(isSame);
}

/** Text from which a key can be told, whatever stands beside it. */
export function keyText(key: Key): string {
  return typeof key === "string" ? `${key.length}:${key}` : `${typeof key === "bigint" ? "n" : "#"}${key};`;
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** This test and those like it hold for the built-in classes of any realm, and for no subclass. */
function isPlainObject(object: object): boolean {
  const type = Object.getPrototypeOf(object);
  return type === Object.prototype || type === null || Object.hasOwn(type, "isPrototypeOf");
}

/** An array of no subclass and with no further field. Of all prototypes, only that of arrays is itself an array. */
function isBareArray(value: unknown): value is unknown[] {
  return (
    Array.isArray(value) &&
    Array.isArray(Object.getPrototypeOf(value)) &&
    Object.values(value).length === value.length
  );
}

/** Natural numbers below 2^16: up to six small ones as the digits of a negative number, and otherwise as characters. */
function packSmall(items: readonly unknown[]): Key | undefined {
  if (items.length > 2 ** 12) return undefined;
  let digits = 1;
  let largest = 0;
  for (const item of items) {
    if (typeof item !== "number" || item !== (item & 0xffff)) return undefined;
    digits = digits * 256 + item;
    largest = Math.max(largest, item);
  }
  if (items.length <= 6 && largest < 256) return -digits;
  // No other text has a second mark.
  return String.fromCharCode(0, 0, ...(items as number[]));
}

function writeLeaf(value: unknown): string | undefined {
  if (typeof value === "number" || typeof value === "string" || typeof value === "bigint")
    return keyText(value);
  if (typeof value === "symbol") return `@${entryOf(symbols, value, () => symbols.size)};`;
  return typeof value === "function" ? undefined : `${value};`;
}

/** An object, as its kind and its parts. A Map's or a plain object's parts are names and values by turns. */
interface Opened {
  readonly object: object;
  readonly kind: "Array" | "Set" | "Map" | "Object" | "Fraction";
  readonly parts: readonly unknown[];
  /** The parts that have been written so far. */
  readonly texts: string[];
}

function open(object: object): Opened | undefined {
  const opened = (kind: Opened["kind"], parts: readonly unknown[]): Opened => ({
    object,
    kind,
    parts,
    texts: [],
  });
  if (Array.isArray(object)) return isBareArray(object) ? opened("Array", object) : undefined;
  if ("toFraction" in object && isFraction(object))
    return opened("Fraction", [object.s * object.n, object.d]);
  const names = Reflect.ownKeys(object);
  if (isPlainObject(object)) {
    const parts: unknown[] = [];
    for (const name of names) parts.push(name, Reflect.get(object, name));
    return opened("Object", parts);
  }
  const type = Object.getPrototypeOf(object);
  const kind = names.length === 0 && Object.hasOwn(type, Symbol.toStringTag) && type[Symbol.toStringTag];
  if (kind === "Set") return opened(kind, [...(object as Set<unknown>)]);
  return kind === "Map" ? opened(kind, [...(object as Map<unknown, unknown>)].flat()) : undefined;
}

function close({ kind, texts }: Opened, order: MemberOrder): string {
  const members: string[] = [];
  const step = kind === "Map" || kind === "Object" ? 2 : 1;
  for (let i = 0; i < texts.length; i += step) members.push(step === 2 ? texts[i] + texts[i + 1] : texts[i]);
  if (order === "ignored" && kind !== "Array" && kind !== "Fraction") members.sort();
  // Unlike join, + copies nothing, so a deep position takes linear time.
  return `${members.reduce((text, member) => text + member, `${kind[0]}(`)})`;
}

/** Depth first with a stack of its own, so that depth costs no call stack. */
function writeNested(position: object, order: MemberOrder): string | undefined {
  /** An object that is still open has no text, so meeting it is meeting a cycle. */
  const written = new Map<object, string | undefined>().set(position, undefined);
  const stack = [open(position)];
  for (let top = stack[0]; top; top = stack[stack.length - 1]) {
    let text: string | undefined;
    if (top.texts.length < top.parts.length) {
      const part = top.parts[top.texts.length];
      if (isObject(part) && !written.has(part)) {
        written.set(part, undefined);
        stack.push(open(part));
        continue;
      }
      text = isObject(part) ? written.get(part) : writeLeaf(part);
    } else {
      text = close(top, order);
      written.set(top.object, text);
      stack.pop();
    }
    if (text === undefined || text.length > LONGEST) return undefined;
    if (stack.length === 0) return text;
    stack[stack.length - 1]?.texts.push(text);
  }
  return undefined;
}
