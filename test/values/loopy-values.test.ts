import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  backslidingToadsAndFrogs,
  domineering,
  go,
  nim,
  slidingTokens,
  sum,
} from "../../src/rulesets/index.js";
import { forget } from "../../src/values/common/caches.js";
import { GameValue, gameValue, LoopyValue, loopyOutcome, loopyValue } from "../../src/values/index.js";
import { expectRefusal } from "../support/assertions.js";
import { fromGraph, graphs, played, productOf, rulesetOf, SIDES, stored } from "./loopy-games.js";

const parse = (text) => LoopyValue.parse(text);
const negative = ({ left, right }) => ({ left: right, right: left });
const RANKS = { lose: 0, draw: 1, win: 2 };
const doesAsWell = (g, h) => RANKS[g.left] >= RANKS[h.left] && RANKS[g.right] <= RANKS[h.right];

/** The graph of a value's side, read from its JSON with the loop-free subgames opened. */
function graphOfSide(value) {
  const { games, onside } = value.toJSON();
  const queue = [onside];
  const optionsOf = (game, side) => {
    if (game instanceof GameValue) return game[side];
    return games[game].format ? GameValue.fromJSON(games[game])[side] : games[game][side];
  };
  const numberOf = (game) => (queue.includes(game) ? queue.indexOf(game) : queue.push(game) - 1);
  const graph = { left: [], right: [] };
  for (const game of queue) for (const side of SIDES) graph[side].push(optionsOf(game, side).map(numberOf));
  return graph;
}

/** Each vertex is Left's options, a bar, and Right's. */
function graphFrom(text) {
  const vertices = text.split(" ").map((vertex) => vertex.split("|").map((side) => JSON.parse(`[${side}]`)));
  return { left: vertices.map(([left]) => left), right: vertices.map(([, right]) => right) };
}

describe("against play on the product graph", () => {
  test("a sum has the outcome that play gives, and the value of the product", () => {
    fc.assert(
      fc.property(graphs(3), graphs(3), (g, h) => {
        const [total, product] = [fromGraph(g).add(fromGraph(h)), productOf(g, h)];
        expect(total.outcome).toEqual(played(product));
        expect(`${total}`).toBe(`${fromGraph(product)}`);
        expect(`${fromGraph(g).negate()}`).toBe(`${fromGraph(negative(g))}`);
      }),
      { numRuns: 60 },
    );
  });

  test("G ≥ H just if no summand favours H, and a side of either shows it if one does", () => {
    const seen = new Set();
    fc.assert(
      fc.property(graphs(4), graphs(4), fc.array(graphs(3), { minLength: 6 }), (g, h, summands) => {
        const [a, b] = [fromGraph(g), fromGraph(h)];
        const sides = [a.onside, a.offside, b.onside, b.offside].map((side) => negative(graphOfSide(side)));
        const results = [...summands, ...sides].map((x) => [
          played(productOf(g, x)),
          played(productOf(h, x)),
        ]);
        const isAtLeast = results.every(([ofG, ofH]) => doesAsWell(ofG, ofH));
        const comparison = a.compare(b);
        seen.add(comparison);
        expect([">", "="].includes(comparison)).toBe(isAtLeast);
        expect(`${a}` === `${b}`).toBe(comparison === "=");
      }),
      { numRuns: 100 },
    );
    expect(seen.size).toBe(4);
  });

  test.each([
    ["a move that only a subgame needs", "1|5,2 4|4 4,3|1,5 4|5,4 5|2,5 |"],
    [
      "dominated moves that must go first",
      "4|9,10 11,3,5|5 9|10,3 5,11|6 |6 10| 1,8|1,8 10|10 9,7,10|9 9|10 11,5,3|10,11 |",
    ],
    [
      "moves of Left that must be tried first",
      "8,6|2,0 8|8,6 3|10,3 10,6|5,7 | 9,0|6,7 0|0,9,1 9|4,7 4,9|6,2,8 |9 |",
    ],
    ["moves of Right that must be tried first", "3,2|0 1|3 2,4|4,3 0|4,2 |"],
    ["many layers", "10|2 5|0 2,4|8 0,9| 7|5 9|1 0|4 4|3,7 10|7,10 8,0|6 |"],
    ["a reversible move of the loser's", "1|0,1,2 2|1 2,3|0,3 |"],
    ["moves that are listed in an unlucky order", "0,3|2 0|0,2 3|3,4 0,1,4|0,1,4 |"],
    ["moves that must be bypassed more than once", "5,4|5 2|6,0 1,6,0|1,5 0,5|1 4,6|3 4,3,2|2 |"],
    ["one cycle on both sides", "0,1|0,4 8,5|7,2 7|6 6,7|4 7,5|8,2 3|7 1|3,7 | 7|7"],
  ])("a game with %s plays as its text does", (_, text) => {
    const graph = graphFrom(text);
    const value = parse(`${fromGraph(graph)}`);
    for (const side of [value.onside, value.offside]) {
      const x = negative(graphOfSide(side));
      expect(value.sub(side).outcome).toEqual(played(productOf(graph, x)));
    }
  });

  test("a side that only a bypassed move brings out is found", () => {
    expect(`${fromGraph(graphFrom("1|0,1,2 2|1 2,3|0,3 |")).onside}`).toBe("under");
    expect(`${fromGraph(graphFrom("0,3|2 0|0,2 3|3,4 0,1,4|0,1,4 |"))}`).toBe("under & -1under");
  });

  test("a number is added as if it were played", () => {
    const numbers = fc.constantFrom(-2, -0.5, 0.75, 1, 70);
    fc.assert(
      fc.property(graphs(4), numbers, (g, x) => {
        const product = productOf(g, graphOfSide(LoopyValue.from(x)));
        expect(fromGraph(g).add(x)).toEqual(fromGraph(product));
        expect(fromGraph(g).add(x).outcome).toEqual(played(product));
      }),
      { numRuns: 100 },
    );
  });

  test("text and JSON give the value back", () => {
    fc.assert(
      fc.property(graphs(6), (graph) => {
        const g = fromGraph(graph);
        expect(g.outcome).toEqual(loopyOutcome(rulesetOf(graph), 0));
        for (const copy of [parse(`${g}`), LoopyValue.fromJSON(g.toJSON())])
          expect(copy.toJSON()).toEqual(g.toJSON());
      }),
      { numRuns: 60 },
    );
  });
});

describe("notation", () => {
  test.each(["0", "3", "-2", "3/4"])("a name after the number %s is their sum", (x) => {
    for (const name of ["over", "under", "^[on]", "v[on]*", "^<on>", "v<on>*", "Tiny(on)", "Miny(on)"]) {
      const text = x === "0" ? name : x + name;
      expect(parse(text).toJSON()).toEqual(parse(name).add(x).toJSON());
      expect(`${parse(name).add(x)}`).toBe(text);
    }
  });

  test.each([
    ["{pass|pass}", "dud"],
    ["(1 & 0) + 1", "2 & 1"],
    ["-(1 & 0)", "0 & -1"],
    ["downon", "v[on]"],
    ["{1over|-1under}", "+-(1over)"],
    ["{over|under}", "+-over"],
    ["+-over", "+-over"],
    ["{0||0|under}", "Tiny(over)"],
    ["{over|0||0} + 2", "2Miny(over)"],
    ["{1||1|-1over}", "1Tiny(2under)"],
    ["Tiny({on|1})", "Tiny({on|1})"],
    ["{0||0|{0|off}}", "{0|Tiny(on)}"],
    ["{on,on|}", "on"],
    ["x{x{0|x},x|x}", "on & over"],
    ["{1 & 0|}", "2 & 1"],
    ["vv + v", "v3"],
    ["1000000over", "1000000over"],
  ])("%s is %s", (text, expected) => expect(`${parse(text)}`).toBe(expected));

  test.each([
    ["pass", /must stand alone as an option/],
    ["{pass + 1|}", /must stand alone as an option/],
    ["a{-a|}", /must stand alone as an option/],
    ["{a{0|a}|a}", /character 9: a is neither a value nor the label/],
    ["0 & 1", /must be at least the offside/],
    ["on off", /character 4/],
  ])("%s is refused", (text, message) => expectRefusal(() => parse(text), "INVALID_VALUE", message));

  test("as in CGSuite, no subscript of Tiny has a cycle but a pass", () => {
    expect(`${parse("{0|{0|a{0||||0|||a|*||*} - 1}}")}`).toMatch(/^\{0\|.*a\{/);
  });

  test("labels go on past the alphabet", () => {
    const cycle = (x) => `a{${x}||||${x}|||a|${x}*||${x}*}`;
    const g = Array.from({ length: 23 }, (_, x) => cycle(x)).reduce((right, left) =>
      parse(`{${left}|${right}}`),
    );
    expect(`${g}`.match(/[a-z]\d*(?=\{)/g).slice(19)).toEqual(["t", "u", "a21", "a22"]);
    expect(parse(`${g}`).toJSON()).toEqual(g.toJSON());
  });

  test("a text is refused as soon as it is too long", () => {
    const refusal = (text, maxLength) =>
      expectRefusal(() => parse(text).toString({ maxLength }), "LIMIT_EXCEEDED", /maxLength/);
    expect(refusal("1 & 0", 4).estimate).toBe(5);
    expect(refusal("{9|{8|{7|{6|{5|{4|{3|off}}}}}}}", 6).estimate).toBeLessThan(12);
  });

  test("LaTeX", () => {
    expect(parse("1/2over & v[on]*").toLaTeX()).toBe(
      "\\frac{1}{2}\\mathbf{over} \\mathbin{\\&} {\\downarrow}_{[\\mathbf{on}]}{\\ast}",
    );
    expect(parse("{*,pass|0}").toLaTeX()).toBe("\\{{\\ast}, \\mathbf{pass} \\mid 0\\}");
  });
});

describe("JSON", () => {
  test("version 1 is still read and written", () => {
    const json = JSON.parse(readFileSync("test/fixtures/loopy-value-v1.json", "utf8"));
    expect(`${LoopyValue.fromJSON(json)}`).toBe("{over|-1/2} & {0|-1,pass}");
    expect(parse("{over|-1/2} & {0|-1,pass}").toJSON()).toEqual(json);
  });

  const on = stored({ left: [[0], []], right: [[], []] });
  test.each([
    [{ ...on, version: 2 }, /version 2/],
    [{ ...on, games: 3 }, /must be an array/],
    [{ ...on, games: [{ left: [1], right: [] }] }, /index 0/],
    [{ ...on, games: [{ left: [-1], right: [] }] }, /index 0/],
    [{ ...on, onside: 0.5 }, /onside must be the index/],
    [{ ...on, games: [null] }, /index 0/],
    [{ ...on, offside: 2 }, /offside must be the index/],
    [{ ...on, onside: 1 }, /at least its offside/],
  ])("%# is refused", (json, message) =>
    expectRefusal(() => LoopyValue.fromJSON(json), "INVALID_VALUE", message),
  );
});

describe("values of positions", () => {
  test("a finite game keeps its canonical form", () => {
    const value = loopyValue(domineering(), "...|...");
    expect(value.toGameValue().equals(gameValue(domineering(), "...|..."))).toBe(true);
    expect(["over", "1 & 0"].map((text) => parse(text).toGameValue())).toEqual([undefined, undefined]);
  });

  test("the parts of a sum, and components, are solved apart", () => {
    const frogs = backslidingToadsAndFrogs();
    expect(`${loopyValue(sum(frogs, frogs, domineering()), ["tt.f", "t.ff", ".."])}`).toBe("dud");
    const tokens = slidingTokens({ left: { edges: [[1, 0]] }, right: { edges: [[1, 1]] } });
    expect(`${loopyValue(tokens, Array(40).fill(1))}`).toBe("over");
    expect(`${loopyValue(sum(tokens, tokens), [[1], []])}`).toBe("over");
    const apart = parse(`${loopyValue(frogs, "tt..ff")}`).add(loopyValue(frogs, "t..f"));
    const together = loopyValue(sum(frogs, frogs), ["tt..ff", "t..f"], { maxPositions: 200 });
    expect(`${together}`).toBe(`${apart}`);
  });

  test("finite games keep their closed forms, far past the limit on subgames", () => {
    const heap = loopyValue(nim(), [1e6]);
    expect([`${heap.add("*")}`, heap.compare(1e6)]).toEqual(["*1000001", "<"]);
    expect(`${LoopyValue.fromOptions([1e6], [0])}`).toBe("{1000000|0}");
  });

  test.each([
    ["600 + over", "600over", "win"],
    ["5000 + over", "5000over", "win"],
    ["over - 1000000000 + *", "-1000000000over", "lose"],
    ["5000over + under", "5000over & 5000under", "win"],
    ["{5000|pass}", "5000over", "win"],
    ["{9000|{8999|off}} + 1/2", "{18001/2||17999/2|off}", "win"],
  ])("the size of the number in %s costs nothing", (text, expected, left) => {
    const g = LoopyValue.parse(text, { maxSteps: 1e5 });
    expect([`${g}`, g.outcome.left]).toEqual([expected, left]);
  });

  test("a far value is stored and compared, and a far number stays the simplest", () => {
    const g = parse("5000over");
    expect(LoopyValue.fromJSON(g.toJSON())).toEqual(g);
    expect([5000, "5000over", "5000 + 1/1024", "4999over"].map((h) => g.compare(h))).toEqual([
      ">",
      "=",
      "<",
      ">",
    ]);
    expect(`${parse("{^1000|off}").add(1, { maxSteps: 1e4 })}`).toBe("{1^1000|off}");
    expect(`${parse("{-100|on}")}`).toBe("0");
  });

  test("a ruleset that fails is not asked again", () => {
    let calls = 0;
    const moves = () => {
      throw new Error(`Call ${++calls} failed.`);
    };
    expect(() => loopyValue({ key: Number, moves }, 0)).toThrow("Call 1 failed.");
  });

  test("pruning keeps a large game within its steps", () => {
    forget();
    expect(`${loopyValue(backslidingToadsAndFrogs(), "tttt..ffff", { maxSteps: 1.4e8 })}`).toBe("dud");
  });

  test.each([2 ** 16 - 1, 2 ** 16])("a move that is listed %i times is one move", (copies) => {
    const graph = { left: [Array(copies).fill(1), []], right: [[0], []] };
    expect(`${loopyValue(rulesetOf(graph), 0)}`).toBe("over");
  });

  test("options may be values of any kind", () => {
    expect(`${LoopyValue.fromOptions(["1 & 0", GameValue.parse("-1")], [parse("off"), 2])}`).toBe(
      "{1|off} & {0|off}",
    );
    expect(parse("over").sub("over").equals("over & under")).toBe(true);
  });

  test("what is not normal play, or passes a limit, is refused", () => {
    expectRefusal(() => loopyValue(go(), "..."), "INVALID_RULESET", /terminalPayoff/);
    expectRefusal(() => loopyValue(domineering(), "..", { points: true }), "INVALID_OPTION", /"points"/);
    const frogs = (limits) => () => loopyValue(backslidingToadsAndFrogs(), "ttt..fff", limits);
    expectRefusal(frogs({ maxPositions: 100 }), "LIMIT_EXCEEDED", /maxPositions/);
    expectRefusal(frogs({ maxSteps: 1e5 }), "LIMIT_EXCEEDED", /maxSteps/);
    const tall = parse("{^1000|off}");
    expectRefusal(() => tall.compare(parse("{^999|off}"), { maxSteps: 5e6 }), "LIMIT_EXCEEDED", /maxSteps/);
    expectRefusal(() => parse("{^1000000000|off}"), "LIMIT_EXCEEDED", /more than 4096 subgames/);
    expectRefusal(
      () => parse("{*,pass|v||under}").toString({ maxLength: 12 }),
      "LIMIT_EXCEEDED",
      /maxLength/,
    );
  });
});
