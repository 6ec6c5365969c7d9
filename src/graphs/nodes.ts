import { pastFixedLimit } from "../base/errors.js";
import { countKey, weightOf } from "../solver/keys.js";
import type { Key } from "../solver/ruleset.js";
import { type Digraph, DigraphBuilder, IntegerList } from "./digraph.js";
import { CAPACITY, KeyTable } from "./key-table.js";
import type { GraphSearch } from "./search.js";

const UNMET = -1;

/**
 * Numbers the nodes of a game's graph as they are met. A node is a position in one of a few roles, such as
 * having Left or Right to move. A position is let go once it has been visited, and only its key is kept.
 */
export class Nodes<P> {
  /** Where a position's numbers begin in `numbers`: one for each role. */
  private readonly places = new KeyTable();
  private readonly numbers = new IntegerList();
  private unvisited: P[] = [];
  /** The role of each node. */
  readonly roles: IntegerList = new IntegerList();

  constructor(
    private readonly search: GraphSearch<P>,
    private readonly roleCount = 1,
  ) {}

  numberOf(position: P, role = 0): number {
    const key = this.search.rules.key(position);
    countKey(this.search.meter, key);
    const place = (this.places.get(key) ?? this.admit(key)) + role;
    if (this.numbers.get(place) === UNMET) {
      this.numbers.set(place, this.roles.length);
      this.roles.push(role);
      this.unvisited.push(position);
    }
    return this.numbers.get(place);
  }

  /** Visits each node in the order of the numbers, with those that are met on the way. */
  visitAll(visit: (position: P, role: number, node: number) => void): void {
    for (let node = 0; this.unvisited.length > 0; ) {
      const positions = this.unvisited;
      this.unvisited = [];
      for (const position of positions) visit(position, this.roles.get(node), node++);
    }
  }

  /** The same, giving the graph in which each node leads to those that its visit returns. */
  explore(visit: (position: P, role: number, node: number) => readonly number[]): Digraph {
    const builder = new DigraphBuilder();
    this.visitAll((position, role, node) => builder.addNode(visit(position, role, node)));
    return builder.build();
  }

  private admit(key: Key): number {
    this.search.meter.countPositions(weightOf(key));
    if (this.places.size === CAPACITY)
      throw pastFixedLimit("The game has too many positions to store", CAPACITY + 1, CAPACITY);
    const place = this.numbers.length;
    this.places.add(key, place);
    for (let role = 0; role < this.roleCount; role++) this.numbers.push(UNMET);
    return place;
  }
}
