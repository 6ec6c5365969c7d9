import { compareLists } from "../../base/collections.js";
import type { Limits } from "../../base/limits.js";
import { GraphSearch } from "../../graphs/search.js";
import type { Player, Ruleset } from "../../solver/ruleset.js";
import { type Face, NotPlacementError, placingsFrom, type Recognizer, visitFaces } from "./faces.js";
import { byCommuting, byMarks } from "./recognizers.js";

/** One piece in one place: a move that is legal at the start. */
export interface PlacedPiece<P> {
  /** Whose piece it is. */
  readonly player: Player;
  /** The position with this piece alone added. */
  readonly to: P;
}

/**
 * The simplicial complex of a placement game. A face is a set of pieces that can be on the board together,
 * given as ascending indices into `vertices`. Lists of sets are ordered by size, and then as in a dictionary.
 */
export interface LegalComplex<P> {
  /** Left's pieces and then Right's, in the ruleset's order. */
  readonly vertices: PlacedPiece<P>[];
  /** The faces to which neither player can add. */
  readonly facets: number[][];
  /** The illegal sets whose proper subsets are all legal. */
  readonly minimalNonFaces: number[][];
  /** How many faces have 0, 1, 2 and more pieces. It begins with 1, for the empty face. */
  readonly fVector: number[];
}

/** A complex, with its {@link pieceCounts}. */
export interface CountedComplex<P> extends LegalComplex<P> {
  readonly pieceCounts: number[][];
}

function inOrder(a: readonly number[], b: readonly number[]): number {
  return a.length - b.length || compareLists(a, b);
}

function buildComplex<P>(search: GraphSearch<P>): CountedComplex<P> {
  const pieces = placingsFrom(search, search.start);

  const survey = (recognize: Recognizer<P>): CountedComplex<P> => {
    const [facets, minimalNonFaces, counts]: number[][][] = [[], [], []];
    const fVector: number[] = [];
    const face = ({ vertices, placings }: Face<P>): void => {
      if (placings.length === 0) facets.push([...vertices]);
      fVector[vertices.length] = (fVector[vertices.length] ?? 0) + 1;
      const lefts = vertices.filter((vertex) => pieces[vertex].player === "left").length;
      counts[lefts] ??= [];
      counts[lefts][vertices.length - lefts] = (counts[lefts][vertices.length - lefts] ?? 0) + 1;
    };
    visitFaces(search, pieces, recognize, { face, nonFace: (set) => minimalNonFaces.push(set) });
    return {
      vertices: pieces.map(({ player, to }) => ({ player, to })),
      facets: facets.sort(inOrder),
      minimalNonFaces: minimalNonFaces.sort(inOrder),
      fVector,
      pieceCounts: counts.map((row) => counts[0].map((_, rights) => row[rights] ?? 0)),
    };
  };

  const marks = byMarks(search, pieces);
  try {
    if (marks) return survey(marks);
  } catch (error) {
    // A piece may also mark the squares that it rules out, and then its marks depend on those before it.
    if (!(error instanceof NotPlacementError)) throw error;
  }
  return survey(byCommuting(search, pieces));
}

export function countedComplex<P>(ruleset: Ruleset<P>, position: P, options?: Limits): CountedComplex<P> {
  return GraphSearch.ask(ruleset, position, options, buildComplex);
}

/**
 * The legal complex of a strong placement game: one in which a move places a piece that is never moved or
 * removed, and the pieces of any position could have been placed in any order. That is checked at every face,
 * with the players moving in any order. Each face and each minimal illegal set counts as a position.
 *
 * @example
 * ```ts
 * legalComplex(domineering(), "...|...|...").facets.length; // 22
 * ```
 * @throws `INVALID_RULESET` for any other game. Also a `LimitError` or `INVALID_POSITION`.
 */
export function legalComplex<P>(ruleset: Ruleset<P>, position: P, options?: Limits): LegalComplex<P> {
  const { vertices, facets, minimalNonFaces, fVector } = countedComplex(ruleset, position, options);
  return { vertices, facets, minimalNonFaces, fVector };
}

/**
 * How many faces of the {@link legalComplex} have i of Left's pieces and j of Right's, at `[i][j]`. These are
 * the coefficients of the game's polynomial profile.
 */
export function pieceCounts<P>(ruleset: Ruleset<P>, position: P, options?: Limits): number[][] {
  return countedComplex(ruleset, position, options).pieceCounts;
}
