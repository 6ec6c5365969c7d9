import { inspect } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ScoringNimError } from "../../src/index.js";
import { GameValue } from "../../src/values/index.js";
import stored from "../fixtures/value-v1.json";
import { expectRefusal } from "../support/assertions.js";
import {
  evaluated,
  game,
  games,
  negative,
  playedOrder,
  plus,
  star,
  treeOf,
  up,
  zero,
} from "./literal-games.js";

const { parse, fromJSON, fromOptions } = GameValue;

test.each([
  ["{2|-1/2}", "\\{2 \\mid -\\frac{1}{2}\\}"],
  ["{3||2|1}", "\\{3 \\mathrel{||} 2 \\mid 1\\}"],
  ["3/4*", "\\frac{3}{4}{\\ast}"],
  ["*2", "{\\ast}2"],
  ["^^*", "{\\Uparrow}{\\ast}"],
  ["v3", "{\\downarrow}3"],
  ["+-1", "{\\pm}1"],
  ["+-{3|2}", "{\\pm}\\{3 \\mid 2\\}"],
  ["+-{*,^}", "{\\pm}\\{{\\ast}, {\\uparrow}\\}"],
  ["Tiny(2)", "{+}_{2}"],
  ["-1Miny(1/2)", "-1{-}_{\\frac{1}{2}}"],
  ["^<2>", "{\\uparrow}^{2}"],
  ["1v[3]*", "1{\\downarrow}_{[3]}{\\ast}"],
])("%s is written as it is read, and in LaTeX", (text, latex) => {
  expect([`${parse(text)}`, parse(text).toLaTeX()]).toEqual([text, latex]);
});

test.each([
  ["↑↑∗", "^^*"],
  ["⇓*2", "vv*2"],
  ["↓4", "v4"],
  ["^^^", "^3"],
  ["2 ± 1", "{3|1}"],
  ["1+-1", "{2|0}"],
  ["1 + -1", "0"],
  ["−1.5", "-3/2"],
  ["6 / 12", "1/2"],
  ["-1^", "-1^"],
  ["-(1^)", "-1v"],
  ["0-1^", "-1v"],
  ["--1^", "1v"],
  ["-^", "v"],
  ["-{2|1}", "{-1|-2}"],
  ["{ 1 + 1, *\n| -2 }", "+-2"],
  ["{{4|3}|{2|1}}", "{4|3||2|1}"],
  ["{0||0|-2}", "Tiny(2)"],
  ["{1|||}", "2"],
  ["Tiny(0)", "^"],
  ["tiny(1 + 1)", "Tiny(2)"],
  ["^<1>*2", "^*2"],
  ["*0 + v0", "0"],
  ["{１｜０}", "{1|0}"],
])("%s is read as %s", (text, printed) => {
  expect(`${parse(text)}`).toBe(printed);
});

test("powers of up are what their definition says", () => {
  let sum = up;
  for (let n = 2; n <= 4; n++) {
    const power = game([zero], [plus(star, negative(sum))]);
    sum = treeOf(evaluated(plus(sum, treeOf(evaluated(power)))));
    for (const [tree, text] of [
      [power, `^<${n}>`],
      [sum, `^[${n}]`],
    ]) {
      expect(playedOrder(treeOf(parse(text)), tree)).toBe("=");
      for (const tail of ["", "*"]) {
        const value = evaluated(tree).add(tail || 0);
        expect(`${value}`).toBe(text + tail);
        expect(`${value.negate().add(2)}`).toBe(`2${text.replace("^", "v")}${tail}`);
      }
      expect(parse(`${text}*2`).equals(evaluated(tree).add("*2"))).toBe(true);
    }
  }
});

test("text and JSON lead back to the value", () => {
  const law = (g, h) => {
    const value = evaluated(g).add(evaluated(h));
    expect(parse(`${value}`).compare(value)).toBe("=");
    expect(fromJSON(JSON.parse(JSON.stringify(value))).compare(value)).toBe("=");
  };
  fc.assert(fc.property(games, games, law), { numRuns: 300 });
});

describe("bad text", () => {
  test.each([
    ["", 1, /expected a value, but the text ends/],
    ["{1|0", 5, /expected ",", "\|" or "}"/],
    ["{1,|0}", 4, /expected a value, but found "\|"/],
    ["{1}", 3, /a bar must part/],
    ["+-{}", 4, /a bar must part/],
    ["{1|0|-1}", 5, /equally long/],
    ["1|0", 2, /between braces/],
    ["{1|2/3}", 4, /power of two/],
    ["1/0", 1, /cannot be 0/],
    ["2 * 3", 3, /expected "\+", "-" or the end/],
    ["^^2", 3, /found "2"/],
    ["(1", 3, /expected "\)"/],
    ["^<0>", 4, /from 1 on/],
    ["^[2", 4, /expected "]"/],
    ["*9007199254740992", 2, /below 2\^53/],
    ["on", 1, /found "o"/],
  ])("%j is refused at character %i", (text, place, fault) => {
    const { message } = expectRefusal(() => parse(text), "INVALID_VALUE", fault);
    expect(message).toContain(`at character ${place}:`);
    expect(message.split("\n").slice(1)).toEqual([`  ${text}`, `  ${" ".repeat(place - 1)}^`]);
  });

  test("a long text is shown only around the place", () => {
    const { message } = expectRefusal(
      () => parse(`${"1+".repeat(500)}?${"+1".repeat(500)}`),
      "INVALID_VALUE",
      /1001/,
    );
    const [, excerpt, mark] = message.split("\n");
    expect([excerpt.length < 70, excerpt[mark.indexOf("^")]]).toEqual([true, "?"]);
    expectRefusal(() => parse("9".repeat(10_001)), "INVALID_VALUE", /at most 10000 digits/);
  });

  test("nesting is limited, though it costs no call stack", () => {
    const nested = (depth) => `${"{".repeat(depth)}${"|}".repeat(depth)}`;
    expect(`${parse(nested(10_000))}`).toBe("9999");
    expect(expectRefusal(() => parse(nested(10_001)), "LIMIT_EXCEEDED", /nested/).option).toBe("maxDepth");
    expect(`${parse(nested(30_000), { maxDepth: Infinity })}`).toBe("29999");
  });

  test("any text is read, or refused in our own words", () => {
    const tokens = fc.constantFrom(
      ..."{}{}||,,()+-±*^v↑⇓<>[]/. 0123x😀",
      "Tiny(",
      "Miny(",
      "+-",
      "1/2",
      "||",
    );
    const edited = fc.tuple(games, fc.nat(), fc.nat(2), tokens).map(([g, at, cut, token]) => {
      const text = `${evaluated(g)}`;
      return text.slice(0, at % text.length) + token + text.slice((at % text.length) + cut);
    });
    let read = 0;
    const law = (text) => {
      let value = null;
      try {
        value = parse(text);
      } catch (error) {
        return error instanceof ScoringNimError && /at character \d+/.test(error.message);
      }
      read++;
      return parse(`${value}`).equals(value);
    };
    fc.assert(fc.property(fc.oneof(fc.string({ unit: tokens }), edited), law), { numRuns: 4000 });
    expect(read).toBeGreaterThan(200);
  });
});

test("a value whose text is exponential has short JSON, and says so", () => {
  let g = parse("0");
  for (let i = 0; i < 32; i++) g = fromOptions([g.add(i + 1)], [g.sub(i + 1)]);
  expect(g.toJSON().games.length).toBeLessThan(12_000);
  expect(expectRefusal(() => `${g}`, "LIMIT_EXCEEDED", /as JSON/).option).toBe("maxLength");
  expectRefusal(() => g.toLaTeX({ maxLength: Infinity }), "LIMIT_EXCEEDED", /\. Write it as JSON/);
  expect(inspect([g, parse("^*")])).toBe("[ GameValue(a value too long to show), GameValue(^*) ]");
  expectRefusal(() => parse("{1|0}").toString({ maxLength: 4 }), "LIMIT_EXCEEDED", /5 characters/);
});

describe("JSON", () => {
  test("version 1 opens, and is still what is written", () => {
    expect(`${fromJSON(stored)}`).toBe("{2|^*||-1/2vv*3}");
    expect(parse("{2|^*||-1/2vv*3}").toJSON()).toEqual(stored);
  });

  test("a game that is not canonical is simplified", () => {
    const list = [
      { left: [], right: [] },
      { left: [0], right: [] },
      { left: [0, 0], right: [1] },
    ];
    expect(`${fromJSON({ ...stored, games: list })}`).toBe("1/2");
  });

  test.each([
    [null, /whose format is/],
    [JSON.stringify(stored), /parsed object/],
    [{ ...stored, version: 2 }, /version 2/],
    [{ ...stored, games: [] }, /one or more/],
    [{ ...stored, games: [null] }, /index 0 is null/],
    [{ ...stored, games: [{ left: [0], right: [] }] }, /an earlier game/],
    [{ ...stored, games: [{ left: ["length"], right: [] }] }, /an earlier game/],
    [{ ...stored, games: [{ left: 0, right: [] }] }, /must be arrays/],
    [{ ...stored, games: [{ number: "1/3", ups: 0, star: 0 }] }, /power of two/],
    [{ ...stored, games: [{ number: "1", ups: 0, star: -1 }] }, /whole number/],
    [{ ...stored, games: [{ number: "1", ups: 0, star: 0, left: [] }] }, /it must be \{ number/],
  ])("%j is refused", (json, message) => {
    expectRefusal(() => fromJSON(json), "INVALID_VALUE", message);
  });
});
