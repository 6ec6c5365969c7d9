// A bidding game as a graph. Left needs the share 1 - c of the money, where c is her chance of winning when
// each auction is the toss of a coin (Lazarus, Loeb, Propp and Ullman), so these modules work with chances.
import { type Digraph, outDegree, successors } from "../../graphs/digraph.js";

/** An auction has two edges: to Left's turn and to Right's. */
export const AUCTION = 0;
/** At a turn, its player chooses an edge. */
export const LEFT = 1;
export const RIGHT = 2;

/** A node with no edges is an end, whatever its role. */
export interface Arena {
  readonly graph: Digraph;
  /** The graph, reversed. */
  readonly backwards: Digraph;
  readonly roles: ArrayLike<number>;
}

export const NEVER = -1;

/**
 * For each node, the fewest steps in which Left forces play to a goal if she wins every auction, or `NEVER`.
 * Only the edges that are `allowed` are played, and Right must have one at each of his turns.
 */
export function stepsToGoal(
  { graph, backwards, roles }: Arena,
  goals: readonly number[],
  allowed: (from: number, to: number) => boolean = () => true,
): Int32Array {
  const steps = new Int32Array(graph.size).fill(NEVER);
  /** How many more of a node's edges must be found to lead to a goal. */
  const needed = new Int32Array(graph.size).fill(1);
  for (let node = 0; node < graph.size; node++) {
    if (roles[node] !== RIGHT) continue;
    needed[node] = outDegree(graph, node);
    for (const next of successors(graph, node)) if (!allowed(node, next)) needed[node]--;
  }
  const queue = [...goals];
  for (const goal of goals) steps[goal] = 0;
  for (const node of queue) {
    for (const earlier of successors(backwards, node)) {
      if (!allowed(earlier, node) || --needed[earlier] !== 0) continue;
      steps[earlier] = steps[node] + 1;
      queue.push(earlier);
    }
  }
  return steps;
}

/** The first of the nodes that no other beats. */
export function bestOf(nodes: Int32Array, beats: (a: number, b: number) => boolean): number {
  return nodes.reduce((best, node) => (beats(node, best) ? node : best));
}
