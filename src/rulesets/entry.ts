import { show } from "../base/errors.js";
import { invalidRuleset, type TextRuleset } from "../solver/ruleset.js";
import type { Parameter } from "./parameters.js";

/** How positions are typed: as lists of numbers, as the rows of a board, as words, or in a user's own way. */
export type Notation = "numbers" | "rows" | "words" | "own";

interface Description {
  readonly title: string;
  /** A small position, as text. */
  readonly example: string;
  /** What a move is, and how a position is written, for someone about to play. Lists show the first sentence. */
  readonly rules: string;
  /** What a move scores. Default: 1 a move. */
  readonly points?: string;
  /** Whether play can repeat, so that there are draws but no payoff function. */
  readonly isLoopy?: boolean;
  /** Options, which are typed as name=value in any order. A game that has these has no other parameters. */
  readonly settings?: readonly Parameter<unknown>[];
}

/** A game of the catalogue. */
export interface Entry extends Description {
  /** What the command line calls the game: dots-and-boxes for dotsAndBoxes. */
  readonly name: string;
  readonly notation: Notation;
  readonly summary: string;
  readonly points: string;
  readonly parameters: readonly Parameter<unknown>[];
  readonly settings: readonly Parameter<unknown>[];
  /** The name and the sample parameters, joined by colons. */
  readonly usage: string;
  /** The ruleset, from the text of each parameter. */
  create(parameters: readonly string[]): TextRuleset<unknown>;
}

export function entry<Values extends unknown[]>(
  name: string,
  make: NoInfer<(...values: Values) => TextRuleset<unknown>>,
  parameters: [...{ [I in keyof Values]: Parameter<Values[I]> }],
  description: Description,
): Entry {
  const { example, rules, points = "1 a move", settings = [] } = description;
  const notation = /^\d/.test(example) ? "numbers" : example.includes(" ") ? "words" : "rows";
  const summary = rules.slice(0, rules.indexOf("."));
  const usage = [name, ...parameters.map(({ sample }) => sample)].join(":");
  const create = (texts: readonly string[]): TextRuleset<unknown> => {
    const values = settings.length > 0 ? readSettings(settings, texts) : readInOrder(parameters, texts);
    if (values) return make(...(values as Values));
    const varied = settings.map((setting) => `:${setting.name}=${setting.sample}`).join("");
    const form = varied ? `${name}${varied}, with each setting at most once` : usage;
    throw invalidRuleset(`That ruleset is written like ${form}, not ${show([name, ...texts].join(":"))}.`);
  };
  return { ...description, name, notation, summary, points, parameters, settings, usage, create };
}

/** Dots and Boxes may be called dots-and-boxes or dotsAndBoxes. */
export const plainName = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, "");

/** The arguments of a game's constructor, unless the texts are too many or too few. */
function readInOrder(parameters: Entry["parameters"], texts: readonly string[]): unknown[] | undefined {
  const fits =
    texts.length <= parameters.length && parameters.slice(texts.length).every(({ isOptional }) => isOptional);
  return fits ? parameters.map(({ read, sample }, i) => read(texts[i] ?? sample)) : undefined;
}

/** The one argument `{ maxTake: 7 }` for the text `max-take=7`, unless a name is unknown or repeated. */
function readSettings(settings: Entry["settings"], texts: readonly string[]): [object] | undefined {
  const options: Record<string, unknown> = {};
  for (const text of texts) {
    const [, typed = "", value] = /^(.*?)=(.*)$/.exec(text) ?? [];
    const setting = settings.find(({ name }) => plainName(name) === plainName(typed));
    const key = setting?.name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    if (!setting || !key || key in options) return undefined;
    options[key] = setting.read(value);
  }
  return [options];
}
