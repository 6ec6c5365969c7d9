import { onlyKeys } from "../../options.js";
import { colouringGame } from "../colouring.js";
import { GRAPH_KEYS, type Graph } from "../graph.js";
import type { TextRuleset } from "../ruleset.js";

/**
 * Snort on a graph: colour a free vertex that has no neighbour of your opponent's colour, for 1 point.
 * A position has a character for each vertex: a dot if it is free, `x` for Left and `o` for Right.
 */
export function snort(graph: Graph): TextRuleset<string> {
  onlyKeys("The graph", graph, GRAPH_KEYS);
  return colouringGame(graph, { x: "o", o: "x" });
}
