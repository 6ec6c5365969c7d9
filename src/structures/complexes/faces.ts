// The faces of a placement game, size by size. Every order of placing each face's pieces is played, so that
// the game is proved to be that of its complex.

import { ScoringNimError } from "../../base/errors.js";
import type { GraphSearch } from "../../graphs/search.js";
import { contentKey } from "../../solver/content.js";
import { countKey } from "../../solver/keys.js";
import { type Key, PLAYERS, type Player } from "../../solver/ruleset.js";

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

export function placingsFrom<P>(search: GraphSearch<P>, position: P): Placing<P>[] {
  const { rules, meter } = search;
  const placings: Placing<P>[] = [];
  for (const player of PLAYERS) {
    const listed = new Set<unknown>();
    search.eachMove(position, player, ({ to, again }) => {
      if (again) throw new NotPlacementError(`a move from ${rules.name(position)} earns another`);
      // A move may be listed twice. The key cannot tell, since it may merge two pieces that mirror each other.
      const content = contentKey(to, "ignored") ?? to;
      if (listed.has(content)) return;
      listed.add(content);
      const key = rules.key(to);
      const isUnseen = typeof content === "object";
      if (isUnseen && placings.some((other) => other.player === player && other.key === key))
        throw new NotPlacementError(
          `two moves to ${rules.name(to)} may be one, since only their key can be compared`,
        );
      countKey(meter, key);
      placings.push({ player, to, key, vertex: undefined, face: undefined });
    });
  }
  return placings;
}

/** Told of each face, and of each set that is not a face though all its proper subsets are. */
export interface FaceVisitor<P> {
  face(face: Face<P>): void;
  nonFace(vertices: number[]): void;
}

/**
 * Visits the faces by size, from the empty one up.
 * @param pieces The moves from the start.
 */
export function visitFaces<P>(
  search: GraphSearch<P>,
  pieces: readonly Placing<P>[],
  recognize: Recognizer<P>,
  visitor: FaceVisitor<P>,
): void {
  search.meter.countPositions(1 + pieces.length);
  const placings = pieces.map((piece, vertex) => ({ ...piece, vertex }));
  let faces: Face<P>[] = [{ vertices: [], position: search.start, boundary: [], placings }];
  while (faces.length > 0) {
    const larger = faces.flatMap((face) =>
      laterVertices(face).flatMap((vertex) => {
        search.meter.countSteps(face.vertices.length * pieces.length);
        return withVertex(search, face, vertex, visitor) ?? [];
      }),
    );
    for (const face of faces) {
      requireEachMoveMakesAFace(search, face);
      visitor.face(face);
      // So that only three sizes of face are held at a time.
      face.boundary = [];
    }
    listPlacings(search, larger);
    for (const face of larger) recognize(face);
    faces = larger;
  }
}

/** The vertices after a face's last that might be added to it: those that could be added in place of its last. */
function laterVertices<P>(face: Face<P>): number[] {
  const last = face.vertices.at(-1) ?? -1;
  const { placings } = face.boundary.at(-1) ?? face;
  return placings.map(({ vertex }) => vertex as number).filter((vertex) => vertex > last);
}

/** The face with a later vertex added, if that is legal. Each move that makes it is linked to it. */
function withVertex<P>(
  { rules, meter }: GraphSearch<P>,
  face: Face<P>,
  vertex: number,
  visitor: FaceVisitor<P>,
): Face<P> | undefined {
  const boundary = [...face.boundary.map((side) => placingOf(side, vertex)?.face), face];
  if (!boundary.every((side) => side !== undefined)) return undefined;
  const vertices = [...face.vertices, vertex];
  // Any of the pieces may be placed last, and all those moves must leave one position.
  const lastMoves = boundary.map((side, i) => placingOf(side, vertices[i]));
  const made = lastMoves.find((move) => move !== undefined);
  if (!made) {
    meter.countPositions(1);
    visitor.nonFace(vertices);
    return undefined;
  }
  const larger: Face<P> = { vertices, position: made.to, boundary, placings: [] };
  for (const [i, move] of lastMoves.entries()) {
    if (move?.key !== made.key) {
      const [whole, part] = [rules.name(made.to), rules.name(boundary[i].position)];
      throw new NotPlacementError(`${whole} cannot be reached in every order: not by way of ${part}`);
    }
    move.face = larger;
  }
  return larger;
}

function requireEachMoveMakesAFace<P>({ rules }: GraphSearch<P>, { position, placings }: Face<P>): void {
  const stray = placings.find((placing) => !placing.face);
  if (!stray) return;
  const fault = stray.isAmbiguous
    ? "could be the placing of several pieces. If it is one, let a position record each piece"
    : "is not the placing of one piece that could have come earlier";
  throw new NotPlacementError(`the move from ${rules.name(position)} to ${rules.name(stray.to)} ${fault}`);
}

/** A face of k pieces is made by k moves, so the next size is counted here, and perhaps refused, before it is built. */
function listPlacings<P>(search: GraphSearch<P>, faces: readonly Face<P>[]): void {
  let moves = 0;
  for (const face of faces) {
    face.placings = placingsFrom(search, face.position);
    moves += face.placings.length;
    search.meter.countPositions(Math.floor(moves / (face.vertices.length + 1)));
    moves %= face.vertices.length + 1;
  }
}
