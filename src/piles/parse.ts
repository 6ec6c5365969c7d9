import { invalidPosition, show } from "../base/errors.js";
import { plainSigns, rational } from "../piecewise/rational.js";
import { pileFault } from "./position.js";

const BRACKETED = /^(?:\((.*)\)|\[(.*)\]|\{(.*)\})$/s;
const NUMERAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,3})?$/i;

const THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** Spellings that could mean two different numbers, each with its remedy. */
const AMBIGUOUS: readonly (readonly [RegExp, string])[] = [
  [THOUSANDS, "its point or comma may group thousands; write digits only, or add a 0 to its decimals"],
  [/^0\d\d$/, "it may be the end of a number with grouped thousands; write no separator or leading zero"],
  [/^[+-]?\d(?:[.,]\d{1,9})?E\+1[1-9]$/, "a spreadsheet may have rounded it; write all its digits"],
];

export const mayGroupThousands = (text: string): boolean => THOUSANDS.test(text);

/** Why a numeral could mean another number than it says, if it could. */
export function doubtAbout(text: string): string | undefined {
  return AMBIGUOUS.find(([pattern]) => pattern.test(text))?.[1];
}

export function parsePile(input: string): number {
  if (/^[1-9]\d{0,14}$/.test(input)) return Number(input);
  // The nimber *n is a pile of n.
  const text = plainSigns(input).replace(/^[*∗](?=\d)/, "");
  const refuse = (rule: string): never => {
    throw invalidPosition(`A pile is written ${show(input.trim())}, but ${rule}.`);
  };
  if (!NUMERAL.test(text)) return refuse("a pile must be a number of stones");
  const doubt = doubtAbout(text);
  if (doubt) return refuse(doubt);
  const { s, n, d } = rational(text);
  const pile = Number(s * n);
  const fault = d === 1n ? pileFault(pile) : "a pile must be a whole number";
  return fault ? refuse(fault) : pile;
}

/**
 * Reads a position as people type it: `5 4 2`, `5,4,2`, `(5, 4, 2)`, `[5,4,2]`, or as the sum `5+4+2` or
 * `*5 + *4 + *2`. The empty position is `()`.
 * @throws `INVALID_POSITION`
 */
export function parsePosition(text: string): number[] {
  if (typeof text !== "string" || text.trim() === "") {
    throw invalidPosition(`A position must be written like "5 4 2", not ${show(text)}.`);
  }
  const plain = plainSigns(text);
  if (/[)\]}][\s,;]*[([{]/.test(plain))
    throw invalidPosition(`${show(text)} holds several positions; give each a line of its own in a file.`);
  const inner = (BRACKETED.exec(plain)?.slice(1).join("") ?? plain).trim();
  if (/[()[\]{}]/.test(inner))
    throw invalidPosition(`${show(text)} has a stray bracket; put one pair around all the piles, or none.`);
  const terms = inner.split(/(?<!e)\+/i).map((term) => term.trim());
  const isSum = terms.length > 1 && terms.every((term) => /^[^\s,;]+$/.test(term));
  if (isSum) return terms.map((term) => parsePile(/^[*∗]$/.test(term) ? "1" : term));

  const cells = inner
    .split([";", ","].find((mark) => inner.includes(mark)) ?? /\s+/)
    .map((cell) => cell.trim());
  while (cells.at(-1) === "") cells.pop();
  if (cells.includes("") || (cells.length === 0 && inner !== "")) {
    throw invalidPosition(`A pile is missing from ${show(text)}; write 0 for an empty pile.`);
  }
  if (cells.some((cell) => /\d[\s,]+\d/.test(cell))) {
    throw invalidPosition(`${show(text)} mixes separators; use only spaces, commas or semicolons.`);
  }
  return cells.map(parsePile);
}
