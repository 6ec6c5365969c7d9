import type { Progress } from "../../base/limits.js";
import type { Fraction } from "../../piecewise/fraction.js";
import { intervalContains } from "../../piecewise/interval.js";
import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { Sawtooth } from "../../piecewise/sawtooth.js";
import type { StrategyRange } from "../../play/strategy.js";
import type { AnyFunction } from "../../render/series.js";
import type { Scene } from "../input/scene.js";
import { contains, type Range, spanOf } from "../plot/range.js";
import { isLoopy, type Problem, SCORING_NIM, type Step } from "../problem.js";
import { Query, type Status } from "./query.js";
import { readRanges } from "./ranges.js";
import type { Refusal } from "./refusal.js";
import type { Advice, Draws } from "./tasks.js";

export type Strategy = readonly StrategyRange<Step>[];

/** The widest view of a function with very many teeth that is given bands. */
const WIDEST_BANDED = 1000;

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
  /** It covers the view, and arrives after the payoff, or not at all if it is too large. */
  readonly strategy?: Strategy;
  readonly lacksStrategy?: boolean;
  readonly advice?: Advice;
  readonly adviceRefusal?: Refusal;
  readonly isAdvicePending?: boolean;
  readonly draws?: Draws;
}

function adviceFrom(payoff: AnyFunction, strategy: Strategy, bonus: Fraction): Advice | undefined {
  const best = strategy.find((range) => intervalContains(range, bonus))?.moves;
  return best && { payoff: payoff.at(bonus).toFraction(), best };
}

/** Asks the questions about one position, each when its turn comes. */
export class Study {
  private readonly payoff: Query<"payoff", AnyFunction>;
  private readonly strategy: Query<"strategy", Strategy | undefined>;
  private readonly advice: Query<"advice">;
  private readonly draws: Query<"draws">;
  /** The latest strategy that was found: for which function, and which part of the axis if not all. */
  private found: { payoff: AnyFunction; part?: Range; strategy: Strategy } | undefined;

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

  findings(problem: Problem | undefined, { bonus, zoom }: Scene): Analysis | undefined {
    const hasDraws = problem && isLoopy(problem);
    const draws = this.draws.ask(hasDraws ? problem : undefined);
    const payoff = this.payoff.ask(hasDraws ? undefined : problem);
    const wantsMoves = payoff.result !== undefined && this.depth === "moves";
    // Other games find all their bands at once.
    const part = problem?.rules === SCORING_NIM ? zoom : undefined;
    const strategy = this.strategyOver(part, problem, wantsMoves ? payoff.result : undefined);
    const known =
      bonus && payoff.result && strategy.result && adviceFrom(payoff.result, strategy.result, bonus);
    const lacksStrategy = wantsMoves && !strategy.isPending && !strategy.result;
    // In Scoring Nim, one bonus may be within reach where all of them together are not.
    const isHuge = payoff.refusal?.isTooLarge && problem?.rules === SCORING_NIM;
    const asksAdvice =
      problem && bonus && (isHuge || (wantsMoves && !known && (part || !strategy.isPending)));
    const advice = this.advice.ask(asksAdvice ? { problem, bonus: bonus.toFraction() } : undefined);
    if (!problem) return undefined;

    const first = hasDraws ? draws : payoff;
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
      isAdvicePending: advice.isPending || (!known && !advice.result && strategy.isPending),
      draws: draws.result,
    };
  }

  /** Asks only for what is in view. While the view moves, the bands that are known stay. */
  private strategyOver(part?: Range, problem?: Problem, payoff?: AnyFunction): Status<Strategy | undefined> {
    const found = this.found?.payoff === payoff ? this.found : undefined;
    const held = found?.part;
    const isCovered = found && (!held || (part && contains(held, part.from) && contains(held, part.to)));
    const isInReach = payoff instanceof Sawtooth ? part && spanOf(part).lte(WIDEST_BANDED) : payoff;
    const range = { from: part?.from.toFraction(), to: part?.to.toFraction() };
    const status = this.strategy.ask(problem && isInReach && !isCovered ? { problem, ...range } : undefined);
    if (payoff && status.result) this.found = { payoff, part, strategy: status.result };
    return isCovered || status.isPending ? { ...status, result: found?.strategy } : status;
  }
}
