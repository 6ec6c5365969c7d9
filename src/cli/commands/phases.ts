// The phase diagram of a position that is written in y.
import { pastFixedLimit } from "../../base/errors.js";
import { limitsIn } from "../../base/limits.js";
import { guardedMeter, requireHeap } from "../../base/memory-guard.js";
import { usageError } from "../../base/options.js";
import { createGame, type Game } from "../../game.js";
import { type PhaseRow, toPhaseDiagram } from "../../render/index.js";
import { type CommandSpec, command } from "../command.js";
import { bonusOption, type Flags, figureOptions, gameOptions, limitOptions, PICTURES } from "../flags.js";
import { chosenGame, heapGameSpec } from "../game.js";
import { parseTemplate } from "../input/template.js";
import { note } from "../io.js";
import { pictureOptions } from "../output/figures.js";
import { type IntegerRange, rangeOption } from "./grids.js";

interface PhaseFlags extends Flags {
  readonly y: IntegerRange;
}

/** A game, and its position at each y, unless a number in that would be negative. */
interface PositionsInY {
  readonly game: Game;
  at(y: number): unknown;
}

/** More rows than this are thinner than any page or screen can show. */
const MOST_ROWS = 2000;
const LONGEST_RUN = 10_000;
const BYTES_PER_MOVE = 150;
const UNUSED_FLAGS = ["panels", "form", "language"];
const BRACES = /(.?)\{([^{}]*)\}/g;

function numbersInY(words: readonly string[]): (y: number) => number[] | undefined {
  const { variables, at } = parseTemplate(words);
  if (variables.has("x")) throw usageError("A phase diagram has only y. Write the position as in y+1,y,2.");
  return (y) => at(0, y);
}

/** On a board, `.{y}` is y empty squares. In other text, `{y}` is the number. */
function textInY(text: string, game: Game): PositionsInY["at"] {
  const parts = Array.from(text.matchAll(BRACES), ([, , inside]) => numbersInY([inside]));
  return (y) => {
    const numbers = parts.flatMap((part) => part(y) ?? [-1]);
    if (numbers.length !== parts.length) throw usageError("Put one number between braces, as in {2y+1}.");
    if (numbers.includes(-1)) return undefined;
    const filled = text.replace(BRACES, (_, before: string) => {
      const number = numbers.shift() as number;
      if (game.notation !== "rows") return before + number;
      if (number > LONGEST_RUN)
        throw pastFixedLimit(`A row would have ${number} squares`, number, LONGEST_RUN);
      return before.repeat(number);
    });
    return game.parse(filled);
  };
}

async function positionsInY(words: readonly string[], flags: Flags): Promise<PositionsInY> {
  if (!words.some((word) => word.includes("y")))
    throw usageError('Write the position in y, such as y+1,y,2, or for a board ".{y}|.{y}".');
  const chosen = await chosenGame(flags);
  if (chosen.notation === "rows" || chosen.notation === "words")
    return { game: chosen, at: textInY(words.join(chosen.notation === "rows" ? "|" : " "), chosen) };
  const game = createGame(await heapGameSpec(flags));
  const pilesAt = numbersInY(words);
  const at = (y: number): unknown => {
    const piles = pilesAt(y);
    return piles && game.normalize(piles);
  };
  return { game: game as Game, at };
}

function solveRows({ game, at }: PositionsInY, flags: PhaseFlags): PhaseRow[] {
  const [first, last] = flags.y;
  const count = last - first + 1;
  if (count > MOST_ROWS) throw pastFixedLimit(`A phase diagram would have ${count} rows`, count, MOST_ROWS);
  const meter = guardedMeter(limitsIn(flags), () => `A phase diagram of ${count} rows`);
  const rows: PhaseRow[] = [];
  let moves = 0;
  // The largest comes first, so that a refusal is not kept waiting.
  const starts = Array.from({ length: count }, (_, i) => ({ y: last - i, position: at(last - i) })).filter(
    ({ position }) => position !== undefined,
  );
  const positions = starts.map(({ position }) => position);
  for (const strategy of game.strategiesToDraw(positions, flags)) {
    for (const range of strategy) moves += range.moves.length;
    meter.requireMemory(moves * BYTES_PER_MOVE, "the moves of its top rows");
    // To draw them takes as much again.
    requireHeap(2 * moves * BYTES_PER_MOVE, meter);
    rows.push({ ...starts[rows.length], strategy });
  }
  if (rows.length === 0) throw usageError("The position has a negative number at every y.");
  if (rows.length < count)
    note(
      flags.io,
      `The position has a negative number at ${count - rows.length} of the ${count} values of y, which are left out.`,
    );
  return rows;
}

export const PHASE_COMMANDS: readonly CommandSpec[] = [
  command<PhaseFlags>({
    name: "phases",
    description: "a diagram of the best moves, as N and y vary",
    argument: ["<position...>", 'piles in y, such as y+1,y,2, or a board such as ".{y}|.{y}"'],
    formats: PICTURES,
    options: [
      rangeOption("y"),
      bonusOption("3 or -3/2, to mark"),
      figureOptions().filter((option) => !UNUSED_FLAGS.includes(option.name())),
      limitOptions(),
      gameOptions(),
    ],
    examples: [
      "phases y+1,y,2 --y 0..20 --output phases.svg",
      "phases y,5,2 --y 6..12 --format tikz --width 9cm",
      'phases ".{y}|.{y}" --y 1..6 --ruleset domineering --player right --output board.svg',
    ],
    async run(words, flags) {
      const family = await positionsInY(words, flags);
      const rows = solveRows(family, flags);
      // The game knows by now whether it matters who starts.
      const { mover } = family.game;
      const title = flags.title ?? (/^[A-Z]/.test(mover) ? mover : undefined);
      return toPhaseDiagram(rows, { ...pictureOptions(flags), title, bonus: flags.bonus });
    },
  }),
];
