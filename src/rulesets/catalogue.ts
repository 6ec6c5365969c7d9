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
      rules: "Take any number of stones from one pile.",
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
    rules:
      "Take stones from one pile. The number that you take must be in the set, which may also be squares or primes. With two sets, such as 1,2/1,3, the first is Left's and the second Right's.",
    points: "Stones taken",
  }),
  entry(games.wythoff, [], {
    title: "Wythoff's game",
    code: "wythoff()",
    example: "5 3",
    summary: "Take from one heap, or equally from both",
    rules: "There are two piles. Take any number of stones from one of them, or the same number from both.",
    points: "Stones taken",
  }),
  entry(games.octal, [text("code", ".77")], {
    title: "Octal game",
    code: 'octal(".77")',
    example: "9",
    summary: "Any octal game, by its code",
    rules:
      "Take beans from one pile, and perhaps split what is left of it in two. The k-th digit after the code's point says when you may take k beans. It is the sum of 1 if that may leave nothing, 2 if it may leave one pile, and 4 if it may leave two.",
    points: "Beans taken",
  }),
  entry(games.officers, [], {
    title: "Officers",
    code: "officers()",
    example: "9",
    summary: "Take one bean, and leave one or two heaps: the octal game .6",
    rules: "Take one bean from a pile of two or more. You may then split what is left of that pile in two.",
    points: "Beans taken",
  }),
  entry(games.kayles, [], {
    title: "Kayles",
    code: "kayles()",
    example: "9",
    summary: "Knock down one pin or two neighbours: the octal game .77",
    rules:
      "Each pile is a row of pins. Knock down one pin, or two that stand side by side. A gap in the middle splits the row in two.",
    points: "Pins taken",
  }),
  entry(games.dawsonsChess, [], {
    title: "Dawson's chess",
    code: "dawsonsChess()",
    example: "9",
    summary: "Take a bean with its neighbours: the octal game .137",
    rules:
      "Each pile is a row of beans. Take any one bean, together with those next to it. A gap in the middle splits the row in two.",
    points: "Beans taken",
  }),
  entry(games.dawsonsKayles, [], {
    title: "Dawson's Kayles",
    code: "dawsonsKayles()",
    example: "9",
    summary: "Knock down two neighbouring pins: the octal game .07",
    rules:
      "Each pile is a row of pins. Knock down two that stand side by side. A gap in the middle splits the row in two.",
    points: "Pins taken",
  }),
  entry(games.grundysGame, [], {
    title: "Grundy's game",
    code: "grundysGame()",
    example: "9",
    summary: "Split a heap into two unequal ones",
    rules: "Split one pile into two of different sizes. So a pile of 1 or 2 cannot be split.",
  }),
  entry(games.chromaticNim, [numbers("red levels", "2,5,7")], {
    title: "Chromatic Nim",
    code: "chromaticNim([2, 5, 7])",
    example: "6 4",
    summary: "Nim, but with no red level on top any stacks may be lowered",
    rules:
      "The tokens of each pile are counted from the bottom, and those at the red levels are red. Take any number from the top of one pile. If no pile has a red token on top, you may instead take from as many piles as you like.",
    points: "Tokens taken",
  }),
  entry(games.geography, [edges("edges", "0-1,1-2,0-2")], {
    title: "Geography",
    code: "geography({ edges })",
    example: "0",
    summary: "Move a token along directed edges to a new vertex; a position is the trail so far",
    rules:
      "Move the token along an arrow, to a vertex that it has not yet visited. The edge 0-1 is an arrow from 0 to 1. A position lists the vertices visited so far, and the token is on the last.",
  }),
  entry(
    (cells: number, steps: number[]) => games.kotzig({ cells, steps }),
    [count("cells", "7"), numbers("steps", "1,2")],
    {
      title: "Kotzig's Nim",
      code: "kotzig({ cells: 7, steps: [1, 2] })",
      example: "0",
      summary: "Step round a ring to a new cell; a position is the trail so far",
      rules:
        "Move the token clockwise round a ring of cells, by one of the steps, to a cell that it has not yet visited. A position lists the cells visited so far, and the token is on the last.",
    },
  ),
  entry(games.dotsAndBoxes, [size("boxes", "2x2")], {
    title: "Dots and Boxes",
    code: "dotsAndBoxes({ rows: 2, columns: 2 })",
    example: "o#o.o|#_._.|o.o.o|._._.|o.o.o",
    summary: "Draw a line (#) between two dots (o); closing a box earns another move",
    rules:
      "Draw a line between two neighbouring dots. If it closes a box, the box is yours and you move again. In a position, o is a dot, # a line, a full stop the place for one, and _ a box.",
    points: "Boxes closed",
  }),
  entry(games.domineering, [], {
    title: "Domineering",
    code: "domineering()",
    example: "...|..#",
    summary: "Left places upright dominoes, Right level ones",
    rules:
      "Cover two neighbouring free squares with a domino. Left's dominoes stand upright, and Right's lie level. In a position, a dot is a free square and # a covered one.",
  }),
  entry(games.cram, [], {
    title: "Cram",
    code: "cram()",
    example: "....|....|....",
    summary: "Either player places a domino, upright or level",
    rules:
      "Cover two neighbouring free squares with a domino, upright or level. In a position, a dot is a free square and # a covered one.",
  }),
  entry(games.col, [edges("edges", "0-1,1-2")], {
    title: "Col",
    code: "col({ edges })",
    example: "..x",
    summary: "Colour a vertex, but not beside your own colour; x is Left and o is Right",
    rules:
      "Give a free vertex your colour, provided that no edge joins it to a vertex of your own colour. A position has a character for each vertex: x is Left's, o is Right's, and a dot is free.",
  }),
  entry(games.snort, [edges("edges", "0-1,1-2")], {
    title: "Snort",
    code: "snort({ edges })",
    example: "...",
    summary: "Colour a vertex, but not beside the other colour; x is Left and o is Right",
    rules:
      "Give a free vertex your colour, provided that no edge joins it to a vertex of your opponent's colour. A position has a character for each vertex: x is Left's, o is Right's, and a dot is free.",
  }),
  entry(games.toadsAndFrogs, [], {
    title: "Toads and Frogs",
    code: "toadsAndFrogs()",
    example: "TT.FF",
    summary: "Left moves toads to the right, and Right frogs to the left, by a step or a jump",
    rules:
      "Left moves a toad (T) to the right, and Right moves a frog (F) to the left. It steps onto the next square, or jumps over one animal of the other kind, and must land on a free square.",
  }),
  entry(games.konane, [], {
    title: "Konane",
    code: "konane()",
    example: ".xo.o.",
    summary: "Jump and capture; x is Left and o is Right",
    rules:
      "Jump one of your stones over an enemy stone beside, above or below it, onto the free square behind, and capture that stone. You may jump on in the same straight line. Left has x and Right has o.",
    points: "Stones captured",
  }),
  entry(games.clobber, [], {
    title: "Clobber",
    code: "clobber()",
    example: "xox|oxo",
    summary: "Move onto a neighbouring enemy stone; x is Left and o is Right",
    rules:
      "Move one of your stones onto an enemy stone beside, above or below it, and remove that stone. Left has x and Right has o.",
  }),
  entry(games.amazons, [], {
    title: "Amazons",
    code: "amazons()",
    example: ".o..|x..#",
    summary: "Move as a queen, then block a square in the same way; x is Left and o is Right",
    rules:
      "Move one of your amazons over free squares, as a chess queen moves. From there it shoots an arrow in the same way, which blocks the square (#) where it lands. That may be the square just left. Left has x and Right has o.",
  }),
  entry(games.noGo, [], {
    title: "NoGo",
    code: "noGo()",
    example: "x..|..o",
    summary: "Place a stone, and leave every group a liberty; x is Left and o is Right",
    rules:
      "Place a stone on a free point. Every group of joined stones, yours or your opponent's, must still touch a free point, so nothing is ever captured. Left has x and Right has o.",
  }),
  entry(games.coinSliding, [], {
    title: "Coin sliding",
    code: "coinSliding()",
    example: "L1 R0:5",
    summary: "Slide your own coin down or remove an enemy's; a coin is its owner, square and value",
    rules:
      "Slide one of your own coins down the strip by one square, or remove any one enemy coin. Sliding your coin off square 0 scores its value. In a position, L1 is Left's coin on square 1, worth 1, and R0:5 is Right's on square 0, worth 5.",
    points: "Coins slid off",
  }),
  entry(games.ticTacToe, [], {
    title: "Tic-tac-toe",
    code: "ticTacToe()",
    example: "...|.x.|..o",
    summary: "Make a line of three; x is Left and o is Right",
    rules:
      "Mark a free square. Three of your marks in a row, a column or a diagonal win, and end the game. Left has x and Right has o.",
    points: "1, -1 or 0 at the end",
  }),
  entry(games.backslidingToadsAndFrogs, [], {
    title: "Backsliding Toads and Frogs",
    code: "backslidingToadsAndFrogs()",
    example: "TT.FF",
    summary: "Toads and Frogs in which an animal may also step back",
    rules:
      "Left moves a toad (T) to the right, and Right moves a frog (F) to the left. It steps onto the next square, or jumps over one animal of the other kind, and must land on a free square. It may instead step back by one square. Whoever cannot move loses.",
    isLoopy: true,
  }),
  entry(games.threeMensMorris, [], {
    title: "Three Men's Morris",
    code: "threeMensMorris()",
    example: "x..|.o.|...",
    summary: "Place three men each, then slide them into a line; x is Left and o is Right",
    rules:
      "Place a man on any free point, until you have three. After that, slide a man along a line to the next point, if it is free. Three men on a line win, and whoever cannot move loses. Left has x and Right has o.",
    points: "N to the winner",
    isLoopy: true,
  }),
  entry(games.phutball, [], {
    title: "Phutball",
    code: "phutball()",
    example: ".|x|o|.|.",
    summary: "Place a man x, or jump the ball o over men; Left wins at the top row",
    rules:
      "Place a man (x) on any free point, or jump the ball (o) in any of eight directions over an unbroken run of men, which are removed. It may jump again in the same move. If a move ends with the ball on or past the top row, Left wins, and at the bottom row Right wins, whoever moved it.",
    points: "N to the winner",
    isLoopy: true,
  }),
  entry((komi: string) => games.go({ komi }), [optional(text("komi", "0"))], {
    title: "Go",
    code: "go({ komi: 0 })",
    example: "...",
    summary: "Go with passes and the simple ko rule; the komi may be left out",
    rules:
      "Place a stone on a free point, or pass. A group of joined enemy stones that then touches no free point is captured. You may not leave your own group so, nor take back a ko (*) at once. Two passes in a row end the game. You then score your stones and the points that only they surround, and Right adds the komi. Left has x and Right has o.",
    points: "Area at the end",
    isLoopy: true,
  }),
  entry(games.slidingTokens, [graphs("edges", "1-0,2-0,2-1,2-2")], {
    title: "Sliding tokens",
    code: "slidingTokens({ edges })",
    example: "2 1",
    summary: "Slide one token along a directed edge; a slash divides Left's edges from Right's",
    rules:
      "Slide one token along one arrow. Tokens may share a vertex, and whoever cannot move loses. The edge 1-0 is an arrow from 1 to 0, and a slash divides Left's edges from Right's. A position lists the vertex of each token.",
    isLoopy: true,
  }),
];

/** A ruleset, and how its positions are typed. */
export interface Listed {
  readonly ruleset: TextRuleset<unknown>;
  readonly notation: Notation;
}

/** The entry of a name such as `dots-and-boxes`. */
export function entryNamed(name: string): Entry {
  const found = CATALOGUE.find((listed) => plainName(listed.name) === plainName(name));
  if (found) return found;
  throw invalidRuleset(`There is no ruleset ${show(name)}. "scoring-nim rulesets" lists them.`);
}

/** The game that text such as `octal:.77` names. */
export function lookUp(specification: string): Listed {
  const [name, ...parameters] = specification.split(":");
  const { create, notation } = entryNamed(name);
  return { ruleset: create(parameters), notation };
}
