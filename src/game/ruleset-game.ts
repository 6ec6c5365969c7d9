import { readBonus, readExtendedBonus } from "../play/bonus.js";
import type { Listed } from "../rulesets/catalogue.js";
import { Meter, type SolverOptions } from "../rulesets/meter.js";
import { Outcomes } from "../rulesets/outcome.js";
import { Payoffs, type SolvedMove, solvedMove } from "../rulesets/payoffs/payoffs.js";
import { Rules } from "../rulesets/rules.js";
import { opponent, PLAYER_NAMES, type Player, type StartingRuleset } from "../rulesets/ruleset.js";
import type { Game } from "./game.js";

/** A ruleset, by the general solver. The two players' views share what it has solved. */
export function rulesetGame(
  { ruleset, notation }: Listed,
  first: Player,
  options?: SolverOptions,
): Game<unknown, SolvedMove<unknown>> {
  const rules = new Rules(ruleset);
  const meter = new Meter(options);
  const payoffs = new Payoffs(rules, meter);
  const outcomes = new Outcomes(rules, meter);
  const { start } = ruleset as Partial<StartingRuleset<unknown>>;

  const seenBy = (player: Player): Game<unknown, SolvedMove<unknown>> => ({
    ruleset,
    notation,
    player,
    get mover() {
      return payoffs.isPartizan ? `${PLAYER_NAMES[player]}, moving first` : "the player to move";
    },
    start: start === undefined ? undefined : rules.normalize(start),
    parse: (text) => rules.normalize(ruleset.parse(text)),
    format: (position) => rules.format(position),
    describe: ({ points, to, again }) =>
      `score ${points.toFraction()}${again ? " and earn another move" : ""}, leaving ${rules.format(to)}`,

    *moves(position) {
      for (const move of rules.moves(position, player)) yield solvedMove(rules.points(position, move), move);
    },
    after(move) {
      const keepsTurn = rules.keepsTurn(move, player);
      return { points: move.points, keepsTurn, next: seenBy(keepsTurn ? player : opponent(player)) };
    },
    terminalPayoff: (position) => rules.terminalPayoff(position, player),

    payoff: (position) => payoffs.payoff(position, player),
    payoffAt: (position, bonus) => payoffs.payoffAt(position, player, readBonus(bonus)),
    optimalMoves: (position, bonus) => payoffs.optimalMoves(position, player, readExtendedBonus(bonus)),
    bestMove: (position, bonus) => payoffs.optimalMoves(position, player, readExtendedBonus(bonus)).at(0),
    strategy: (position) => payoffs.strategy(position, player),
    bestLine: (position, bonus) => payoffs.bestLine(position, player, readExtendedBonus(bonus)),
    outcomes: (position) => ({
      normal: outcomes.of(position, "normal") ?? "draw",
      misere: outcomes.of(position, "misere") ?? "draw",
    }),
  });
  return seenBy(first);
}
