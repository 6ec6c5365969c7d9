import type { Digraph } from "./digraph.js";

/**
 * The strongly connected components, each after all those that it leads to. This is Tarjan's algorithm, with
 * a stack of its own. A component's array is overwritten once the next is asked for.
 */
export function* strongComponents({ size, offsets, targets }: Digraph): Generator<Int32Array> {
  const UNSEEN = -1;
  const DONE = size;
  /** The nodes that have been entered and are in no component yet. */
  const open = new Int32Array(size);
  /** For an open node, the earliest place in `open` that it is known to reach. */
  const earliest = new Int32Array(size).fill(UNSEEN);
  const nextEdge = offsets.slice();
  /** The path of the search, as places in `open`. */
  const path: number[] = [];
  let opened = 0;
  const enter = (node: number): void => {
    path.push(opened);
    earliest[node] = opened;
    open[opened++] = node;
  };

  for (let root = 0; root < size; root++) {
    if (earliest[root] === UNSEEN) enter(root);
    while (path.length > 0) {
      const place = path[path.length - 1];
      const node = open[place];
      if (nextEdge[node] < offsets[node + 1]) {
        const next = targets[nextEdge[node]];
        if (earliest[next] === UNSEEN) {
          enter(next);
        } else {
          earliest[node] = Math.min(earliest[node], earliest[next]);
          nextEdge[node]++;
        }
        continue;
      }
      path.pop();
      if (earliest[node] < place) continue;
      const component = open.subarray(place, opened);
      for (const member of component) earliest[member] = DONE;
      opened = place;
      yield component;
    }
  }
}
