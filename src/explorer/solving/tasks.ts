// What the page asks of its workers. Questions and answers are plain data.

import { unlessTooLarge } from "../../base/errors.js";
import type { Game } from "../../game.js";
import { payoffFormula } from "../../nim/payoff.js";
import type { FunctionJSON } from "../../piecewise/json.js";
import type { SawtoothJSON } from "../../piecewise/sawtooth-json.js";
import type { Position } from "../../piles/position.js";
import { hasPoints } from "../../solver/points.js";
import type { Player } from "../../solver/ruleset.js";
import { type LoopyTurn, loopyPlay } from "../../structures/draws/outcome.js";
import { type GameValue, gameValue } from "../../values/index.js";
import { gameIn, type Problem, SCORING_NIM, type Step, writeStep } from "../problem.js";
import { limitedGame, type OnProgress } from "./analyst.js";
import { phases, theorem } from "./family.js";
import { LISTING_LIMITS, MOST_BREAKPOINTS, MOST_STEPS, SOLVER_LIMITS, SWEEP_LIMITS } from "./limits.js";
import { map } from "./map.js";
import { type PlainRange, writeRanges } from "./ranges.js";
import { reply } from "./reply.js";

/** What is known of a position at one bonus. */
export interface Advice {
  readonly payoff: string;
  readonly best: readonly Step[];
  /** Why `best` holds only one, if so: the best moves are too many, or it is too much work to find them all. */
  readonly shortfall?: "many" | "work";
}

/** Best play in a game that can repeat. */
export interface Draws {
  readonly turns: Record<Player, Omit<LoopyTurn<unknown>, "move">>;
  readonly best?: Step;
}

export interface Value {
  /** Missing if it is too long to read. */
  readonly text?: string;
  /** Whether any move scores. It is missing if no early one does, and the rest are too many to see. */
  readonly hasPoints?: boolean;
  readonly outcome: GameValue["outcome"];
  readonly mean: string;
  readonly temperature: string;
  readonly walls: Record<Player, FunctionJSON>;
}

function open(problem: Problem, report: OnProgress): [Game, unknown] {
  const game = limitedGame(problem, report);
  return [game, game.parse(problem.position)];
}

function payoff(problem: Problem, onProgress: OnProgress): { whole: FunctionJSON } | { peaks: SawtoothJSON } {
  const [game, position] = open(problem, onProgress);
  if (problem.rules !== SCORING_NIM) return { whole: game.payoff(position).toJSON() };
  const formula = payoffFormula(position as Position, { ...SWEEP_LIMITS, onProgress });
  return formula.breakpointCount > MOST_BREAKPOINTS
    ? { peaks: formula.toJSON() }
    : { whole: formula.toFunction().toJSON() };
}

/** Nothing, if it is too large to find or to list. */
function strategy(
  { problem, ...range }: { problem: Problem; from?: string; to?: string },
  report: OnProgress,
): PlainRange<Step>[] | undefined {
  const [game, position] = open(problem, report);
  const ranges = unlessTooLarge(() => game.strategy(position, range));
  if (!ranges || ranges.reduce((count, { moves }) => count + moves.length, 0) > MOST_STEPS) return undefined;
  return writeRanges(
    ranges.map((range) => ({ ...range, moves: range.moves.map((move) => writeStep(game, move)) })),
  );
}

function advice({ problem, bonus }: { problem: Problem; bonus: string }, report: OnProgress): Advice {
  const [game, position] = open(problem, report);
  const payoff = game.payoffAt(position, bonus).toFraction();
  const lister =
    problem.rules === SCORING_NIM ? gameIn(problem, { ...LISTING_LIMITS, onProgress: report }) : game;
  const { moves, shortfall } = lister.bestMoves(position, bonus, MOST_STEPS);
  return { payoff, best: moves.map((move) => writeStep(game, move)), shortfall };
}

function draws(problem: Problem, onProgress: OnProgress): Draws {
  const [game, position] = open(problem, onProgress);
  const play = loopyPlay(game.ruleset, position, { ...SOLVER_LIMITS, onProgress });
  const [left, right] = [play.left, play.right].map(({ result, length }) => ({ result, length }));
  const { move } = play[problem.player];
  return { turns: { left, right }, best: move && writeStep(game, move) };
}

function value(problem: Problem, report: OnProgress): Value {
  const [game, position] = open(problem, report);
  const g = gameValue(game.ruleset, position, SOLVER_LIMITS);
  const { left, right } = g.thermograph();
  return {
    text: unlessTooLarge(() => g.toString({ maxLength: 5000 })),
    hasPoints: hasPoints(game.ruleset, position),
    outcome: g.outcome,
    mean: g.mean.toFraction(),
    temperature: g.temperature.toFraction(),
    walls: { left: left.toJSON(), right: right.toJSON() },
  };
}

export const TASKS = { payoff, strategy, advice, draws, value, map, reply, theorem, phases };

export type Task = keyof typeof TASKS;
export type TaskInput<T extends Task> = Parameters<(typeof TASKS)[T]>[0];
export type Answer<T extends Task> = ReturnType<(typeof TASKS)[T]>;
