import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unlessTooLarge } from "../../src/base/errors.js";
import {
  createSolver,
  grundysGame,
  kayles,
  nim,
  octal,
  withPoints,
  wythoff,
} from "../../src/rulesets/index.js";
import { MisereQuotient, misereQuotient } from "../../src/values/index.js";
import { expectRefusal } from "../support/assertions.js";
import { cli, printed } from "../support/cli.js";

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, "utf8"));
// Dawson's Kayles to heap 33 is in the benchmark.
const cases = fixture("cgsuite-quotients").cases.map((entry) =>
  entry.code === "0.07" ? { ...entry, upTo: 26 } : entry,
);

/** A position is P if it has options and none is P. */
function byDefinition(ruleset) {
  const known = new Map();
  return function outcome(position) {
    const heaps = position.filter((heap) => heap > 0).sort((a, b) => a - b);
    if (!known.has(`${heaps}`)) {
      const options = Array.from(ruleset.moves(heaps, "left"), ({ to }) => to);
      known.set(
        `${heaps}`,
        options.length > 0 && options.every((option) => outcome(option) === "N") ? "P" : "N",
      );
    }
    return known.get(`${heaps}`);
  };
}

/** Every position of at most so many beans, in heaps up to a size. */
function* positions(beans, largest) {
  yield [];
  for (let heap = 1; heap <= Math.min(beans, largest); heap++)
    for (const rest of positions(beans - heap, heap)) yield [heap, ...rest];
}

/** A user's game, by the options of one heap. */
const onSingleHeaps = (optionsOf) => ({
  key: String,
  components: (heaps) => heaps.map((heap) => [heap]),
  moves: (heaps, player) =>
    heaps.flatMap((heap, i) =>
      optionsOf(heap, player).map((left) => ({ points: 0, to: heaps.toSpliced(i, 1, ...left) })),
    ),
});

describe("quotients", () => {
  test.each(cases)("$code to heap $upTo agrees with MisereSolver", ({ code, upTo, expected }) => {
    const growth = expected.growth.filter(([heap]) => heap <= upTo);
    for (const [heap, order, pCount] of growth) {
      const q = misereQuotient(octal(code), heap);
      expect([heap, q.order, q.pElements.length]).toEqual([heap, order, pCount]);
    }
    const q = misereQuotient(octal(code), upTo);
    expect(q.order).toBe(growth.at(-1)[1]);
    if (code !== "0.07")
      expect(q.images.map((image) => q.images.indexOf(image))).toEqual(expected.leastEquivalentHeap);
    if (!expected.table) return;
    const theirs = (word) => q.positionOf(word).reduce((x, heap) => expected.table[x][expected.phi[heap]], 0);
    expect(new Set(q.elements.map(theirs)).size).toBe(q.order);
    expect(new Set(q.pElements.map(theirs))).toEqual(new Set(expected.P));
    for (const x of q.elements)
      expect(q.elements.map((y) => theirs(q.multiply(x, y)))).toEqual(
        q.elements.map((y) => expected.table[theirs(x)][theirs(y)]),
      );
  });

  test.each(fixture("cgsuite-quotients").outcomes)(
    "sums in $code have MisereSolver's outcomes",
    ({ code, positions: sums, expected }) => {
      const [q, solver] = [misereQuotient(octal(code), 60), createSolver(octal(code))];
      expect(sums.map((heaps) => q.outcome(heaps))).toEqual(expected);
      expect(sums.map((heaps) => solver.outcome(heaps, "misere"))).toEqual(expected);
    },
  );

  test("outcomes are those of the definition, and the elements are told apart", () => {
    const codes = fc
      .array(fc.nat(7), { minLength: 2, maxLength: 3 })
      .map((digits) => octal(`.${digits.join("")}`));
    const games = [
      ...fc.sample(codes, 25).map((game) => [game, 6]),
      [nim(), 5],
      [grundysGame(), 14],
      [kayles(), 14],
    ];
    const found = games.map(([game, upTo]) => [
      game,
      unlessTooLarge(() => misereQuotient(game, upTo, { maxSteps: 2e6 })),
    ]);
    expect(found.filter(([, q]) => q).length).toBeGreaterThan(20);
    for (const [game, q] of found.filter(([, q]) => q)) {
      const [{ upTo }, outcome] = [q, byDefinition(game)];
      const all = [...positions(14, upTo)];
      expect(all.map((heaps) => q.outcome(heaps))).toEqual(all.map(outcome));
      const least = q.elements.map((word) => q.positionOf(word));
      const behaviours = least.map((heaps) =>
        least.map((others) => q.outcome([...heaps, ...others])).join(""),
      );
      expect(new Set(behaviours).size).toBe(q.order);
    }
  });

  test("the relations hold, and rewrite every product to its element", () => {
    const q = misereQuotient(kayles(), 30);
    const letters = (word) => [...word.replace(/(\w)\^(\d+)/g, (_, x, n) => x.repeat(n)).replace("1", "")];
    const without = (word, part) =>
      part.reduce((rest, x) => (rest?.includes(x) ? rest.toSpliced(rest.indexOf(x), 1) : undefined), word);
    const rules = q.relations.map((sides) => sides.map(letters));
    const rewritten = (word) => {
      const rule = rules.find(([from]) => without(word, from));
      return rule ? rewritten([...without(word, rule[0]), ...rule[1]]) : word.sort();
    };
    for (const x of q.elements)
      expect(q.elements.map((y) => rewritten([...letters(x), ...letters(y)]))).toEqual(
        q.elements.map((y) => letters(q.multiply(x, y))),
      );
    expect(q.generators.map(({ heap }) => heap)).toEqual([1, 2, 5, 9, 12, 25, 27]);
  });

  test("misère Nim to heap 2 is written as by hand", () => {
    const q = misereQuotient(nim(), 2);
    expect(`${q}`).toBe("<a, b | a^2 = 1, b^3 = b>, P = {a, b^2}");
    expect(q.toLaTeX().replaceAll("\\allowbreak\\", "")).toBe(
      "\\langle a, b \\mid a^{2} = 1, b^{3} = b \\rangle, \\mathcal{P} = \\{a, b^{2}\\}",
    );
  });

  test("a user's game needs only its components", () => {
    const game = onSingleHeaps((heap) => (heap > 1 ? [[heap - 1, heap - 2, 1], [heap - 2]] : []));
    const all = [...positions(9, 5)];
    const q = misereQuotient(game, 5);
    expect(all.map((heaps) => q.outcome(heaps))).toEqual(all.map(byDefinition(game)));
  });

  test.each([
    [wythoff(), /no components/],
    [{ ...onSingleHeaps(() => []), components: (heaps) => [heaps] }, /those of \[1,1\]/],
    [onSingleHeaps((heap) => (heap > 0 ? [[heap + 1]] : [])), /smaller heaps/],
    [onSingleHeaps(() => [[]]), /from the heap 0/],
    [onSingleHeaps((heap, player) => (heap === 3 && player === "left" ? [[]] : [])), /impartial/],
  ])("a game that has no quotient is refused: %#", (game, message) => {
    expectRefusal(() => misereQuotient(game, 4), "INVALID_RULESET", message);
  });

  test("a refusal says how far the quotient is known", () => {
    expectRefusal(
      () => misereQuotient(octal(".3122"), 7, { maxSteps: 2e6 }),
      "LIMIT_EXCEEDED",
      /fit with heaps up to 6, .* order 52/,
    );
    expectRefusal(
      () => misereQuotient(kayles(), 30, { maxMemory: 5000 }),
      "LIMIT_EXCEEDED",
      /maxMemory.* fit with heaps up to \d+/,
    );
    expectRefusal(() => misereQuotient(kayles(), 1e9), "LIMIT_EXCEEDED", /maxPositions/);
    expectRefusal(() => misereQuotient(kayles(), 5).outcome([6]), "INVALID_POSITION", /up to 5/);
    expectRefusal(() => misereQuotient(kayles(), 5).multiply("a", "z"), "INVALID_VALUE", /"z"/);
  });
});

describe("JSON", () => {
  const json = fixture("misere-quotient-v1");

  test("version 1 is still read and written", () => {
    const q = misereQuotient(octal(".75"), 6);
    expect(q.toJSON()).toEqual(json);
    expect({ ...MisereQuotient.fromJSON(json) }).toEqual({ ...q });
  });

  const cyclic = {
    heaps: [json.heaps[0], json.heaps[1]],
    products: [
      [0, 1, 2, 3],
      [1, 2, 3, 0],
    ],
    p: [1, 3],
  };
  test.each([
    [{ p: [1] }, /wrong outcome for the heaps \[2,2\]/],
    [{ p: [1, 2, 4] }, /wrong outcome for the heaps \[2\]/],
    [{ p: [0] }, /empty position/],
    [{ p: [8] }, /p must be/],
    [{ products: [[0, 1], [1]] }, /each row/],
    [{ products: json.products.with(3, [6, 7, 3, 2, 5, 4, 4, 4]) }, /commute/],
    [{ heaps: json.heaps.slice(0, 5) }, /order of their least positions/],
    [{ heaps: json.heaps.with(2, { image: 2, options: [2] }) }, /smaller heaps/],
    [{ heaps: json.heaps.with(3, { image: 1, options: [] }) }, /no options/],
    [{ heaps: json.heaps.with(3, null) }, /heap 3/],
    [cyclic, /tells some of its elements apart/],
  ])("a wrong quotient is refused: %#", (change, message) => {
    expectRefusal(() => MisereQuotient.fromJSON({ ...json, ...change }), "INVALID_VALUE", message);
  });
});

describe("the solver", () => {
  test("answers large positions by the quotient, and small ones as before", () => {
    const { phi, table, P } = cases.find(({ code }) => code === "0.123").expected;
    const solver = createSolver(octal(".123"));
    for (const heaps of [
      [60, 59, 58, 57, 41],
      [60, 55, 50, 45, 33, 9],
      [3, 3],
      [9, 4],
      [56, 55],
    ]) {
      const element = heaps.reduce((x, heap) => table[x][phi[heap]], 0);
      expect(solver.outcome(heaps, "misere")).toBe(P.includes(element) ? "P" : "N");
    }
  });

  test("Kayles 60 is answered long before a search would be refused", () => {
    // The heap 60 is equivalent to the heap 8, by MisereSolver's table.
    const solver = createSolver(kayles());
    expect(solver.outcome([60], "misere")).toBe(
      byDefinition(kayles())([cases[0].expected.leastEquivalentHeap[60]]),
    );
    expect(solver.cacheSize).toBeLessThan(50_000);
    solver.clear();
    expect(solver.cacheSize).toBe(0);
  });

  test("the quotient is finished once the search is refused, if the limits allow", () => {
    expect(createSolver(kayles(), { maxPositions: 100 }).outcome([40, 40], "misere")).toBe("P");
    const limits = { maxPositions: 100, maxSteps: 1e6 };
    expectRefusal(
      () => createSolver(octal(".3122"), limits).outcome([30, 30], "misere"),
      "LIMIT_EXCEEDED",
      /maxPositions/,
    );
  });

  test("a game whose quotient is not found is still searched", () => {
    const heaps = [20, 19, 18, 17];
    expect(createSolver(octal(".3122")).outcome(heaps, "misere")).toBe(byDefinition(octal(".3122"))(heaps));
  });

  test("a game with new points is left to the search", () => {
    const game = withPoints(kayles(), () => 0);
    expectRefusal(
      () => createSolver(game, { maxPositions: 100 }).outcome([40], "misere"),
      "LIMIT_EXCEEDED",
      /maxPositions/,
    );
  });
});

describe("the command", () => {
  test("writes each format", async () => {
    const q = misereQuotient(octal(".75"), 6);
    const run = (more) => printed(`quotient -r octal:.75 ${more}`);
    expect(`${MisereQuotient.fromJSON(JSON.parse(await run("--up-to 6 -f json")))}`).toBe(`${q}`);
    expect(await run("--up-to 6 -f latex")).toBe(`${q.toLaTeX()}\n`);
    expect(await run("--up-to 2 -f csv")).toMatch(/^heap,element,outcome\s+0,1,N\s+1,a,P\s+2,b,N\s+$/);
    expect(JSON.parse(await run("2 2 -f json"))).toEqual({
      position: [2, 2],
      upTo: 2,
      element: "b^2",
      outcome: "P",
    });
    expect(await run("2 2 -f latex")).toBe("b^{2}\n");
  });

  test.each([
    ["quotient -r kayles", /--up-to/],
    ["quotient 9 -r kayles --up-to 5", /covers heaps up to 5/],
    ["quotient -r domineering --up-to 5", /played on heaps/],
  ])("%s is refused", async (args, message) => expect((await cli(args)).stderr).toMatch(message));
});
