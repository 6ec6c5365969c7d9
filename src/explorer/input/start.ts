// The position that a game opens with.
import { type Graph, readGraph } from "../../rulesets/graph.js";
import { catalogueEntry, gameIn, isNim, readParameters } from "../problem.js";
import { MOST_PILES } from "./scene.js";

/** The empty board of a game whose parameters fix one. The parameters must be valid. */
export function emptyBoard(rules: string): string | undefined {
  const game = gameIn({ rules, player: "left" });
  if (game.start !== undefined) return game.format(game.start);
  if (!["col", "snort"].includes(catalogueEntry(rules)?.name ?? "")) return undefined;
  return ".".repeat(readGraph(readParameters(rules)[0] as Graph, "undirected").vertices);
}

/** The empty board, or else the first position that the rules admit: the catalogue's example, or a like one. */
export function openingPosition(rules: string): string {
  const { example = "", usage } = catalogueEntry(rules) ?? {};
  const setting = { rules, player: "left" } as const;
  // Weights fix the number of piles, and a graph may lack the example's vertices.
  const piles = Array.from({ length: MOST_PILES }, (_, last) =>
    Array.from({ length: last + 1 }, (_, i) => [5, 4, 2][i] ?? 1).join(" "),
  );
  for (const candidate of [example, ...(isNim(setting) ? piles : ["0"])]) {
    try {
      const board = emptyBoard(rules);
      if (board === undefined) gameIn(setting).parse(candidate);
      return board ?? candidate;
    } catch {
      // The field that is at fault will say so.
    }
  }
  return (usage && emptyBoard(usage)) ?? example;
}
