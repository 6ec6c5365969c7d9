import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  cram,
  domineering,
  dotsAndBoxes,
  grundysGame,
  kayles,
  nim,
  octal,
  sum,
  wythoff,
} from "../../../src/rulesets/index.js";
import { forget } from "../../../src/values/common/caches.js";
import { compareMisere, MisereValue, misereValue } from "../../../src/values/index.js";
import { misereForm, misereHeap } from "../../../src/values/misere/forms.js";
import reference from "../../fixtures/misere-games.json";
import stored from "../../fixtures/misere-value-v1.json";
import { expectRefusal } from "../../support/assertions.js";
import { besideMany, form, MISERE_END, misereResults, observed, subsets, textOf } from "./play.js";

const boxes = dotsAndBoxes({ rows: 1, columns: 1 });
const { from, parse } = MisereValue;
const upTo = (length) => [...Array(length).keys()];
const numbersOf = (genus, count = 10) => ({
  nimValue: genus.nimValue,
  exponents: upTo(count).map((i) => genus.exponent(i)),
});
const countsOf = (universe) => reference.count.find((entry) => entry.universe === universe).expected;

describe("agrees with CGSuite", () => {
  test.each([...reference.canonical, ...reference.sum])("on $g and $h", ({ g, h = 0, expected }) => {
    const value = from(g).add(h);
    const {
      form: canonical,
      genus: { text, ...genus },
      ...facts
    } = expected;
    expect(`${value}`).toBe(JSON.stringify(canonical));
    expect(numbersOf(value.genus)).toEqual(genus);
    for (const [name, fact] of Object.entries(facts)) expect(value[name]).toBe(fact);
    if (/\^\d{3}/.test(text)) expect(`${value.genus}`).toBe(text);
  });

  test.each(reference.heaps)("on the heaps of $code", ({ code, expected }) => {
    for (const [i, exponents] of expected.exponents.entries()) {
      const value = misereValue(octal(code), [i + 1]);
      expect(numbersOf(value.genus, exponents.length)).toEqual({ nimValue: expected.nimValue[i], exponents });
      if (!expected.birthday) continue;
      const { games } = value.toJSON();
      // A stored heap stands for all the smaller ones too.
      const heaps = 1 + Math.max(...games.map(({ heap }) => heap ?? 0));
      const count = heaps + games.filter(({ options }) => options).length;
      expect([value.birthday, count]).toEqual([expected.birthday[i], expected.subgames[i]]);
    }
  });
});

/** The values born by each day. */
function impartialDays(last) {
  const days = [[from(0)]];
  while (days.length <= last) {
    days.push([
      ...new Map(subsets(days.at(-1)).map((options) => [`${from(options)}`, from(options)])).values(),
    ]);
  }
  return days;
}

const literals = new Map();
/** A game as the oracle plays it, from nested arrays. */
function literal(game) {
  const key = JSON.stringify(game);
  if (!literals.has(key)) {
    const options = (Array.isArray(game) ? game : upTo(game)).map(literal);
    literals.set(key, form(options, options));
  }
  return literals.get(key);
}
const literalOf = (value) => literal(JSON.parse(`${value}`));
const isP = (g, x) => misereResults(g, x)[0] < 0;

test("1, 2, 3, 5 and 22 games are born by days 0 to 4, and sums tell all those apart", () => {
  const days = impartialDays(4);
  expect(days.map(({ length }) => length)).toEqual(countsOf("impartial").slice(0, 5));
  const games = days[4].map(literalOf);
  const results = besideMany(games, MISERE_END, 1000, (some) => {
    const options = [...some(), ...some()];
    return form(options, options);
  });
  expect(new Set(results.map(String)).size).toBe(22);
});

test("a canonical form, a sum and a genus play as the game does", () => {
  const game = (depth) =>
    depth === 0 ? fc.nat(4) : fc.oneof(fc.nat(3), fc.array(game(depth - 1), { maxLength: 3 }));
  const twos = [0, 2, [2, 3]].map(literal);
  const check = (g, h, x) => {
    const [value, beside] = [from(g), literal(x)];
    expect(isP(literalOf(value), beside)).toBe(isP(literal(g), beside));
    expect(value.add(h).outcome).toBe(isP(literal(g), literal(h)) ? "P" : "N");
    expect(twos.map((two) => isP(literal(g), two))).toEqual(
      upTo(3).map((i) => value.genus.exponent(i) === 0),
    );
    expect(isP(literal(g), literal(value.genus.exponent(0)))).toBe(true);
    expect(
      [parse(`${value}`), MisereValue.fromJSON(value.toJSON()), from(value.options)].map((copy) =>
        copy.equals(g),
      ),
    ).toEqual([true, true, true]);
  };
  fc.assert(fc.property(fc.array(game(3), { maxLength: 3 }), game(3), game(3), check), { numRuns: 150 });
});

test.each([
  ["Nim", nim(), [3, 2, 2]],
  ["Kayles", kayles(), [5, 3]],
  ["Grundy's game", grundysGame(), [13]],
  ["Wythoff's game", wythoff(), [3, 4]],
  ["Cram", cram(), "..#..|.....|#..#."],
  ["a sum", sum(kayles(), cram()), [[4], "...|..."]],
])("splitting %s into parts changes nothing", (_, ruleset, position) => {
  const whole = { key: ruleset.key, moves: ruleset.moves, normalize: ruleset.normalize };
  expect(misereValue(ruleset, position).toJSON()).toEqual(misereValue(whole, position).toJSON());
});

test("parts are solved apart", () => {
  // The only single rows that the player to move loses are 1, 4, 9, 12 and 20 (Sibert and Conway).
  expect(misereValue(kayles(), [20], { maxPositions: 200 }).outcome).toBe("P");
  const [pair, start] = [sum(wythoff(), wythoff()), Array(2).fill([3, 4])];
  const whole = misereValue({ key: pair.key, moves: pair.moves }, start);
  expect(misereValue(pair, start, { maxPositions: 60 }).equals(whole)).toBe(true);
});

test("0 is added at once, and an array that is shared is read once", () => {
  forget();
  expect(`${from(0).add(from(100), { maxSteps: 100 })}`).toBe("100");
  expect(from(upTo(60).reduce((game) => [game, game], 2)).birthday).toBe(62);
});

test("a huge heap is never taken for another form whose sum is remembered", () => {
  forget();
  const two = from(2);
  for (const other of [from([2]), from([[2]]), from([[[2]]])]) other.add(two);
  const lastId = misereForm([misereHeap(9)]).id;
  for (let id = Math.max(0, lastId - 40); id <= lastId; id++)
    expect(() => from(2 ** 30 + id).add(two)).toThrow(/takes at least/);
});

test("a value knows its options, and is written in each notation", () => {
  const value = parse("[*2 + *2, *]");
  expect([value.options.map(String), value.isNimHeap, from([0, 1, 4]).isNimHeap]).toEqual([
    ["1", "[2,3]"],
    false,
    true,
  ]);
  expect([value.toJSON(), `${MisereValue.fromJSON(stored)}`]).toEqual([stored, "[1,[2,3]]"]);
  expect([from(0), value].map((game) => game.toLaTeX())).toEqual([
    "0",
    "\\{{\\ast}, \\{{\\ast}2, {\\ast}3\\}\\}",
  ]);
  expect([0, 1, 2, 10].map((heap) => `${from(heap).genus}`)).toEqual(["0^120", "1^031", "2^20", "10^(10)8"]);
  expect(misereValue(kayles(), [12]).genus.toLaTeX()).toBe("4^{046}");
  expect(Object.isFrozen(value.genus.exponents)).toBe(true);
});

test("values outlive the caches", () => {
  const g = from([[2], 1]);
  forget();
  expect([g.equals([[2], 1]), g.equals([2]), `${from([g, [[2], 1]])}`]).toEqual([true, false, "[[1,[2]]]"]);
});

test("a long list of options is a set too", () => {
  expect(`${parse(`[${[...upTo(600), ...upTo(600)].reverse()}]`)}`).toBe("600");
});

test("depth costs no call stack", () => {
  // Each wrapping of *2 is canonical, and swaps the outcome.
  const value = from(upTo(12_000).reduce((game) => [game], 2));
  expect([value.birthday, value.outcome, value.genus.nimValue]).toEqual([12_002, "N", 1]);
  expect(MisereValue.fromJSON(value.toJSON()).equals(`${value}`, { maxDepth: 12_000 })).toBe(true);
});

describe("partizan games", () => {
  const braces = (g) => textOf(g, "{}");
  const zero = form([], []);
  const next = (games) => subsets(games).flatMap((left) => subsets(games).map((right) => form(left, right)));
  const all = (g, holds) => holds(g) && [...g.left, ...g.right].every((option) => all(option, holds));
  const isEnd = (side) => (g) => g[side].length === 0;
  const MEMBERS = {
    dicot: (game) => all(game, (g) => isEnd("left")(g) === isEnd("right")(g)),
    "dead-ending": (game) =>
      all(game, (g) => ["left", "right"].every((side) => !isEnd(side)(g) || all(g, isEnd(side)))),
  };

  test.each(reference.partizanCompare)(
    "among $universe games, $g $expected $h",
    ({ universe, g, h, expected }) => {
      expect(compareMisere(g, h, universe)).toBe(expected);
    },
  );

  test.each(["dicot", "dead-ending"])(
    "each comparison of %s games born by day 2 is what sums show",
    (universe) => {
      const games = next(next([zero])).filter(MEMBERS[universe]);
      const sample = universe === "dicot" ? games : fc.sample(fc.constantFrom(...games), 25);
      const results = besideMany(
        sample,
        MISERE_END,
        universe === "dicot" ? 600 : 3000,
        (some, dice, earlier) => {
          const stuck = universe === "dicot" ? undefined : ["left", "right"][dice(8)];
          const ends = stuck && earlier.filter(isEnd(stuck));
          const x = form(...["left", "right"].map((side) => (side === stuck ? [] : some(ends))));
          x.kind = [x.left.length > 0, x.right.length > 0];
          return x.kind[0] === x.kind[1] || stuck ? x : undefined;
        },
      );
      const claimed = sample.map((g) => sample.map((h) => compareMisere(braces(g), braces(h), universe)));
      expect(claimed).toEqual(results.map((g) => results.map((h) => observed(g, h))));
    },
  );

  test.each(["dicot", "dead-ending"])("the %s values born by day 2 are counted", (universe) => {
    const isEqual = (g, h) => compareMisere(braces(g), braces(h), universe) === "=";
    const classes = new Map();
    for (const g of next(next([zero])).filter(MEMBERS[universe])) {
      // Equal games play alike, so only those that do need be compared.
      const key = next([zero])
        .filter(MEMBERS[universe])
        .map((x) => misereResults(g, x))
        .join();
      const known = classes.get(key) ?? [];
      if (!known.some((h) => isEqual(g, h))) classes.set(key, [...known, g]);
    }
    expect([...classes.values()].flat().length).toBe(countsOf(universe)[0]);
  });

  test("it can take a long dead end to tell a game from 0", () => {
    const star = form([zero], [zero]);
    const g = form([star], [form([form([zero], [])], [form([zero], [form([], [zero]), star])]), star]);
    const end = (length) => (length === 0 ? zero : form([zero, end(length - 1)], []));
    const [ofG, ofZero] = [g, zero].map((game) =>
      [star, ...upTo(6).map(end)].flatMap((x) => misereResults(game, x)),
    );
    expect([compareMisere(braces(g), "0", "dead-ending"), observed(ofG, ofZero)]).toEqual(["||", "||"]);
  });

  test.each([
    ["{*|*}", "0", "dicot", "="],
    ["* + *", "0", "dead-ending", "||"],
    ["2 + -2", "0", "dead-ending", "="],
    ["*2", "{0,*|0,*}", "dicot", "="],
    ["-2", "{|{|0}}", "dead-ending", "="],
    [`${"{".repeat(9000)}0${"|0}".repeat(9000)}`, `${"{".repeat(9000)}*${"|0}".repeat(9000)}`, "dicot", "||"],
  ])("case %#", (g, h, universe, expected) => {
    expect(compareMisere(g, h, universe)).toBe(expected);
  });
});

test.each([
  ["*[2]", "2"],
  ["*[[2]]", "[2]"],
  ["*[[2],1]", "[1,[2]]"],
  ["*[2,2]", "[2]"],
  ["*[]", "0"],
  ["[*[2],3] + * [1]", "[2,3] + 1"],
])("CGSuite's %s is our %s", (theirs, ours) => expect(parse(theirs)).toEqual(parse(ours)));

describe("a Nim heap", () => {
  test("costs nothing, however large", () => {
    const [n, limits] = [2 ** 40 + 2, { maxSteps: 1e4 }];
    const heap = misereValue(nim(), [n, 0, 1], limits);
    expect([`${heap}`, heap.outcome, `${heap.genus}`]).toEqual([
      `${n + 1}`,
      "N",
      `${n + 1}^(${n + 1})(${n - 1})`,
    ]);
    expect(MisereValue.fromJSON(heap.toJSON(), limits).equals(`${n} + *`, limits)).toBe(true);
  });

  test("of Nim is what its moves make it", () => {
    const walked = { key: (piles) => piles.join(), moves: nim().moves };
    for (const piles of [[0], [1, 1], [6], [4, 1], [5, 1], [3, 2, 1], [4, 4, 1]])
      expect(misereValue(nim(), piles)).toEqual(misereValue(walked, piles));
  });
});

const circle = [1];
circle.push([circle]);

test.each([
  [
    () => compareMisere("{1|*}", "0", "dicot"),
    "INVALID_VALUE",
    /first game is not a dicot: in \{0\|\}, Right has no move/,
  ],
  [
    () => compareMisere("0", "{|*}", "dead-ending"),
    "INVALID_VALUE",
    /second .* Left has no move, though one can come later/,
  ],
  [() => compareMisere("{{|*}|0}", "0", "dead-ending"), "INVALID_VALUE", /in \{\|\{0\|0\}\}, Left has no/],
  [() => compareMisere("*1000000000", "0", "dicot"), "LIMIT_EXCEEDED", /1.00e19 steps/],
  [() => compareMisere("^", "0", "dicot"), "INVALID_VALUE", /expected an integer/],
  [() => compareMisere("0", "0"), "INVALID_OPTION", /"dicot", "dead-ending"/],
  [() => compareMisere("1000000000000", "0", "dead-ending"), "LIMIT_EXCEEDED", /maxSteps/],
  [() => from(circle), "INVALID_VALUE", /contain itself/],
  [() => from([1, -1]), "INVALID_VALUE", /not -1/],
  [() => from([1.5]), "INVALID_VALUE", /not 1.5/],
  [() => from(1e15).add(2), "LIMIT_EXCEEDED", /maxSteps/],
  [() => from(1e15).options, "LIMIT_EXCEEDED", /No option admits more/],
  [() => parse("*[2"), "INVALID_VALUE", /expected "\]"/],
  [() => from(1).genus.exponent(-1), "INVALID_OPTION", /whole number/],
  [() => parse("[1|2]"), "INVALID_VALUE", /expected "\]"/],
  [() => MisereValue.fromJSON({ ...stored, games: [{ heap: -1 }] }), "INVALID_VALUE", /whole number/],
  [() => misereValue(domineering(), "..|.."), "INVALID_RULESET", /impartial/],
  [() => misereValue(boxes, boxes.start), "INVALID_RULESET", /extra turn/],
])("bad input %# is refused", expectRefusal);
