import { colouringGame } from "../colouring.js";
import type { Graph } from "../graph.js";
import type { TextRuleset } from "../ruleset.js";

/**
 * Col on a graph: colour a free vertex that has no neighbour of your own colour, for 1 point.
 * A position has a character for each vertex: a dot if it is free, `x` for Left and `o` for Right.
 */
export function col(graph: Graph): TextRuleset<string> {
  return colouringGame(graph, { x: "x", o: "o" });
}
