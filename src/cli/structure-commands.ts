// The commands about draws, bids, complexes and codes.
import type { Command } from "commander";
import { show } from "../errors.js";
import { usageError } from "../options.js";
import { biddingPayoff } from "../values/bidding/payoff.js";
import { lexicode } from "../values/lexicode.js";
import { addCommand, POSITION } from "./command.js";
import { solve } from "./commands.js";
import { type Flags, figureOptions, fileOption, rulesetOptions, singleFigureOptions } from "./flags.js";
import { type Game, gameOf, solverOptions } from "./game.js";
import { inputsOf } from "./positions.js";
import { FUNCTION_FORMATS, showFunctions } from "./show-functions.js";
import { REPORT_FORMATS, type Reporter, showReports } from "./show-play.js";
import { biddingReport, complexReport, drawsReport, loopyValueReport } from "./structure-reports.js";

const REPORTS: readonly { name: string; description: string; reporter: Reporter; examples: string[] }[] = [
  {
    name: "draws",
    description: "win, lose or draw in a game that may repeat, with a best move",
    reporter: drawsReport,
    examples: ['draws ".|x|o|.|." --ruleset phutball', "draws ... --ruleset go:2.5"],
  },
  {
    name: "loopy-value",
    description: "Smith's nim-value of an impartial game that may repeat",
    reporter: loopyValueReport,
    examples: ["loopy-value 2 1 --ruleset sliding-tokens:1-0,2-0,2-1,2-2"],
  },
  {
    name: "bidding",
    description: "the Richman value, the right bid and the best moves, when turns are auctioned",
    reporter: biddingReport,
    examples: ["bidding ... .x. ..o --ruleset tic-tac-toe"],
  },
  {
    name: "complex",
    description: "the legal complex of a placement game",
    reporter: complexReport,
    examples: ["complex ... ... --ruleset domineering", "complex .... --ruleset no-go --format json"],
  },
];

async function* showBiddingPayoffs(words: readonly string[], flags: Flags): AsyncGenerator<string> {
  const alternating = await gameOf(flags);
  const game: Game = {
    ...alternating,
    mover: "Left, with bids in points",
    payoff: (position) => biddingPayoff(alternating.ruleset, position, solverOptions(flags)),
    outcomes: undefined,
  };
  const inputs = await inputsOf(words, game, flags);
  yield* showFunctions(solve(inputs, game), inputs[0].place ? "list" : "single", game, flags);
}

function showLexicode(words: readonly string[], flags: Flags): string {
  if (words.length !== 2 || !words.every((word) => /^\d+$/.test(word))) {
    throw usageError(`Give a length and a distance, such as 24 8, not ${show(words.join(" "))}.`);
  }
  const [n, d] = words.map(Number);
  const { maxSteps, onProgress } = solverOptions(flags);
  const { dimension, basis } = lexicode(n, d, { maxSteps, onProgress });
  const rows = basis.map((word) => word.toString(2).padStart(n, "0"));
  if (flags.format === "json")
    return `${JSON.stringify({ length: n, distance: d, dimension, basis: rows })}\n`;
  return [`The lexicode of length ${n} and distance ${d} has dimension ${dimension}.`, ...rows, ""].join(
    "\n",
  );
}

export function addStructureCommands(program: Command): void {
  for (const { reporter, ...about } of REPORTS) {
    addCommand(program, {
      ...about,
      argument: POSITION,
      formats: REPORT_FORMATS,
      options: [fileOption(), rulesetOptions()],
      run: (words, flags) => showReports(reporter, words, flags),
    });
  }

  addCommand(program, {
    name: "bidding-payoff",
    description: "the payoff in N, when turns are auctioned for points",
    argument: POSITION,
    formats: FUNCTION_FORMATS,
    options: [
      fileOption(),
      rulesetOptions(),
      figureOptions(),
      singleFigureOptions().filter(({ long }) => long !== "--bands"),
    ],
    examples: ["bidding-payoff ... ... --ruleset domineering"],
    run: showBiddingPayoffs,
  });

  addCommand(program, {
    name: "lexicode",
    description: "the dimension and a basis of a binary lexicode",
    argument: ["<size...>", "the length and the distance"],
    formats: ["text", "json"],
    options: rulesetOptions().filter(({ long }) => long === "--max-steps"),
    examples: ["lexicode 24 8"],
    run: showLexicode,
  });
}
