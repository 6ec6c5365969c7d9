// The faces of a placement game, size by size. Every order of placing each face's pieces is played, so that
// the game is proved to be that of its complex.

import { ScoringNimError } from "../../errors.js";
import { contentOf } from "../../rulesets/combinators/content.js";
import { type Key, PLAYERS, type Player } from "../../rulesets/ruleset.js";
import type { Question } from "../graphs/question.js";

/** A move from a face. */
export interface Placing<P> {
  readonly player: Player;
  readonly to: P;
  readonly key: Key;
  /** The piece that it places. Pieces are numbered as the moves from the start are. */
  vertex: number | undefined;
  /** Whether it could be taken for more than one piece. */
  isAmbiguous?: boolean;
  /** The face that it makes. */
  face: Face<P> | undefined;
}

/** A set of pieces that can all be on the board. */
export interface Face<P> {
  /** Ascending. */
  readonly vertices: readonly number[];
  readonly position: P;
  /** The face without each of its vertices. */
  boundary: readonly Face<P>[];
  placings: readonly Placing<P>[];
}

/** Tells which piece each move from a face places. A move that places none is left as it is. */
export type Recognizer<P> = (face: Face<P>) => void;

export class NotPlacementError extends ScoringNimError {
  constructor(fault: string) {
    super("INVALID_RULESET", `The game must be a strong placement game, but ${fault}.`);
  }
}

export function placingOf<P>({ placings }: Face<P>, vertex: number): Placing<P> | undefined {
  return placings.find((placing) => placing.vertex === vertex);
}

export function placingsFrom<P>(question: Question<P>, position: P): Placing<P>[] {
  const { rules, meter } = question;
  const placings: Placing<P>[] = [];
  for (const player of PLAYERS) {
    const listed = new Set<unknown>();
    for (const { to, again } of question.moves(position, player)) {
      if (again) throw new NotPlacementError(`a move from ${rules.name(position)} earns another`);
      // A move may be listed twice. The key cannot tell, since it may merge two pieces that mirror each other.
      const content = typeof to === "object" ? contentOf(to) : to;
      if (listed.has(content)) continue;
      listed.add(content);
      const key = rules.key(to);
      meter.countKey(key);
      placings.push({ player, to, key, vertex: undefined, face: undefined });
    }
  }
  return placings;
}

/**
 * Each face, from the empty one up.
 * @param pieces The moves from the start.
 * @param onNonFace Is given each set that is not a face, though all its proper subsets are.
 */
export function* facesOf<P>(
  question: Question<P>,
  pieces: readonly Placing<P>[],
  recognize: Recognizer<P>,
  onNonFace: (vertices: number[]) => void,
): Generator<Face<P>> {
  const { rules, meter, start } = question;

  /** The face with a later vertex added, if that is legal. */
  const extend = (face: Face<P>, vertex: number): Face<P> | undefined => {
    meter.countSteps(face.vertices.length * pieces.length);
    const boundary = [...face.boundary.map((side) => placingOf(side, vertex)?.face), face];
    if (!boundary.every((side) => side !== undefined)) return undefined;
    const vertices = [...face.vertices, vertex];
    const lasts = boundary.map((side, i) => placingOf(side, vertices[i]));
    const made = lasts.find((last) => last !== undefined);
    if (!made) {
      meter.countPositions(1);
      onNonFace(vertices);
      return undefined;
    }
    const larger: Face<P> = { vertices, position: made.to, boundary, placings: [] };
    for (const [i, last] of lasts.entries()) {
      if (last?.key !== made.key) {
        const [whole, part] = [rules.name(made.to), rules.name(boundary[i].position)];
        throw new NotPlacementError(`${whole} cannot be reached in every order: not by way of ${part}`);
      }
      last.face = larger;
    }
    return larger;
  };

  meter.countPositions(1 + pieces.length);
  const placings = pieces.map((piece, vertex) => ({ ...piece, vertex }));
  for (
    let level: Face<P>[] = [{ vertices: [], position: start, boundary: [], placings }];
    level.length > 0;
  ) {
    const next = level.flatMap((face) => {
      const latest = face.vertices.at(-1) ?? -1;
      const candidates = (face.boundary.at(-1) ?? face).placings.map(({ vertex }) => vertex as number);
      return candidates.flatMap((vertex) => (vertex > latest && extend(face, vertex)) || []);
    });
    for (const face of level) {
      const stray = face.placings.find((placing) => !placing.face);
      if (stray) {
        const move = `the move from ${rules.name(face.position)} to ${rules.name(stray.to)}`;
        throw new NotPlacementError(
          stray.isAmbiguous
            ? `${move} could be the placing of several pieces. If it is one, let a position record each piece`
            : `${move} is not the placing of one piece that could have come earlier`,
        );
      }
      yield face;
      // So that only three sizes of face are held at a time.
      face.boundary = [];
    }
    // A face of k pieces is made by k moves, so each size is counted, and perhaps refused, before it is built.
    let moves = 0;
    for (const face of next) {
      face.placings = placingsFrom(question, face.position);
      moves += face.placings.length;
      meter.countPositions(Math.floor(moves / (face.vertices.length + 1)));
      moves %= face.vertices.length + 1;
    }
    for (const face of next) recognize(face);
    level = next;
  }
}
