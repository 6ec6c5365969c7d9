// The rule of numbers: a point or a comma marks decimals, and a number that could be read in two ways is refused.
import { invalidFile, show } from "../../base/errors.js";
import { plainSigns } from "../../piecewise/rational.js";
import { doubtAbout, mayGroupThousands, parsePile } from "../../piles/parse.js";
import { readExtendedBonus } from "../../play/bonus.js";
import type { Cells } from "./cells.js";

const DECIMAL = /^[+-]?\d*([.,])\d+(?:e[+-]?\d+)?$/i;

const markOf = (text: string): string | undefined => DECIMAL.exec(text)?.[1];

/**
 * The one mark that a column shows to be decimal, as `2,5` and `0.125` do, but `1.250` does not. Where no cell
 * shows one, commas between the cells do: they are not written where a comma marks decimals.
 */
export function decimalMark(cells: Cells, delimiter: string): string | undefined {
  const clear = cells.map(plainSigns).filter((text) => markOf(text) && !mayGroupThousands(text));
  const [mark = delimiter === "," ? "." : undefined, other] = new Set(clear.map(markOf));
  return other ? undefined : mark;
}

/**
 * A cell's number, as the library reads it.
 * @param isDecimal Whether its mark is known not to group thousands.
 */
function numberIn(cell: string, what: string, isDecimal: boolean): string {
  const text = plainSigns(cell);
  const doubt = isDecimal && mayGroupThousands(text) ? undefined : doubtAbout(text);
  if (doubt) throw invalidFile(`${what} is written ${show(cell)}, but ${doubt}.`);
  return markOf(text) === "," ? text.replace(",", ".") : cell;
}

/** A pile is whole, so no other cell can show that its `1.000` has decimals. */
export function pileIn(cell: string): number {
  return parsePile(cell.includes(",") ? numberIn(cell, "A pile", false) : cell);
}

/** The bonus in a cell of a column that has this decimal mark. */
export function bonusIn(cell: string, mark: string | undefined): string {
  const bonus = numberIn(cell, "The bonus", mark !== undefined && mark === markOf(plainSigns(cell)));
  readExtendedBonus(bonus);
  return bonus;
}
