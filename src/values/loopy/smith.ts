import type { Meter } from "../../base/meter.js";
import { type Digraph, reversed, successors } from "../../graphs/digraph.js";

export const INFINITE = -1;
const NONE = -1;

/**
 * The nim-value of each node by Smith's rule, or `INFINITE`. A node has the value m if its options have all
 * the values below m, none has m, and each option with no value below m can be reversed: moved on to a value m.
 *
 * Round m finds all the nodes of value m. Its candidates are the nodes whose options have every lower value,
 * so there are no more candidates in all the rounds than nodes and edges. A candidate reads its options until
 * one cannot be reversed yet, and waits for that one alone.
 */
export function smithValues(graph: Digraph, meter: Meter): Int32Array {
  const { size, offsets } = graph;
  const backwards = reversed(graph);
  const values = new Int32Array(size).fill(INFINITE);
  /** The last m for which the node was seen to have an option of value m. */
  const reaches = new Int32Array(size).fill(NONE);
  // A node's options that have a value are swapped to before `firstOpen`, and never read again.
  const options = graph.targets.slice();
  const firstOpen = offsets.slice();
  const cursor = new Int32Array(size);
  // The candidates that wait for a node form a linked list.
  const firstWaiting = new Int32Array(size).fill(NONE);
  const nextWaiting = new Int32Array(size);

  const obstacleOf = (node: number, m: number): number => {
    for (; cursor[node] < offsets[node + 1]; cursor[node]++) {
      const option = options[cursor[node]];
      if (values[option] !== INFINITE) {
        options[cursor[node]] = options[firstOpen[node]];
        options[firstOpen[node]++] = option;
      } else if (reaches[option] !== m) {
        return option;
      }
    }
    return NONE;
  };

  const round = (candidates: Int32Array, m: number): void => {
    for (const node of candidates) cursor[node] = firstOpen[node];
    const agenda = Array.from(candidates);
    const awaited: number[] = [];
    for (let node = agenda.pop(); node !== undefined; node = agenda.pop()) {
      if (reaches[node] === m) continue;
      const obstacle = obstacleOf(node, m);
      if (obstacle !== NONE) {
        if (firstWaiting[obstacle] === NONE) awaited.push(obstacle);
        nextWaiting[node] = firstWaiting[obstacle];
        firstWaiting[obstacle] = node;
        continue;
      }
      values[node] = m;
      for (const earlier of successors(backwards, node)) {
        if (reaches[earlier] === m) continue;
        reaches[earlier] = m;
        for (let next = firstWaiting[earlier]; next !== NONE; next = nextWaiting[next]) agenda.push(next);
      }
    }
    for (const node of awaited) firstWaiting[node] = NONE;
    meter.countSteps(candidates.reduce((read, node) => read + cursor[node] - firstOpen[node], 0));
  };

  let candidates = new Int32Array(size).map((_, node) => node);
  for (let m = 0; candidates.length > 0; m++) {
    round(candidates, m);
    candidates = candidates.filter((node) => reaches[node] === m);
  }
  return values;
}
