// What the page asks of its workers. Questions and answers are plain JSON.
import {
  type Limits,
  optimalMoves,
  type Position,
  type Progress,
  payoffAt,
  payoffFunction,
  strategy,
} from "scoring-nim";

/** Tighter than the library's defaults: what a page can finish and draw. */
const LIMITS: Limits = { maxWork: 5e9, maxMemory: 2 ** 25 };

type Report = (progress: Progress) => void;

export interface Question {
  readonly position: Position;
  /** For `reply`: the bonus, and the position that the player moved to. */
  readonly bonus?: string;
  readonly to?: Position;
}

export interface Reply {
  /** What the player's move gave up, against a best move. */
  readonly cost: string;
  /** The position that the opponent's answer leaves, unless the game is over. */
  readonly to?: Position;
}

export function taken(from: Position, to: Position): number {
  return from.reduce((sum, pile, i) => sum + (pile - to[i]), 0);
}

function reply({ position, to = position, bonus = "0" }: Question): Reply {
  const cost = payoffAt(position, bonus, LIMITS)
    .add(payoffAt(to, bonus, LIMITS))
    .sub(BigInt(taken(position, to)));
  return { cost: cost.toFraction(), to: optimalMoves(to, bonus, LIMITS)[0]?.to };
}

export const TASKS: Record<
  "payoff" | "strategy" | "reply",
  (question: Question, onProgress: Report) => unknown
> = {
  payoff: ({ position }, onProgress) => payoffFunction(position, { ...LIMITS, onProgress }),
  strategy: ({ position }, onProgress) => strategy(position, { ...LIMITS, onProgress }),
  reply,
};

export type Task = keyof typeof TASKS;
export type Message = { progress: Progress } | { json: string } | { error: string };
