// A game against the perfect opponent, in words.
import { type Fraction, sign, ZERO } from "../../piecewise/fraction.js";
import { finalSign } from "../../solver/outcome.js";
import { PLAYER_NAMES } from "../../solver/ruleset.js";
import { type Content, create } from "../dom.js";
import { drawStep } from "../draw/position.js";
import {
  after,
  catalogueEntry,
  gameIn,
  isLoopy,
  type Problem,
  SCORING_NIM,
  type Setting,
} from "../problem.js";
import type { GameRecord, Round, Standing } from "./record.js";

const line = (label: string, ...content: Content[]): HTMLElement =>
  create("p", "", create("b", "", label), " ", ...content);

export function describeRound({ from, step, reply }: Round): HTMLElement[] {
  const yours = drawStep(from, step);
  if (!reply) return [line("You:", yours), create("p", "", "The opponent is thinking…")];
  const { mistake, answers } = reply;
  const remark = create("em", mistake ? "mistake" : "praise", `— ${mistake?.loss ?? "a best move"}`);
  let now = after(from, step);
  const theirs = answers.flatMap((answer, i) => {
    const drawn = drawStep(now, answer);
    now = after(now, answer);
    return i === 0 ? drawn : [", then ", drawn];
  });
  return [
    line("You:", yours, " ", remark),
    ...(mistake ? [line("Better:", drawStep(from, mistake.better))] : []),
    ...(theirs.length > 0 ? [line("Opponent:", ...theirs)] : []),
  ];
}

/** Where a game began. */
export function describeStart({ start, bonus }: GameRecord, present: Setting): string {
  const [name, ...parameters] = start.rules.split(":");
  const title = name === SCORING_NIM ? "Scoring Nim" : catalogueEntry(name)?.title;
  const rules = parameters.length > 0 ? `${title} (${parameters.join("; ")})` : title;
  const game = start.rules === present.rules ? "" : ` in ${rules}`;
  const side =
    start.player === present.player || !gameIn(start).ruleset.partizan
      ? ""
      : ` as ${PLAYER_NAMES[start.player]}`;
  return `${start.position}${game}${side}${isLoopy(start) ? "" : ` at N = ${bonus.toFraction()}`}`;
}

export function describeSides({ start }: GameRecord): string {
  const side = gameIn(start).ruleset.partizan ? `are ${PLAYER_NAMES[start.player]}, and ` : "";
  return `You ${side}move first. The last move is marked in yellow.`;
}

function scores(yours: Fraction, theirs: Fraction): string {
  return `You ${yours.toFraction()}, the opponent ${theirs.toFraction()}.`;
}

/** Go's score, as the board stands. */
function areaLead(start: Problem, { position }: Problem): string {
  const game = gameIn(start);
  const lead = game.terminalPayoff(game.parse(position)).at(0);
  const margin = lead.abs().toFraction();
  return `On area and komi you are ${[`behind by ${margin}`, "level", `ahead by ${margin}`][sign(lead) + 1]}.`;
}

export function describeScore(
  { start, bonus }: GameRecord,
  { now, yours, theirs, ending }: Standing,
): string {
  if (isLoopy(start)) {
    const score = catalogueEntry(start.rules)?.name === "go" ? areaLead(start, now) : "";
    if (!ending) return score;
    const result = finalSign(ending.payoff, "normal") * (ending.isYours ? 1 : -1);
    return `Game over. ${["You lose", "It is a draw", "You win"][result + 1]}. ${score}`;
  }
  if (!ending) return `N = ${bonus.toFraction()}. ${scores(yours, theirs)}`;

  // The ending is scored for the player who did not run out of moves, as the bonus is.
  const prize = ending.payoff.at(bonus).neg();
  const [you, they] = [yours.add(ending.isYours ? ZERO : prize), theirs.add(ending.isYours ? prize : ZERO)];
  const margin = you.sub(they).abs().toFraction();
  const result = [`You lose by ${margin}`, "It is a tie", `You win by ${margin}`][sign(you.sub(they)) + 1];
  const gift = gameIn(start).ruleset.terminalPayoff ? "The ending's score of" : "The bonus N =";
  const taker = ending.isYours ? "the opponent" : "you";
  return `Game over. ${result}. ${scores(you, they)} ${gift} ${prize.toFraction()} went to ${taker}.`;
}
