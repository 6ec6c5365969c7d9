import { invalidPosition, show } from "../../errors.js";
import { boardGame, put, readBoard } from "../boards.js";
import { type Graph, readGraph } from "../graph.js";
import type { TextRuleset } from "../ruleset.js";

/**
 * Col on a graph: colour a free vertex that has no neighbour of your own colour, for 1 point.
 * A position has a character for each vertex: a dot if it is free, `x` for Left and `o` for Right.
 */
export function col(graph: Graph): TextRuleset<string> {
  const { vertices, neighbours } = readGraph(graph, "undirected");
  const game = boardGame(".xo", function* (colours, player) {
    const own = player === "left" ? "x" : "o";
    for (let vertex = 0; vertex < vertices; vertex++) {
      if (colours[vertex] !== "." || [...neighbours(vertex)].some((other) => colours[other] === own))
        continue;
      yield { points: 1, to: put(colours, vertex, own) };
    }
  });
  const read = (text: string): string => {
    const colours = readBoard(text, ".xo").replaceAll("|", "");
    if (colours.length === vertices) return colours;
    throw invalidPosition(
      `${show(text)} describes ${colours.length} vertices, but the graph has ${vertices}.`,
    );
  };
  return { ...game, normalize: read, parse: read };
}
