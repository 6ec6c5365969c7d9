// What the page asks of its workers. Questions and answers are plain data.

import { unlessTooLarge } from "../../base/errors.js";
import type { Game } from "../../game.js";
import type { FunctionJSON } from "../../piecewise/json.js";
import type { Player } from "../../solver/ruleset.js";
import { type LoopyTurn, loopyPlay } from "../../structures/draws/outcome.js";
import { type GameValue, gameValue } from "../../values/index.js";
import { type Problem, type Step, stepOf } from "../problem.js";
import { limitedGame, type OnProgress } from "./analyst.js";
import { MOST_STEPS, SOLVER_LIMITS } from "./limits.js";
import { map } from "./map.js";
import { reply } from "./reply.js";

/** A range of a strategy. An end that is missing is infinite. */
export interface PlainRange {
  readonly from?: string;
  readonly to?: string;
  readonly includesFrom: boolean;
  readonly includesTo: boolean;
  readonly moves: readonly Step[];
}

/** What is known of a position at one bonus. */
export interface Advice {
  readonly payoff: string;
  readonly best: readonly Step[];
  /** Whether `best` holds them all. If they are too many, it holds one. */
  readonly isComplete: boolean;
}

/** Best play in a game that can repeat. */
export interface Draws {
  readonly turns: Record<Player, Omit<LoopyTurn<unknown>, "move">>;
  readonly best?: Step;
}

export interface Value {
  /** Missing if it is too long to read. */
  readonly text?: string;
  readonly outcome: GameValue["outcome"];
  readonly mean: string;
  readonly temperature: string;
  readonly walls: Record<Player, FunctionJSON>;
}

function open(problem: Problem, report: OnProgress): [Game, unknown] {
  const game = limitedGame(problem, report);
  return [game, game.parse(problem.position)];
}

function payoff(problem: Problem, report: OnProgress): FunctionJSON {
  const [game, position] = open(problem, report);
  return game.payoff(position).toJSON();
}

/** Nothing, if the moves are too many. */
function strategy(problem: Problem, report: OnProgress): PlainRange[] | undefined {
  const [game, position] = open(problem, report);
  const ranges = unlessTooLarge(() => game.strategy(position));
  if (!ranges || ranges.reduce((count, { moves }) => count + moves.length, 0) > MOST_STEPS) return undefined;
  return ranges.map((range) => ({
    ...range,
    from: range.from?.toFraction(),
    to: range.to?.toFraction(),
    moves: range.moves.map((move) => stepOf(game, move)),
  }));
}

function advice({ problem, bonus }: { problem: Problem; bonus: string }, report: OnProgress): Advice {
  const [game, position] = open(problem, report);
  const payoff = game.payoffAt(position, bonus).toFraction();
  const all = unlessTooLarge(() => game.optimalMoves(position, bonus));
  const isComplete = all !== undefined && all.length <= MOST_STEPS;
  const moves = isComplete ? all : [game.bestMove(position, bonus)];
  return { payoff, best: moves.flatMap((move) => (move ? stepOf(game, move) : [])), isComplete };
}

function draws(problem: Problem, onProgress: OnProgress): Draws {
  const [game, position] = open(problem, onProgress);
  const play = loopyPlay(game.ruleset, position, { ...SOLVER_LIMITS, onProgress });
  const [left, right] = [play.left, play.right].map(({ result, length }) => ({ result, length }));
  const { move } = play[problem.player];
  return { turns: { left, right }, best: move && stepOf(game, move) };
}

function value(problem: Problem, report: OnProgress): Value {
  const [game, position] = open(problem, report);
  const g = gameValue(game.ruleset, position, SOLVER_LIMITS);
  const { left, right } = g.thermograph();
  return {
    text: unlessTooLarge(() => g.toString({ maxLength: 5000 })),
    outcome: g.outcome,
    mean: g.mean.toFraction(),
    temperature: g.temperature.toFraction(),
    walls: { left: left.toJSON(), right: right.toJSON() },
  };
}

export const TASKS = { payoff, strategy, advice, draws, value, map, reply };

export type Task = keyof typeof TASKS;
export type TaskInput<T extends Task> = Parameters<(typeof TASKS)[T]>[0];
export type Answer<T extends Task> = ReturnType<(typeof TASKS)[T]>;
