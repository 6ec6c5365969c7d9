// The payoffs of a variant of Nim, at the cost of two maxima a pile where the recurrence takes one a move.
//
// Let w(p) be the weighted stones of p, and g = -(w + f). The move from p to q scores w(p) - w(q) + E, where E is
// the reward if it empties a pile. So f(p) = w(p) + max (g(q) + E). The positions that differ in one pile form a
// line, and g(q) + E depends on q and its line but not on p. So one running maximum serves the whole line.

import type { Meter } from "../../base/meter.js";
import { boxSize } from "../../nim/sweep/box.js";
import type { PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { descending, type Position, showPosition, sortedPiles } from "../../piles/position.js";
import type { Algebra, Points, Valuation } from "../../solver/algebra.js";
import { foresee } from "../../solver/keys.js";
import { replaced } from "../heaps.js";
import { SlidingMaximum } from "./sliding-maximum.js";
import { type NimRules, plusMultiple } from "./variant.js";

/** A position, in a tree that branches on each pile in turn. */
class PileTree<Value> {
  g: Value | undefined = undefined;
  /** The lines that start here, by the pile that grows along them. */
  lines: SlidingMaximum<Value>[] | undefined = undefined;
  branches: PileTree<Value>[] | undefined = undefined;
}

/** What it costs to pass one pile in the tree, in the meter's steps. */
const STEPS_A_PILE = 2;

/**
 * With a position, all those below it are solved. So on each line the solved positions come first, and its maximum
 * stands ready for the next one, in this question or a later one.
 */
export class VariantSweep<Value> implements Valuation<Position, Value> {
  readonly isPartizan = false;
  size = 0;
  private root = new PileTree<Value>();
  /** Without weights the order of the piles does not matter, and only the descending one is solved. */
  private readonly isOrdered: boolean;

  /** @param end The payoff of the empty position. */
  constructor(
    private readonly rules: NimRules,
    private readonly end: PiecewiseLinear,
    readonly algebra: Algebra<Value>,
    private readonly meter: Meter,
  ) {
    this.isOrdered = rules.weights !== undefined;
  }

  clear(): void {
    this.root = new PileTree();
    this.size = 0;
  }

  knows(position: Position): boolean {
    return this.find(this.arranged(position)).g !== undefined;
  }

  solve(position: Position): Value {
    const piles = this.arranged(position);
    const subject = (): string => `Solving ${showPosition(position)}`;
    const g = this.find(piles).g ?? this.meter.ask(subject, () => this.sweep(piles));
    return this.algebra.gain(g, this.weigh(piles, -1), false);
  }

  private sweep(top: Position): Value {
    const { meter } = this;
    // So no more than two questions' worth is ever held.
    if (this.size > meter.limits.maxPositions) this.clear();
    foresee(meter, this.countBelow(top) - this.size);
    try {
      meter.countPositions(1);
      for (const stack = [top]; stack.length > 0; ) {
        const unsolved = this.visit(stack[stack.length - 1]);
        if (unsolved) {
          meter.countPositions(1);
          stack.push(unsolved);
        } else stack.pop();
      }
    } catch (error) {
      // Some lines may have taken in the last position, and others not.
      this.clear();
      throw error;
    }
    return this.find(top).g as Value;
  }

  /** Solves a position, or else gives one with a stone less that must be solved first. */
  private visit(piles: Position): Position | undefined {
    const { algebra } = this;
    const lines: SlidingMaximum<Value>[] = [];
    for (let pile = 0; pile < piles.length; pile++) {
      // Equal piles lie on one line. Lowering the last of them keeps the order.
      if (piles[pile] === 0 || (!this.isOrdered && piles[pile] === piles[pile + 1])) continue;
      const line = this.lineThrough(piles, pile);
      if (line?.length !== piles[pile]) return replaced(piles, pile, piles[pile] - 1);
      lines.push(line);
    }
    let best = lines.length === 0 ? algebra.of(this.end) : lines[0].maximum();
    for (let i = 1; i < lines.length; i++) best = algebra.best(best, lines[i].maximum());
    const g = algebra.gain(best, this.weigh(piles, -2), false);
    for (const line of lines) line.push(g);

    this.find(piles).g = g;
    this.size++;
    algebra.keep?.(g);
    this.meter.countMoves(lines.length);
    return undefined;
  }

  /** Undefined until the line's first position, in which the pile is empty, is solved. */
  private lineThrough(piles: Position, pile: number): SlidingMaximum<Value> | undefined {
    const first = this.find(piles, pile);
    if (first.g === undefined) return undefined;
    const index = this.isOrdered ? pile : 0;
    first.lines ??= [];
    if (!first.lines[index]) {
      const { maxTake, perPile } = this.rules;
      first.lines[index] = new SlidingMaximum(this.algebra, maxTake);
      first.lines[index].push(this.algebra.gain(first.g, perPile.points, true, perPile.bonuses));
    }
    return first.lines[index];
  }

  /** The place of a position in the tree, or that of the position with one pile emptied. */
  private find(piles: Position, emptied = -1): PileTree<Value> {
    this.meter.countSteps(STEPS_A_PILE * piles.length);
    let tree = this.root;
    for (let pile = 0; pile < piles.length; pile++) {
      const size = pile === emptied ? 0 : piles[pile];
      if (size === 0 && !this.isOrdered) continue;
      tree.branches ??= [];
      tree = tree.branches[size] ??= new PileTree();
    }
    return tree;
  }

  private arranged(position: Position): Position {
    return this.isOrdered ? position : descending(position.filter((size) => size > 0));
  }

  /** `factor * w(piles)`. */
  private weigh(piles: Position, factor: number): Points {
    let total: Points = 0;
    for (let pile = 0; pile < piles.length; pile++)
      total = plusMultiple(total, piles[pile], this.rules.weights?.[pile] ?? 1);
    // A product of -0 would turn every function's integers into floats.
    return total === 0 ? 0 : plusMultiple(0, factor, total);
  }

  /** How many positions lie below an arranged one. */
  private countBelow(piles: Position): number {
    return this.isOrdered
      ? piles.reduce((count, size) => count * (size + 1), 1)
      : boxSize(sortedPiles(piles));
  }
}
