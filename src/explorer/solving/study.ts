import type { Progress } from "../../base/limits.js";
import type { Fraction } from "../../piecewise/fraction.js";
import { intervalContains } from "../../piecewise/interval.js";
import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { Sawtooth } from "../../piecewise/sawtooth.js";
import type { StrategyRange } from "../../play/strategy.js";
import type { AnyFunction } from "../../render/series.js";
import { isLoopy, type Problem, SCORING_NIM, type Step } from "../problem.js";
import { Query } from "./query.js";
import { readRanges } from "./ranges.js";
import type { Refusal } from "./refusal.js";
import type { Advice, Draws } from "./tasks.js";

export type Strategy = readonly StrategyRange<Step>[];

/** What has been worked out about a position so far. */
export interface Analysis {
  readonly problem: Problem;
  /** Whether the first answer is still to come. */
  readonly isPending: boolean;
  /** Of any work that is under way. */
  readonly progress?: Progress;
  /** Why there is no payoff function, or no draws. */
  readonly refusal?: Refusal;
  readonly payoff?: AnyFunction;
  /** It arrives after the payoff, or not at all if it is too large. */
  readonly strategy?: Strategy;
  readonly lacksStrategy?: boolean;
  readonly advice?: Advice;
  readonly adviceRefusal?: Refusal;
  readonly isAdvicePending?: boolean;
  readonly draws?: Draws;
}

function adviceFrom(payoff: AnyFunction, strategy: Strategy, bonus: Fraction): Advice {
  const best = strategy.find((range) => intervalContains(range, bonus))?.moves ?? [];
  return { payoff: payoff.at(bonus).toFraction(), best };
}

/** Asks the questions about one position, each when its turn comes. */
export class Study {
  private readonly payoff: Query<"payoff", AnyFunction>;
  private readonly strategy: Query<"strategy", Strategy | undefined>;
  private readonly advice: Query<"advice">;
  private readonly draws: Query<"draws">;

  constructor(
    private readonly depth: "payoff" | "moves",
    onChange: () => void,
  ) {
    this.payoff = new Query("payoff", onChange, (json) =>
      "whole" in json ? PiecewiseLinear.fromJSON(json.whole) : Sawtooth.fromJSON(json.peaks),
    );
    this.strategy = new Query("strategy", onChange, (ranges) => ranges && readRanges(ranges));
    this.advice = new Query("advice", onChange);
    this.draws = new Query("draws", onChange);
  }

  findings(problem: Problem | undefined, bonus: Fraction | undefined): Analysis | undefined {
    const hasDraws = problem && isLoopy(problem);
    const draws = this.draws.ask(hasDraws ? problem : undefined);
    const payoff = this.payoff.ask(hasDraws ? undefined : problem);
    const wantsMoves = payoff.result !== undefined && this.depth === "moves";
    const strategy = this.strategy.ask(
      wantsMoves && payoff.result instanceof PiecewiseLinear ? problem : undefined,
    );
    const lacksStrategy = wantsMoves && !strategy.isPending && !strategy.result;
    // In Scoring Nim, one bonus may be within reach where all of them together are not.
    const isHuge = payoff.refusal?.isTooLarge && problem?.rules === SCORING_NIM;
    const asksAdvice = problem && bonus && (lacksStrategy || isHuge);
    const advice = this.advice.ask(asksAdvice ? { problem, bonus: bonus.toFraction() } : undefined);
    if (!problem) return undefined;

    const first = hasDraws ? draws : payoff;
    const known =
      bonus && payoff.result && strategy.result && adviceFrom(payoff.result, strategy.result, bonus);
    return {
      problem,
      isPending: first.isPending,
      progress: first.progress ?? strategy.progress ?? advice.progress,
      refusal: first.refusal,
      payoff: payoff.result,
      strategy: strategy.result,
      lacksStrategy,
      advice: known ?? advice.result,
      adviceRefusal: advice.refusal,
      isAdvicePending: strategy.isPending || advice.isPending,
      draws: draws.result,
    };
  }
}
