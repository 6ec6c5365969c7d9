import { show } from "../errors.js";
import * as games from "../rulesets/index.js";
import { invalidRuleset } from "../rulesets/ruleset.js";

/** How positions are typed: as lists of numbers, as the rows of a board, or as words. */
export type Notation = "numbers" | "rows" | "words";

export interface Entry {
  /** A name, and a sample of each parameter, joined by colons. */
  readonly usage: string;
  readonly example: string;
  readonly summary: string;
  readonly notation: Notation;
  create(...parameters: string[]): games.TextRuleset<unknown> & { readonly start?: unknown };
}

function numbers(text: string): number[] {
  return text
    .replace(/^\s*[{[(](.*)[}\])]\s*$/, "$1")
    .split(",")
    .map((member) => {
      if (/^\s*\d+\s*$/.test(member)) return Number(member);
      throw invalidRuleset(
        `${show(text)} must be whole numbers joined by commas, but it holds ${show(member)}.`,
      );
    });
}

function graph(text: string): games.Graph {
  const edges = text.split(",").map((edge): [number, number] => {
    const [, from, to] = /^\s*(\d+)(?:-|->|>)(\d+)\s*$/.exec(edge) ?? [];
    if (from) return [Number(from), Number(to)];
    throw invalidRuleset(`An edge is written like 0-1, not ${show(edge)}.`);
  });
  return { edges };
}

function subtraction(text: string): games.TextRuleset<unknown> {
  const [left, right, ...more] = text.split("/").map(numbers);
  if (more.length > 0)
    throw invalidRuleset(`${show(text)} must be one set, or Left's and Right's joined by a slash.`);
  return games.subtraction(right ? { left, right } : left);
}

function kotzig(size: string, steps: string): games.TextRuleset<unknown> {
  const [cells, ...more] = numbers(size);
  if (more.length > 0) throw invalidRuleset(`A ring has one number of cells, not ${show(size)}.`);
  return games.kotzig({ cells, steps: numbers(steps) });
}

const entry = (
  usage: string,
  example: string,
  summary: string,
  create: Entry["create"],
  notation: Notation = "numbers",
): Entry => ({ usage, example, summary, create, notation });

export const CATALOGUE: readonly Entry[] = [
  entry("nim", "5 4 2", "Nim, by the general solver", games.nim),
  entry("subtraction:2,3,7", "12", "Take a number in the set; 1,2/1,3 gives Left's and Right's", subtraction),
  entry("wythoff", "5 3", "Take from one heap, or equally from both", games.wythoff),
  entry("octal:.77", "9", "Any octal game, by its code", games.octal),
  entry("officers", "9", "The octal game .6", games.officers),
  entry("kayles", "9", "The octal game .77", games.kayles),
  entry("dawsons-chess", "9", "The octal game .137", games.dawsonsChess),
  entry("dawsons-kayles", "9", "The octal game .07", games.dawsonsKayles),
  entry("chromatic-nim:2,5,7", "6 4", "Chromatic Nim with these red levels", (red) =>
    games.chromaticNim(numbers(red)),
  ),
  entry("geography:0-1,1-2,0-2", "0", "Geography on directed edges; give the visited vertices", (edges) =>
    games.geography(graph(edges)),
  ),
  entry("kotzig:7:1,2", "0", "Kotzig's Nim, by cells and steps; give the visited cells", kotzig),
  entry(
    "domineering",
    "...|..#",
    "Left places upright dominoes, Right level ones",
    games.domineering,
    "rows",
  ),
  entry(
    "col:0-1,1-2",
    "..x",
    "Col on these edges; x is Left and o is Right",
    (edges) => games.col(graph(edges)),
    "rows",
  ),
  entry("toads-and-frogs", "TT.FF", "Left moves the toads, Right the frogs", games.toadsAndFrogs, "rows"),
  entry("konane", ".xo.o.", "Jump and capture; x is Left and o is Right", games.konane, "rows"),
  entry("coin-sliding", "L1 R0:5", "Coins by owner, square and value", games.coinSliding, "words"),
];

export function lookUp(specification: string): { ruleset: ReturnType<Entry["create"]>; notation: Notation } {
  const [name, ...parameters] = specification.split(":");
  const found = CATALOGUE.find(({ usage }) => usage.split(":")[0] === name.toLowerCase());
  if (!found) throw invalidRuleset(`There is no ruleset ${show(name)}. "scoring-nim rulesets" lists them.`);
  if (parameters.length !== found.usage.split(":").length - 1) {
    throw invalidRuleset(`That ruleset is written like ${found.usage}, not ${show(specification)}.`);
  }
  return { ruleset: found.create(...parameters), notation: found.notation };
}
