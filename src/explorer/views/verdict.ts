// Who wins, and by which moves.
import { type Fraction, sign } from "../../piecewise/fraction.js";
import { rational } from "../../piecewise/rational.js";
import { opponent, PLAYER_NAMES, PLAYERS } from "../../solver/ruleset.js";
import { byId, type Content, changeWatcher, create, fill, setBusy } from "../dom.js";
import { abridged, drawStart, drawStep, hasBoard } from "../draw/position.js";
import { gameIn, type Problem, problemKey } from "../problem.js";
import type { Analysis } from "../solving/study.js";
import type { Draws } from "../solving/tasks.js";
import { fitOf } from "./progress.js";

const VERBS = { win: "wins", lose: "loses", draw: "draws" } as const;

function nameWinner(problem: Problem, payoff: Fraction): string {
  if (sign(payoff) === 0) return "a tie";
  const isFirst = sign(payoff) > 0;
  if (!gameIn(problem).ruleset.partizan) return `the ${isFirst ? "first" : "second"} player wins`;
  const name = PLAYER_NAMES[isFirst ? problem.player : opponent(problem.player)];
  return `${name}, moving ${isFirst ? "first" : "second"}, wins`;
}

function payoffSentence(
  { problem, payoff, advice, adviceRefusal }: Analysis,
  bonus: Fraction,
  boardName: string,
): Content[] {
  const value = payoff?.at(bonus) ?? (advice && rational(advice.payoff));
  const name = hasBoard(problem) ? boardName : problem.position;
  if (!value && adviceRefusal?.isTooLarge)
    return [` finding the payoff of ${name} is too large for this page.${fitOf(adviceRefusal)}`];
  if (!value) return [];
  return [
    " ",
    name,
    " has payoff ",
    create("strong", "", value.toFraction()),
    `: ${nameWinner(problem, value)}.`,
  ];
}

function drawSentences(problem: Problem, { turns }: Draws): Content[] {
  const { partizan } = gameIn(problem).ruleset;
  return (partizan ? PLAYERS : [problem.player]).flatMap((player) => {
    const { result, length } = turns[player];
    const subject = partizan ? `${PLAYER_NAMES[player]}, moving first,` : "The first player";
    const when = length === undefined ? "" : ` after ${length} ${length === 1 ? "move" : "moves"}`;
    return [`${subject} `, create("strong", "", VERBS[result]), `${when}. `];
  });
}

/** A sentence as long as any that a drag of N can bring. Room is kept for it, so that the plot below stays put. */
function longestSentence(found: Analysis | undefined): string {
  if (!found?.payoff) return "";
  const { problem, payoff } = found;
  const digits = Math.max(
    ...[payoff.at(0), payoff.at(1e3).sub(1e3)].map((size) => `${size.abs().round()}`.length),
  );
  const number = `-${"0".repeat(digits + 1)}/10`;
  const name = hasBoard(problem) ? "The other board" : problem.position;
  const winner = gameIn(problem).ruleset.partizan ? "Right, moving second, wins" : "the second player wins";
  return `At N = ${number}, ${name} has payoff ${number}: ${winner}. `;
}

export function showVerdict(main: Analysis, rival: Analysis | undefined, bonus: Fraction | undefined): void {
  const sentences = [main, rival].flatMap((found, i) =>
    found && bonus ? payoffSentence(found, bonus, ["this board", "The other board"][i]) : [],
  );
  const isAwaited = sentences.length === 0 && main.isAdvicePending === true;
  setBusy("verdict", isAwaited);
  byId("verdict-room").dataset.longest = longestSentence(main) + longestSentence(rival);
  if (main.draws) fill("verdict", ...drawSentences(main.problem, main.draws));
  else if (sentences.length > 0) fill("verdict", `At N = ${bonus?.toFraction()},`, ...sentences);
  else fill("verdict", isAwaited ? "Finding the payoff…" : "");
}

const SHORTFALLS = {
  many: "The best moves are too many to list.",
  work: "There may be others, but finding them all is too large for this page.",
};
const isNewProblem = changeWatcher();

/** The position, and the moves that are best in it. */
export function showBestMoves(found: Analysis, bonus?: Fraction): void {
  const { problem, advice, draws, isAdvicePending = false } = found;
  const best = advice?.best ?? (draws?.best ? [draws.best] : []);
  fill("start", drawStart(problem, best[0]));
  setBusy("best", isAdvicePending);
  // While N is dragged, the last moves stay under their own heading.
  if (!isNewProblem(problemKey(problem)) && isAdvicePending) return;
  const isRefused = found.payoff !== undefined && found.adviceRefusal !== undefined;
  byId("best").hidden = !advice && !draws && !isAdvicePending && !isRefused;
  const heading = draws || advice?.shortfall ? "A best move" : "Best moves";
  const side = gameIn(problem).ruleset.partizan ? ` for ${PLAYER_NAMES[problem.player]}` : "";
  fill("best-heading", heading, side, draws || !bonus ? "" : ` at N = ${bonus.toFraction()}`);
  fill("best-moves", ...abridged(best, hasBoard(problem) ? 8 : 5, (step) => [drawStep(problem, step)]));
  if (isRefused) fill("best-note", "Finding them is too large for this page.");
  else if (advice?.shortfall) fill("best-note", SHORTFALLS[advice.shortfall]);
  else fill("best-note", best.length === 0 && !isAdvicePending ? "There is no move." : "");
}
