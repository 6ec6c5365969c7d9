// The games on boards: what their moves leave there, and which squares are picked for one.
import { create } from "../../dom.js";
import { isLoopy, type Played } from "../../problem.js";
import type { Look, Picking } from "../look.js";
import { type BoardStyle, drawBoard, isClosedBox } from "./board.js";
import { type Change, findChanges, readField, readSquares, type SquareReader } from "./squares.js";

/** Classes for the squares that a move makes its maker's own. */
type Claims = (move: Played) => [square: number, classes: string][];

function boardLook(style: BoardStyle, picking: Picking, claims: Claims = () => []): Look {
  const read: SquareReader = style === "field" ? readField : readSquares;
  const draw: Look["draw"] = (position, played) => {
    // A turn may be several moves, and all of them are new to the other player.
    const turn = played.slice(
      played.map(({ from }) => from.player !== played.at(-1)?.from.player).lastIndexOf(true) + 1,
    );
    const marked = turn
      .flatMap((move) => findChanges(move, read))
      .map(({ square }) => [square, "marked"] as const);
    const board = read(position, played[0]?.from.position ?? position);
    return drawBoard(position, board, style, [...played.flatMap(claims), ...marked]);
  };
  const describe: Look["describe"] = (move) => {
    const { to, points, keepsTurn } = move.step;
    if (to.endsWith("pass")) return "pass";
    const notes = [points === "0" || isLoopy(move.from) ? [] : `+${points}`, keepsTurn ? "again" : []].flat();
    return create("span", "step", draw(to, [move]), create("small", "", notes.join(", ")));
  };
  return { draw, describe, picking };
}

function squaresWhere(
  move: Played,
  test: (change: Change) => boolean,
  read: SquareReader = readSquares,
): number[] {
  return findChanges(move, read).flatMap((change) => (test(change) ? change.square : []));
}

const filled = (move: Played): number[] => squaresWhere(move, ({ was }) => was === ".");

/** The square that the mover's piece leaves, if any, then the one that it reaches, then the one that it blocks. */
function journey(move: Played): number[][] {
  const own = move.from.player === "left" ? "xT" : "oF";
  const tests: ((change: Change) => boolean)[] = [
    ({ was }) => own.includes(was),
    ({ now }) => own.includes(now),
    ({ now }) => now === "#",
  ];
  return [tests.flatMap((test) => squaresWhere(move, test))];
}

/** Of two moves of one piece, whether the first jumps all that the second does, and more. */
function jumpsOn(longer: Played, move: Played, read: SquareReader): boolean {
  const [more, some] = [longer, move].map((jump) => squaresWhere(jump, ({ was }) => was !== ".", read));
  return some.length > 1 && some.length < more.length && some.every((square) => more.includes(square));
}

function kick(move: Played): number[][] {
  const { position } = move.from;
  const placed = squaresWhere(move, ({ now }) => now === "x", readField);
  const ballIn = (text: string): number => readField(text, position).symbols.indexOf("o");
  return [placed.length > 0 ? placed : [ballIn(position), ballIn(move.step.to)]];
}

const domino: Claims = (move) => {
  const [first, second] = filled(move);
  const isUpright = second - first === readSquares(move.step.to).columns;
  const own = `domino ${move.from.player}`;
  return [
    [first, `${own} ${isUpright ? "north" : "west"}`],
    [second, `${own} ${isUpright ? "south" : "east"}`],
  ];
};

const boxes: Claims = ({ from, step }) => {
  const [before, now] = [from.position, step.to].map((position) => readSquares(position));
  return now.symbols.flatMap(
    (_, i): ReturnType<Claims> => (isClosedBox(now, i) && !isClosedBox(before, i) ? [[i, from.player]] : []),
  );
};

const walking = (style: BoardStyle, hint: string): Look => boardLook(style, { hint, orders: journey });
const MOVING = "Pick one of your pieces, and then the square that it goes to.";
const DOMINOES: Look = boardLook(
  "squares",
  {
    hint: "Pick the two squares that your domino covers.",
    orders: (move) => [filled(move), filled(move).reverse()],
  },
  domino,
);

export const BOARD_LOOKS: Readonly<Record<string, Look>> = {
  amazons: walking(
    "squares",
    "Pick an amazon, then the square that it goes to, and then the one that it shoots at.",
  ),
  "backsliding-toads-and-frogs": walking("squares", MOVING),
  clobber: walking("squares", MOVING),
  cram: DOMINOES,
  domineering: DOMINOES,
  "dots-and-boxes": boardLook(
    "lattice",
    { hint: "Pick a line. Your boxes get a Y, and the opponent's an O.", orders: (move) => [filled(move)] },
    boxes,
  ),
  go: walking("points", "Pick a point for your stone. To pass, use the list."),
  konane: boardLook("squares", {
    hint: MOVING,
    orders: journey,
    continues: (longer, move) => jumpsOn(longer, move, readSquares),
  }),
  "no-go": walking("points", "Pick a point for your stone."),
  phutball: boardLook("field", {
    hint: "Pick a point for a man. To jump, pick the ball and then the point where it ends.",
    orders: kick,
    continues: (longer, move) => jumpsOn(longer, move, readField),
  }),
  "three-mens-morris": walking(
    "diagonals",
    "Pick a point for a new man. Once you have three, pick one and then where it goes.",
  ),
  "tic-tac-toe": walking("squares", "Pick a square."),
  "toads-and-frogs": walking("squares", MOVING),
};
