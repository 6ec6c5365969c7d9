// Domineering and Cram.

import { withFacts } from "../../solver/facts.js";
import type { Key, Player, Ruleset, RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { boardGame, cutOut, groupsOf, put, rookSteps, rowStride } from "../boards.js";
import { type BoardRegion, type Part, partsOf, placements, regionOf } from "./regions.js";

function components(board: string): string[] {
  const groups = groupsOf(board, ".", rookSteps(board)).filter((group) => group.length > 1);
  return groups.map((group) => cutOut(board, group, "#"));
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
    components: partsOf,
  };
  withFacts(onRegions, { impartial: !partizan, isNegated });

  /** Boards with the same parts, wherever and however mirrored, have the same payoff. */
  const memoKey = (board: string): Key => {
    const region = regionOf(board);
    if (!region) return board;
    const keys = partsOf(region).map((part) => `${isNegated(part) ? "-" : ""}${part.key}`);
    return keys.sort().join(" ");
  };

  return withFacts<string, TextRuleset<string>>(boardGame(".#", moves, { partizan, components }), {
    impartial: !partizan,
    memoKey,
    recoded(board) {
      const position = regionOf(board);
      return position && { ruleset: onRegions, position };
    },
  });
}

/**
 * Domineering: Left places upright dominoes and Right level ones, for 1 point each.
 * On a board such as `"..|.#"`, a dot is a free square and `#` is a covered one.
 */
export function domineering(): TextRuleset<string> {
  return dominoGame({ partizan: true });
}

/**
 * Cram, or impartial Domineering: either player places a domino, upright or level, for 1 point.
 * On a board such as `"..|.#"`, a dot is a free square and `#` is a covered one.
 */
export function cram(): TextRuleset<string> {
  return dominoGame({ partizan: false });
}
