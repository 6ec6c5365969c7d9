// Who wins, and by which moves.
import { type Fraction, sign } from "../../piecewise/fraction.js";
import { rational } from "../../piecewise/rational.js";
import { opponent, PLAYER_NAMES, PLAYERS } from "../../solver/ruleset.js";
import { byId, type Content, create, fill, setBusy } from "../dom.js";
import { abridged, drawPosition, drawStep, hasBoard } from "../draw/position.js";
import { gameIn, type Problem } from "../problem.js";
import type { Analysis } from "../solving/study.js";
import type { Draws } from "../solving/tasks.js";

const VERBS = { win: "wins", lose: "loses", draw: "draws" } as const;

function winnerOf(problem: Problem, payoff: Fraction): string {
  if (sign(payoff) === 0) return "a tie";
  const isFirst = sign(payoff) > 0;
  if (!gameIn(problem).ruleset.partizan) return `the ${isFirst ? "first" : "second"} player wins`;
  const name = PLAYER_NAMES[isFirst ? problem.player : opponent(problem.player)];
  return `${name}, moving ${isFirst ? "first" : "second"}, wins`;
}

function payoffSentence(
  { problem, payoff, advice }: Analysis,
  bonus: Fraction,
  boardName: string,
): Content[] {
  const value = payoff?.at(bonus) ?? (advice && rational(advice.payoff));
  if (!value) return [];
  const name = hasBoard(problem) ? boardName : problem.position;
  return [
    " ",
    name,
    " has payoff ",
    create("strong", "", value.toFraction()),
    `: ${winnerOf(problem, value)}.`,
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

export function showVerdict(main: Analysis, rival: Analysis | undefined, bonus: Fraction | undefined): void {
  const sentences = [main, rival].flatMap((found, i) =>
    found && bonus ? payoffSentence(found, bonus, ["this board", "The other board"][i]) : [],
  );
  setBusy("verdict", sentences.length === 0 && main.isAdvicePending === true);
  if (main.draws) fill("verdict", ...drawSentences(main.problem, main.draws));
  else if (sentences.length > 0) fill("verdict", `At N = ${bonus?.toFraction()},`, ...sentences);
  else if (!main.isAdvicePending) fill("verdict");
}

/** The position, and the moves that are best in it. */
export function showBestMoves({ problem, advice, draws, isAdvicePending }: Analysis, bonus?: Fraction): void {
  const best = advice?.best ?? (draws?.best ? [draws.best] : []);
  fill("start", drawPosition(problem, best[0]));
  setBusy("best", isAdvicePending === true);
  if (isAdvicePending) return;
  byId("best").hidden = !advice && !draws;
  const heading = advice?.isComplete ? "Best moves" : "A best move";
  const side = gameIn(problem).ruleset.partizan ? ` for ${PLAYER_NAMES[problem.player]}` : "";
  fill("best-heading", heading, side, draws ? "" : ` at N = ${bonus?.toFraction()}`);
  fill("best-moves", ...abridged(best, hasBoard(problem) ? 8 : 5, (step) => [drawStep(problem, step)]));
  if (advice?.isComplete === false) fill("best-note", "The best moves are too many to list.");
  else fill("best-note", best.length === 0 ? "There is no move." : "");
}
