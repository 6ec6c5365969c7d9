// The misère quotient of a heap game, and what it says of a position.
import { batched } from "../../base/collections.js";
import { usageError } from "../../base/options.js";
import { createGame } from "../../game.js";
import { formatPosition, type Position, readPosition } from "../../piles/position.js";
import { aligned } from "../../render/text/table.js";
import { WINNERS } from "../../solver/outcome.js";
import { misereQuotient } from "../../values/quotients/evaluate.js";
import type { MisereQuotient } from "../../values/quotients/misere-quotient.js";
import { wordToLaTeX } from "../../values/quotients/presentation.js";
import { type CommandSpec, command } from "../command.js";
import { type Flags, numeric, rulesetOption, solverLimitOptions } from "../flags.js";
import { heapGameSpec, limitsWithProgress } from "../game.js";
import { readInputs } from "../input/positions.js";
import type { Report } from "../output/report.js";

interface QuotientFlags extends Flags {
  readonly upTo?: number;
}

/** How many heaps stand in a row of the text. */
const A_ROW = 6;

function quotientText(q: MisereQuotient): string {
  const rows = Array.from(batched(q.images.slice(1), A_ROW), (row, i) => [`${1 + A_ROW * i}:`, ...row]);
  return [
    `The misère quotient to heap ${q.upTo} has order ${q.order}. It is verified for all sums of such heaps.`,
    `Generators: ${q.generators.map(({ name, heap }) => `${name} (heap ${heap})`).join(", ") || "none"}`,
    `Relations: ${q.relations.map((sides) => sides.join(" = ")).join(", ") || "none"}`,
    `P-positions: ${q.pElements.join(", ") || "none"}`,
    `The elements of single heaps:\n${aligned(rows)}`,
  ].join("\n");
}

function quotientReport(q: MisereQuotient, format: string | undefined): Report {
  const { order, generators, relations, elements, pElements, images } = q;
  return {
    text: () => (format === "latex" ? `${q.toLaTeX()}\n` : quotientText(q)),
    json: () => ({ ...q.toJSON(), order, generators, relations, elements, pElements, images }),
    csv: () => ({
      columns: ["heap", "element", "outcome"],
      rows: images.map((element, heap) => [heap, element, q.outcome([heap])]),
    }),
  };
}

function positionReport(q: MisereQuotient, position: Position, format: string | undefined): Report {
  const element = q.elementOf(position);
  const outcome = q.outcome(position);
  const { upTo } = q;
  const sentence = `${formatPosition(position)} is ${element} in the misère quotient to heap ${upTo}, so it is ${outcome}`;
  return {
    text: () => (format === "latex" ? `${wordToLaTeX(element)}\n` : `${sentence}: ${WINNERS[outcome]}.\n`),
    json: () => ({ position, upTo, element, outcome }),
    csv: () => ({
      columns: ["position", "up_to", "element", "outcome"],
      rows: [[JSON.stringify(position), upTo, element, outcome]],
    }),
  };
}

async function showQuotient(words: readonly string[], flags: QuotientFlags): Promise<Report[]> {
  if (words.length === 0 && flags.upTo === undefined)
    throw usageError("Give --up-to and the last heap, or a position.");
  const game = createGame(await heapGameSpec(flags));
  const inputs = words.length > 0 ? await readInputs(words, game, flags) : [];
  const positions = inputs.map(({ position }) => readPosition(position as Position));
  const upTo = flags.upTo ?? positions.flat().reduce((a, b) => Math.max(a, b), 0);
  const q = misereQuotient(game.ruleset, upTo, limitsWithProgress(flags));
  if (positions.length === 0) return [quotientReport(q, flags.format)];
  return positions.map((position) => positionReport(q, position, flags.format));
}

export const QUOTIENT_COMMAND: CommandSpec = command<QuotientFlags>({
  name: "quotient",
  description: "the verified misère quotient of a heap game, or a position's element and outcome",
  argument: ["[position...]", "heaps such as 110 57 9; default: show the quotient itself"],
  formats: ["text", "json", "csv", "latex"],
  options: [
    numeric("--up-to <heap>", "the last heap; default: the position's largest"),
    rulesetOption().makeOptionMandatory(),
    solverLimitOptions(),
    numeric("--max-memory <bytes>", "limit for a candidate's tables; default: 536870912"),
  ],
  examples: ["quotient --ruleset octal:.123 --up-to 12", "quotient 110 57 9 --ruleset kayles"],
  run: showQuotient,
});
