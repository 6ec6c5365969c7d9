import { invalidPosition, show } from "../errors.js";
import { boardGame, put, readBoard } from "./boards.js";
import { type Graph, readGraph } from "./graph.js";
import type { TextRuleset } from "./ruleset.js";

/**
 * A game of colouring a graph's free vertices, for 1 point each, with `x` for Left and `o` for Right.
 * @param shunned For each colour, the one that may not stand next to it.
 */
export function colouringGame(graph: Graph, shunned: Readonly<Record<string, string>>): TextRuleset<string> {
  const { vertices, neighbours } = readGraph(graph, "undirected");
  const clash = (colours: string, vertex: number, colour: string): number | undefined =>
    [...neighbours(vertex)].find((other) => other !== vertex && colours[other] === shunned[colour]);

  const game = boardGame(".xo", function* (colours, player) {
    const own = player === "left" ? "x" : "o";
    for (let vertex = 0; vertex < vertices; vertex++) {
      if (colours[vertex] !== "." || clash(colours, vertex, own) !== undefined) continue;
      yield { points: 1, to: put(colours, vertex, own) };
    }
  });

  const read = (text: string): string => {
    const colours = readBoard(text, ".xo").replaceAll("|", "");
    if (colours.length !== vertices) {
      throw invalidPosition(
        `${show(text)} describes ${colours.length} vertices, but the graph has ${vertices}.`,
      );
    }
    for (let vertex = 0; vertex < vertices; vertex++) {
      const other = clash(colours, vertex, colours[vertex]);
      if (other === undefined) continue;
      const pair = `${colours[vertex]} and ${colours[other]} on the neighbours ${vertex} and ${other}`;
      throw invalidPosition(`${show(text)} has ${pair}, which the rules forbid.`);
    }
    return colours;
  };
  return { ...game, normalize: read, parse: read };
}
