// What is said beside a position's field while it is solved, or if it is beyond the page.

import { functionWork } from "../../nim/methods.js";
import { parsePosition } from "../../piles/parse.js";
import { byId, fill } from "../dom.js";
import { startOf } from "../input/scene.js";
import { isLoopy, type Problem, SCORING_NIM } from "../problem.js";
import { LARGEST_ZIGZAG, SOLVER_LIMITS } from "../solving/limits.js";
import type { Refusal } from "../solving/refusal.js";
import type { Analysis } from "../solving/study.js";

function sizeThatWorks({ rules, position }: Problem, { wouldFit }: Refusal): string {
  if (rules !== SCORING_NIM) {
    const most = SOLVER_LIMITS.maxPositions.toLocaleString("en");
    return `It solves games with up to about ${most} positions: try one nearer in size to ${startOf(rules)}.`;
  }
  const isClosedForm = functionWork(parsePosition(position)) === 0;
  if (isClosedForm) return `It would fit with no pile above ${LARGEST_ZIGZAG}.`;
  return wouldFit ? `It would fit with ${wouldFit}.` : "";
}

function noteOn({ problem, refusal }: Analysis): string {
  if (!refusal?.isTooLarge) return refusal?.message ?? "";
  const subject = `${isLoopy(problem) ? "Solving" : "The payoff function of"} ${problem.position}`;
  return `${subject} is too large for this page. ${sizeThatWorks(problem, refusal)} The library goes further.`;
}

export function showProgress(field: "position" | "compare", findings: Analysis | undefined): void {
  const bar = byId<HTMLProgressElement>(`${field}-progress`);
  const progress = findings?.progress;
  bar.hidden = !progress;
  if (progress && 0 < progress.total && progress.total < Infinity) bar.value = progress.done / progress.total;
  else bar.removeAttribute("value");
  fill(`${field}-note`, findings ? noteOn(findings) : "");
}
