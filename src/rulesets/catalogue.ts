// The games that have a name. The command line's list, the manual's table and the explorer's menu are made from it.
import { show } from "../errors.js";
import { type Entry, entry, type Notation } from "./entry.js";
import * as games from "./index.js";
import { count, edges, numbers, sets, size, text } from "./parameters.js";
import { invalidRuleset, type TextRuleset } from "./ruleset.js";

export const CATALOGUE: readonly Entry[] = [
  entry(games.nim, [], {
    name: "nim",
    title: "Nim",
    code: "nim()",
    example: "5 4 2",
    notation: "numbers",
    summary: "Take any number from one heap",
    points: "Stones taken",
  }),
  entry(games.subtraction, [sets("set", "2,3,7")], {
    name: "subtraction",
    title: "Subtraction game",
    code: "subtraction([2, 3, 7])",
    example: "12",
    notation: "numbers",
    summary: "Take a number in the set, which may be squares or primes; 1,2/1,3 gives Left's and Right's",
    points: "Stones taken",
  }),
  entry(games.wythoff, [], {
    name: "wythoff",
    title: "Wythoff's game",
    code: "wythoff()",
    example: "5 3",
    notation: "numbers",
    summary: "Take from one heap, or equally from both",
    points: "Stones taken",
  }),
  entry(games.octal, [text("code", ".77")], {
    name: "octal",
    title: "Octal game",
    code: 'octal(".77")',
    example: "9",
    notation: "numbers",
    summary: "Any octal game, by its code",
    points: "Beans taken",
  }),
  entry(games.officers, [], {
    name: "officers",
    title: "Officers",
    code: "officers()",
    example: "9",
    notation: "numbers",
    summary: "Take one bean, and leave one or two heaps: the octal game .6",
    points: "Beans taken",
  }),
  entry(games.kayles, [], {
    name: "kayles",
    title: "Kayles",
    code: "kayles()",
    example: "9",
    notation: "numbers",
    summary: "Knock down one pin or two neighbours: the octal game .77",
    points: "Pins taken",
  }),
  entry(games.dawsonsChess, [], {
    name: "dawsons-chess",
    title: "Dawson's chess",
    code: "dawsonsChess()",
    example: "9",
    notation: "numbers",
    summary: "Take a bean with its neighbours: the octal game .137",
    points: "Beans taken",
  }),
  entry(games.dawsonsKayles, [], {
    name: "dawsons-kayles",
    title: "Dawson's Kayles",
    code: "dawsonsKayles()",
    example: "9",
    notation: "numbers",
    summary: "Knock down two neighbouring pins: the octal game .07",
    points: "Pins taken",
  }),
  entry(games.grundysGame, [], {
    name: "grundys-game",
    title: "Grundy's game",
    code: "grundysGame()",
    example: "9",
    notation: "numbers",
    summary: "Split a heap into two unequal ones",
    points: "1 a move",
  }),
  entry(games.chromaticNim, [numbers("red levels", "2,5,7")], {
    name: "chromatic-nim",
    title: "Chromatic Nim",
    code: "chromaticNim([2, 5, 7])",
    example: "6 4",
    notation: "numbers",
    summary: "Nim, but with no red level on top any stacks may be lowered",
    points: "Tokens taken",
  }),
  entry(games.geography, [edges("edges", "0-1,1-2,0-2")], {
    name: "geography",
    title: "Geography",
    code: "geography({ edges })",
    example: "0",
    notation: "numbers",
    summary: "Move a token along directed edges to a new vertex; a position is the trail so far",
    points: "1 a move",
  }),
  entry(
    (cells: number, steps: number[]) => games.kotzig({ cells, steps }),
    [count("cells", "7"), numbers("steps", "1,2")],
    {
      name: "kotzig",
      title: "Kotzig's Nim",
      code: "kotzig({ cells: 7, steps: [1, 2] })",
      example: "0",
      notation: "numbers",
      summary: "Step round a ring to a new cell; a position is the trail so far",
      points: "1 a move",
    },
  ),
  entry(games.dotsAndBoxes, [size("boxes", "2x2")], {
    name: "dots-and-boxes",
    title: "Dots and Boxes",
    code: "dotsAndBoxes({ rows: 2, columns: 2 })",
    example: "o#o.o|#_._.|o.o.o|._._.|o.o.o",
    notation: "rows",
    summary: "Draw a line (#) between two dots (o); closing a box earns another move",
    points: "Boxes closed",
  }),
  entry(games.domineering, [], {
    name: "domineering",
    title: "Domineering",
    code: "domineering()",
    example: "...|..#",
    notation: "rows",
    summary: "Left places upright dominoes, Right level ones",
    points: "1 a move",
  }),
  entry(games.col, [edges("edges", "0-1,1-2")], {
    name: "col",
    title: "Col",
    code: "col({ edges })",
    example: "..x",
    notation: "rows",
    summary: "Colour a vertex, but not beside your own colour; x is Left and o is Right",
    points: "1 a move",
  }),
  entry(games.snort, [edges("edges", "0-1,1-2")], {
    name: "snort",
    title: "Snort",
    code: "snort({ edges })",
    example: "...",
    notation: "rows",
    summary: "Colour a vertex, but not beside the other colour; x is Left and o is Right",
    points: "1 a move",
  }),
  entry(games.toadsAndFrogs, [], {
    name: "toads-and-frogs",
    title: "Toads and Frogs",
    code: "toadsAndFrogs()",
    example: "TT.FF",
    notation: "rows",
    summary: "Left moves toads to the right, and Right frogs to the left, by a step or a jump",
    points: "1 a move",
  }),
  entry(games.konane, [], {
    name: "konane",
    title: "Konane",
    code: "konane()",
    example: ".xo.o.",
    notation: "rows",
    summary: "Jump and capture; x is Left and o is Right",
    points: "Stones captured",
  }),
  entry(games.clobber, [], {
    name: "clobber",
    title: "Clobber",
    code: "clobber()",
    example: "xox|oxo",
    notation: "rows",
    summary: "Move onto a neighbouring enemy stone; x is Left and o is Right",
    points: "1 a move",
  }),
  entry(games.amazons, [], {
    name: "amazons",
    title: "Amazons",
    code: "amazons()",
    example: ".o..|x..#",
    notation: "rows",
    summary: "Move as a queen, then block a square in the same way; x is Left and o is Right",
    points: "1 a move",
  }),
  entry(games.noGo, [], {
    name: "no-go",
    title: "NoGo",
    code: "noGo()",
    example: "x..|..o",
    notation: "rows",
    summary: "Place a stone, and leave every group a liberty; x is Left and o is Right",
    points: "1 a move",
  }),
  entry(games.coinSliding, [], {
    name: "coin-sliding",
    title: "Coin sliding",
    code: "coinSliding()",
    example: "L1 R0:5",
    notation: "words",
    summary: "Slide your own coin down or remove an enemy's; a coin is its owner, square and value",
    points: "Coins slid off",
  }),
];

/** A ruleset, and how its positions are typed. */
export interface Listed {
  readonly ruleset: TextRuleset<unknown>;
  readonly notation: Notation;
}

/** Dots and Boxes may be called dots-and-boxes or dotsAndBoxes. */
const plain = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, "");

/** The game that text such as `octal:.77` names. */
export function lookUp(specification: string): Listed {
  const [name, ...parameters] = specification.split(":");
  const found = CATALOGUE.find((listed) => plain(listed.name) === plain(name));
  if (found) return { ruleset: found.create(parameters), notation: found.notation };
  throw invalidRuleset(`There is no ruleset ${show(name)}. "scoring-nim rulesets" lists them.`);
}
