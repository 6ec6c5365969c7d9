import { invalidPosition, show } from "../../base/errors.js";
import { type OptionsOrIndex, readFields, refuseOptions } from "../../base/options.js";
import { parsePosition } from "../../piles/parse.js";
import { formatPosition } from "../../piles/position.js";
import { withFacts } from "../../solver/facts.js";
import { PLAYERS, type Player, type TextRuleset } from "../../solver/ruleset.js";
import { type Graph, isIndex, readGraph } from "../graph.js";
import { replaced } from "../heaps.js";

/**
 * Tokens on a directed graph, which may have cycles and loops: slide one token along one edge, for 1 point.
 * A position lists the vertex of each token. Tokens may share a vertex, so the game is the sum of its tokens.
 * With `{ left, right }` each player has edges of their own.
 */
export function slidingTokens(
  graph: Graph | Readonly<Record<Player, Graph>>,
  ...rest: OptionsOrIndex<never>
): TextRuleset<readonly number[]> {
  refuseOptions("slidingTokens", rest);
  const partizan = typeof graph === "object" && graph !== null && ("left" in graph || "right" in graph);
  if (partizan) readFields("The graphs", graph, PLAYERS);
  const left = readGraph(partizan ? graph.left : graph, "directed");
  const right = partizan ? readGraph(graph.right, "directed") : left;
  const vertices = Math.max(left.vertices, right.vertices);
  const normalize = (tokens: readonly number[]): number[] => {
    if (Array.isArray(tokens) && Array.from(tokens).every((vertex) => isIndex(vertex, vertices)))
      return [...tokens];
    const rule = `a list of the tokens' vertices, each from 0 to ${vertices - 1}`;
    throw invalidPosition(`The position is ${show(tokens)}, but it must be ${rule}.`);
  };
  const ruleset: TextRuleset<readonly number[]> = {
    partizan,
    *moves(tokens, player) {
      const { neighbours } = player === "right" ? right : left;
      for (const [i, vertex] of tokens.entries()) {
        if (tokens.indexOf(vertex) < i) continue;
        for (const next of neighbours(vertex)) yield { points: 1, to: replaced(tokens, i, next) };
      }
    },
    key: (tokens) => (tokens.length === 1 ? tokens[0] : [...tokens].sort((a, b) => a - b).join()),
    components: (tokens) => tokens.map((vertex) => [vertex]),
    normalize,
    parse: (text) => normalize(parsePosition(text)),
    format: formatPosition,
  };
  return withFacts(ruleset, { impartial: !partizan, takesArrays: true });
}
