import { invalidPosition, show } from "../../base/errors.js";
import { type OptionsOrIndex, refuseOptions } from "../../base/options.js";
import { invalidRuleset, type Player, type RulesetMove, type TextRuleset } from "../../solver/ruleset.js";
import { findSquares, PIECES, put, readBoard, textGame } from "../boards.js";
import { type Graph, readGraph } from "../graph.js";

/**
 * A game of colouring a graph's free vertices, for 1 point each, with `x` for Left and `o` for Right.
 * @param shunned For each colour, the one that may not stand next to it.
 */
function colouringGame(graph: Graph, shunned: Readonly<Record<string, string>>): TextRuleset<string> {
  const { vertices, neighbours } = readGraph(graph, "undirected");
  // A lone vertex is a free move for both players, so none is added unasked.
  for (let vertex = 0; graph.vertices === undefined && vertex < vertices; vertex++) {
    if ([...neighbours(vertex)].length > 0) continue;
    throw invalidRuleset(
      `Vertex ${vertex} is in no edge. Number the vertices from 0 with no gap, or if it is meant to stand alone, add the edge ${vertex}-${vertex}.`,
    );
  }
  const clash = (colours: string, vertex: number, colour: string): number | undefined =>
    [...neighbours(vertex)].find((other) => other !== vertex && colours[other] === shunned[colour]);

  function* moves(colours: string, player: Player): Generator<RulesetMove<string>> {
    const [own] = PIECES[player];
    for (const vertex of findSquares(colours, "."))
      if (clash(colours, vertex, own) === undefined) yield { points: 1, to: put(colours, vertex, own) };
  }

  /** Whether colouring one of two free neighbours can ever forbid a move at the other. */
  const interfere = (colours: string, a: number, b: number): boolean =>
    ["x", "o"].some(
      (own) => clash(colours, a, own) === undefined && clash(colours, b, shunned[own]) === undefined,
    );

  /** Each set of free vertices that interfere, with its coloured neighbours. All other vertices are blocked. */
  function* components(colours: string): Generator<string> {
    const seen = new Set<number>();
    for (const first of findSquares(colours, ".")) {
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
  return textGame(read, moves, { components });
}

/**
 * Col on a graph: colour a free vertex that has no neighbour of your own colour, for 1 point.
 * A position has a character for each vertex: a dot if it is free, `x` for Left, `o` for Right and `#` if it is blocked.
 */
export function col(graph: Graph, ...rest: OptionsOrIndex<never>): TextRuleset<string> {
  refuseOptions("col", rest);
  return colouringGame(graph, { x: "x", o: "o" });
}

/**
 * Snort on a graph: colour a free vertex that has no neighbour of your opponent's colour, for 1 point.
 * A position has a character for each vertex: a dot if it is free, `x` for Left, `o` for Right and `#` if it is blocked.
 */
export function snort(graph: Graph, ...rest: OptionsOrIndex<never>): TextRuleset<string> {
  refuseOptions("snort", rest);
  return colouringGame(graph, { x: "o", o: "x" });
}
