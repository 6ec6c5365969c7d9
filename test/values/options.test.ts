// No option goes unread, and a function of one argument can be mapped.
import { expect, test } from "vitest";
import { domineering, kayles, nim } from "../../src/rulesets/index.js";
import * as values from "../../src/values/index.js";
import { expectRefusal } from "../support/assertions.js";

const { GameValue, LoopyValue, MisereQuotient, MisereValue, ScoringValue } = values;
const KINDS = [GameValue, ScoringValue, MisereValue, LoopyValue];

/** The arguments of each function, up to its options. */
const ARGUMENTS = {
  compareMisere: ["0", "*", "dicot"],
  legalComplex: [domineering(), ".."],
  lexicode: [7, 3],
  misereQuotient: [kayles(), 2],
  nimPeriod: [kayles()],
  nimSequence: [kayles(), 2],
  pieceCounts: [domineering(), ".."],
};

const functions = Object.entries(values)
  .filter(([name]) => /^[a-z]/.test(name))
  .map(([name, call]) => [name, call, ARGUMENTS[name] ?? [nim(), [2]]]);

const methods = KINDS.flatMap((Kind) => {
  const g = Kind.from(0);
  const of = (owner, names, given) =>
    names
      .filter((name) => name in owner)
      .map((name) => [`${Kind.kind}.${name}`, owner[name].bind(owner), given]);
  return [
    ...of(Kind, ["parse", "from"], ["1"]),
    ...of(Kind, ["from"], [1]),
    ...of(Kind, ["from"], [g]),
    ...of(Kind, ["fromJSON"], [g.toJSON()]),
    ...of(Kind, ["fromOptions"], [[], []]),
    ...of(g, ["add", "sub", "compare", "equals", "cool", "heat"], [g]),
    ...of(g, ["toString", "toLaTeX", "thermograph", "atomicWeight"], []),
  ];
});

const calls = [
  ...functions,
  ...methods,
  ["MisereQuotient.fromJSON", MisereQuotient.fromJSON, [values.misereQuotient(kayles(), 2).toJSON()]],
];

test.each(calls)("%s takes limits, and refuses a stray key or a number", (_, call, given) => {
  expect(call(...given, { maxSteps: 1e9 })).toEqual(call(...given));
  expectRefusal(() => call(...given, { maxStep: 1e9 }), "INVALID_OPTION", /Did you mean "maxSteps"/);
  expectRefusal(() => call(...given, 3), "INVALID_OPTION", /must be an object/);
});

test.each(calls.filter(([, , given]) => given.length === 1))("%s can be mapped", (_, call, [given]) => {
  expect([given, given].map(call)).toEqual([call(given), call(given)]);
});

test.each(KINDS)("`from` keeps to its limits: %#", (Kind) => {
  expectRefusal(() => Kind.from("((1))", { maxDepth: 1 }), "LIMIT_EXCEEDED", /maxDepth/);
});
