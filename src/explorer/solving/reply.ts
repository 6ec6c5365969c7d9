import { type Fraction, sign } from "../../piecewise/fraction.js";
import { after, isLoopy, type Problem, type Step, scoreOf } from "../problem.js";
import { createAnalyst } from "./analyst.js";

/** The player's move in a game against the perfect opponent. */
export interface Attempt {
  readonly problem: Problem;
  readonly step: Step;
  readonly bonus: string;
}

export interface Reply {
  /** What the move gave up, in words, and a move that would not have. */
  readonly mistake?: { readonly loss: string; readonly better: Step };
  /** The opponent's moves: several after extra turns, and none if it is still the player's turn or the end. */
  readonly answers: readonly Step[];
}

function resultName(worth: Fraction): string {
  return ["a loss", "a draw", "a win"][sign(worth) + 1];
}

export function reply({ problem, step, bonus }: Attempt): Reply {
  const player = createAnalyst(problem, bonus);
  const next = step.keepsTurn ? player : createAnalyst(after(problem, step), bonus);
  const { worth, best: better } = player(problem.position);
  const rest = next(step.to);
  const kept = rest.worth.mul(step.keepsTurn ? 1 : -1).add(isLoopy(problem) ? 0 : scoreOf(step).at(bonus));
  const loss = isLoopy(problem)
    ? `turns ${resultName(worth)} into ${resultName(kept)}`
    : `costs you ${worth.sub(kept).toFraction()}`;

  const answers: Step[] = [];
  let answer = step.keepsTurn ? undefined : rest.best;
  while (answer) {
    answers.push(answer);
    answer = answer.keepsTurn ? next(answer.to).best : undefined;
  }
  return { mistake: better && kept.lt(worth) ? { loss, better } : undefined, answers };
}
