// What is said beside a position's field while it is solved, or if it is beyond the page.
import { byId, fill } from "../dom.js";
import { hasBoard } from "../draw/position.js";
import { catalogueEntry, isLoopy, type Problem, SCORING_NIM } from "../problem.js";
import { SOLVER_LIMITS, WITHIN_REACH } from "../solving/limits.js";
import type { Refusal } from "../solving/refusal.js";
import type { Analysis } from "../solving/study.js";

export function fitOf({ wouldFit }: Refusal): string {
  return wouldFit ? ` It would fit with ${wouldFit}.` : "";
}

function smallerGame({ rules }: Problem): string {
  const sample = WITHIN_REACH[catalogueEntry(rules)?.name ?? ""];
  const most = `up to about ${SOLVER_LIMITS.maxPositions.toLocaleString("en")} positions`;
  return ` It solves games with ${most}${sample ? `, such as ${sample}` : ""}.`;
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
