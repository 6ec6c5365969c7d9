import { invalidPosition, show } from "../../errors.js";
import { parsePosition } from "../../heaps/parse.js";
import { formatPosition } from "../../heaps/position.js";
import { vouchFor } from "../facts.js";
import { type Adjacency, type Graph, isIndex, readGraph } from "../graph.js";
import type { TextRuleset } from "../ruleset.js";

/** The vertices that have been visited, in order. The token stands on the last. */
export type Trail = readonly number[];

export function geographyOn({ vertices, neighbours }: Adjacency): TextRuleset<Trail> {
  const normalize = (trail: Trail): Trail => {
    const isList = Array.isArray(trail) && trail.length > 0 && new Set(trail).size === trail.length;
    if (!isList || !Array.from(trail).every((vertex) => isIndex(vertex, vertices))) {
      const rule = `an array of distinct vertices from 0 to ${vertices - 1}, ending with the token's`;
      throw invalidPosition(`The position is ${show(trail)}, but it must be ${rule}.`);
    }
    const leap = trail.findIndex((vertex, i) => i > 0 && ![...neighbours(trail[i - 1])].includes(vertex));
    if (leap < 0) return [...trail];
    throw invalidPosition(
      `The position is ${show(trail)}, but no move leads from ${trail[leap - 1]} to ${trail[leap]}.`,
    );
  };
  return {
    *moves(trail) {
      for (const next of neighbours(trail[trail.length - 1])) {
        if (!trail.includes(next)) yield { points: 1, to: trail.concat(next) };
      }
    },
    key: (trail) => `${trail.at(-1)}:${[...trail].sort((a, b) => a - b)}`,
    normalize,
    parse: (text) => normalize(parsePosition(text)),
    format: formatPosition,
  };
}

/** Geography on a directed graph: move the token along an edge to a vertex not yet visited, for 1 point. */
export function geography(graph: Graph): TextRuleset<Trail> {
  return vouchFor(geographyOn(readGraph(graph, "directed")), { impartial: true });
}
