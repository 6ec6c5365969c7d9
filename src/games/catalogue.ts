// The games that have a name. The command line's list, the manual's table and the explorer's menu are made from it.
import { show } from "../base/errors.js";
import { invalidRuleset, type TextRuleset } from "../solver/ruleset.js";
import { type Entry, entry, type Notation, plainName, withSettings } from "./entry.js";
import * as games from "./index.js";
import {
  count,
  edges,
  graphs,
  numbers,
  optional,
  rationals,
  reward,
  sets,
  size,
  text,
} from "./parameters.js";

export const CATALOGUE: readonly Entry[] = [
  withSettings<games.NimVariant>(
    entry(games.nim, [], {
      title: "Nim",
      code: "nim()",
      example: "5 4 2",
      summary:
        "Take any number from one heap; a variant is like nim:weights=1,2,3:max-take=7:per-pile=N:last=0",
      points: "Stones taken",
    }),
    games.nim,
    {
      weights: rationals("weights", "1,2,3"),
      maxTake: count("max-take", "7"),
      perPile: reward("per-pile", "N"),
      last: reward("last", "0"),
    },
  ),
  entry(games.subtraction, [sets("set", "2,3,7")], {
    title: "Subtraction game",
    code: "subtraction([2, 3, 7])",
    example: "12",
    summary: "Take a number in the set, which may be squares or primes; 1,2/1,3 gives Left's and Right's",
    points: "Stones taken",
  }),
  entry(games.wythoff, [], {
    title: "Wythoff's game",
    code: "wythoff()",
    example: "5 3",
    summary: "Take from one heap, or equally from both",
    points: "Stones taken",
  }),
  entry(games.octal, [text("code", ".77")], {
    title: "Octal game",
    code: 'octal(".77")',
    example: "9",
    summary: "Any octal game, by its code",
    points: "Beans taken",
  }),
  entry(games.officers, [], {
    title: "Officers",
    code: "officers()",
    example: "9",
    summary: "Take one bean, and leave one or two heaps: the octal game .6",
    points: "Beans taken",
  }),
  entry(games.kayles, [], {
    title: "Kayles",
    code: "kayles()",
    example: "9",
    summary: "Knock down one pin or two neighbours: the octal game .77",
    points: "Pins taken",
  }),
  entry(games.dawsonsChess, [], {
    title: "Dawson's chess",
    code: "dawsonsChess()",
    example: "9",
    summary: "Take a bean with its neighbours: the octal game .137",
    points: "Beans taken",
  }),
  entry(games.dawsonsKayles, [], {
    title: "Dawson's Kayles",
    code: "dawsonsKayles()",
    example: "9",
    summary: "Knock down two neighbouring pins: the octal game .07",
    points: "Pins taken",
  }),
  entry(games.grundysGame, [], {
    title: "Grundy's game",
    code: "grundysGame()",
    example: "9",
    summary: "Split a heap into two unequal ones",
  }),
  entry(games.chromaticNim, [numbers("red levels", "2,5,7")], {
    title: "Chromatic Nim",
    code: "chromaticNim([2, 5, 7])",
    example: "6 4",
    summary: "Nim, but with no red level on top any stacks may be lowered",
    points: "Tokens taken",
  }),
  entry(games.geography, [edges("edges", "0-1,1-2,0-2")], {
    title: "Geography",
    code: "geography({ edges })",
    example: "0",
    summary: "Move a token along directed edges to a new vertex; a position is the trail so far",
  }),
  entry(
    (cells: number, steps: number[]) => games.kotzig({ cells, steps }),
    [count("cells", "7"), numbers("steps", "1,2")],
    {
      title: "Kotzig's Nim",
      code: "kotzig({ cells: 7, steps: [1, 2] })",
      example: "0",
      summary: "Step round a ring to a new cell; a position is the trail so far",
    },
  ),
  entry(games.dotsAndBoxes, [size("boxes", "2x2")], {
    title: "Dots and Boxes",
    code: "dotsAndBoxes({ rows: 2, columns: 2 })",
    example: "o#o.o|#_._.|o.o.o|._._.|o.o.o",
    summary: "Draw a line (#) between two dots (o); closing a box earns another move",
    points: "Boxes closed",
  }),
  entry(games.domineering, [], {
    title: "Domineering",
    code: "domineering()",
    example: "...|..#",
    summary: "Left places upright dominoes, Right level ones",
  }),
  entry(games.cram, [], {
    title: "Cram",
    code: "cram()",
    example: "....|....|....",
    summary: "Either player places a domino, upright or level",
  }),
  entry(games.col, [edges("edges", "0-1,1-2")], {
    title: "Col",
    code: "col({ edges })",
    example: "..x",
    summary: "Colour a vertex, but not beside your own colour; x is Left and o is Right",
  }),
  entry(games.snort, [edges("edges", "0-1,1-2")], {
    title: "Snort",
    code: "snort({ edges })",
    example: "...",
    summary: "Colour a vertex, but not beside the other colour; x is Left and o is Right",
  }),
  entry(games.toadsAndFrogs, [], {
    title: "Toads and Frogs",
    code: "toadsAndFrogs()",
    example: "TT.FF",
    summary: "Left moves toads to the right, and Right frogs to the left, by a step or a jump",
  }),
  entry(games.konane, [], {
    title: "Konane",
    code: "konane()",
    example: ".xo.o.",
    summary: "Jump and capture; x is Left and o is Right",
    points: "Stones captured",
  }),
  entry(games.clobber, [], {
    title: "Clobber",
    code: "clobber()",
    example: "xox|oxo",
    summary: "Move onto a neighbouring enemy stone; x is Left and o is Right",
  }),
  entry(games.amazons, [], {
    title: "Amazons",
    code: "amazons()",
    example: ".o..|x..#",
    summary: "Move as a queen, then block a square in the same way; x is Left and o is Right",
  }),
  entry(games.noGo, [], {
    title: "NoGo",
    code: "noGo()",
    example: "x..|..o",
    summary: "Place a stone, and leave every group a liberty; x is Left and o is Right",
  }),
  entry(games.coinSliding, [], {
    title: "Coin sliding",
    code: "coinSliding()",
    example: "L1 R0:5",
    summary: "Slide your own coin down or remove an enemy's; a coin is its owner, square and value",
    points: "Coins slid off",
  }),
  entry(games.ticTacToe, [], {
    title: "Tic-tac-toe",
    code: "ticTacToe()",
    example: "...|.x.|..o",
    summary: "Make a line of three; x is Left and o is Right",
    points: "1, -1 or 0 at the end",
  }),
  entry(games.backslidingToadsAndFrogs, [], {
    title: "Backsliding Toads and Frogs",
    code: "backslidingToadsAndFrogs()",
    example: "TT.FF",
    summary: "Toads and Frogs in which an animal may also step back",
    isLoopy: true,
  }),
  entry(games.threeMensMorris, [], {
    title: "Three Men's Morris",
    code: "threeMensMorris()",
    example: "x..|.o.|...",
    summary: "Place three men each, then slide them into a line; x is Left and o is Right",
    points: "N to the winner",
    isLoopy: true,
  }),
  entry(games.phutball, [], {
    title: "Phutball",
    code: "phutball()",
    example: ".|x|o|.|.",
    summary: "Place a man x, or jump the ball o over men; Left wins at the top row",
    points: "N to the winner",
    isLoopy: true,
  }),
  entry((komi: string) => games.go({ komi }), [optional(text("komi", "0"))], {
    title: "Go",
    code: "go({ komi: 0 })",
    example: "...",
    summary: "Go with passes and the simple ko rule; the komi may be left out",
    points: "Area at the end",
    isLoopy: true,
  }),
  entry(games.slidingTokens, [graphs("edges", "1-0,2-0,2-1,2-2")], {
    title: "Sliding tokens",
    code: "slidingTokens({ edges })",
    example: "2 1",
    summary: "Slide one token along a directed edge; a slash divides Left's edges from Right's",
    isLoopy: true,
  }),
];

/** A ruleset, and how its positions are typed. */
export interface Listed {
  readonly ruleset: TextRuleset<unknown>;
  readonly notation: Notation;
}

/** The game that text such as `octal:.77` names. */
export function lookUp(specification: string): Listed {
  const [name, ...parameters] = specification.split(":");
  const found = CATALOGUE.find((listed) => plainName(listed.name) === plainName(name));
  if (found) return { ruleset: found.create(parameters), notation: found.notation };
  throw invalidRuleset(`There is no ruleset ${show(name)}. "scoring-nim rulesets" lists them.`);
}
