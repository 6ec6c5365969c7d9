import { invalidPosition, show } from "../../base/errors.js";
import { readFields } from "../../base/options.js";
import { withFacts } from "../../solver/facts.js";
import type { Player, RulesetMove, TextRuleset } from "../../solver/ruleset.js";
import { put, readBoard, textGame } from "../boards.js";
import { GRAPH_KEYS, type Graph, readGraph } from "../graph.js";

/**
 * A game of colouring a graph's free vertices, for 1 point each, with `x` for Left and `o` for Right.
 * @param shunned For each colour, the one that may not stand next to it.
 */
function colouringGame(graph: Graph, shunned: Readonly<Record<string, string>>): TextRuleset<string> {
  const { vertices, neighbours } = readGraph(graph, "undirected");
  const clash = (colours: string, vertex: number, colour: string): number | undefined =>
    [...neighbours(vertex)].find((other) => other !== vertex && colours[other] === shunned[colour]);

  function* moves(colours: string, player: Player): Generator<RulesetMove<string>> {
    const own = player === "left" ? "x" : "o";
    for (let vertex = 0; vertex < vertices; vertex++) {
      if (colours[vertex] !== "." || clash(colours, vertex, own) !== undefined) continue;
      yield { points: 1, to: put(colours, vertex, own) };
    }
  }

  /** Whether colouring one of two free neighbours can ever forbid a move at the other. */
  const interfere = (colours: string, a: number, b: number): boolean =>
    ["x", "o"].some(
      (own) => clash(colours, a, own) === undefined && clash(colours, b, shunned[own]) === undefined,
    );

  /** Each set of free vertices that interfere, with its coloured neighbours. All other vertices are blocked. */
  function* components(colours: string): Generator<string> {
    const seen = new Set<number>();
    for (let first = colours.indexOf("."); first >= 0; first = colours.indexOf(".", first + 1)) {
      if (seen.has(first)) continue;
      const part = Array.from(colours, () => "#");
      const free = new Set([first]);
      for (const vertex of free) {
        seen.add(vertex);
        part[vertex] = ".";
        for (const other of neighbours(vertex)) {
          if (colours[other] !== ".") part[other] = colours[other];
          else if (!free.has(other) && interfere(colours, vertex, other)) free.add(other);
        }
      }
      yield part.join("");
    }
  }

  const read = (text: string): string => {
    const colours = readBoard(text, ".xo#").replaceAll("|", "");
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
  return withFacts(textGame(read, moves, { components }), {});
}

/**
 * Col on a graph: colour a free vertex that has no neighbour of your own colour, for 1 point.
 * A position has a character for each vertex: a dot if it is free, `x` for Left, `o` for Right and `#` if it is blocked.
 */
export function col(graph: Graph): TextRuleset<string> {
  return colouringGame(graph, { x: "x", o: "o" });
}

/**
 * Snort on a graph: colour a free vertex that has no neighbour of your opponent's colour, for 1 point.
 * A position has a character for each vertex: a dot if it is free, `x` for Left, `o` for Right and `#` if it is blocked.
 */
export function snort(graph: Graph): TextRuleset<string> {
  readFields("The graph", graph, GRAPH_KEYS);
  return colouringGame(graph, { x: "o", o: "x" });
}
