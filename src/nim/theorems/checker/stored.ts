// A stored theorem is input, so each field is tested before the checker sees it.

import { type ScoringNimError, show } from "../../../base/errors.js";
import { readStored, type StoredFormat } from "../../../base/stored.js";
import { invalidFunction } from "../../../piecewise/graph.js";
import { type Position, stonesIn } from "../../../piles/position.js";
import type { Affine, ProofStep } from "./cells.js";
import type { FamilyForm, TheoremTerm } from "./form.js";
import { LONGEST_ROUND, SMALL } from "./integers.js";

export const THEOREM_FORMAT = { format: "scoring-nim/theorem", version: 1 } as const;

/** The stored form of a {@link Theorem}: its statement, and the steps of its proof. */
export interface TheoremJSON extends StoredFormat<"scoring-nim/theorem">, FamilyForm {
  /** The piles beside x and y, largest first. */
  readonly rest: Position;
  /** The form holds for all x ≥ y ≥ `from`. */
  readonly from: number;
  /** The steps that cut all levels and bonuses into cells. */
  readonly proof: readonly ProofStep[];
}

type Fields = Readonly<Record<string, unknown>>;

function fault(name: string, value: unknown, rule: string): ScoringNimError {
  return invalidFunction(`In a theorem, ${name} must be ${rule}, but it is ${show(value)}.`);
}

function integer(name: string, value: unknown, least = -SMALL, most = SMALL): number {
  if (typeof value === "number" && Number.isInteger(value) && least <= value && value <= most)
    return value + 0;
  throw fault(name, value, `a whole number from ${least} to ${most}`);
}

/** A frozen copy of a list, whose length may be given. */
function list<T>(
  name: string,
  value: unknown,
  read: (name: string, item: unknown) => T,
  length?: number,
): readonly T[] {
  if (!Array.isArray(value) || value.length !== (length ?? value.length))
    throw fault(name, value, length === undefined ? "a list" : `a list of ${length}`);
  return Object.freeze(Array.from(value, (item, i) => read(`${name}[${i}]`, item)));
}

function readTerm(name: string, value: unknown): TheoremTerm {
  const fields = (value ?? {}) as Fields;
  const { kind, slope } = fields;
  const number = (key: string, least?: number): number => integer(`${name}.${key}`, fields[key], least);
  const pair = (key: string): Affine => list(`${name}.${key}`, fields[key], integer, 2) as Affine;
  if (kind === "ray") {
    if (slope !== 1 && slope !== -1) throw fault(`${name}.slope`, slope, "1 or -1");
    return { kind, slope, zero: pair("zero") };
  }
  if (kind !== "run" && kind !== "cut") throw fault(`${name}.kind`, kind, '"ray", "run" or "cut"');
  const height = number("height");
  const step = number("step", 1);
  if (kind === "cut") return { kind, height, step, peak: number("peak"), from: pair("from"), to: pair("to") };
  const [first, last] = [pair("first"), pair("last")];
  if ([last[0] - first[0], first[1], last[1]].some((n) => n % step !== 0))
    throw fault(name, value, "a run whose ends move, and lie apart, by whole steps");
  return { kind, height, step, first, last };
}

/** The least and the most that each number of a step may be. */
const RULES = new Map<unknown, readonly (readonly [number, number])[]>([
  ["split", [[2, SMALL]]],
  ["peel", []],
  [
    "phase",
    [
      [1, LONGEST_ROUND],
      [1, SMALL],
      [0, SMALL],
    ],
  ],
  ["last", [[1, LONGEST_ROUND]]],
]);

function readStep(name: string, value: unknown): ProofStep {
  const [rule, ...numbers] = list(name, value, (_, item) => item);
  const ranges = RULES.get(rule);
  if (ranges?.length !== numbers.length)
    throw fault(name, value, '["split", n], ["peel"], ["phase", P, J, K] or ["last", P]');
  return Object.freeze([
    rule,
    ...ranges.map((range, i) => integer(`${name}[${i + 1}]`, numbers[i], ...range)),
  ]) as ProofStep;
}

/** A deeply frozen copy of the fields of a theorem, each well formed. Nothing is proved here. */
export function readTheorem(input: unknown): TheoremJSON {
  const json = readStored<Fields>(input, THEOREM_FORMAT, "INVALID_FUNCTION");
  const rest = list("rest", json.rest, (name, pile) => integer(name, pile, 1));
  if (rest.some((pile, i) => pile > rest[i - 1])) throw fault("rest", rest, "in descending order");
  const from = integer("from", json.from, 0);
  const period = integer("period", json.period, 1, LONGEST_ROUND);
  const terms = list("terms", json.terms, (name, term) => Object.freeze(readTerm(name, term)));
  const readCase = (name: string, indices: unknown): readonly number[] =>
    list(name, indices, (item, index) => integer(item, index, 0, terms.length - 1));
  const cases = list(
    "cases",
    json.cases,
    (name, gaps) => list(name, gaps, readCase, stonesIn(rest) + 3),
    period,
  );
  const proof = list("proof", json.proof, readStep);
  return Object.freeze({ ...THEOREM_FORMAT, rest, from, period, terms, cases, proof });
}
