// Domineering and Cram.

import { refuseOptions } from "../../base/options.js";
import { withFacts } from "../../solver/facts.js";
import type { Key, Player, Ruleset, RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { boardGame, cutOut, findGroups, put, rookSteps, rowStride } from "../boards.js";
import { type BoardRegion, type Part, placements, readRegion, splitRegion, writeRegion } from "./regions.js";

function components(board: string): string[] {
  const groups = findGroups(board, ".", rookSteps(board)).filter((group) => group.length > 1);
  return groups.map((group) => cutOut(board, group, "#"));
}

/** No board of less text has room for enough blocks to matter. */
const SMALL_BOARD = 100;

/**
 * A domino in the middle of a free 4×4 block leaves the block's rim, so its region stays connected. If a region has
 * m such blocks that share only rims, the players can put a domino in each, in 2^m · C(m, m/2) ≥ 4^m / (m + 1) ways.
 * At most eight of those are mirror images of each other.
 */
function fewestPositions(board: string): number {
  if (board.length < SMALL_BOARD) return 1;
  const stride = rowStride(board);
  const isBlock = (corner: number): boolean =>
    Math.floor(corner / stride) % 3 === 0 &&
    (corner % stride) % 3 === 0 &&
    [0, 1, 2, 3].every((row) => board.startsWith("....", corner + row * stride));
  const blocks = findGroups(board, ".", rookSteps(board)).reduce(
    (most, group) => Math.max(most, group.filter(isBlock).length),
    0,
  );
  return Math.floor(4 ** blocks / (blocks + 1) / 8);
}

function* allPlacements(region: BoardRegion): Generator<RulesetMove<BoardRegion>> {
  yield* placements(region, true);
  yield* placements(region, false);
}

/** A game of placing dominoes for 1 point each: Left upright ones and Right level ones, or both either. */
function dominoGame({ partizan }: { partizan: boolean }): TextRuleset<string> {
  const mayPlace = (player: Player, isUpright: boolean): boolean =>
    !partizan || isUpright === (player === "left");

  function* moves(board: string, player: Player): Generator<RulesetMove<string>> {
    for (const isUpright of [true, false]) {
      if (!mayPlace(player, isUpright)) continue;
      const step = isUpright ? rowStride(board) : 1;
      for (let square = 0; square + step < board.length; square++) {
        if (board[square] !== "." || board[square + step] !== ".") continue;
        yield { points: 1, to: put(put(board, square, "#"), square + step, "#") };
      }
    }
  }

  /** Transposing a region exchanges the players' dominoes. */
  const isNegated = (part: BoardRegion): boolean => partizan && part.isTransposed;

  const onRegions: Ruleset<BoardRegion> = {
    partizan,
    moves: partizan ? (region, player) => placements(region, player === "left") : allPlacements,
    key: (region) => (region as Partial<Part>).key ?? region.rows.join("|"),
    components: splitRegion,
  };
  withFacts(onRegions, {
    impartial: !partizan,
    isNegated,
    fewestPositions: (region) => fewestPositions(writeRegion(region)),
  });

  /** Boards with the same parts, wherever and however mirrored, have the same payoff. */
  const memoKey = (board: string): Key => {
    const region = readRegion(board);
    if (!region) return board;
    const keys = splitRegion(region).map((part) => `${isNegated(part) ? "-" : ""}${part.key}`);
    return keys.sort().join(" ");
  };

  return boardGame(
    ".#",
    moves,
    { partizan, components },
    {
      impartial: !partizan,
      memoKey,
      fewestPositions,
      recoded(board) {
        const position = readRegion(board);
        return position && { ruleset: onRegions, position };
      },
    },
  );
}

/**
 * Domineering: Left places upright dominoes and Right level ones, for 1 point each.
 * On a board such as `"..|.#"`, a dot is a free square and `#` is a covered one.
 */
export function domineering(...rest: []): TextRuleset<string> {
  refuseOptions("domineering", rest);
  return dominoGame({ partizan: true });
}

/**
 * Cram, or impartial Domineering: either player places a domino, upright or level, for 1 point.
 * On a board such as `"..|.#"`, a dot is a free square and `#` is a covered one.
 */
export function cram(...rest: []): TextRuleset<string> {
  refuseOptions("cram", rest);
  return dominoGame({ partizan: false });
}
