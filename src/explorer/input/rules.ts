// A game's rules, as the page states them.
import type { Entry } from "../../rulesets/entry.js";
import { factsOf } from "../../solver/facts.js";
import { type Content, create } from "../dom.js";
import { gameIn, SCORING_NIM, type Setting } from "../problem.js";

const VARIED =
  "A stone scores its pile's weight, and a move takes at most Max take. Emptying a pile also scores Per pile, and the last stone of all scores Last.";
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

function scoringOf({ name, points, isLoopy }: Entry, setting: Setting | undefined): string {
  if (isLoopy) return "Play can repeat, and if it never ends the game is a draw.";
  const lead = "The payoff is the first player's lead under best play.";
  if (setting?.rules === SCORING_NIM) return `Each scores 1, and the last also scores a bonus N. ${lead}`;
  if (name === SCORING_NIM) return `${VARIED} ${lead}`;
  const hasOwnEnding = setting && gameIn(setting).ruleset.terminalPayoff;
  const ending = hasOwnEnding
    ? ""
    : " A player who cannot move ends the game, and the other scores a bonus N.";
  return `Points: ${points.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase())}.${ending} ${lead}`;
}

/** What a move is, and then what scores. There is no `setting` while the parameters are at fault. */
export function rulesOf(entry: Entry, setting: Setting | undefined): Content[] {
  const digits = entry.name === "octal" && setting && factsOf(gameIn(setting).ruleset).octalDigits;
  const scoring = create("span", entry.name === SCORING_NIM ? "" : "hint", scoringOf(entry, setting));
  return [entry.rules, digits ? codeInWords(digits) : "", " ", scoring];
}
