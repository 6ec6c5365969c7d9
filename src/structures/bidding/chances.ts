import { entryOf } from "../../base/collections.js";
import type { Meter } from "../../base/meter.js";
import { buildDigraph, reversed, successors } from "../../graphs/digraph.js";
import { strongComponents } from "../../graphs/strong-components.js";
import { gcd } from "../../piecewise/fraction.js";
import { type Arena, AUCTION, bestOf, LEFT } from "./arena.js";
import { chancesWithCycles } from "./improvement.js";
import type { Fractions } from "./linear-system.js";

/** A fraction that may not be in lowest terms: reducing every one would take longer than all the rest. */
export interface Chance {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/** What the meter is charged for each hexadecimal digit of a chance that is kept. */
const DIGIT_STEPS = 16;

const WON: Chance = { numerator: 1n, denominator: 1n };
const NOT_WON: Chance = { numerator: 0n, denominator: 1n };

/** Negative, zero or positive, as a - b is. */
export function compareChances(a: Chance, b: Chance): bigint {
  if (a.denominator === b.denominator) return a.numerator - b.numerator;
  return a.numerator * b.denominator - b.numerator * a.denominator;
}

function overOneDenominator(chances: readonly Chance[]): Fractions {
  const common = chances.reduce((lcm, { denominator }) => lcm * (denominator / gcd(lcm, denominator)), 1n);
  const numerators = chances.map(({ numerator, denominator }) => numerator * (common / denominator));
  return { numerators, denominator: common };
}

/** Cancels the common twos, which leaves the dyadic chances of a finite game in lowest terms. */
function withoutTwos(numerator: bigint, denominator: bigint): Chance {
  if (numerator === 0n) return NOT_WON;
  if (numerator === denominator) return WON;
  const bits = numerator | denominator;
  const twos = bits & -bits;
  return { numerator: numerator / twos, denominator: denominator / twos };
}

/** Left's chance of reaching one of the ends in `goals` from each node, when both play their best. */
export function findChances(arena: Arena, goals: readonly number[], meter: Meter): Chance[] {
  const { graph, roles } = arena;
  const chances = new Array<Chance>(graph.size).fill(NOT_WON);
  for (const goal of goals) chances[goal] = WON;

  const charge = (count: number, { denominator }: Pick<Chance, "denominator">): void => {
    meter.countSteps(DIGIT_STEPS * count * denominator.toString(16).length);
  };

  const solveAlone = (node: number, options: Int32Array): Chance => {
    if (roles[node] !== AUCTION) {
      const side = roles[node] === LEFT ? 1n : -1n;
      return chances[bestOf(options, (a, b) => side * compareChances(chances[a], chances[b]) > 0n)];
    }
    const { numerators, denominator } = overOneDenominator([chances[options[0]], chances[options[1]]]);
    const mean = withoutTwos(numerators[0] + numerators[1], 2n * denominator);
    charge(1, mean);
    return mean;
  };

  const solveTogether = (members: Int32Array): void => {
    const { part, exits } = extractPart(arena, members);
    const solved = chancesWithCycles(part, overOneDenominator(exits.map((exit) => chances[exit])), meter);
    charge(members.length / 3, solved);
    for (const [i, node] of members.entries())
      chances[node] = withoutTwos(solved.numerators[i], solved.denominator);
  };

  for (const members of strongComponents(graph)) {
    const options = successors(graph, members[0]);
    // A lone turn that leads to itself reads its own chance as 0, which is right for endless play.
    if (members.length > 1) solveTogether(members);
    else if (options.length > 0) chances[members[0]] = solveAlone(members[0], options);
  }
  return chances;
}

/** The arena of some nodes, numbered afresh. After them come their `exits`, the nodes they lead to, as ends. */
function extractPart({ graph, roles }: Arena, members: Int32Array): { part: Arena; exits: number[] } {
  const numbers = new Map(Array.from(members, (node, i) => [node, i]));
  const exits: number[] = [];
  const numberOf = (node: number): number =>
    entryOf(numbers, node, () => members.length + exits.push(node) - 1);
  const options = Array.from(members, (node) => successors(graph, node).map(numberOf));
  const part = buildDigraph(numbers.size, (node) => options[node] ?? []);
  return {
    part: { graph: part, backwards: reversed(part), roles: members.map((node) => roles[node]) },
    exits,
  };
}
