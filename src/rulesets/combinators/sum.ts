import { invalidPosition, show } from "../../base/errors.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { MINUS_N } from "../../play/bonus.js";
import { keyText } from "../../solver/content.js";
import { withFacts } from "../../solver/facts.js";
import { Rules } from "../../solver/rules.js";
import {
  invalidRuleset,
  type Ruleset,
  type StartingRuleset,
  type TextRuleset,
} from "../../solver/ruleset.js";
import { forward, partizanOf } from "./parts.js";

/** The disjunctive sum, which starts where its parts do. */
export function sum<Ps extends unknown[]>(
  ...rulesets: { [I in keyof Ps]: StartingRuleset<Ps[I]> }
): StartingRuleset<Readonly<Ps>>;
/** The disjunctive sum, with `parse` and `format`. A position is written like `(3) + ..|..`. */
export function sum<Ps extends unknown[]>(
  ...rulesets: { [I in keyof Ps]: TextRuleset<Ps[I]> }
): TextRuleset<Readonly<Ps>>;
/**
 * The disjunctive sum. A position is an array with a position of each ruleset, and a move is a move in one
 * of them. An extra turn may be taken in any. It is solved whole, because the payoff of a sum is not the sum
 * of the payoffs.
 *
 * At the end, the parts' `terminalPayoff`s at N = 0 add up, and the bonus counts once: as -N, unless some
 * parts count it in another way. Those must agree.
 */
export function sum<Ps extends unknown[]>(
  ...rulesets: { [I in keyof Ps]: Ruleset<Ps[I]> }
): Ruleset<Readonly<Ps>>;
export function sum(...rulesets: Ruleset<unknown>[]): Ruleset<unknown> {
  const parts = rulesets.map((ruleset) => new Rules(ruleset));
  const keyBy =
    (method: "key" | "memoKey") =>
    (position: readonly unknown[]): string =>
      parts.map((part, i) => keyText(part[method](position[i]))).join("");

  const whole: Ruleset<readonly unknown[]> = {
    ...(rulesets.every((ruleset) => "start" in ruleset) && {
      start: rulesets.map((ruleset) => ruleset.start),
    }),
    partizan: partizanOf(parts),
    *moves(position, player) {
      for (const [i, part] of parts.entries()) {
        yield* forward(part, position[i], player, ({ to }) => ({
          to: position.map((old, j) => (j === i ? to : old)),
        }));
      }
    },
    key: keyBy("key"),
    normalize(position) {
      if (Array.isArray(position) && position.length === parts.length) {
        return parts.map((part, i) => part.normalize(position[i]));
      }
      throw invalidPosition(
        `A position of this sum is an array of ${parts.length} positions, not ${show(position)}.`,
      );
    },
    format: (position) => parts.map((part, i) => asTerm(part.format(position[i]))).join(" + "),
  };
  if (rulesets.some(({ terminalPayoff }) => terminalPayoff)) {
    whole.terminalPayoff = (position, player) =>
      endOfSum(parts.map((part, i) => part.terminalPayoff(position[i], player)));
  }
  if (rulesets.every(({ parse }) => parse)) {
    whole.parse = (text) => {
      const terms = typeof text === "string" ? splitTerms(text) : [];
      if (terms.length === parts.length)
        return rulesets.map((ruleset, i) => ruleset.parse?.(fromTerm(terms[i])));
      throw invalidPosition(
        `A position of this sum is ${parts.length} positions joined by +, not ${show(text)}.`,
      );
    };
  }
  const impartial = parts.every(({ facts }) => facts.impartial);
  const remedy = parts.map(({ facts }) => facts.remedy).find(Boolean);
  // Where both players have the same moves in a part, they can play it alone.
  const fewestPositions = (position: readonly unknown[], isSplit: boolean): number =>
    parts.reduce(
      (most, { facts }, i) =>
        Math.max(most, (facts.impartial && facts.fewestPositions?.(position[i], isSplit)) || 1),
      1,
    );
  return withFacts(whole, {
    impartial,
    remedy,
    fewestPositions,
    summands: rulesets,
    memoKey: keyBy("memoKey"),
  });
}

function endOfSum(ends: readonly PiecewiseLinear[]): PiecewiseLinear {
  const [bonus = MINUS_N, ...others] = ends
    .map((end) => end.shift(end.atZero.neg()))
    .filter((part) => !part.equals(MINUS_N));
  const rival = others.find((other) => !other.equals(bonus));
  if (!rival) return ends.reduce((total, end) => total.shift(end.atZero), bonus);
  const ways = `${show(`${bonus}`)} and as ${show(`${rival}`)}`;
  throw invalidRuleset(
    `At the end, the parts of this sum count the bonus as ${ways}. Give the sum a terminalPayoff of its own.`,
  );
}

/** Splits text at each + that stands outside all brackets. */
function splitTerms(text: string): string[] {
  const terms = [""];
  let depth = 0;
  for (const mark of text) {
    depth += Number("([{".includes(mark)) - Number(")]}".includes(mark));
    if (mark === "+" && depth === 0) terms.push("");
    else terms[terms.length - 1] += mark;
  }
  return terms.map((term) => term.trim());
}

/** A part that is itself a sum stands in braces. */
function asTerm(text: string): string {
  return splitTerms(text).length > 1 ? `{${text}}` : text;
}

function fromTerm(term: string): string {
  const inner = term.slice(1, -1);
  return asTerm(inner) === term ? inner : term;
}
