// The commands about every member of a family.
import { type Command, Option } from "commander";
import { ScoringNimError } from "../errors.js";
import { type Case, familyCases } from "../experiments/cases.js";
import { census } from "../experiments/census.js";
import type { Family } from "../heaps/family.js";
import { parsePosition } from "../heaps/parse.js";
import type { Position } from "../heaps/position.js";
import { usageError } from "../options.js";
import type { Fraction } from "../piecewise/fraction.js";
import { readBonus } from "../play/bonus.js";
import { escapeCSV } from "../render/escape.js";
import { addCommand } from "./command.js";
import {
  bonusOption,
  type Flags,
  figureOptions,
  gameOptions,
  limitOptions,
  numeric,
  refuseFlags,
} from "./flags.js";
import { addGridCommands } from "./grid-commands.js";
import { type HeapGame, heapGameOf } from "./heap-game.js";
import { censusJSON, censusText } from "./show-census.js";
import { cellName, FUNCTION_FORMATS, showFunctions } from "./show-functions.js";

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

function familyOf(flags: FamilyFlags): Family {
  const { piles, maxPile, minStones, maxStones } = flags;
  if (!flags.below && maxStones === undefined && (piles === undefined || maxPile === undefined))
    throw usageError("Name a family: --piles with --max-pile, or --max-stones, or --below.");
  const [above, below, beside] = [flags.above, flags.below, flags.beside].map(
    (words) => words && parsePosition(words.join(" ")),
  );
  return { piles, maxPile, minStones, maxStones, above, below, beside };
}

function* valueRows(
  entries: Iterable<Case<Position>>,
  heaps: HeapGame,
  n: Fraction,
  format: string,
): Generator<string> {
  const bonus = n.toFraction();
  let header = { text: `position\tf(${bonus})\n`, csv: "position,N,payoff\n" }[format] ?? "";
  for (const entry of entries) {
    const { position } = entry;
    const payoff = heaps.payoffAt(entry, n).toFraction();
    if (format === "json") yield `${JSON.stringify({ position, bonus, payoff })}\n`;
    else if (format === "csv")
      yield `${header}${escapeCSV(cellName(heaps.game, position))},${bonus},${payoff}\n`;
    else yield `${header}${heaps.game.format(position)}\t${payoff}\n`;
    header = "";
  }
}

export function addFamilyCommands(program: Command): void {
  addCommand<FamilyFlags>(program, {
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
      const heaps = await heapGameOf(flags);
      // With no limit on the number of rows, since they go out as they are found.
      const entries = familyCases<Position>(familyOf(flags), heaps.options);
      if (flags.bonus !== undefined)
        refuseFlags(flags, ["from", "to", "title"], "Leave out --bonus for a figure.");
      try {
        if (flags.bonus === undefined) yield* showFunctions(entries, "table", heaps.game, flags);
        else yield* valueRows(entries, heaps, readBonus(flags.bonus), flags.format);
      } catch (error) {
        if (error instanceof ScoringNimError && error.code === "INVALID_POSITION")
          error.message = `A member of the family: ${error.message}`;
        throw error;
      }
    },
  });

  addCommand<FamilyFlags>(program, {
    name: "census",
    description: "breakpoint records, equal functions and symmetry in a family",
    formats: ["text", "json"],
    options: [familyOptions(), limitOptions(), gameOptions()],
    examples: ["census --max-stones 12", "census --piles 2 --max-pile 20 --beside 2"],
    async run(_, flags) {
      const { options } = await heapGameOf(flags);
      const result = census(familyOf(flags), options);
      return flags.format === "json" ? censusJSON(result) : censusText(result);
    },
  });

  addGridCommands(program);
}
