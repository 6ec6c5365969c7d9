// The games that have a name. The command line's list, the manual's table and the explorer's menu are made from it.
import { show } from "../base/errors.js";
import { invalidRuleset, type TextRuleset } from "../solver/ruleset.js";
import { type Entry, entry, type Notation, plainName } from "./entry.js";
import * as games from "./index.js";
import * as typed from "./parameters.js";

export const CATALOGUE: readonly Entry[] = [
  entry("nim", games.nim, [], {
    title: "Nim",
    example: "5 4 2",
    rules: "Take any number of stones from one pile.",
    points: "Stones taken",
    settings: [
      typed.rationals("weights", "1,2,3"),
      typed.count("max-take", "7"),
      typed.reward("per-pile", "N"),
      typed.reward("last", "0"),
    ],
  }),
  entry("subtraction", games.subtraction, [typed.sets("set", "2,3,7")], {
    title: "Subtraction game",
    example: "12",
    rules:
      "Take from one pile a number of stones that is in the set. The set may also be squares or primes. With two sets, such as 1,2/1,3, the first is Left's and the second Right's.",
    points: "Stones taken",
  }),
  entry("wythoff", games.wythoff, [], {
    title: "Wythoff's game",
    example: "5 3",
    rules: "Take any number of stones from one of two piles, or the same number from both.",
    points: "Stones taken",
  }),
  entry("octal", games.octal, [typed.text("code", ".77")], {
    title: "Octal game",
    example: "9",
    rules:
      "Take beans from one pile, and perhaps split what is left of it in two. The k-th digit after the code's point says when you may take k beans. It is the sum of 1 if that may leave nothing, 2 if it may leave one pile, and 4 if it may leave two.",
    points: "Beans taken",
  }),
  entry("officers", games.officers, [], {
    title: "Officers",
    example: "9",
    rules:
      "Take one bean from a pile of two or more, and perhaps split the rest in two. This is the octal game .6.",
    points: "Beans taken",
  }),
  entry("kayles", games.kayles, [], {
    title: "Kayles",
    example: "9",
    rules:
      "Knock down one pin, or two that stand side by side. Each pile is a row of pins, and a gap in the middle splits the row in two. This is the octal game .77.",
    points: "Pins taken",
  }),
  entry("dawsons-chess", games.dawsonsChess, [], {
    title: "Dawson's chess",
    example: "9",
    rules:
      "Take any one bean, together with those next to it. Each pile is a row of beans, and a gap in the middle splits the row in two. This is the octal game .137.",
    points: "Beans taken",
  }),
  entry("dawsons-kayles", games.dawsonsKayles, [], {
    title: "Dawson's Kayles",
    example: "9",
    rules:
      "Knock down two pins that stand side by side. Each pile is a row of pins, and a gap in the middle splits the row in two. This is the octal game .07.",
    points: "Pins taken",
  }),
  entry("grundys-game", games.grundysGame, [], {
    title: "Grundy's game",
    example: "9",
    rules: "Split one pile into two of different sizes. So a pile of 1 or 2 cannot be split.",
  }),
  entry("chromatic-nim", games.chromaticNim, [typed.numbers("red levels", "2,5,7")], {
    title: "Chromatic Nim",
    example: "6 4",
    rules:
      "Take from one pile, or from several if no pile has a red token on top. You may take any number from each. The tokens of a pile are counted from the bottom, and those at the red levels are red.",
    points: "Tokens taken",
  }),
  entry("geography", games.geography, [typed.edges("edges", "0-1,1-2,0-2")], {
    title: "Geography",
    example: "0",
    rules:
      "Move the token along an arrow, to a vertex that it has not yet visited. The edge 0-1 is an arrow from 0 to 1. A position lists the vertices visited so far, and the token is on the last.",
  }),
  entry(
    "kotzig",
    (cells: number, steps: number[]) => games.kotzig({ cells, steps }),
    [typed.count("cells", "7"), typed.numbers("steps", "1,2")],
    {
      title: "Kotzig's Nim",
      example: "0",
      rules:
        "Move the token round a ring, to a cell that it has not yet visited. It goes clockwise, by one of the steps. A position lists the cells visited so far, and the token is on the last.",
    },
  ),
  entry("dots-and-boxes", games.dotsAndBoxes, [typed.size("boxes", "2x2")], {
    title: "Dots and Boxes",
    example: "o#o.o|#_._.|o.o.o|._._.|o.o.o",
    rules:
      "Draw a line between two neighbouring dots. If it closes a box, the box is yours and you move again. In a position, o is a dot, # a line, a full stop the place for one, and _ a box.",
    points: "Boxes closed",
  }),
  entry("domineering", games.domineering, [], {
    title: "Domineering",
    example: "...|..#",
    rules:
      "Cover two free squares with a domino, upright for Left and level for Right. In a position, a dot is a free square and # a covered one.",
  }),
  entry("cram", games.cram, [], {
    title: "Cram",
    example: "....|....|....",
    rules:
      "Cover two free squares with a domino, upright or level. In a position, a dot is a free square and # a covered one.",
  }),
  entry("col", games.col, [typed.edges("edges", "0-1,1-2")], {
    title: "Col",
    example: "..x",
    rules:
      "Give your colour to a free vertex that has no neighbour of your own colour. A position has a character for each vertex: x is Left's, o is Right's, and a dot is free.",
  }),
  entry("snort", games.snort, [typed.edges("edges", "0-1,1-2")], {
    title: "Snort",
    example: "...",
    rules:
      "Give your colour to a free vertex that has no neighbour of the other colour. A position has a character for each vertex: x is Left's, o is Right's, and a dot is free.",
  }),
  entry("toads-and-frogs", games.toadsAndFrogs, [], {
    title: "Toads and Frogs",
    example: "TT.FF",
    rules:
      "Left moves a toad (T) to the right, and Right moves a frog (F) to the left. It steps onto the next square, or jumps over one animal of the other kind, and must land on a free square.",
  }),
  entry("konane", games.konane, [], {
    title: "Konane",
    example: ".xo.o.",
    rules:
      "Jump one of your stones over an enemy stone, and capture that. It must be beside, above or below yours, with a free square behind it to land on. You may jump on in the same straight line. Left has x and Right has o.",
    points: "Stones captured",
  }),
  entry("clobber", games.clobber, [], {
    title: "Clobber",
    example: "xox|oxo",
    rules:
      "Move one of your stones onto an enemy stone beside, above or below it. That stone is removed. Left has x and Right has o.",
  }),
  entry("amazons", games.amazons, [], {
    title: "Amazons",
    example: ".o..|x..#",
    rules:
      "Move one of your amazons, and then shoot an arrow from it. Both go over free squares, as a chess queen moves. The arrow blocks the square (#) where it lands. That may be the square just left. Left has x and Right has o.",
  }),
  entry("no-go", games.noGo, [], {
    title: "NoGo",
    example: "x..|..o",
    rules:
      "Place a stone so that every group of joined stones still touches a free point. That holds for both colours, so nothing is ever captured. Left has x and Right has o.",
  }),
  entry("coin-sliding", games.coinSliding, [], {
    title: "Coin sliding",
    example: "L1 R0:5",
    rules:
      "Slide one of your coins down by one square, or remove any one enemy coin. Sliding your coin off square 0 scores its value. In a position, L1 is Left's coin on square 1, worth 1, and R0:5 is Right's on square 0, worth 5.",
    points: "Coins slid off",
  }),
  entry("tic-tac-toe", games.ticTacToe, [], {
    title: "Tic-tac-toe",
    example: "...|.x.|..o",
    rules:
      "Mark a free square, to make a line of three. A row, a column or a diagonal wins, and ends the game. Left has x and Right has o.",
    points: "1, -1 or 0 at the end",
  }),
  entry("backsliding-toads-and-frogs", games.backslidingToadsAndFrogs, [], {
    title: "Backsliding Toads and Frogs",
    example: "TT.FF",
    rules:
      "Move as in Toads and Frogs, or step back by one square. Left's toads (T) face right, and Right's frogs (F) face left. An animal goes forward by a step, or by a jump over one of the other kind, and must always land on a free square. Whoever cannot move loses.",
    isLoopy: true,
  }),
  entry("three-mens-morris", games.threeMensMorris, [], {
    title: "Three Men's Morris",
    example: "x..|.o.|...",
    rules:
      "Place three men, and then slide them, to make a line. A man is placed on any free point, and slides along a line to the next point, if it is free. Three men on a line win, and whoever cannot move loses. Left has x and Right has o.",
    points: "N to the winner",
    isLoopy: true,
  }),
  entry("phutball", games.phutball, [], {
    title: "Phutball",
    example: ".|x|o|.|.",
    rules:
      "Place a man (x) on any free point, or jump the ball (o) over men. A jump goes in any of eight directions over an unbroken run of men, which are removed. The ball may jump again in the same move. If a move ends with the ball on or past the top row, Left wins, and at the bottom row Right wins, whoever moved it.",
    points: "N to the winner",
    isLoopy: true,
  }),
  entry("go", (komi: string) => games.go({ komi }), [typed.optional(typed.text("komi", "0"))], {
    title: "Go",
    example: "...",
    rules:
      "Place a stone on a free point, or pass. A group of joined enemy stones that then touches no free point is captured. You may not leave your own group so, nor take back a ko (*) at once. Two passes in a row end the game. You then score your stones and the points that only they surround, and Right adds the komi. Left has x and Right has o.",
    points: "Area at the end",
    isLoopy: true,
  }),
  entry("sliding-tokens", games.slidingTokens, [typed.graphs("edges", "1-0,2-0,2-1,2-2")], {
    title: "Sliding tokens",
    example: "2 1",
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
