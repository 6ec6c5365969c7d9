// The commands about every member of a family.
import { Option } from "commander";
import { ScoringNimError } from "../../base/errors.js";
import { usageError } from "../../base/options.js";
import { caseOf, familyIn } from "../../experiments/cases.js";
import { census } from "../../experiments/census.js";
import type { Game } from "../../game.js";
import type { Fraction } from "../../piecewise/fraction.js";
import type { Family } from "../../piles/family.js";
import { parsePosition } from "../../piles/parse.js";
import type { Position } from "../../piles/position.js";
import { readBonus } from "../../play/bonus.js";
import { CENSUS_PARTS, type CensusData } from "../../render/text/census.js";
import { type TableOptions, toTable } from "../../render/text/table.js";
import { type CommandSpec, command } from "../command.js";
import { InputError } from "../errors.js";
import {
  bonusOption,
  type Flags,
  figureOptions,
  gameOptions,
  limitOptions,
  numeric,
  refuseFlags,
} from "../flags.js";
import { heapGameSpec } from "../game.js";
import { FUNCTION_FORMATS, functionReports, type Solved } from "../output/functions.js";
import { cellName, type Report } from "../output/report.js";

type PositionFlag = "above" | "below" | "beside";

type FamilyFlags = Flags & Omit<Family, PositionFlag> & Partial<Record<PositionFlag, readonly string[]>>;

const familyOptions = (): Option[] => [
  numeric("--piles <count>", "the number of piles"),
  numeric("--max-pile <stones>", "the most stones in a pile"),
  numeric("--min-stones <stones>", "the fewest stones in all"),
  numeric("--max-stones <stones>", "the most stones in all"),
  new Option("--above <position...>", "at least this position, pile by pile"),
  new Option("--below <position...>", "at most this position, pile by pile"),
  new Option("--beside <position...>", "fixed piles, put after those that the other flags bound"),
];

function readFamilyFlags(flags: FamilyFlags): Family {
  const { piles, maxPile, minStones, maxStones } = flags;
  if (!flags.below && maxStones === undefined && (piles === undefined || maxPile === undefined))
    throw usageError("Name a family: --piles with --max-pile, or --max-stones, or --below.");
  const [above, below, beside] = [flags.above, flags.below, flags.beside].map(
    (words) => words && parsePosition(words.join(" ")),
  );
  return { piles, maxPile, minStones, maxStones, above, below, beside };
}

function* valuesAt(bonus: Fraction, members: Iterable<Position>, game: Game<Position>): Generator<Report> {
  const heading = `position\tf(${bonus.toFraction()})\n`;
  for (const position of members) {
    const payoff = game.payoffAt(game.normalize(position), bonus);
    yield {
      heading,
      text: () => `${game.format(position)}\t${payoff.toFraction()}\n`,
      json: () => ({ position, bonus, payoff }),
      csv: () => ({
        columns: ["position", "N", "payoff"],
        rows: [[cellName(game, position), bonus, payoff]],
      }),
    };
  }
}

function* casesIn(members: Iterable<Position>, game: Game<Position>): Generator<Solved> {
  for (const position of members) yield caseOf(game, position);
}

export const FAMILY_COMMANDS: readonly CommandSpec[] = [
  command<FamilyFlags>({
    name: "table",
    description: "the function of every position of a family, or its value at one N",
    formats: FUNCTION_FORMATS,
    formatsWith: ({ bonus }) => (bonus === undefined ? FUNCTION_FORMATS : ["text", "json", "csv"]),
    options: [familyOptions(), bonusOption("3 or -3/2"), figureOptions(), limitOptions(), gameOptions()],
    examples: [
      "table --piles 3 --max-pile 5",
      "table --below 5,4,2 --format csv",
      "table --piles 2 --max-pile 8 --above 3,3 --beside 2 --bonus 3",
    ],
    async *run(_, flags) {
      // With no limit on the number of rows, since they go out as they are found.
      const spec = await heapGameSpec(flags);
      const bonus = flags.bonus === undefined ? undefined : readBonus(flags.bonus);
      const { game, members } = familyIn(readFamilyFlags(flags), spec, bonus);
      if (bonus) refuseFlags(flags, ["from", "to", "title"], "Leave out --bonus for a figure.");
      try {
        if (bonus) yield* valuesAt(bonus, members, game);
        else yield* functionReports(casesIn(members, game), "table", game, flags);
      } catch (error) {
        const isMember = error instanceof ScoringNimError && error.code === "INVALID_POSITION";
        throw isMember ? new InputError("A member of the family", error) : error;
      }
    },
  }),

  command<FamilyFlags & { readonly part?: keyof CensusData }, NonNullable<TableOptions["format"]> | "json">({
    name: "census",
    description: "breakpoint records, equal functions and symmetry in a family",
    formats: ["text", "json", "csv", "latex", "markdown"],
    options: [
      familyOptions(),
      new Option("--part <table>", "only this table; CSV holds one, by default the records").choices(
        CENSUS_PARTS,
      ),
      limitOptions(),
      gameOptions(),
    ],
    examples: [
      "census --max-stones 12",
      "census --piles 2 --max-pile 20 --beside 2 --part counts --format csv",
    ],
    async run(_, flags) {
      const { format, part } = flags;
      if (format === "json") refuseFlags(flags, ["part"], "The JSON has every part.");
      const { notation: _notation, ...options } = await heapGameSpec(flags);
      const result = census(readFamilyFlags(flags), options);
      if (format === "json") return [{ json: () => result }];
      const tables = toTable(result, { format, part });
      if (format !== "text" || part) return tables;
      return `${result.size} positions, with ${result.classes.length} different functions up to a shift\n\n${tables}`;
    },
  }),
];
