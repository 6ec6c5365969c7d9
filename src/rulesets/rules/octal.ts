import { show } from "../../base/errors.js";
import { type OptionsOrIndex, refuseOptions } from "../../base/options.js";
import type { Position } from "../../piles/position.js";
import { invalidRuleset, type RulesetMove, type TextRuleset } from "../../solver/ruleset.js";
import { heapGame, replaced } from "../heaps.js";
import { fewestInOctal } from "../partitions.js";

/** The digits of a code, from the one before the point. */
function readCode(code: string): number[] {
  const refuse = (rule: string): never => {
    throw invalidRuleset(`The octal code is ${show(code)}, but ${rule}.`);
  };
  if (typeof code !== "string") return refuse('it must be a string such as ".77"');
  const [whole, digits = "", ...rest] = code.trim().replace("·", ".").split(".");
  if ((digits === "" && whole !== "4") || rest.length > 0)
    return refuse('it must be one point and then digits, such as ".77"');
  const stray = /[^0-7]/u.exec(digits);
  if (stray) return refuse(`${show(stray[0])} is not an octal digit`);
  if (!["", "0", "4"].includes(whole)) return refuse("only 0 or 4 may stand before the point");
  return [Number(whole), ...Array.from(digits, Number)];
}

/**
 * The octal game with a code such as `".77"`, for a point a bean. The k-th digit after the point allows
 * taking k beans from a heap: its bit 1 if that leaves nothing, 2 if it leaves one heap, and 4 if it
 * leaves two. A 4 before the point allows splitting a heap in two without taking any, and
 * `"4."` allows nothing else.
 */
export function octal(code: string, ...rest: OptionsOrIndex<never>): TextRuleset<Position> {
  refuseOptions("octal", rest);
  const digits = readCode(code);
  function* moves(heaps: Position): Generator<RulesetMove<Position>> {
    for (let i = 0; i < heaps.length; i++) {
      for (let points = 0; points < digits.length && points <= heaps[i]; points++) {
        const digit = digits[points];
        const rest = heaps[i] - points;
        if (digit & 1 && rest === 0) yield { points, to: replaced(heaps, i) };
        if (digit & 2 && rest > 0) yield { points, to: replaced(heaps, i, rest) };
        for (let part = 1; digit & 4 && 2 * part <= rest; part++) {
          yield { points, to: replaced(heaps, i, rest - part, part) };
        }
      }
    }
  }
  return heapGame(moves, {
    splits: true,
    fewestPositions: (heaps, isSplit) => (isSplit ? 1 : fewestInOctal(digits, heaps)),
    octalDigits: new Map([...digits.entries()].filter(([, digit]) => digit > 0)),
  });
}

/** Officers, the octal game .6: take one bean, and leave one or two heaps. */
export function officers(...rest: []): TextRuleset<Position> {
  refuseOptions("officers", rest);
  return octal(".6");
}

/** Kayles, the octal game .77: knock down one pin, or two neighbours, anywhere in a row. */
export function kayles(...rest: []): TextRuleset<Position> {
  refuseOptions("kayles", rest);
  return octal(".77");
}

/** Dawson's chess, the octal game .137: take a bean together with its neighbours. */
export function dawsonsChess(...rest: []): TextRuleset<Position> {
  refuseOptions("dawsonsChess", rest);
  return octal(".137");
}

/** Dawson's Kayles, the octal game .07: knock down two neighbouring pins anywhere in a row. */
export function dawsonsKayles(...rest: []): TextRuleset<Position> {
  refuseOptions("dawsonsKayles", rest);
  return octal(".07");
}
