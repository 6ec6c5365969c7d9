import type { Picking } from "../draw/look.js";
import type { Played } from "../problem.js";

const begins = (order: readonly number[], squares: readonly number[]): boolean =>
  squares.every((square, i) => order[i] === square);

/** The squares that have been picked towards a move. A move is chosen only once all of its squares are. */
export class PickedSquares {
  picked: readonly number[] = [];
  private readonly orders: Map<Played, number[][]>;

  constructor(
    private readonly all: readonly Played[],
    private readonly picking: Picking | undefined,
  ) {
    this.orders = new Map(all.map((move) => [move, picking?.orders(move) ?? []]));
  }

  /** The moves that may still be meant. */
  get moves(): readonly Played[] {
    if (this.picked.length === 0) return this.all;
    const begun = this.begunBy(this.picked);
    const complete = this.complete;
    const goesOn = (longer: Played): boolean =>
      complete.some((move) => this.picking?.continues?.(longer, move));
    return [...new Set([...begun, ...this.all.filter(goesOn)])];
  }

  /** The moves that need no more squares. */
  get complete(): readonly Played[] {
    if (this.picked.length === 0) return [];
    return this.begunBy(this.picked).filter((move) => this.ordersOf(move)[0].length === this.picked.length);
  }

  /** The squares that lead on from those that are picked. */
  get targets(): number[] {
    if (this.picked.length === 0) return [];
    const squares = this.complete.length > 0 ? this.picked.slice(0, -1) : this.picked;
    const orders = this.moves
      .flatMap((move) => this.ordersOf(move))
      .filter((order) => begins(order, squares));
    return orders
      .map((order) => order[squares.length])
      .filter((next) => next !== this.picked[squares.length]);
  }

  /** Takes one more square, and gives the move that this settles, if any. */
  pick(square: number): Played | undefined {
    const { picked, complete } = this;
    if (square === picked.at(-1) && !this.targets.includes(square)) {
      if (complete.length === 1) return complete[0];
      this.picked = picked.slice(0, -1);
      return undefined;
    }
    if (picked.length > 0 && !this.targets.includes(square)) {
      // A stray square may start another move, but never makes one.
      const starts = this.begunBy([square]).some((move) => this.ordersOf(move)[0].length > 1);
      this.picked = starts ? [square] : [];
      return undefined;
    }
    const squares = [...(complete.length > 0 ? picked.slice(0, -1) : picked), square];
    if (this.begunBy(squares).length > 0) this.picked = squares;
    const isSettled = this.picked === squares && this.moves.length === 1;
    return isSettled ? this.complete[0] : undefined;
  }

  private ordersOf(move: Played): number[][] {
    return this.orders.get(move) ?? [];
  }

  private begunBy(squares: readonly number[]): Played[] {
    return this.all.filter((move) => this.ordersOf(move).some((order) => begins(order, squares)));
  }
}
