import { invalidPosition, show } from "../../base/errors.js";
import { readFields, refuseOptions } from "../../base/options.js";
import type { Fraction } from "../../piecewise/fraction.js";
import { type Rational, rational } from "../../piecewise/rational.js";
import type { Player, RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { put, readBoard, rookSteps, textGame } from "../boards.js";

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

/** The connected points that hold the same as `point`, and what stands next to them. */
function regionAt(board: string, point: number): { points: Set<number>; border: string } {
  const points = new Set([point]);
  let border = "";
  for (const member of points) {
    for (const next of neighbours(board, member)) {
      if (board[next] === board[point]) points.add(next);
      else border += board[next];
    }
  }
  return { points, border };
}

function hasLiberty(board: string, point: number): boolean {
  return regionAt(board, point).border.includes(".");
}

/** The board after a stone is played on an empty point, with any ko marked, unless that is suicide. */
function played(board: string, point: number, own: string, enemy: string): string | undefined {
  let after = put(board, point, own);
  const captured: number[] = [];
  for (const next of neighbours(board, point)) {
    if (after[next] !== enemy || hasLiberty(after, next)) continue;
    for (const stone of regionAt(after, next).points) {
      after = put(after, stone, ".");
      captured.push(stone);
    }
  }
  if (!hasLiberty(after, point)) return undefined;
  // Only a lone stone that took one stone, and touches no other empty point, can be taken straight back.
  const isKo = captured.length === 1 && neighbours(board, point).every((next) => board[next] === enemy);
  return isKo ? put(after, captured[0], "*") : after;
}

function stonesOf(position: string): string {
  return position.replaceAll(PASS, "").replace("*", ".");
}

function* moves(position: string, player: Player): Generator<RulesetMove<string>> {
  if (position.endsWith(PASS + PASS)) return;
  const [own, enemy] = player === "left" ? "xo" : "ox";
  const board = stonesOf(position);
  for (let point = 0; point < board.length; point++) {
    if (board[point] !== ".") continue;
    // In a sum or an auction the player who took the ko may move next, and may fill it.
    if (position[point] === "*" && board[neighbours(board, point)[0]] === enemy) continue;
    const to = played(board, point, own, enemy);
    if (to) yield { points: 0, to };
  }
  yield { points: 0, to: position.replace("*", ".") + PASS };
}

/** Left's area less Right's. */
function areaLead(board: string): number {
  let lead = 0;
  for (let point = 0; point < board.length; point++) {
    const owners = board[point] === "." ? regionAt(board, point).border : board[point];
    lead += Number(owners.includes("x")) - Number(owners.includes("o"));
  }
  return lead;
}

/** Whether the marked point is ringed by one colour, and playing there would take back one stone. */
function isKoPoint(marked: string): boolean {
  const [board, point] = [stonesOf(marked), marked.indexOf("*")];
  return [played(board, point, "x", "o"), played(board, point, "o", "x")].some((after) =>
    after?.includes("*"),
  );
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
  if ([...board].some((stone, point) => "xo".includes(stone) && !hasLiberty(board, point))) {
    refuse("has stones with no liberty");
  }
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
