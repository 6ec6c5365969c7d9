// One interface over Scoring Nim and any ruleset. Experiments, the command line and the explorer all ask through it.

import { unlessTooLarge } from "./base/errors.js";
import { type Limits, limitsIn } from "./base/limits.js";
import { bestLine, bestMove, moveCounter, payoffAt } from "./nim/best-play/moves.js";
import { type StrategyOptions, strategy } from "./nim/best-play/strategy.js";
import { type Move, movesFrom } from "./nim/move.js";
import { payoffFunction } from "./nim/payoff.js";
import { WHOLE_FUNCTION } from "./nim/tables/questions.js";
import { SharedSweeps } from "./nim/tables/shared-sweeps.js";
import { strategiesToDraw } from "./nim/tables/strategies.js";
import { familyLookup, familyLookupAt, listLookupAt } from "./nim/tables/table.js";
import { type Fraction, integer, ZERO } from "./piecewise/fraction.js";
import { readRange } from "./piecewise/interval.js";
import { PiecewiseLinear } from "./piecewise/piecewise-linear.js";
import type { Rational } from "./piecewise/rational.js";
import type { FamilyBounds } from "./piles/family.js";
import { parsePosition } from "./piles/parse.js";
import { formatPosition, type Position, pilesKey, readPosition } from "./piles/position.js";
import { type Convention, MINUS_N, readBonus } from "./play/bonus.js";
import { type LineOfPlay, type Side, sideAt } from "./play/line-of-play.js";
import { type StrategyRange, strategyWithin } from "./play/strategy.js";
import type { Notation } from "./rulesets/entry.js";
import { asSolvedMove } from "./rulesets/nim-variants/plain.js";
import { nim } from "./rulesets/rules/nim.js";
import type { Outcome, SolvedMove } from "./solver/methods.js";
import { solvedMove } from "./solver/payoffs/payoffs.js";
import {
  type Key,
  PLAYER_NAMES,
  type Player,
  type Ruleset,
  type StartingRuleset,
  type TextRuleset,
} from "./solver/ruleset.js";
import { wireSolver } from "./solver/solver.js";

/** Which game is played, by whom first, and within which limits. */
export interface GameSpec<P = unknown> extends Limits {
  /** Default: Scoring Nim. */
  readonly ruleset?: Ruleset<P>;
  readonly notation?: Notation;
  readonly player?: Player;
}

type StrategyWindow = Pick<StrategyOptions, "from" | "to">;

export interface BestMoves<M> {
  readonly moves: readonly M[];
  /** Why there is only one, if so: they are too many to list, or it is too much work to find them all. */
  readonly shortfall?: "many" | "work";
}

/** A game with one player to move. Its positions come from `normalize`, `parse`, `start` or a move. */
export interface Game<P = unknown, M extends { readonly to: P } = { readonly to: P }> {
  /** The rules, for questions other than the payoff. */
  readonly ruleset: Ruleset<P>;
  readonly notation: Notation;
  /** Who is to move, in words. They are named once the game has proved partizan. Results are from their side. */
  readonly mover: string;
  readonly start?: P;
  normalize(position: P): P;
  key(position: P): Key;
  parse(text: string): P;
  format(position: P): string;
  describe(move: M): string;

  /** The legal moves. There may be too many to list, so they come one at a time. */
  moves(position: P): Iterable<M>;
  /** What a move scores, which is points + bonuses · N, and whether its maker moves next too. */
  after(move: M): { points: Fraction; bonuses: Fraction; keepsTurn: boolean };
  /** The payoff where there is no move. */
  terminalPayoff(position: P): PiecewiseLinear;

  payoff(position: P): PiecewiseLinear;
  payoffAt(position: P, bonus: Rational): Fraction;
  optimalMoves(position: P, bonus: Rational): readonly M[];
  /** One of the best moves, however many there are, or `undefined` if there is no move. */
  bestMove(position: P, bonus: Rational): M | undefined;
  /** Every best move, or just one if they are more than `most` or would pass a limit. */
  bestMoves(position: P, bonus: Rational, most?: number): BestMoves<M>;
  strategy(position: P, range?: StrategyWindow): readonly StrategyRange<M>[];
  bestLine(position: P, bonus: Rational): LineOfPlay<M> & { readonly movers: readonly Side[] };
  /** Who wins without scores. Scoring Nim has no such method, since its nim-sum shows that at a glance. */
  outcomes?(position: P): Record<Convention, Outcome | "draw">;

  /**
   * The same game, about to be asked of a list or of a family's members, which then share their work where that is
   * cheaper. They will be asked for `payoff`, or if a bonus is given, for `payoffAt` that bonus.
   */
  among(positions: readonly P[] | FamilyBounds, bonus?: Fraction): Game<P, M>;
  /**
   * The strategy of each position in turn, for a picture. They share their work, and where a great many moves tie
   * at a single N, they may list only as many as the picture needs.
   */
  strategiesToDraw(
    positions: readonly P[],
    range: StrategyWindow,
  ): Iterable<readonly StrategyRange<{ readonly to: P }>[]>;
  /** In Scoring Nim, the sweeps that a list's functions share. */
  readonly sweeps?: Pick<SharedSweeps<PiecewiseLinear>, "work" | "shares">;
}

export function createGame<P>(spec: GameSpec<P>): Game<P> {
  return spec.ruleset ? rulesetGame(spec.ruleset, spec) : (scoringNim(limitsIn(spec)) as Game as Game<P>);
}

function scoringNim(options: Limits): Game<Position, Move> {
  const countBest = moveCounter(options);
  const game: Game<Position, Move> = {
    ruleset: nim(),
    notation: "numbers",
    mover: "the player to move",
    normalize: (position) => position,
    key: (position) => pilesKey(readPosition(position)),
    parse: parsePosition,
    format: formatPosition,
    describe: ({ pile, take, to }) =>
      `take ${take} from the pile of ${to[pile] + take}, leaving ${formatPosition(to)}`,
    moves: movesFrom,
    after: ({ take }) => ({ points: integer(take), bonuses: ZERO, keepsTurn: false }),
    terminalPayoff: () => MINUS_N,
    payoff: (position) => payoffFunction(position, options),
    payoffAt: (position, bonus) => payoffAt(position, bonus, options),
    optimalMoves: (position, bonus) => countBest(position, bonus).list(),
    bestMove: (position, bonus) => bestMove(position, bonus, options),
    bestMoves(position, bonus, most = Infinity) {
      const found = unlessTooLarge(() => countBest(position, bonus));
      const moves = found && found.count <= most && unlessTooLarge(found.list);
      if (moves) return { moves };
      const move = game.bestMove(position, bonus);
      return move ? { moves: [move], shortfall: found ? "many" : "work" } : { moves: [] };
    },
    strategy: (position, range) => strategy(position, { ...options, from: range?.from, to: range?.to }),
    strategiesToDraw: (positions, { from, to }) => strategiesToDraw(positions, { ...options, from, to }),
    bestLine(position, bonus) {
      const line = bestLine(position, bonus, options);
      return { ...line, movers: line.moves.map((_, turn) => sideAt(turn)) };
    },
    among(positions, bonus) {
      if (bonus) {
        const lookup =
          "sorted" in positions
            ? familyLookupAt(positions, bonus, options)
            : listLookupAt(positions, bonus, options);
        const at: typeof game.payoffAt = (position, n) =>
          n === bonus || bonus.equals(readBonus(n)) ? lookup(position) : game.payoffAt(position, n);
        return { ...game, payoffAt: at };
      }
      if ("sorted" in positions) return { ...game, payoff: familyLookup(positions, options) };
      const sweeps = new SharedSweeps(WHOLE_FUNCTION, positions, options);
      return { ...game, sweeps, payoff: (position) => sweeps.payoff(position) };
    },
  };
  return game;
}

function rulesetGame<P>(ruleset: Ruleset<P>, spec: GameSpec<P>): Game<P, SolvedMove<P>> {
  const { rules, payoffs, outcomes, ask } = wireSolver(ruleset, spec);
  const { start } = ruleset as Partial<StartingRuleset<P>>;
  const { notation = "own", player = "left" } = spec;
  // With plain rules, Scoring Nim's own methods answer what a solver cannot be asked.
  const plain = rules.facts.methods && (scoringNim(limitsIn(spec)) as Game as Game<P>);
  const solved = (moves: readonly unknown[]) => (moves as Move[]).map(asSolvedMove) as SolvedMove<P>[];

  const game: Game<P, SolvedMove<P>> = {
    ruleset,
    notation,
    get mover() {
      return payoffs.isPartizan ? `${PLAYER_NAMES[player]}, moving first` : "the player to move";
    },
    get start() {
      return start === undefined ? undefined : rules.normalize(start);
    },
    normalize: (position) => rules.normalize(position),
    key: (position) => rules.key(position),
    parse: (text) => rules.normalize((ruleset as TextRuleset<P>).parse(text)),
    format: (position) => rules.format(position),
    describe: ({ points, bonuses, to, again }) =>
      `score ${bonuses ? PiecewiseLinear.line(bonuses, points) : points.toFraction()}${again ? " and earn another move" : ""}, leaving ${rules.format(to)}`,
    *moves(position) {
      for (const move of rules.moves(position, player)) yield solvedMove(rules.points(position, move), move);
    },
    after: (move) => ({
      points: move.points,
      bonuses: move.bonuses ?? ZERO,
      keepsTurn: rules.keepsTurn(move, player),
    }),
    terminalPayoff: (position) => rules.terminalPayoff(position, player),
    payoff: (position) => ask.payoff(position, spec.player),
    payoffAt: (position, bonus) => ask.payoffAt(position, bonus, spec.player),
    optimalMoves: (position, bonus) => ask.optimalMoves(position, bonus, spec.player),
    bestMove: (position, bonus) => ask.bestMove(position, bonus, spec.player),
    bestMoves(position, bonus, most = Infinity) {
      const found = plain?.bestMoves(position, bonus, most);
      if (found) return { ...found, moves: solved(found.moves) };
      const moves = game.optimalMoves(position, bonus);
      return moves.length > most ? { moves: [moves[0]], shortfall: "many" } : { moves };
    },
    strategy(position, range) {
      if (plain)
        return plain.strategy(position, range).map((part) => ({ ...part, moves: solved(part.moves) }));
      const ends = readRange(range?.from ?? null, range?.to ?? null);
      return strategyWithin(ask.strategy(position, spec.player), ...ends);
    },
    bestLine: (position, bonus) => ask.bestLine(position, bonus, spec.player),
    outcomes: (position) => ({
      normal: outcomes.of(position, "normal") ?? "draw",
      misere: outcomes.of(position, "misere") ?? "draw",
    }),
    among(positions, bonus) {
      // A solver's memo shares all that can be shared. Scoring Nim has none, and shares its sweeps.
      if (!plain) return game;
      const { payoff, payoffAt } = plain.among(positions, bonus);
      return { ...game, payoff, payoffAt };
    },
    *strategiesToDraw(positions, range) {
      if (plain) return yield* plain.strategiesToDraw(positions, range);
      for (const position of positions) yield game.strategy(position, range);
    },
  };
  return game;
}
