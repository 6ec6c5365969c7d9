// All that can be seen of a position, as text. Private fields and closures show only through getters.
import { keyText } from "./parts.js";

/** A position that links to more objects, such as a node of a large graph, is known by its identity instead. */
const MOST_OBJECTS = 1000;

const identities: WeakMap<object, number> = new WeakMap();
let identityCount = 0;

export function contentOf(position: unknown): string {
  // Objects are numbered as they are met, and each is written once, so links and cycles do no harm.
  const numbers = new Map<object, number>();
  const name = (value: unknown): string => {
    if (typeof value === "number" || typeof value === "string" || typeof value === "bigint")
      return keyText(value);
    if (typeof value === "function") return "function;";
    if (typeof value !== "object" || value === null) return `${String(value)};`;
    if (!numbers.has(value)) numbers.set(value, numbers.size);
    return `^${numbers.get(value)};`;
  };
  let text = name(position);
  for (const object of numbers.keys()) {
    if (numbers.size > MOST_OBJECTS) return identityOf(position as object);
    text += `(${partsOf(object).map(name).join("")})`;
  }
  return text;
}

function partsOf(object: object): unknown[] {
  if (Symbol.iterator in object) return [...(object as Iterable<unknown>)];
  const names = Object.keys(object);
  for (
    let type = Object.getPrototypeOf(object);
    type && type !== Object.prototype;
    type = Object.getPrototypeOf(type)
  ) {
    for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(type)))
      if (get) names.push(name);
  }
  return names.flatMap((name) => [name, Reflect.get(object, name)]);
}

function identityOf(position: object): string {
  if (!identities.has(position)) identities.set(position, identityCount++);
  return `@${identities.get(position)}`;
}
