/** A directed graph on the nodes 0 to size - 1, in four bytes a node and four an edge. */
export interface Digraph {
  readonly size: number;
  /** The edges from a node are those from `offsets[node]` up to `offsets[node + 1]`. */
  readonly offsets: Int32Array;
  /** Where each edge leads. */
  readonly targets: Int32Array;
}

/** A list of 32-bit integers that grows at its end. */
export class IntegerList {
  private items = new Int32Array(16);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = item;
  }

  get(index: number): number {
    return this.items[index];
  }

  set(index: number, item: number): void {
    this.items[index] = item;
  }

  /** The items so far, not copied. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}

/** Takes the edges of node 0, then those of node 1, and so on. */
export class DigraphBuilder {
  private readonly offsets = new IntegerList();
  private readonly targets = new IntegerList();

  constructor() {
    this.offsets.push(0);
  }

  addNode(successors: ArrayLike<number>): void {
    for (let i = 0; i < successors.length; i++) this.targets.push(successors[i]);
    this.offsets.push(this.targets.length);
  }

  build(): Digraph {
    return { size: this.offsets.length - 1, offsets: this.offsets.view(), targets: this.targets.view() };
  }
}

export function buildDigraph(size: number, successorsOf: (node: number) => ArrayLike<number>): Digraph {
  const builder = new DigraphBuilder();
  for (let node = 0; node < size; node++) builder.addNode(successorsOf(node));
  return builder.build();
}

export function successors({ offsets, targets }: Digraph, node: number): Int32Array {
  return targets.subarray(offsets[node], offsets[node + 1]);
}

export function outDegree({ offsets }: Digraph, node: number): number {
  return offsets[node + 1] - offsets[node];
}

/** The graph with every edge turned round, by a counting sort. */
export function reversed({ size, offsets, targets }: Digraph): Digraph {
  const bounds = new Int32Array(size + 1);
  for (let edge = 0; edge < targets.length; edge++) bounds[targets[edge]]++;
  for (let node = 0; node < size; node++) bounds[node + 1] += bounds[node];
  // Each node's edges are filled in from the back, which leaves its bound at the first of them.
  const sources = new Int32Array(targets.length);
  for (let node = 0; node < size; node++) {
    for (let edge = offsets[node]; edge < offsets[node + 1]; edge++) sources[--bounds[targets[edge]]] = node;
  }
  return { size, offsets: bounds, targets: sources };
}
