// The commands about draws, bids, complexes, codes and quotients.
import type { Option } from "commander";
import { show } from "../../base/errors.js";
import { usageError } from "../../base/options.js";
import type { Game } from "../../game.js";
import { biddingPayoff } from "../../structures/bidding/payoff.js";
import { lexicode } from "../../structures/lexicode.js";
import { type CommandSpec, command, POSITION } from "../command.js";
import {
  type Flags,
  figureOptions,
  fileOptions,
  labelOption,
  maxStepsOption,
  rulesetOptions,
} from "../flags.js";
import { chosenGame, limitsWithProgress } from "../game.js";
import { readInputs } from "../input/positions.js";
import { FUNCTION_FORMATS, functionReports } from "../output/functions.js";
import { positionReports, REPORT_FORMATS, type Reporter } from "../output/play.js";
import type { Report } from "../output/report.js";
import { biddingReport, complexReport, drawsReport, loopyValueReport } from "../output/structures.js";
import { solve } from "./payoff.js";
import { QUOTIENT_COMMAND } from "./quotient.js";
import { maxHeapOption } from "./values.js";

interface ReportCommand extends Pick<CommandSpec, "name" | "description" | "examples"> {
  readonly reporter: Reporter;
  readonly limits?: readonly Option[];
}

const REPORTS: readonly ReportCommand[] = [
  {
    name: "draws",
    description: "win, lose or draw in a game that may repeat, with a best move",
    reporter: drawsReport,
    examples: ['draws ".|x|o|.|." --ruleset phutball', "draws ... --ruleset go:2.5"],
  },
  {
    name: "loopy-value",
    description:
      "Smith's nim-value of an impartial game that may repeat (for any game's sides, see value --convention loopy)",
    reporter: loopyValueReport,
    limits: [maxHeapOption()],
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

async function* showBiddingPayoffs(words: readonly string[], flags: Flags): AsyncGenerator<Report> {
  const game: Game = {
    ...(await chosenGame(flags)),
    mover: "Left, with bids in points",
    outcomes: undefined,
  };
  const inputs = await readInputs(words, game, flags);
  yield* functionReports(
    solve(inputs, (position) => biddingPayoff(game.ruleset, position, limitsWithProgress(flags))),
    inputs[0].place ? "list" : "single",
    game,
    flags,
  );
}

function showLexicode(words: readonly string[], flags: Flags): Report[] {
  if (words.length !== 2 || !words.every((word) => /^\d+$/.test(word))) {
    throw usageError(`Give a length and a distance, such as 24 8, not ${show(words.join(" "))}.`);
  }
  const [n, d] = words.map(Number);
  const { dimension, basis } = lexicode(n, d, limitsWithProgress(flags));
  const rows = basis.map((word) => word.toString(2).padStart(n, "0"));
  const heading = `The lexicode of length ${n} and distance ${d} has dimension ${dimension}.`;
  return [
    {
      text: () => `${[heading, ...rows].join("\n")}\n`,
      json: () => ({ length: n, distance: d, dimension, basis: rows }),
    },
  ];
}

export const STRUCTURE_COMMANDS: readonly CommandSpec[] = [
  ...REPORTS.map(({ reporter, limits = [], ...about }) =>
    command({
      ...about,
      argument: POSITION,
      formats: REPORT_FORMATS,
      options: [fileOptions(), rulesetOptions(), ...limits],
      run: (words, flags) => positionReports(reporter, words, flags),
    }),
  ),

  command({
    name: "bidding-payoff",
    description: "the payoff in N, when turns are auctioned for points",
    argument: POSITION,
    formats: FUNCTION_FORMATS,
    options: [fileOptions(), rulesetOptions(), figureOptions(), labelOption()],
    examples: ["bidding-payoff ... ... --ruleset domineering"],
    run: showBiddingPayoffs,
  }),

  command({
    name: "lexicode",
    description: "the dimension and a basis of a binary lexicode",
    argument: ["<size...>", "the length and the distance"],
    formats: ["text", "json"],
    options: [maxStepsOption()],
    examples: ["lexicode 24 8"],
    run: showLexicode,
  }),

  QUOTIENT_COMMAND,
];
