import { invalidPosition, show } from "../../base/errors.js";
import { isRecord, type OptionsOrIndex, readFields, refuseOptions } from "../../base/options.js";
import { invalidRuleset, type RulesetMove, type StartingRuleset } from "../../solver/ruleset.js";
import { put, readBoard, rookSteps, textGame } from "../boards.js";

/** The size of a board, in boxes. Each is from 1 to 100. */
export interface Boxes {
  /** The rows of boxes. */
  readonly rows: number;
  /** The columns of boxes. */
  readonly columns: number;
}

function* moves(board: string): Generator<RulesetMove<string>> {
  const steps = rookSteps(board);
  for (let line = board.indexOf("."); line >= 0; line = board.indexOf(".", line + 1)) {
    const to = put(board, line, "#");
    const isClosedBox = (square: number): boolean =>
      to[square] === "_" && steps.every((step) => to[square + step] === "#");
    const points = steps.filter((step) => isClosedBox(line + step)).length;
    yield points > 0 ? { points, to, again: true } : { points, to };
  }
}

/**
 * Dots and Boxes. Draw a line between two neighbouring dots. Each box that it closes scores 1, and whoever
 * closes a box moves again. `start` is the empty board.
 *
 * A position is a picture of the board, in which `o` is a dot, `_` the inside of a box, `#` a line, and `.`
 * the place for one. So `"o#o|#_.|o.o"` is one box with its top and left side drawn.
 */
export function dotsAndBoxes(boxes: Boxes, ...rest: OptionsOrIndex<never>): StartingRuleset<string> {
  refuseOptions("dotsAndBoxes", rest);
  if (isRecord(boxes)) readFields("The board", boxes, ["rows", "columns"]);
  const { rows, columns } = boxes ?? {};
  if (![rows, columns].every((count) => Number.isInteger(count) && 1 <= count && count <= 100)) {
    const [wanted, given] =
      rows === undefined || columns === undefined
        ? ["{ rows, columns }", show(boxes)]
        : ["rows and columns", `${show(rows)} by ${show(columns)}`];
    throw invalidRuleset(`Dots and Boxes needs ${wanted}, from 1 to 100 of each, not ${given}.`);
  }
  const dots = `${"o.".repeat(columns)}o`;
  const start = dots + `|${"._".repeat(columns)}.|${dots}`.repeat(rows);
  const read = (text: string): string => {
    const board = readBoard(text, "o_.#");
    if (board.replaceAll("#", ".") === start) return board;
    throw invalidPosition(`A position is ${show(start)} with # for each . that is drawn, not ${show(text)}.`);
  };
  return textGame(read, moves, { partizan: false, start }, { impartial: true }) as StartingRuleset<string>;
}
