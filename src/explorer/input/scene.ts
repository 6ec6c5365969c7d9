// What the typed settings mean.

import { show } from "../../base/errors.js";
import { oneOf } from "../../base/options.js";
import type { Fraction } from "../../piecewise/fraction.js";
import { rational } from "../../piecewise/rational.js";
import { PLAYERS } from "../../solver/ruleset.js";
import type { Range } from "../plot/range.js";
import { contains, recentred } from "../plot/range.js";
import { catalogueEntry, gameIn, isLoopy, type Problem, problemKey, type Setting } from "../problem.js";
import { messageOf } from "../solving/refusal.js";

export const MOST_PILES = 30;
const LONGEST_NUMBER = 200;
const LONGEST_POSITION = 600;

/** What the page shows, as it was typed. `from` and `to` are the zoom. */
export type Settings = Record<"game" | "player" | "position" | "compare" | "bonus" | "from" | "to", string>;

export const FIELDS = ["game", "position", "compare", "bonus", "zoom"] as const;
export type Field = (typeof FIELDS)[number];

/** Whatever is at fault is left out, with a message for its field. */
export interface Scene {
  readonly setting?: Setting;
  readonly problem?: Problem;
  readonly rival?: Problem;
  readonly bonus?: Fraction;
  readonly zoom?: Range;
  readonly faults: Partial<Record<Field, string>>;
}

/** A field holds one line, so the rows of a board are joined as they are typed. */
export function positionInOneLine(text: string, game: string): string {
  return text.trim().replace(/\s*[\r\n]\s*/g, catalogueEntry(game)?.notation === "rows" ? "|" : " ");
}

function within(most: number, text: string): string {
  if (text.length > most) throw new Error(`This page takes at most ${most} characters here.`);
  return text;
}

function readSetting({ game, player }: Settings): Setting {
  const entry = catalogueEntry(game);
  if (!entry) throw new Error(`There is no game ${show(game)}. Choose one from the menu.`);
  const [name, ...texts] = game.split(":").map((text) => text.trim());
  for (const [i, parameter] of entry.parameters.entries()) {
    if (!texts[i] && !parameter.isOptional)
      throw new Error(`Give the ${parameter.name}, such as ${parameter.sample}.`);
    texts[i] ||= parameter.sample;
  }
  const rules = [name, ...texts].join(":");
  const { ruleset, start, format } = gameIn({ rules, player: "left" });
  if (start !== undefined && format(start).length > LONGEST_POSITION)
    throw new Error(`A board of ${texts[0]} is too large for this page.`);
  return { rules, player: ruleset.partizan ? oneOf("The first player", player, PLAYERS) : "left" };
}

function readProblem(setting: Setting, text: string): Problem {
  const game = gameIn(setting);
  const position = game.parse(within(LONGEST_POSITION, text));
  if (Array.isArray(position) && position.length > MOST_PILES) {
    throw new Error(`This page shows at most ${MOST_PILES} piles or pieces.`);
  }
  return { ...setting, position: game.format(position) };
}

function readNumber(text: string, name: string): Fraction {
  return rational(within(LONGEST_NUMBER, text), name);
}

function readZoom(settings: Settings): Range {
  if (!settings.from || !settings.to) throw new Error("The address must give both from and to, or neither.");
  const [from, to] = [readNumber(settings.from, "from"), readNumber(settings.to, "to")];
  if (from.gte(to)) throw new Error("In the address, from must be less than to.");
  return { from, to };
}

export function readScene(settings: Settings): Scene {
  const faults: Scene["faults"] = {};
  const attempt = <T>(field: Field, read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      faults[field] = messageOf(error);
      return undefined;
    }
  };
  const setting = attempt("game", () => readSetting(settings));
  if (!setting) return { faults };
  const problem = attempt("position", () => readProblem(setting, settings.position));
  if (isLoopy(setting)) return { setting, problem, faults };

  const { compare, bonus, from, to } = settings;
  return {
    setting,
    problem,
    rival: compare.trim() ? attempt("compare", () => readProblem(setting, compare)) : undefined,
    bonus: attempt("bonus", () => readNumber(bonus, "The bonus")),
    zoom: from || to ? attempt("zoom", () => readZoom(settings)) : undefined,
    faults,
  };
}

/** The zoom that was chosen for each position, so that it comes back when a slip of typing is put right. */
export class Zooms {
  private readonly chosen = new Map<string | undefined, { zoom?: Range; bonus?: Fraction }>();

  keep({ problem, zoom, bonus }: Scene): void {
    this.chosen.set(problemKey(problem), { zoom, bonus });
  }

  /** A new position is shown whole, and a new N is brought into view. */
  find({ problem, bonus }: Scene): Range | undefined {
    const { zoom, bonus: earlier } = this.chosen.get(problemKey(problem)) ?? {};
    return zoom && bonus && !earlier?.equals(bonus) && !contains(zoom, bonus) ? recentred(zoom, bonus) : zoom;
  }
}
