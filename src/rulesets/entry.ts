import { show } from "../base/errors.js";
import { invalidRuleset, type TextRuleset } from "../solver/ruleset.js";
import type { Parameter } from "./parameters.js";

/** How positions are typed: as lists of numbers, as the rows of a board, as words, or in a user's own way. */
export type Notation = "numbers" | "rows" | "words" | "own";

interface Description {
  readonly title: string;
  /** The call that makes it in code, with the sample parameters. */
  readonly code: string;
  /** A small position, as text. */
  readonly example: string;
  readonly summary: string;
  /** What a move is, and how a position is written, for someone about to play. */
  readonly rules: string;
  /** What a move scores. Default: 1 a move. */
  readonly points?: string;
  /** Whether play can repeat, so that there are draws but no payoff function. */
  readonly isLoopy?: boolean;
}

/** A game of the catalogue. */
export interface Entry extends Description {
  /** What the command line calls the game: dots-and-boxes for dotsAndBoxes. */
  readonly name: string;
  readonly notation: Notation;
  readonly points: string;
  readonly parameters: readonly Parameter<unknown>[];
  /** Optional parameters, which are typed as name=value in any order. */
  readonly settings: readonly Parameter<unknown>[];
  /** The name and the sample parameters, joined by colons. */
  readonly usage: string;
  /** The ruleset, from the text of each parameter. */
  create(parameters: readonly string[]): TextRuleset<unknown>;
}

export function entry<Values extends unknown[]>(
  make: NoInfer<(...values: Values) => TextRuleset<unknown>>,
  parameters: [...{ [I in keyof Values]: Parameter<Values[I]> }],
  description: Description,
): Entry {
  const { code, example, points = "1 a move" } = description;
  const name = code.split("(")[0].replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const notation = /^\d/.test(example) ? "numbers" : example.includes(" ") ? "words" : "rows";
  const usage = [name, ...parameters.map(({ sample }) => sample)].join(":");
  const create = (texts: readonly string[]): TextRuleset<unknown> => {
    const fits =
      texts.length <= parameters.length &&
      parameters.slice(texts.length).every(({ isOptional }) => isOptional);
    if (fits) return make(...(parameters.map(({ read, sample }, i) => read(texts[i] ?? sample)) as Values));
    throw invalidRuleset(`That ruleset is written like ${usage}, not ${show([name, ...texts].join(":"))}.`);
  };
  return { ...description, name, notation, points, parameters, settings: [], usage, create };
}

/** Dots and Boxes may be called dots-and-boxes or dotsAndBoxes. */
export const plainName = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, "");

/** A game with no parameters, which `make` varies if any of its settings is given. */
export function withSettings<Settings>(
  plain: Entry,
  make: (settings: Settings) => TextRuleset<unknown>,
  parameters: NoInfer<{ [Key in keyof Settings]-?: Parameter<Settings[Key]> }>,
): Entry {
  const settings: [string, Parameter<unknown>][] = Object.entries(parameters);
  const usage = [plain.name, ...settings.map(([, { name, sample }]) => `${name}=${sample}`)].join(":");
  const create = (texts: readonly string[]): TextRuleset<unknown> => {
    const values: Record<string, unknown> = {};
    for (const text of texts) {
      const [, typed = "", value] = /^(.*?)=(.*)$/.exec(text) ?? [];
      const [key, setting] = settings.find(([, { name }]) => plainName(name) === plainName(typed)) ?? [];
      if (!key || !setting || key in values) {
        const rule = `is written like ${usage}, with each setting at most once`;
        throw invalidRuleset(`That ruleset ${rule}, not ${show([plain.name, ...texts].join(":"))}.`);
      }
      values[key] = setting.read(value);
    }
    return texts.length > 0 ? make(values as Settings) : plain.create([]);
  };
  return { ...plain, settings: settings.map(([, setting]) => setting), create };
}
