// What is said beside a position's field while it is solved, or if it is beyond the page.
import { byId, fill } from "../dom.js";
import { hasBoard } from "../draw/position.js";
import { entryOf, isLoopy, type Problem, SCORING_NIM } from "../problem.js";
import { SOLVER_LIMITS } from "../solving/limits.js";
import type { Refusal } from "../solving/refusal.js";
import type { Analysis } from "../solving/study.js";

export function fitOf({ wouldFit }: Refusal): string {
  return wouldFit ? ` It would fit with ${wouldFit}.` : "";
}

/** The catalogue's sample of a game is always within reach. */
function smallerGame({ rules }: Problem): string {
  const { usage, parameters = [], example } = entryOf(rules) ?? {};
  const most = `It solves games with up to about ${SOLVER_LIMITS.maxPositions.toLocaleString("en")} positions`;
  const fixesBoard = parameters.some(({ name }) => ["boxes", "cells", "edges"].includes(name));
  if (rules === usage || !fixesBoard) return ` ${most}: try one nearer in size to ${example}.`;
  const [{ name, sample }] = parameters;
  return ` ${most}: try fewer ${name}, such as ${sample}, or a position later in the game.`;
}

function noteOn({ problem, refusal }: Analysis): string {
  if (!refusal?.isTooLarge) return refusal?.message ?? "";
  const subject = `${isLoopy(problem) ? "Solving" : "The payoff function of"} ${hasBoard(problem) ? "this board" : problem.position}`;
  const remedy = problem.rules === SCORING_NIM ? fitOf(refusal) : smallerGame(problem);
  return `${subject} is too large for this page.${remedy} The library goes further.`;
}

export function showProgress(field: "position" | "compare", findings: Analysis | undefined): void {
  const bar = byId<HTMLProgressElement>(`${field}-progress`);
  const progress = findings?.progress;
  bar.hidden = !progress;
  if (progress && 0 < progress.total && progress.total < Infinity) bar.value = progress.done / progress.total;
  else bar.removeAttribute("value");
  fill(`${field}-note`, findings ? noteOn(findings) : "");
}
