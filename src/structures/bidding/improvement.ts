// Left's chances in an arena with cycles, by the strategy improvement of Hoffman and Karp.
//
// The equations of a cycle can have many solutions. Endless play is no win, so the true chances are the least.
// Left's moves are fixed, and Right's are improved until they are his best reply. That gives chances which Left
// can be sure of, and so are at most the true ones. If she then cannot improve a move either, they solve the
// equations, and so are at least the true ones.
import type { Meter } from "../../base/meter.js";
import { successors } from "../../graphs/digraph.js";
import { type Arena, AUCTION, bestOf, LEFT, NEVER, RIGHT, stepsToGoal } from "./arena.js";
import { type Fractions, solveExactly } from "./linear-system.js";
import type { SparseRow } from "./modular.js";

/** The most sweeps that the guess may take. More would seldom save an exact round. */
const SWEEPS = 200;

/** The arena's last nodes are its ends, and `prizes` are their chances. */
export function chancesWithCycles(arena: Arena, prizes: Fractions, meter: Meter): Fractions {
  const strategies = new Strategies(arena, prizes, meter);
  strategies.guess();
  for (;;) {
    const hopes = strategies.hopes();
    let chances: Fractions;
    do chances = strategies.chances(hopes);
    while (strategies.improve(RIGHT, chances.numerators));
    if (!strategies.improve(LEFT, chances.numerators)) return chances;
  }
}

/** A move for each turn of both players. */
class Strategies {
  /** How many nodes are not ends. */
  private readonly inner: number;
  private readonly goals: number[];
  private readonly moves: Int32Array;

  constructor(
    private readonly arena: Arena,
    private readonly prizes: Fractions,
    private readonly meter: Meter,
  ) {
    this.inner = arena.graph.size - prizes.numerators.length;
    this.goals = prizes.numerators.flatMap((prize, i) => (prize > 0n ? this.inner + i : []));
    // At first Left runs to the nearest goal and Right away, so Left has some hope wherever she can.
    const steps = stepsToGoal(arena, this.goals);
    const far = (node: number): number => (steps[node] === NEVER ? Infinity : steps[node]);
    this.moves = new Int32Array(this.inner).map((_, node) =>
      bestOf(successors(arena.graph, node), (a, b) =>
        arena.roles[node] === LEFT ? far(a) < far(b) : far(a) > far(b),
      ),
    );
  }

  /** Iterates the equations in floats. That only chooses the moves with which the exact rounds begin. */
  guess(): void {
    const { arena, inner, moves, prizes } = this;
    const { offsets, targets } = arena.graph;
    const chances = new Float64Array(arena.graph.size);
    for (const [i, prize] of prizes.numerators.entries()) {
      chances[inner + i] = Number((prize << 64n) / prizes.denominator);
    }
    for (let sweep = 0; sweep < Math.min(SWEEPS, inner); sweep++) {
      for (let node = inner - 1; node >= 0; node--) {
        const first = offsets[node];
        chances[node] =
          arena.roles[node] === AUCTION
            ? (chances[targets[first]] + chances[targets[first + 1]]) / 2
            : chances[moves[node]];
      }
      this.improve(LEFT, chances);
      this.improve(RIGHT, chances);
    }
  }

  /** Switches a player's moves where another is strictly better, and tells whether any was. */
  improve(player: typeof LEFT | typeof RIGHT, chances: ArrayLike<number | bigint>): boolean {
    const { arena, moves } = this;
    const { offsets, targets } = arena.graph;
    this.meter.countSteps(2 * targets.length);
    let hasImproved = false;
    for (let node = 0; node < this.inner; node++) {
      if (arena.roles[node] !== player) continue;
      for (let edge = offsets[node]; edge < offsets[node + 1]; edge++) {
        const [offered, held] = [chances[targets[edge]], chances[moves[node]]];
        if (player === LEFT ? offered <= held : offered >= held) continue;
        moves[node] = targets[edge];
        hasImproved = true;
      }
    }
    return hasImproved;
  }

  /** Whether Left's present moves give her any chance at each node, whatever Right does. */
  hopes(): boolean[] {
    const { arena, moves } = this;
    const steps = stepsToGoal(
      arena,
      this.goals,
      (from, to) => arena.roles[from] !== LEFT || to === moves[from],
    );
    return Array.from(steps, (count) => count !== NEVER);
  }

  /** The exact chances with the present moves. Play cannot stay among the hopeful nodes, so they are unique. */
  chances(hopes: readonly boolean[]): Fractions {
    const { arena, inner, prizes } = this;
    const stops = this.stops(hopes);
    const auctions = [...stops.keys()].filter((node) => node < inner && hopes[node] && stops[node] === node);
    const unknowns = new Map(auctions.map((node, i) => [node, i]));
    const prizeAt = (node: number): bigint => (node < inner ? 0n : prizes.numerators[node - inner]);

    // Twice an auction's chance is the sum of the chances after the two players' turns.
    const outcomes = auctions.map((node) => Array.from(successors(arena.graph, node), (turn) => stops[turn]));
    const unknownsIn = (pair: number[]): number[] => pair.flatMap((stop) => unknowns.get(stop) ?? []);
    const matrix = outcomes.map((pair, i) => meanRow(i, unknownsIn(pair)));
    const b = outcomes.map(([left, right]) => prizeAt(left) + prizeAt(right));
    const x = solveExactly(matrix, b, this.meter);

    const numerators = Array.from(stops, (stop) => {
      const unknown = unknowns.get(stop);
      return unknown === undefined ? prizeAt(stop) * x.denominator : x.numerators[unknown];
    });
    return { numerators, denominator: x.denominator * prizes.denominator };
  }

  /** Where the present moves lead from each node: to an auction, an end or a node with no hope. */
  private stops(hopes: readonly boolean[]): Int32Array {
    const { arena, inner, moves } = this;
    const stops = new Int32Array(arena.graph.size).map((_, node) =>
      node < inner && hopes[node] && arena.roles[node] !== AUCTION ? moves[node] : node,
    );
    // Only extra turns make a chain longer than one move. Each pass halves every chain.
    while (stops.some((stop) => stops[stop] !== stop)) stops.set(stops.map((stop) => stops[stop]));
    return stops;
  }
}

/** The coefficients of twice one unknown, less each of some others. */
function meanRow(unknown: number, others: readonly number[]): SparseRow {
  const columns = [...new Set([unknown, ...others])];
  const entries = columns.map(
    (column) => (column === unknown ? 2 : 0) - others.filter((other) => other === column).length,
  );
  return { columns, entries };
}
