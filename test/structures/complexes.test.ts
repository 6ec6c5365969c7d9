import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  clobber,
  col,
  cram,
  domineering,
  go,
  konane,
  nim,
  noGo,
  snort,
  sum,
  ticTacToe,
  toadsAndFrogs,
} from "../../src/rulesets/index.js";
import { legalComplex, lexicode, pieceCounts } from "../../src/values/index.js";
import published from "../fixtures/structures.json";
import { expectRefusal } from "../support/assertions.js";

const total = (counts) => counts.reduce((a, b) => a + b);
const square = (n) => new Array(n).fill(".".repeat(n)).join("|");
const path = (n) => ({ vertices: n, edges: Array.from({ length: n - 1 }, (_, i) => [i, i + 1]) });
const members = (set) => [0, 1, 2, 3, 4, 5, 6].filter((i) => (set >> i) & 1);

describe("legal complexes", () => {
  const [faces, facets, paths, rows] = published.counts;

  test.each([
    ["Domineering's faces", faces, (n) => total(legalComplex(domineering(), square(n)).fVector)],
    ["its facets", facets, (n) => legalComplex(domineering(), square(n)).facets.length],
    ["Col", paths, (n) => total(legalComplex(col(path(n)), ".".repeat(n)).fVector)],
    ["Snort", paths, (n) => total(legalComplex(snort(path(n)), ".".repeat(n)).fVector)],
    ["NoGo", rows, (n) => total(legalComplex(noGo(), ".".repeat(n)).fVector)],
  ])("the published counts of %s", (_, { values }, count) => {
    expect(values.map((_, i) => count(i + 1))).toEqual(values);
  });

  test("Domineering on 2 by 2, in full", () => {
    expect(legalComplex(domineering(), "..|..")).toStrictEqual({
      vertices: [
        { player: "left", to: "#.|#." },
        { player: "left", to: ".#|.#" },
        { player: "right", to: "##|.." },
        { player: "right", to: "..|##" },
      ],
      facets: [
        [0, 1],
        [2, 3],
      ],
      minimalNonFaces: [
        [0, 2],
        [0, 3],
        [1, 2],
        [1, 3],
      ],
      fVector: [1, 4, 2],
    });
    expect(pieceCounts(domineering(), "..|..")).toEqual([
      [1, 2, 1],
      [2, 0, 0],
      [1, 0, 0],
    ]);
  });

  test("in NoGo three stones can be illegal though any two are legal", () => {
    expect(legalComplex(noGo(), "...").minimalNonFaces).toContainEqual([0, 1, 2]);
  });

  test("in Cram each domino of Domineering may be either player's", () => {
    const expected = legalComplex(domineering(), square(3)).fVector.map(
      (count, pieces) => count * 2 ** pieces,
    );
    expect(legalComplex(cram(), square(3)).fVector).toEqual(expected);
  });

  test("a move that is listed twice is one piece", () => {
    const { moves } = domineering();
    const twice = {
      key: String,
      moves: (board, player) => [...moves(board, player), ...moves(board, player)],
    };
    expect(legalComplex(twice, "..|..").fVector).toEqual([1, 4, 2]);
  });

  test("a sum is the join: the f-vectors multiply as polynomials", () => {
    expect(legalComplex(sum(domineering(), col(path(1))), ["..|..", "."]).fVector).toEqual([1, 6, 10, 4]);
  });

  test("a board that also marks the squares ruled out is the same game", () => {
    const marking = {
      key: String,
      moves: (row, player) =>
        [...row.matchAll(player === "left" ? /\./g : /$^/g)].map(({ index }) => ({
          points: 1,
          to: [...row]
            .map((mark, i) => (Math.abs(i - index) > 1 ? mark : "x-"[Math.abs(i - index)]))
            .join(""),
        })),
    };
    expect(legalComplex(marking, ".....").fVector).toEqual([1, 5, 6, 1]);
  });

  /** The game whose legal sets are these, each as bits. Left owns the first pieces. */
  const gameOf = (isLegal, lefts) => ({
    key: Number,
    moves: (set, player) =>
      members(127 & ~set)
        .filter((i) => i < lefts === (player === "left") && isLegal(set | (1 << i)))
        .map((i) => ({ points: 0, to: set | (1 << i) })),
  });
  const ALL = Array.from({ length: 128 }, (_, set) => set);
  const without = (set) => members(set).map((i) => set ^ (1 << i));
  const texts = (sets) =>
    sets.map((set) => set.join("")).sort((a, b) => a.length - b.length || a.localeCompare(b));

  test("any complex is found again from its game", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(127), { maxLength: 6 }), fc.nat(7), (tops, lefts) => {
        const isLegal = (set) => members(set).length <= 1 || tops.some((top) => (set & top) === set);
        const legal = ALL.filter(isLegal);
        const complex = legalComplex(gameOf(isLegal, lefts), 0);
        const maximal = legal.filter(
          (set) => !legal.some((larger) => larger !== set && (larger & set) === set),
        );
        const minimal = ALL.filter((set) => !isLegal(set) && without(set).every(isLegal));
        expect(complex.facets.map((set) => set.join(""))).toEqual(texts(maximal.map(members)));
        expect(complex.minimalNonFaces.map((set) => set.join(""))).toEqual(texts(minimal.map(members)));
        const counts = pieceCounts(gameOf(isLegal, lefts), 0);
        const sides = legal.map((set) => [members(set % 2 ** lefts).length, members(set >> lefts).length]);
        expect(counts).toEqual(
          counts.map((row, i) => row.map((_, j) => sides.filter(([l, r]) => l === i && r === j).length)),
        );
        expect(total(counts.flat())).toBe(legal.length);
      }),
    );
  });

  test("a game is refused exactly if some position has a subset that is not legal", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(127), { maxLength: 3 }), (banned) => {
        const isLegal = (set) => set === 0 || !banned.includes(set);
        const reached = new Set([0]);
        for (const set of ALL)
          if (isLegal(set) && without(set).some((less) => reached.has(less))) reached.add(set);
        const ask = () => legalComplex(gameOf(isLegal, 3), 0);
        if ([...reached].every((set) => without(set).every(isLegal)))
          expect(total(ask().fVector)).toBe(reached.size);
        else expectRefusal(ask, "INVALID_RULESET", /strong placement game/);
      }),
    );
  });

  const ordered = {
    key: (row) => row.slice(0, 2) + (row.slice(0, 2).includes(".") ? "" : row[2]),
    moves: (row) =>
      [...row.slice(0, 2).matchAll(/\./g)].map(({ index }) => ({
        points: 0,
        to: `${index ? `${row[0]}x` : `x${row[1]}`}${index}`,
      })),
  };
  const extraTurn = { key: Number, moves: (n) => (n > 0 ? [{ points: 0, to: 0, again: true }] : []) };

  test.each([
    ["a line ends tic-tac-toe, so the order matters", ticTacToe(), "xx.|oo.|..."],
    ["Nim", nim(), [3]],
    ["Toads and Frogs", toadsAndFrogs(), "T."],
    ["Konane", konane(), ".xo."],
    ["Clobber", clobber(), "xo"],
    ["Go", go(), ".."],
    ["a position that remembers the order", ordered, "..-"],
    ["an extra turn", extraTurn, 1],
  ])("%s is refused", (_, ruleset, position) => {
    expectRefusal(
      () => legalComplex(ruleset, position),
      "INVALID_RULESET",
      /must be a strong placement game, but/,
    );
  });
});

describe("lexicodes", () => {
  const weight = (word) => word.toString(2).replaceAll("0", "").length;
  const span = (basis) =>
    basis.reduce((words, word) => words.concat(words.map((other) => other ^ word)), [0n]);

  test.each(published.lexicodes)("($n, $d) has dimension $dimension", ({ n, d, dimension }) => {
    expect(lexicode(n, d).dimension).toBe(dimension);
  });

  test("the basis spans, in order, the words that the greedy rule keeps", () => {
    for (let d = 1; d <= 14; d++) {
      const longest = d < 4 ? 10 : 14;
      const weights = Array.from({ length: 2 ** longest }, (_, word) => weight(word));
      const kept = [];
      for (const word of weights.keys())
        if (kept.every((other) => weights[other ^ word] >= d)) kept.push(word);
      for (let n = 0; n <= longest; n++) {
        expect(span(lexicode(n, d).basis).map(Number)).toEqual(kept.filter((word) => word < 2 ** n));
      }
    }
  });

  test("(24, 8) has the weights of the Golay code", () => {
    const weights = span(lexicode(24, 8).basis).map(weight);
    expect([0, 8, 12, 16, 24].map((w) => weights.filter((found) => found === w).length)).toEqual([
      1, 759, 2576, 759, 1,
    ]);
  });

  test("long codes: Hamming's, and a repetition code that needs no table", () => {
    expect(lexicode(1023, 3).dimension).toBe(1013);
    expect(lexicode(100, 80)).toStrictEqual({ dimension: 1, basis: [2n ** 80n - 1n] });
  });

  test("bad and huge arguments are refused", () => {
    expectRefusal(() => lexicode(7.5, 3), "INVALID_OPTION", /length/);
    expectRefusal(() => lexicode(7, 0), "INVALID_OPTION", /distance/);
    expectRefusal(() => lexicode(7, 3, { maxStep: 1 }), "INVALID_OPTION", /"maxStep"/);
    expectRefusal(() => lexicode(200, 12), "LIMIT_EXCEEDED", /maxSteps/);
    expectRefusal(() => lexicode(200, 40), "LIMIT_EXCEEDED", /30 bits/);
    expectRefusal(() => lexicode(1000, 1, { maxSteps: 1e5 }), "LIMIT_EXCEEDED", /steps/);
  });
});
