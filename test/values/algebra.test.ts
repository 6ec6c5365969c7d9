import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forget } from "../../src/values/common/caches.js";
import { GameValue } from "../../src/values/index.js";
import { expectRefusal, expectValue } from "../support/assertions.js";
import {
  allSmallGames,
  evaluated,
  games,
  height,
  negative,
  nimber,
  playedOrder,
  plus,
  shallowGames,
  treeOf,
  up,
  zero,
} from "./literal-games.js";

const { parse, fromOptions } = GameValue;
const check = (arbitraries, law, numRuns = 300) =>
  fc.assert(
    fc.property(...arbitraries, (...given) => void law(...given)),
    { numRuns },
  );

describe("against playing out unsimplified games", () => {
  test("a canonical form equals its game, and has nothing left to simplify", () => {
    check([games], (g) => {
      const form = treeOf(evaluated(g));
      expect(playedOrder(form, g)).toBe("=");
      for (const options of [form.left, form.right]) {
        for (const [i, a] of options.entries()) {
          for (const b of options.slice(i + 1)) expect(playedOrder(a, b)).toBe("||");
        }
      }
      for (const reply of form.left.flatMap(({ right }) => right))
        expect(playedOrder(reply, g)).toMatch(/>|\|/);
      for (const reply of form.right.flatMap(({ left }) => left))
        expect(playedOrder(reply, g)).toMatch(/<|\|/);
      expect(evaluated(g).birthday).toBe(height(form));
    });
  });

  test("order and outcome", () => {
    check([games, games], (g, h) => {
      expect(evaluated(g).compare(evaluated(h))).toBe(playedOrder(g, h));
      expect(evaluated(g).outcome).toBe({ ">": "L", "<": "R", "||": "N", "=": "P" }[playedOrder(g, zero)]);
    });
  });

  test("sums, differences and negatives", () => {
    const law = (g, h) => {
      expect(playedOrder(treeOf(evaluated(g).add(evaluated(h))), plus(g, h))).toBe("=");
      expect(playedOrder(treeOf(evaluated(g).sub(evaluated(h))), plus(g, negative(h)))).toBe("=");
      expect(`${evaluated(g).add(evaluated(h))}`).toBe(`${evaluated(plus(g, h))}`);
      expect(playedOrder(treeOf(evaluated(g).negate()), negative(g))).toBe("=");
    };
    check([shallowGames, games], law, 100);
  });

  test("ups and stars in closed form", () => {
    const closed = [-3, -2, -1, 0, 1, 2, 3].flatMap((ups) =>
      [0, 1, 2, 3].map((star) => ({
        value: parse(`${ups < 0 ? "v" : "^"}${Math.abs(ups)}*${star}`),
        tree: Array(Math.abs(ups))
          .fill(ups < 0 ? negative(up) : up)
          .reduce((g, h) => plus(g, h), nimber(star)),
      })),
    );
    for (const { value, tree } of closed) {
      expect(evaluated(tree).toJSON()).toEqual(value.toJSON());
      expect(playedOrder(treeOf(value), tree)).toBe("=");
      expect(value.birthday).toBe(height(treeOf(value)));
      for (const other of closed)
        expect(value.compare(other.value)).toBe(playedOrder(tree, treeOf(other.value)));
    }
  });

  test("a huge star compares as any remote one", () => {
    const remote = nimber(11);
    check([allSmallGames, fc.constantFrom(-1, 0, 1)], (g, ups) => {
      const rival = [plus(remote, negative(up)), remote, plus(remote, up)][ups + 1];
      expect(evaluated(g).compare(`${["v", "", "^"][ups + 1]}*1000000000000`)).toBe(playedOrder(g, rival));
    });
  });

  test("a star just above those of a game need not be remote", () => {
    // ↑*2 has the option *3, which is larger than any star that is written.
    for (const text of ["{^*2|v*2}", "{0,^*2|*,v}", "{^*2,*2|0,*}", "{0|^*2,v*2}", "{0,*2|v*2}"]) {
      for (let m = 0; m < 8; m++) {
        expect(parse(text).compare(`*${m}`)).toBe(playedOrder(treeOf(parse(text)), nimber(m)));
      }
    }
  });

  test("stops are where comparisons with numbers turn", () => {
    check([games], (g) => {
      const { leftStop, rightStop, isInfinitesimal } = evaluated(g);
      const against = (x) => playedOrder(g, treeOf(GameValue.from(x)));
      expect(against(leftStop.add("1/64"))).toBe("<");
      expect(against(leftStop.sub("1/64"))).not.toBe("<");
      expect(against(rightStop.sub("1/64"))).toBe(">");
      expect(against(rightStop.add("1/64"))).not.toBe(">");
      expect(isInfinitesimal).toBe(against("1/64") === "<" && against("-1/64") === ">");
    });
  });

  test("atomic weights add, and two ups' lead wins", () => {
    const law = (g, h) => {
      const [a, b] = [evaluated(g), evaluated(h)];
      expect(`${a.add(b).atomicWeight()}`).toBe(`${a.atomicWeight().add(b.atomicWeight())}`);
      if (/[>=]/.test(a.atomicWeight().compare(2))) expect(playedOrder(g, zero)).toBe(">");
    };
    check([allSmallGames, allSmallGames], law, 150);
  });
});

test("1, 4, 22 and 1,474 values are born by days 0 to 3", () => {
  const antichains = (values) => {
    const found = [[]];
    for (const g of values) {
      const fitting = found.filter((set) => set.every((h) => g.compare(h) === "||"));
      found.push(...fitting.map((set) => [...set, g]));
    }
    return found;
  };
  let born = [parse("0")];
  for (const [day, count] of [
    [1, 4],
    [2, 22],
    [3, 1474],
  ]) {
    const sets = antichains(born);
    const next = sets.flatMap((left) => sets.map((right) => fromOptions(left, right)));
    born = [...new Map(next.map((g) => [`${g}`, g])).values()];
    expect(born).toHaveLength(count);
    expect(Math.max(...born.map((g) => g.birthday))).toBe(day);
  }
  for (const g of born) expect(parse(`${g}`).equals(g)).toBe(true);
});

test("values outlive the caches", () => {
  const law = (g, h) => {
    const [a, b] = [evaluated(g), evaluated(h)];
    const sum = a.add(b);
    forget();
    const again = parse(`${a}`);
    expect([again.compare(a), again.equals(a)]).toEqual(["=", true]);
    expect(again.add(b).toJSON()).toEqual(sum.toJSON());
    const mixed = fromOptions([a.add(9), again.add(9)], [b.sub(9), again.sub(9)]);
    expect(mixed.toJSON()).toEqual(parse(`{(${a}) + 9 | (${b}) - 9, (${a}) - 9}`).toJSON());
  };
  check([games, games], law, 40);
});

test.each([
  ["{|}", "0"],
  ["{-5|7}", "0"],
  ["{2|}", "3"],
  ["{5/2|}", "3"],
  ["{|-5/2}", "-3"],
  ["{1/4|1}", "1/2"],
  ["{-7/8|-5/8}", "-3/4"],
  ["{2*|3}", "2"],
  ["{2|3*}", "3"],
  ["{2^|3v}", "5/2"],
  ["{1*|1*}", "1"],
  ["{-1*|}", "0"],
  ["^[2] + *", "^[2]*"],
  ["{0,*,*3|0,*,*4}", "*2"],
])("%s is %s", (text, expected) => {
  expect(`${parse(text)}`).toBe(expected);
});

describe("large values", () => {
  const [big, tiny] = [10n ** 40n, 2n ** 300n];

  test.each([
    ["1000000 + {1|0}", "{1000001|1000000}"],
    ["*1000 + ^", "^*1000"],
    ["{0|*1000000}", "^*1000001"],
    ["*1099511627776 + *4294967297", "*1103806595073"],
    ["^1000000 - ^999998*", "^^*"],
    ["*1000 + {1|0}", "{1*1000|*1000}"],
    [`{${big}|}`, `${big + 1n}`],
    [`{0|1/${tiny}}`, `1/${2n * tiny}`],
    [`${big} + 1/${tiny} - ${big}`, `1/${tiny}`],
    ["34359738368 + 1/65536 + 34359738368* + 1/65536", "2251799813685249/32768*"],
    ["1/131072 + 1/131072", "1/65536"],
  ])("%s", (text, expected) => {
    expect(`${parse(text)}`).toBe(expected);
    expect(parse(text).equals(expected)).toBe(true);
  });

  test("have birthdays, stops and temperatures", () => {
    expect(parse("*1000").birthday).toBe(1000);
    expect(parse(`${big}*2`).birthday).toBe(big + 2n);
    expectValue(parse(`{${big}|1/${tiny}}`).temperature, `${big * tiny - 1n}/${2n * tiny}`);
    expect(parse("^1000000000").compare("{^|*}")).toBe(">");
    expectRefusal(() => parse("^9007199254740991 + ^"), "INVALID_VALUE", /below 2\^53/);
  });

  test("depth costs no call stack", () => {
    const depth = 12_000;
    const deep = parse(`^[${depth}]`);
    expect(deep.birthday).toBe(depth + 1);
    expect(`${deep.negate().add(3)}`).toBe(`3v[${depth}]`);
    expect(deep.compare("^[2]")).toBe(">");
    expect(`${deep.atomicWeight()}`).toBe("1");
    expectValue(deep.thermograph().left.at(-1), 1);

    // Right's every move gains 2, and Left may stop the slide at any time.
    let slide = GameValue.from(-2 * depth);
    for (let i = depth - 1; i >= 0; i--) slide = fromOptions([-2 * i], [slide]);
    expect(slide.right[0].left.map(String)).toEqual(["-2"]);
    expect(GameValue.fromJSON(JSON.parse(JSON.stringify(slide))).equals(slide)).toBe(true);
    expect(parse(`${slide}`).equals(slide)).toBe(true);
    expect(slide.compare(slide.add("*"))).toBe("||");
  });

  test.each([
    () => parse("*1000000000 + {1|0}"),
    () => parse("^<1000000000>"),
    () => parse("^1000000000").add("{1|0}", { maxSteps: 1e6 }),
    () => parse("*1000").heat(1, { maxSteps: 1e6 }),
    () => GameValue.from(`1/${2n ** 20_000n}`).thermograph(),
  ])("work with no end in sight is refused: %s", (action) => {
    expect(expectRefusal(action, "LIMIT_EXCEEDED", /takes at least .* steps/).option).toBe("maxSteps");
  });

  test("a getter advises no option, since it takes none", () => {
    expectRefusal(() => parse("*1000000000").left, "LIMIT_EXCEEDED", /No option admits more/);
  });
});

test("what kind of game it is", () => {
  const kinds = (text) =>
    ["isNumber", "isNimber", "isInfinitesimal", "isAllSmall"].filter((kind) => parse(text)[kind]);
  expect(kinds("0")).toEqual(["isNumber", "isNimber", "isInfinitesimal", "isAllSmall"]);
  expect(kinds("*3")).toEqual(["isNimber", "isInfinitesimal", "isAllSmall"]);
  expect(kinds("^")).toEqual(["isInfinitesimal", "isAllSmall"]);
  expect(kinds("Tiny(1)")).toEqual(["isInfinitesimal"]);
  expect(kinds("1/2")).toEqual(["isNumber"]);
  expect([...kinds("1*"), ...kinds("+-1")]).toEqual([]);
});

test("a value is frozen, and deep equality tells values apart", () => {
  const g = parse("{2|-1/2}");
  expect([g, g.left, g.thermograph()].every(Object.isFrozen)).toBe(true);
  expect(g).toEqual(fromOptions([2, "1*"], [-0.5]));
  expect(g).not.toEqual(g.negate());
});

test.each([
  [() => GameValue.from(0.1), "INVALID_VALUE", /1\/10, but the denominator/],
  [() => parse("0").add(undefined), "INVALID_NUMBER", /undefined/],
  [() => parse(3), "INVALID_VALUE", /must be a string/],
  [() => fromOptions("12", []), "INVALID_VALUE", /must be a list/],
  [() => parse("+-1").cool(-1), "INVALID_VALUE", /above -1/],
  [() => parse("+-1").cool("*"), "INVALID_VALUE", /only by a number/],
  [() => parse("+-1").atomicWeight(), "INVALID_VALUE", /all small.*\+-1 is not/],
  [() => parse("1").add(1, { maxStep: 1 }), "INVALID_OPTION", /maxStep/],
  [() => parse("1").toString({ maxLength: -1 }), "INVALID_OPTION", /maxLength/],
])("bad input is refused: %s", expectRefusal);
