// Sparse Gaussian elimination modulo a prime.
import type { Meter } from "../../base/meter.js";

/** A row of a square matrix: its entries that may not be 0, in any order. */
export interface SparseRow {
  readonly columns: number[];
  readonly entries: number[];
}

/** The elimination of one unknown, by the row of the same number. */
interface Pivot {
  readonly unknown: number;
  /** The inverse of the entry on the diagonal. */
  readonly inverse: number;
  /** The rest of the row, whose unknowns are eliminated later. */
  readonly row: SparseRow;
  /** The rows from which it was taken, and how many times. */
  readonly lower: SparseRow;
}

/** What the meter is charged for a pass over an entry, and for a new one. */
const ENTRY_STEPS = 2;
const FILL_STEPS = 256;

/** Small enough that a product of two residues, and the floor of its quotient, are exact in a double. */
export function* primes(): Generator<number> {
  for (let odd = 2 ** 25 - 1; ; odd -= 2) {
    let divisor = 3;
    while (divisor ** 2 <= odd && odd % divisor !== 0) divisor += 2;
    if (divisor ** 2 > odd) yield odd;
  }
}

/** Never negative, and several times as quick as `%` on a double. */
function modulo(value: number, prime: number): number {
  return value - Math.floor(value / prime) * prime;
}

/** By Fermat's little theorem. */
function invert(value: number, prime: number): number {
  let inverse = 1;
  for (let square = value, exponent = prime - 2; exponent > 0; exponent >>= 1) {
    if (exponent & 1) inverse = modulo(inverse * square, prime);
    square = modulo(square * square, prime);
  }
  return inverse;
}

/** Removes an entry from its row, and gives it. */
function take({ columns, entries }: SparseRow, column: number): number {
  const place = columns.indexOf(column);
  columns.splice(place, 1);
  return entries.splice(place, 1)[0];
}

/** A matrix, factored modulo a prime. */
export interface Factors {
  readonly prime: number;
  readonly pivots: readonly Pivot[];
  /** How many entries they hold. */
  readonly weight: number;
}

/** Overwrites the residues b with the x for which the matrix times x is b. */
export function solveModulo({ prime, pivots, weight }: Factors, b: number[], meter: Meter): void {
  meter.countSteps(ENTRY_STEPS * weight);
  for (const { unknown, lower } of pivots) {
    const { columns: rows, entries } = lower;
    for (let i = 0; i < rows.length; i++) b[rows[i]] = modulo(b[rows[i]] - entries[i] * b[unknown], prime);
  }
  for (let k = pivots.length - 1; k >= 0; k--) {
    const { unknown, inverse, row } = pivots[k];
    let rest = b[unknown];
    for (let i = 0; i < row.columns.length; i++)
      rest = modulo(rest - row.entries[i] * b[row.columns[i]], prime);
    b[unknown] = modulo(rest * inverse, prime);
  }
}

/** The factors of a matrix with an entry in each place of its diagonal, unless the prime divides a pivot. */
export function factorize(matrix: readonly SparseRow[], prime: number, meter: Meter): Factors | undefined {
  const pivots: Pivot[] = [];
  let weight = 0;
  const rows = matrix.map(({ columns, entries }) => ({
    columns: [...columns],
    entries: entries.map((entry) => modulo(entry, prime)),
  }));
  /** For each column, the rows still to be eliminated that have an entry in it. */
  const users = rows.map(() => new Set<number>());
  const use = (row: number, column: number): void => {
    users[column].add(row);
    weight++;
    meter.countSteps(FILL_STEPS);
  };
  for (const [i, { columns }] of rows.entries()) for (const column of columns) use(i, column);

  /** Where each column stood in the last row that had it. */
  const places = new Int32Array(rows.length);
  const subtract = (target: number, times: number, source: SparseRow): void => {
    const { columns, entries } = rows[target];
    meter.countSteps(ENTRY_STEPS * (columns.length + source.columns.length));
    for (let i = 0; i < columns.length; i++) places[columns[i]] = i;
    for (let i = 0; i < source.columns.length; i++) {
      const column = source.columns[i];
      if (columns[places[column]] !== column) {
        places[column] = columns.push(column) - 1;
        entries.push(0);
        use(target, column);
      }
      entries[places[column]] = modulo(entries[places[column]] - times * source.entries[i], prime);
    }
  };

  for (const unknown of cheapestFirst(rows, users)) {
    const row = rows[unknown];
    for (const column of row.columns) users[column].delete(unknown);
    const inverse = invert(take(row, unknown), prime);
    if (inverse === 0) return undefined;
    const below = [...users[unknown]];
    const multiples = below.map((target) => modulo(take(rows[target], unknown) * inverse, prime));
    for (const [i, target] of below.entries()) subtract(target, multiples[i], row);
    pivots.push({ unknown, inverse, row, lower: { columns: below, entries: multiples } });
  }
  return { prime, pivots, weight };
}

/** The unknowns, nearly in the order of Markowitz: first those whose elimination can fill the fewest entries. */
function* cheapestFirst(rows: readonly SparseRow[], users: readonly Set<number>[]): Generator<number> {
  let remaining = [...rows.keys()];
  for (let allowed = 0; remaining.length > 0; allowed = 1.25 * allowed + 1) {
    const dearer: number[] = [];
    for (const unknown of remaining) {
      if ((rows[unknown].columns.length - 1) * (users[unknown].size - 1) <= allowed) yield unknown;
      else dearer.push(unknown);
    }
    remaining = dearer;
  }
}
