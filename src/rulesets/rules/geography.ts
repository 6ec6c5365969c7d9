import { invalidPosition, show } from "../../base/errors.js";
import { isRecord, type OptionsOrIndex, readFields, refuseOptions } from "../../base/options.js";
import { parsePosition } from "../../piles/parse.js";
import { formatPosition } from "../../piles/position.js";
import { withFacts } from "../../solver/facts.js";
import { invalidRuleset, type StartingRuleset, type TextRuleset } from "../../solver/ruleset.js";
import { type Adjacency, type Graph, isIndex, readGraph } from "../graph.js";
import { readSet } from "../heaps.js";

/** The vertices that have been visited, in order. The token stands on the last. */
export type Trail = readonly number[];

function trailGame({ vertices, neighbours }: Adjacency): TextRuleset<Trail> {
  const normalize = (trail: Trail): Trail => {
    const isList = Array.isArray(trail) && trail.length > 0 && new Set(trail).size === trail.length;
    if (!isList || !Array.from(trail).every((vertex) => isIndex(vertex, vertices))) {
      const rule = `a list of distinct vertices from 0 to ${vertices - 1}, ending with the token's`;
      throw invalidPosition(`The position is ${show(trail)}, but it must be ${rule}.`);
    }
    const leap = trail.findIndex((vertex, i) => i > 0 && ![...neighbours(trail[i - 1])].includes(vertex));
    if (leap < 0) return [...trail];
    throw invalidPosition(
      `The position is ${show(trail)}, but no move leads from ${trail[leap - 1]} to ${trail[leap]}.`,
    );
  };
  const ruleset: TextRuleset<Trail> = {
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
  return withFacts(ruleset, { impartial: true, takesArrays: true });
}

/** Geography on a directed graph: move the token along an edge to a vertex not yet visited, for 1 point. */
export function geography(graph: Graph, ...rest: OptionsOrIndex<never>): TextRuleset<Trail> {
  refuseOptions("geography", rest);
  return trailGame(readGraph(graph, "directed"));
}

/** The board of Kotzig's Nim. */
export interface Ring {
  /** The number of cells. */
  readonly cells: number;
  /** How far the token may go round. */
  readonly steps: readonly number[];
}

/**
 * Kotzig's Nim: move the token round a ring by one of the steps, to a cell not yet visited, for 1 point.
 * In `start` the token is on cell 0, which counts as visited.
 */
export function kotzig(ring: Ring, ...rest: OptionsOrIndex<never>): StartingRuleset<Trail> {
  refuseOptions("kotzig", rest);
  if (isRecord(ring)) readFields("A ring", ring, ["cells", "steps"]);
  const cells = ring?.cells;
  if (!Number.isSafeInteger(cells) || cells < 1) {
    throw invalidRuleset(`A ring needs a positive whole number of cells, not ${show(cells)}.`);
  }
  const steps = [...new Set(readSet("The set of steps", ring.steps).map((step) => step % cells))];
  const neighbours = (cell: number): number[] =>
    steps.map((step) => (step < cells - cell ? cell + step : step - (cells - cell)));
  return Object.assign(trailGame({ vertices: cells, neighbours }), { start: Object.freeze([0]) });
}
