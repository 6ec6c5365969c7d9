import { invalidPosition, show } from "../../base/errors.js";
import { readFields, refuseOptions } from "../../base/options.js";
import type { Fraction } from "../../piecewise/fraction.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import { PLAYERS, type Player, type RulesetMove, type TextRuleset } from "../../solver/ruleset.js";
import {
  allHaveLiberties,
  findCaptives,
  findGroups,
  findSquares,
  PIECES,
  put,
  readBoard,
  rookSteps,
  textGame,
} from "../boards.js";

/** The options of {@link go}. */
export interface GoOptions {
  /** What is added to Right's score. Default: 0. */
  readonly komi?: Rational;
}

const PASS = " pass";

function neighbours(board: string, point: number): number[] {
  return rookSteps(board)
    .map((step) => point + step)
    .filter((next) => (board[next] ?? "|") !== "|");
}

/** The board after a stone is played on an empty point, with any ko marked, unless that is suicide. */
function play(board: string, point: number, player: Player): string | undefined {
  const [own, enemy] = PIECES[player];
  const steps = rookSteps(board);
  let after = put(board, point, own);
  const captured: number[] = [];
  for (const next of neighbours(board, point)) {
    if (after[next] !== enemy) continue;
    for (const stone of findCaptives(after, next, steps)) {
      after = put(after, stone, ".");
      captured.push(stone);
    }
  }
  if (findCaptives(after, point, steps).length > 0) return undefined;
  // Only a lone stone that took one stone, and touches no other empty point, can be taken straight back.
  const isKo = captured.length === 1 && neighbours(board, point).every((next) => board[next] === enemy);
  return isKo ? put(after, captured[0], "*") : after;
}

function stonesOf(position: string): string {
  return position.replaceAll(PASS, "").replace("*", ".");
}

function* moves(position: string, player: Player): Generator<RulesetMove<string>> {
  if (position.endsWith(PASS + PASS)) return;
  const [, enemy] = PIECES[player];
  const board = stonesOf(position);
  for (const point of findSquares(board, ".")) {
    // In a sum or an auction the player who took the ko may move next, and may fill it.
    if (position[point] === "*" && board[neighbours(board, point)[0]] === enemy) continue;
    const to = play(board, point, player);
    if (to) yield { points: 0, to };
  }
  yield { points: 0, to: position.replace("*", ".") + PASS };
}

/** Left's area less Right's. */
function areaLead(board: string): number {
  let lead = findSquares(board, "x").length - findSquares(board, "o").length;
  for (const region of findGroups(board, ".", rookSteps(board))) {
    const border = region.flatMap((point) => neighbours(board, point)).map((point) => board[point]);
    lead += region.length * (Number(border.includes("x")) - Number(border.includes("o")));
  }
  return lead;
}

/** Whether the marked point is ringed by one colour, and playing there would take back one stone. */
function isKoPoint(marked: string): boolean {
  return PLAYERS.some((player) => play(stonesOf(marked), marked.indexOf("*"), player)?.includes("*"));
}

function read(text: string): string {
  const [rows, ...passes] = typeof text === "string" ? text.split(/[\s|]pass\b/i) : [text];
  const marked = readBoard(rows, ".xo*");
  const board = stonesOf(marked);
  const refuse = (fault: string): never => {
    throw invalidPosition(`The position ${show(text)} ${fault}.`);
  };
  if (passes.length > 2 || passes.join("").trim() !== "")
    refuse("must be a board, and then at most two passes");
  if (board.includes("*")) refuse("marks more than one ko");
  if (!allHaveLiberties(board)) refuse("has stones with no liberty");
  if (marked !== board && (passes.length > 0 || !isKoPoint(marked))) {
    refuse("has a * where the last move cannot have taken a ko");
  }
  return marked + PASS.repeat(passes.length);
}

/**
 * Go on a tiny board such as `".x.|.o."`, where `x` is Left and `o` is Right. A move is a pass, or a stone on
 * an empty point, which captures the enemy groups that it leaves with no liberty. Suicide is not allowed. By the
 * simple ko rule, a stone may not bring back the board of one move ago. A position marks that point with `*`,
 * as in `"*o"`. Longer cycles are allowed, so play can repeat.
 *
 * Two passes in a row end the game, and are written after the board: `".x. pass pass"`. Each player then
 * scores their stones and the empty regions that touch only those. Moves score nothing, and N plays no part.
 */
export function go(options?: GoOptions, ...rest: []): TextRuleset<string> {
  refuseOptions("go", rest);
  const komi = rational(readFields("The options", options, ["komi"]).komi ?? 0, "The komi");
  const terminalPayoff = (position: string, player: Player): Fraction =>
    komi.sub(areaLead(stonesOf(position))).mul(player === "left" ? -1 : 1);
  return textGame(read, moves, { terminalPayoff });
}
