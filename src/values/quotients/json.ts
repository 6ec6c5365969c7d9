import { show } from "../../base/errors.js";
import type { Meter } from "../../base/meter.js";
import { readStored, type StoredFormat } from "../../base/stored.js";
import { type QuotientCandidate, reachable, reduced } from "../../solver/quotient/monoid.js";
import { QuotientVerifier } from "../../solver/quotient/verify.js";
import { invalidValue } from "../common/errors.js";

const STORED = { format: "scoring-nim/misere-quotient", version: 1 } as const;

/** The stored form of a quotient. Elements are numbered from the identity, 0, in the order of their least positions. */
export interface MisereQuotientJSON extends StoredFormat<"scoring-nim/misere-quotient"> {
  /** The heaps, from 0 on. */
  heaps: {
    /** The heap's element. */
    image: number;
    /** The elements of its options. */
    options: number[];
  }[];
  /** For each image of a heap, in the order in which they first occur, its products with all the elements. */
  products: number[][];
  /** The elements of the P-positions. */
  p: number[];
}

/** A verified quotient, with all that its proof needs to know of the game. */
export interface ProvedQuotient extends QuotientCandidate {
  /** The images of each heap's options. */
  readonly options: readonly ReadonlySet<number>[];
}

export function quotientToJSON({ times, isP, options }: ProvedQuotient): MisereQuotientJSON {
  const heaps = times.map(([image], heap) => ({ image, options: [...options[heap]].sort((a, b) => a - b) }));
  const products = Array.from(new Map(times.map((table) => [table[0], table])).values(), (table) => [
    ...table,
  ]);
  return { ...STORED, heaps, products, p: [...isP.keys()].filter((element) => isP[element]) };
}

function check(holds: unknown, rule: string): asserts holds {
  if (!holds) throw invalidValue(`The stored quotient is wrong: ${rule}.`);
}

/** Nothing is taken on trust but the heaps' options: the proof is gone through again. */
export function quotientFromJSON(input: unknown, meter: Meter): ProvedQuotient {
  const { heaps, products, p } = readStored<MisereQuotientJSON>(input, STORED, "INVALID_VALUE");
  check(Array.isArray(products) && products[0]?.length > 0, "its products must be a list of rows");
  const order = products[0].length;
  const areElements = (list: number[]): boolean =>
    Array.isArray(list) && [...list].every((x) => Number.isInteger(x) && 0 <= x && x < order);
  check(
    [...products].every((row) => areElements(row) && row.length === order),
    `each row of products must have ${order} elements`,
  );
  check(areElements(p), `p must be a list of elements, not ${show(p)}`);
  check(
    Array.isArray(heaps) && heaps[0]?.options?.length === 0,
    "its heaps must be a list, from the heap 0 with no options",
  );

  const tables = new Map(products.map((row) => [row[0], Int32Array.from(row)]));
  const times = Array.from(heaps, (heap, size) => {
    const table = tables.get(heap?.image);
    check(
      table && areElements(heap.options),
      `the heap ${size} must have an image with a row of products, and options`,
    );
    check(
      heap.options.length > 0 || heap.image === 0,
      `the heap ${size} has no options, so its image must be 0`,
    );
    return table;
  });
  meter.countSteps(tables.size ** 2 * order);
  const commutes = (s: Int32Array, t: Int32Array): boolean => s.every((y, x) => t[y] === s[t[x]]);
  check(
    [...tables.values()].every((s, _, all) => all.every((t) => commutes(s, t))),
    "its products must commute",
  );
  const { found, parent, largest } = reachable(times);
  check(
    found.length === order && found.every((x, i) => x === i),
    "its elements must be in the order of their least positions",
  );
  const options = heaps.map((heap) => new Set(heap.options));
  check(
    heaps.every((heap, size) => heap.options.every((x) => largest[x] < size)),
    "a move must leave smaller heaps",
  );

  const isP = new Uint8Array(order);
  for (const element of p) isP[element] = 1;
  const quotient = { times, parent, largest, isP, options };
  check(!isP[0], "the empty position is not P");
  const wrong = new QuotientVerifier(quotient, meter).leastWrong((heap) => options[heap], meter);
  check(!wrong, `it gives the wrong outcome for the heaps ${show(wrong)}`);
  check(reduced(quotient, meter).isP.length === order, "no position tells some of its elements apart");
  return quotient;
}
