// A game's rules, as the page states them.
import { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { type Entry, plainName } from "../../rulesets/entry.js";
import { factsOf } from "../../solver/facts.js";
import type { Reward } from "../../solver/ruleset.js";
import { type Content, create } from "../dom.js";
import { gameIn, SCORING_NIM, type Setting, settingsIn } from "../problem.js";

const LEFT_OVER = ["nothing", "one pile", "two piles"];
const either = new Intl.ListFormat("en", { type: "disjunction" });

/** What an octal code allows, digit by digit. */
function codeInWords(digits: ReadonlyMap<number, number>): string {
  const moves = Array.from(digits, ([take, digit]) => {
    const left = LEFT_OVER.filter((_, bit) => digit & (1 << bit));
    return take === 0
      ? "split a pile without taking any"
      : `take ${take} if that leaves ${either.format(left)}`;
  });
  return moves.length > 0 ? ` So with this code you may ${moves.join("; or ")}.` : "";
}

/** What scores in Scoring Nim or a variant of it, with the values that were typed. */
function variantInWords({ settings }: Entry, { rules }: Setting): string {
  const typed = settingsIn(rules);
  const [weights, most, perPile, last] = settings.map(({ name, read }) => {
    const text = typed.get(plainName(name));
    return text && read(text);
  }) as [string[]?, number?, Reward?, Reward?];
  const scoreOf = ({ bonuses = 0, points = 0 }: Reward): PiecewiseLinear =>
    PiecewiseLinear.line(bonuses, points);
  const final = scoreOf(last ?? { bonuses: 1 });
  return [
    most && `But take at most ${most}.`,
    weights
      ? `Pile by pile, a stone scores ${weights.map((weight) => weight.trim()).join(", ")}.`
      : "Each stone scores 1.",
    perPile && `Emptying a pile also scores ${scoreOf(perPile)}.`,
    perPile
      ? `The last stone of all adds ${final} to that, so the last pile pays ${final.add(scoreOf(perPile))}.`
      : `The last stone of all also scores ${last ? final : "a bonus N"}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function describeScoring(entry: Entry, setting: Setting | undefined): string {
  const { name, points, isLoopy } = entry;
  if (isLoopy) return "Play can repeat, and if it never ends the game is a draw.";
  const lead = "The payoff is the first player's lead under best play.";
  if (name === SCORING_NIM) return setting ? `${variantInWords(entry, setting)} ${lead}` : lead;
  const hasOwnEnding = setting && gameIn(setting).ruleset.terminalPayoff;
  const ending = hasOwnEnding
    ? ""
    : " A player who cannot move ends the game, and the other scores a bonus N.";
  return `Points: ${points.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())}.${ending} ${lead}`;
}

/** What a move is, and then what scores. There is no `setting` while the parameters are at fault. */
export function describeRules(entry: Entry, setting: Setting | undefined): Content[] {
  const digits = entry.name === "octal" && setting && factsOf(gameIn(setting).ruleset).octalDigits;
  const scoring = create("span", entry.name === SCORING_NIM ? "" : "hint", describeScoring(entry, setting));
  const hasRows = entry.notation === "rows" && entry.parameters[0]?.name !== "edges";
  const rows = hasRows ? " The sign | ends a row of the board." : "";
  return [entry.rules, digits ? codeInWords(digits) : "", rows, " ", scoring];
}
