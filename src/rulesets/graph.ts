import { show } from "../base/errors.js";
import { isRecord, readFields } from "../base/options.js";
import { invalidRuleset } from "../solver/ruleset.js";

/** A graph on the vertices 0, 1, 2 and so on. */
export interface Graph {
  /** The number of vertices. Default: just enough for the edges. Col and Snort need it if a vertex is in no edge. */
  readonly vertices?: number;
  /** Pairs of vertices. In a directed graph each is [from, to]. */
  readonly edges: readonly (readonly [number, number])[];
}

export interface Adjacency {
  readonly vertices: number;
  neighbours(vertex: number): Iterable<number>;
}

export const isIndex = (value: number, length: number): boolean =>
  Number.isSafeInteger(value) && 0 <= value && value < length;

export function readGraph(graph: Graph, kind: "directed" | "undirected"): Adjacency {
  if (isRecord(graph)) readFields("A graph", graph, ["vertices", "edges"]);
  const { vertices = Number.MAX_SAFE_INTEGER, edges } = graph ?? {};
  if (!Array.isArray(edges) || !isIndex(vertices, Infinity)) {
    throw invalidRuleset(
      `A graph is { edges } with an optional whole number of vertices, not ${show(graph)}.`,
    );
  }
  const adjacent = new Map<number, Set<number>>();
  const link = (from: number, to: number): unknown =>
    adjacent.set(from, (adjacent.get(from) ?? new Set()).add(to));
  let needed = 0;
  for (const edge of edges) {
    const isPair = Array.isArray(edge) && edge.length === 2;
    if (!isPair || !isIndex(edge[0], vertices) || !isIndex(edge[1], vertices)) {
      throw invalidRuleset(
        `The edge ${show(edge)} must be a pair of the graph's vertices, which count from 0.`,
      );
    }
    link(edge[0], edge[1]);
    if (kind === "undirected") link(edge[1], edge[0]);
    needed = Math.max(needed, edge[0] + 1, edge[1] + 1);
  }
  return { vertices: graph.vertices ?? needed, neighbours: (vertex) => adjacent.get(vertex) ?? [] };
}
