// A ruleset gives only the position that a move leaves, so the piece that it places must be worked out.
// A wrong guess does no harm: `visitFaces` checks the outcome.

import type { GraphSearch } from "../../graphs/search.js";
import type { Player } from "../../solver/ruleset.js";
import { NotPlacementError, type Placing, placingOf, type Recognizer } from "./faces.js";

/** The places at which two boards differ. */
function changes(before: string, after: string): number[] {
  const squares: number[] = [];
  for (let square = 0; square < before.length; square++) {
    if (before[square] !== after[square]) squares.push(square);
  }
  return squares;
}

/**
 * On a board that is text, a piece is what its player writes, and where. This tells apart pieces that merge on
 * the board, as the dominoes of Cram do.
 */
export function byMarks<P>(
  { rules, start }: GraphSearch<P>,
  pieces: readonly Placing<P>[],
): Recognizer<P> | undefined {
  if (typeof start !== "string") return undefined;
  const isBoard = (position: P): position is P & string =>
    typeof position === "string" && position.length === start.length;
  const marksOf = (player: Player, before: string, after: string): string => {
    let marks: string = player;
    for (const square of changes(before, after)) marks += ` ${square}:${after[square]}`;
    return marks;
  };

  const vertices = new Map<string, number>();
  for (const [vertex, { player, to }] of pieces.entries()) {
    if (!isBoard(to)) return undefined;
    const squares = changes(start, to);
    if (squares.some((vacated) => squares.some((entered) => start[vacated] === to[entered]))) {
      throw new NotPlacementError(`the move from ${rules.name(start)} to ${rules.name(to)} shifts a piece`);
    }
    vertices.set(marksOf(player, start, to), vertex);
  }
  return ({ position, placings }) => {
    for (const placing of placings) {
      const { player, to } = placing;
      if (isBoard(position) && isBoard(to)) placing.vertex = vertices.get(marksOf(player, position, to));
    }
  };
}

/**
 * In any game, pieces commute. A move from the face F + u places v if it leaves the position that u's player
 * can also reach from F + v, and if that holds for only one v.
 */
export function byCommuting<P>({ meter }: GraphSearch<P>, pieces: readonly Placing<P>[]): Recognizer<P> {
  return ({ vertices: [u], boundary: [without], placings }) => {
    const owner = pieces[u].player;
    const own = placingOf(without, u);
    for (const placing of placings) {
      meter.countSteps(without.placings.length * placings.length);
      const matches = without.placings.filter(
        (other) =>
          other !== own &&
          other.player === placing.player &&
          other.face?.placings.some(({ player, key }) => player === owner && key === placing.key),
      );
      if (matches.length === 1) placing.vertex = matches[0].vertex;
      else placing.isAmbiguous = matches.length > 1;
    }
  };
}
