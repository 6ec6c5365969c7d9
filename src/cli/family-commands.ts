import { census } from "../experiments/census.js";
import { type Family, membersOf, readFamily } from "../heaps/family.js";
import { parsePosition } from "../heaps/parse.js";
import type { Position } from "../heaps/position.js";
import { payoffTable } from "../nim/table.js";
import { usageError } from "../options.js";
import type { Ruleset } from "../rulesets/ruleset.js";
import { lookUp } from "./catalogue.js";
import { solve } from "./commands.js";
import type { Flags } from "./flags.js";
import { type Game, gameOf } from "./game.js";
import type { Input } from "./input/index.js";
import { formatOf, write } from "./output.js";
import { progressBar } from "./progress.js";
import { censusText } from "./show-census.js";
import { showFunctions } from "./show-functions.js";

function familyOf(game: Game, flags: Flags): Family {
  if (game.notation !== "numbers") throw usageError("A family needs a game that is played on heaps.");
  const { piles, maxPile, maxStones, below } = flags;
  if (below || maxStones !== undefined || (piles !== undefined && maxPile !== undefined))
    return { piles, maxPile, maxStones, below: below && parsePosition(below.join(" ")) };
  throw usageError("Name a family: --piles with --max-pile, or --max-stones, or --below.");
}

function* inputsOf(family: Family): Generator<Input> {
  for (const position of membersOf(readFamily(family))) yield { position, place: "A member of the family" };
}

export function tableCommand(flags: Flags): Promise<void> {
  const game = gameOf(flags);
  const family = familyOf(game, flags);
  const solved = flags.ruleset
    ? solve(inputsOf(family), game)
    : payoffTable(family, { ...flags, onProgress: progressBar(flags) });
  return write(showFunctions(solved, "table", game, flags), flags);
}

export function censusCommand(flags: Flags): Promise<void> {
  const format = formatOf(flags, ["text", "json"]);
  const { maxWork, maxMemory, maxPositions, maxMoves, player = "left" } = flags;
  const ruleset = flags.ruleset ? (lookUp(flags.ruleset).ruleset as Ruleset<Position>) : undefined;
  const limits = { maxWork, maxMemory, maxPositions, maxMoves };
  const family = familyOf(gameOf(flags), flags);
  const result = census(family, { ...limits, ruleset, player, onProgress: progressBar(flags) });
  return write([format === "json" ? `${JSON.stringify(result)}\n` : censusText(result)], flags);
}
