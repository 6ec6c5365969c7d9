import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { payoffAt } from "../../../src/index.js";
import { coinSliding, domineering, dotsAndBoxes, kayles, nim, sum } from "../../../src/rulesets/index.js";
import { forget } from "../../../src/values/common/caches.js";
import { ScoringValue, scoringValue } from "../../../src/values/index.js";
import reference from "../../fixtures/scoring-games.json";
import stored from "../../fixtures/scoring-value-v1.json";
import { expectRefusal } from "../../support/assertions.js";
import {
  besideMany,
  form,
  guaranteed,
  isGuaranteed,
  observed,
  optionsOf,
  SCORING_END,
  scores,
  scoringForms,
  subsets,
  textOf,
} from "./play.js";

const boxes = dotsAndBoxes({ rows: 1, columns: 1 });
const { parse } = ScoringValue;
const valueOfForm = (g) => parse(textOf(g));
const scoresOf = (value) => [Number(value.leftScore), Number(value.rightScore)];
const literal = ({ left, right }) =>
  form(...[left, right].map((side) => (Array.isArray(side) ? side.map(literal) : Number(side))));

/** A form as it is written, with nothing reduced and its options in one order. */
function written(text) {
  const sorted = (_, inside) => {
    const [left, right] = inside.split("|").map((side) => side.split(",").sort().join(";"));
    return left === right && left[0] === "^" ? left.slice(1) : `(${left}:${right})`;
  };
  const simpler = text
    .replace(/\s/g, "")
    .replace(/(\d+)\/(\d+)/g, (_, n, d) => n / d)
    .replace(/<([^<>]*)>/g, sorted);
  return simpler.includes("<") ? written(simpler) : simpler;
}

/** Enough moves that score nothing, for a player who may then pass at will. */
const PASSES = {
  left: `${"<".repeat(12)}0${"|^0>".repeat(12)}`,
  right: `${"<^0|".repeat(12)}0${">".repeat(12)}`,
};

describe("agrees with ScoringGames", () => {
  test.each(reference.guaranteed)("on whether $g is guaranteed", ({ g, expected }) => {
    expect(parse(g).isGuaranteed).toBe(expected);
  });

  test.each(reference.scores)("on the scores of $g", ({ g, expected }) => {
    const { Ls, Rs, Ld, Rd, Lu, Ru, conjugate } = expected;
    expect(scoresOf(parse(g))).toEqual([Ls, Rs]);
    expect([PASSES.right, PASSES.left].flatMap((passes) => scoresOf(parse(g).add(passes)))).toEqual([
      Ld,
      Rd,
      Lu,
      Ru,
    ]);
    expect(`${parse(g).conjugate()}`).toBe(`${parse(conjugate)}`);
  });

  test.each(reference.reduce)("on the reduced form of $g", ({ g, expected }) => {
    expect(written(`${parse(g)}`)).toBe(written(expected));
  });

  test.each(reference.compare)("that $g $expected $h", ({ g, h, expected }) => {
    expect(parse(g).compare(h)).toBe(expected);
  });

  test.each(reference.sum)("on $g + $h", ({ g, h, expected: { reduced, Ls, Rs } }) => {
    const total = parse(g).add(h);
    expect(written(`${total}`)).toBe(written(reduced));
    expect(scoresOf(total)).toEqual([Ls, Rs]);
    expect(`${parse(`${g} + ${h}`)}`).toBe(`${total}`);
  });

  test.each(reference.invertible)("on whether $g has a negative", ({ g, expected }) => {
    expect(parse(g).add(parse(g).conjugate()).equals(0)).toBe(expected);
  });
});

/** The guaranteed forms with these atoms that are born by a day. */
function bornBy(day, atoms) {
  const earlier = day === 0 ? [] : bornBy(day - 1, atoms);
  const sides = [...atoms, ...subsets(earlier).slice(1)];
  return sides.flatMap((left) => sides.map((right) => form(left, right))).filter(isGuaranteed);
}

test.each(reference.count)(
  "the atoms $atoms give $expected values by day $day",
  ({ atoms, day, expected }) => {
    expect(new Set(bornBy(day, atoms).map((g) => `${valueOfForm(g)}`)).size).toBe(expected);
  },
);

const anyForm = scoringForms(3);
const anyGuaranteed = anyForm.map(guaranteed);

test("every form has the scores, sums and conjugate that play gives", () => {
  const check = (g, h) => {
    const [s, t] = [valueOfForm(g), valueOfForm(h)];
    expect([s.isGuaranteed, scoresOf(s)]).toEqual([isGuaranteed(g), scores(g)]);
    expect(scoresOf(s.add(t))).toEqual(scores(literal(s), literal(t)));
    expect(scoresOf(parse(`${textOf(g)} + ${textOf(h)}`))).toEqual(scores(g, h));
    expect(scoresOf(s.conjugate())).toEqual(
      scores(g)
        .map((x) => 0 - x)
        .reverse(),
    );
    for (const copy of [parse(`${s}`), ScoringValue.fromJSON(JSON.parse(JSON.stringify(s)))]) {
      expect(copy.toJSON()).toEqual(s.toJSON());
    }
  };
  const either = fc.oneof(anyForm, anyGuaranteed);
  fc.assert(fc.property(either, either, check), { numRuns: 60 });
});

/** The conjugates of all the subgames, which are the likeliest to tell games apart. */
function summandsFor(games) {
  const mirror = ({ left, right }) =>
    form(...[right, left].map((side) => (Array.isArray(side) ? side.map(mirror) : 0 - side)));
  const subgames = (g) => [g, ...[g.left, g.right].flatMap(optionsOf).flatMap(subgames)];
  return games.flatMap(subgames).map(mirror);
}

function besideGuaranteed(games) {
  return besideMany(games, SCORING_END, 2000, (some, dice) => {
    const [left, right] = [some(), some()];
    const atoms = [...left, ...right]
      .flatMap((x) => x.kind)
      .concat(left.length + right.length ? [] : [dice(5) - 2]);
    const kind = [
      Math.min(...atoms) - (left.length ? 0 : dice(2)),
      Math.max(...atoms) + (right.length ? 0 : dice(2)),
    ];
    return { ...form(left.length ? left : kind[0], right.length ? right : kind[1]), kind };
  });
}

test("each comparison is what sums show", () => {
  const games = [
    ...fc.sample(fc.constantFrom(...bornBy(2, [0])), 12),
    ...fc.sample(scoringForms(2, fc.nat(1)).map(guaranteed), 24),
  ];
  const results = besideGuaranteed(games);
  const values = games.map(valueOfForm);
  expect(values.map((g) => values.map((h) => g.compare(h)))).toEqual(
    results.map((g) => results.map((h) => observed(g, h))),
  );
});

test("a reduced form plays as the form did, and no sum denies a comparison", () => {
  const summands = fc.sample(scoringForms(2).map(guaranteed), 12);
  const check = (g, extra) => {
    // One more option for Left makes a game that is often comparable.
    const h = guaranteed(form([...optionsOf(g.left), extra], g.right));
    const beside = [...summands, ...summandsFor([g])];
    const [ofG, ofH, ofReduced] = [g, h, literal(valueOfForm(g))].map((game) =>
      beside.flatMap((x) => scores(game, x)),
    );
    const [s, t] = [valueOfForm(g), valueOfForm(h)];
    expect(ofReduced).toEqual(ofG);
    if (s.compare(t) !== "||") expect([s.compare(t), "="]).toContain(observed(ofG, ofH));
    expect(`${s}` === `${t}`).toBe(s.equals(t));
  };
  fc.assert(fc.property(anyGuaranteed, scoringForms(1), check), { numRuns: 50 });
});

test("a reversible option stays, if an atom in its place would break the guarantee", () => {
  expect(`${parse("<<^0|0>|<0|<2|-1>>>")}`).toBe("<<^0|0>|<0|<2|-1>>>");
});

test("a waiting move keeps as many free moves as the game needs", () => {
  const waiting = (moves) => (moves === 0 ? form(0, 0) : form(0, [waiting(moves - 1)]));
  const game = (moves) => form([form(-1, -1), waiting(moves)], [waiting(1)]);
  expect(`${valueOfForm(game(5))}`).toBe("<-1,<^0|<^0|<^0|0>>>|<^0|0>>");
  const [five, three, two] = besideGuaranteed([5, 3, 2].map(game));
  expect([observed(five, three), observed(five, two)]).toEqual(["=", "<"]);
});

test("a guaranteed form is reduced, however it comes about", () => {
  const [loose, h] = ["<<^1|^0>,<^2|^1>|<^1|^0>>", "<^0|^1>"];
  const games = [
    { left: "1", right: "1" },
    { left: "2", right: "2" },
    { left: [0, 1], right: [0] },
  ];
  const values = [parse(loose).add(h), parse(`${loose} + ${h}`), json(...games)];
  expect(values.map(String)).toEqual(Array(3).fill("<2|1>"));
});

test("adding a number reduces nothing again", () => {
  forget();
  const g = scoringValue(nim(), [4, 3]);
  const sums = [g.add(0, { maxSteps: 100 }), parse("1").add(g, { maxSteps: 1.5e5 })];
  expect(sums.map(scoresOf)).toEqual([0, 1].map((x) => scoresOf(g).map((score) => score + x)));
});

test("scores and atoms cannot be changed", () => {
  const g = parse("<^-7/3|^5/3>");
  expect([g.leftScore, parse("<^-8/3|^2>").left].map(Object.isFrozen)).toEqual([true, true]);
});

test("beside a form that is not guaranteed, a dominated option can be the best", () => {
  // It pays to be out of moves, so Left gives Right a move, and scores 5.
  expect(Number(parse("<0,<^0|0>|^0> + <^5|^-5>").leftScore)).toBe(5);
  expect(Number(parse("<0,<^0|0>|^0>").add("<^5|^-5>").leftScore)).toBe(5);
  expect(Number(parse("<<0|0>|^1>").add("<^2|3,0>").leftScore)).toBe(0);
});

test("a sum scores as play does, whichever of its parts are guaranteed", () => {
  const either = fc.oneof(scoringForms(2), scoringForms(2).map(guaranteed));
  fc.assert(
    fc.property(scoringForms(2).map(guaranteed), either, (g, x) => {
      const [a, b] = [valueOfForm(g), valueOfForm(x)];
      for (const total of [a.add(b), b.add(a), a.conjugate().add(0).conjugate().add(b)])
        expect(scoresOf(total)).toEqual(scores(g, x));
    }),
    { numRuns: 300 },
  );
});

test("a reduced sum, option or position is still the game that was given", () => {
  const [g, x] = ["<0,<^0|0>|^0>", "<^5|^-5>"];
  expect(parse("<1|-1>").add("<1|-1>").add(x)).toEqual(parse(`(<1|-1> + <1|-1>) + ${x}`));
  expect(Number(parse(`<${g}|^-9>`).left[0].add(x).leftScore)).toBe(5);
  // The same g, as a ruleset in which nothing scores.
  const options = { left: [[1, 2], [], []], right: [[], [2], []] };
  const rules = { key: Number, moves: (v, player) => options[player][v].map((to) => ({ points: 0, to })) };
  expect(Number(scoringValue(rules, 0).add(x).leftScore)).toBe(5);
});

test("a value that is doubled again and again stays small", () => {
  let total = parse("1");
  for (let i = 0; i < 60; i++) total = total.add(total);
  expect(total.add("<^1|^0>").leftScore.toFraction()).toBe(`${2n ** 60n + 1n}`);
});

test("values outlive the caches", () => {
  const g = parse("<<2|0>,1|<-1|-3>>");
  const loose = parse("<0|^-1>");
  const twice = `${g.add(g)}`;
  forget();
  const h = parse(`${g}`);
  // An old and a new copy of one option must count as one.
  expect(`${loose.add("<0|^-1>")}`).toBe("<<0|^-1>|^-2>");
  expect([`${g.add(h)}`, g.compare(h), `${g.add(h.conjugate())}`]).toEqual([
    twice,
    "=",
    `${h.add(h.conjugate())}`,
  ]);
});

describe("from a ruleset", () => {
  test.each([-3, 0, "1/3", 2])("Scoring Nim's scores are its payoffs, at N = %s", (bonus) => {
    const [value, payoff] = [scoringValue(nim(), [3, 2, 1], { bonus }), payoffAt([3, 2, 1], bonus)];
    expect([value.leftScore, value.rightScore.neg()].map((x) => x.toFraction())).toEqual(
      Array(2).fill(payoff.toFraction()),
    );
    expect(value.isGuaranteed).toBe(bonus !== -3);
    expect(`${parse(`${value}`)}`).toBe(`${value}`);
  });

  test("a sum of values pays the bonus for each part, and a sum of games once", () => {
    const heap = (size, bonus) => scoringValue(kayles(), [size], { bonus });
    const both = scoringValue(sum(kayles(), kayles()), [[2], [3]], { bonus: 2 });
    expect([heap(2, 1).add(heap(3, 1)).compare(both), heap(2, 2).add(heap(3, 2)).compare(both)]).toEqual([
      "=",
      "||",
    ]);
  });

  test("points, bonuses and end payoffs all count, for the player who gains them", () => {
    const game = {
      key: Number,
      moves: (n, player) => (n > 0 && player === "right" ? [{ points: "1/3", bonuses: 2, to: n - 1 }] : []),
      terminalPayoff: (n, player) => (player === "left" ? -100 - n : 7),
    };
    expect(`${scoringValue(game, 1, { bonus: 5 })}`).toBe("<^-101|<^-331/3|^-52/3>>");
  });

  test("a game that is not guaranteed keeps even the subgames that could be reduced", () => {
    const choice = [0, 5].map((points) => ({ points, to: 0 }));
    const moves = { 2: { left: [{ points: 1, to: 1 }] }, 1: { left: choice, right: choice } };
    const game = { key: Number, moves: (n, player) => moves[n]?.[player] ?? [] };
    expect(`${scoringValue(game, 2)}`).toBe("<<1,6|-4,1>|^0>");
    expect(`${scoringValue(game, 2).left[0]}`).toBe("<6|-4>");
  });

  test("a move's points count in whether the game is guaranteed", () => {
    const [free, five] = [0, 5].map((points) => ({ points, to: 0 }));
    const moves = { 2: { right: [{ points: 1, to: 1 }] }, 1: { left: [free, five], right: [free] } };
    const game = { key: Number, moves: (n, player) => moves[n]?.[player] ?? [] };
    expect(`${scoringValue(game, 2)}`).toBe("<^0|<-1,4|-1>>");
  });

  test("coin sliding has the scores that minimax gives by hand", () => {
    // Left removes Right's coin and then loses her own, or scores 5 and lets him score 1.
    expect(scoresOf(scoringValue(coinSliding(), coinSliding().parse("L0:5 R0:1")))).toEqual([4, 0]);
  });
});

test("the stored form of version 1 is read and written", () => {
  const value = parse("<^-1/3|<1|2>>");
  expect([`${ScoringValue.fromJSON(stored)}`, value.toJSON()]).toEqual([`${value}`, stored]);
});

test("a value is read as it is typeset, and written for LaTeX", () => {
  expect(parse("⟨∅^−0.5 | (1 + 2)⟩").toLaTeX()).toBe("\\langle \\emptyset^{-\\frac{1}{2}} \\mid 3 \\rangle");
});

test("depth costs no call stack", () => {
  const deep = (depth, last) => `${"<".repeat(depth)}${last}${"|^1>".repeat(depth)}`;
  const g = parse(deep(6000, 1));
  expect(`${ScoringValue.fromJSON(g.toJSON()).conjugate().conjugate()}` === deep(6000, 1)).toBe(true);
  expect(g.compare(deep(5999, 1))).toBe(">");
});

const json = (...games) => ScoringValue.fromJSON({ ...stored, games });

test.each([
  [
    () => parse("<^0|<<^1|0>|1>>").compare(0),
    "INVALID_VALUE",
    /in the subgame <\^1\|0>, Left's atom 1 is above the atom 0/,
  ],
  [
    () => parse("0").equals("<<3|0>|^2>"),
    "INVALID_VALUE",
    /in <<3\|0>\|\^2>, Right's atom 2 is below the atom 3/,
  ],
  [() => scoringValue(domineering(), "..").compare(0), "INVALID_VALUE", /<\^0\|-1>/],
  [() => parse("<|1>"), "INVALID_VALUE", /character 2: a player with no move needs an atom/],
  [() => parse("<^1,2|3>"), "INVALID_VALUE", /character 4: expected "\|"/],
  [() => parse("<1|2"), "INVALID_VALUE", /expected ">", but the text ends/],
  [() => parse("<1|0> - 1"), "INVALID_VALUE", /expected "\+" or the end/],
  [() => parse("-<1|0>"), "INVALID_VALUE", /character 2: expected a number after the minus/],
  [() => parse("1/0"), "INVALID_VALUE", /denominator/],
  [() => parse("<".repeat(20_000)), "LIMIT_EXCEEDED", /maxDepth/],
  [() => parse("<1|-1>").add("<<9|3>|-7>", { maxSteps: 100 }), "LIMIT_EXCEEDED", /maxSteps/],
  [() => parse("<<9|3>|-7>").toString({ maxLength: 9 }), "LIMIT_EXCEEDED", /maxLength/],
  [() => json({ left: [], right: "0" }), "INVALID_VALUE", /one or more indices/],
  [() => json({ left: [0], right: "0" }), "INVALID_VALUE", /an earlier game/],
  [() => json({ left: "0" }), "INVALID_VALUE", /must be \{ left, right \}/],
  [() => scoringValue(boxes, boxes.start), "INVALID_RULESET", /extra turn/],
  [() => scoringValue(nim(), [1], { bonus: "inf" }), "INVALID_NUMBER", /finite/],
  [() => scoringValue(nim(), [1], { points: true }), "INVALID_OPTION", /"points"/],
])("bad input %# is refused", expectRefusal);
