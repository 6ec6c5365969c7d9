// Scoring forms as text and as JSON.
import type { StoredFormat } from "../../base/stored.js";
import type { Fraction } from "../../piecewise/fraction.js";
import { rational } from "../../piecewise/rational.js";
import type { Player } from "../../solver/ruleset.js";
import type { Scanner } from "../common/scanner.js";
import { listGames, readGames, type StoredGame } from "../common/stored-games.js";
import { readTerms, type TreeGrammar } from "../common/trees/reading.js";
import { listedParts, type TreeStyle, texFraction } from "../common/trees/writing.js";
import type { ValueNotation } from "../common/written-value.js";
import { formalSum, numberForm, type Scores, type ScoringForm, scoringForm } from "./forms.js";

function score(scanner: Scanner, expected: string): Fraction {
  const isNegative = scanner.take(/-/y);
  const size = scanner.number() ?? scanner.expected(isNegative ? "a number after the minus" : expected);
  return isNegative ? size.neg() : size;
}

const GRAMMAR: TreeGrammar<Scores> = {
  brackets: "<>",
  word: (scanner) => numberForm(score(scanner, 'a number or "<"')),
  atom(scanner) {
    if (scanner.sees(/[|>]/y)) scanner.fail("a player with no move needs an atom, such as ^0");
    return scanner.take(/∅?\^/y) ? score(scanner, "the atom's score") : undefined;
  },
  make: scoringForm,
  add: formalSum,
};

export function scoringTerms(text: string): ScoringForm[] {
  return readTerms(text, GRAMMAR);
}

const tex = (x: Fraction): string => texFraction(x.toFraction());

export const SCORING_STYLES: Record<ValueNotation, TreeStyle> = {
  plain: {
    form({ atoms }, sides) {
      const side = (player: Player): string => sides[player] || `^${atoms[player]?.toFraction()}`;
      return `<${side("left")}|${side("right")}>`;
    },
    number: (x) => x.toFraction(),
    comma: ",",
  },
  latex: {
    form({ atoms }, sides) {
      const side = (player: Player): string =>
        sides[player] || `\\emptyset^{${tex(atoms[player] as Fraction)}}`;
      return `\\langle ${side("left")} \\mid ${side("right")} \\rangle`;
    },
    number: tex,
    comma: ", ",
  },
};

const STORED = { format: "scoring-nim/scoring-value", version: 1 } as const;

/** The stored form of a scoring value. */
export interface ScoringValueJSON extends StoredFormat<"scoring-nim/scoring-value"> {
  /** The subgames, of which the last is the value. A side is the indices of earlier games, or an atom such as `"-3/2"`. */
  games: Record<Player, number[] | string>[];
}

export function scoringToJSON(g: ScoringForm): ScoringValueJSON {
  const games = listGames(g, listedParts, ({ left, atoms }, indices) => ({
    left: atoms.left?.toFraction() ?? indices.slice(0, left.length),
    right: atoms.right?.toFraction() ?? indices.slice(left.length),
  }));
  return { ...STORED, games };
}

export function scoringFromJSON(json: unknown): ScoringForm {
  return readGames<ScoringForm>(json, STORED, (game) => {
    if (game.keys !== "left,right") game.refuse("it must be { left, right }");
    const [left, right] = [readSide(game, game.fields.left), readSide(game, game.fields.right)];
    return scoringForm(left.options, right.options, { left: left.atom, right: right.atom });
  });
}

function readSide(game: StoredGame<ScoringForm>, side: unknown): { options: ScoringForm[]; atom?: Fraction } {
  if (typeof side === "string") return { options: [], atom: rational(side, `${game.name} has an atom that`) };
  if (Array.isArray(side) && side.length > 0) return { options: game.options(side) };
  return game.refuse('each side must be one or more indices, or an atom such as "0"');
}
