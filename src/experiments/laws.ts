import { invalidOption, readFields } from "../base/options.js";
import { ceiling, Fraction, floor } from "../piecewise/fraction.js";
import { invalidFunction } from "../piecewise/graph.js";
import { interiorPoint } from "../piecewise/interval.js";
import { lineAt, type Piece } from "../piecewise/pieces.js";
import { type Rational, rational } from "../piecewise/rational.js";
import { CONVENTIONS, type Convention } from "../play/bonus.js";

/**
 * Anything made of pieces that cover the N axis from left to right. A `PiecewiseLinear` is one; a formula
 * of your own, which need not be continuous, can be another.
 */
export interface Piecewise {
  /** The pieces, left to right. */
  pieces(): readonly Piece[];
}

/** Evidence that a function breaks a law. */
export interface Violation {
  /** The law that is broken. */
  readonly law: "continuity" | "lipschitz" | "slopes" | "parity" | "tails";
  /** A witness: an N at which it is broken. */
  readonly bonus: Fraction;
  /** What is wrong there. */
  readonly reason: string;
}

function violation(law: Violation["law"], bonus: Fraction, fault: string): Violation {
  return { law, bonus: rational(bonus), reason: `At N = ${bonus.toFraction()} ${fault}.` };
}

function readPieces(f: Piecewise): readonly Piece[] {
  const pieces = typeof f?.pieces === "function" ? f.pieces() : [];
  const meets = ({ from, to }: Piece, i: number): boolean =>
    (i === 0 ? from === null : Boolean(from && pieces[i - 1].to?.equals(from))) && !(from && to?.lte(from));
  if (pieces.at(-1)?.to === null && pieces.every(meets)) return pieces;
  throw invalidFunction("A law needs a function whose pieces() cover the N axis from left to right.");
}

function slopeViolation(
  law: Violation["law"],
  piece: Piece | undefined,
  rule: string,
): Violation | undefined {
  return (
    piece &&
    violation(law, interiorPoint(piece.from, piece.to), `the slope is ${piece.slope.toFraction()}, ${rule}`)
  );
}

/** Neighbouring pieces meet. Like each check, it returns `undefined` if the law holds. */
export function checkContinuity(f: Piecewise): Violation | undefined {
  const pieces = readPieces(f);
  for (const [i, piece] of pieces.entries()) {
    if (!piece.from) continue;
    const [left, right] = [lineAt(pieces[i - 1], piece.from), lineAt(piece, piece.from)];
    if (left.equals(right)) continue;
    return violation(
      "continuity",
      piece.from,
      `the value jumps from ${left.toFraction()} to ${right.toFraction()}`,
    );
  }
  return undefined;
}

/** |f(a) - f(b)| ≤ |a - b| for all a and b. */
export function checkLipschitz(f: Piecewise): Violation | undefined {
  const jump = checkContinuity(f);
  if (jump) return { ...jump, law: "lipschitz" };
  return slopeViolation(
    "lipschitz",
    readPieces(f).find(({ slope }) => slope.abs().gt(1n)),
    "steeper than 1",
  );
}

/** Every slope is 1 or -1. */
export function checkSlopes(f: Piecewise): Violation | undefined {
  return slopeViolation(
    "slopes",
    readPieces(f).find(({ slope }) => !slope.abs().equals(1n)),
    "not ±1",
  );
}

/** At every integer N, f(N) is an integer with the parity of `stones + N`. */
export function checkParity(f: Piecewise, stones: Rational): Violation | undefined {
  const total = rational(stones, "The number of stones");
  for (const piece of readPieces(f)) {
    // If a line obeys the law at two neighbouring integers, it does at all.
    const first = piece.from ? ceiling(piece.from) : piece.to ? floor(piece.to) - 1n : 0n;
    for (const n of [first, first + 1n].map((value) => new Fraction(value))) {
      const value = lineAt(piece, n);
      if (piece.to?.lt(n) || value.sub(total).sub(n).div(2n).d === 1n) continue;
      return violation(
        "parity",
        n,
        `the value ${value.toFraction()} lacks the parity of ${total.toFraction()} + N`,
      );
    }
  }
  return undefined;
}

/**
 * The last slope is 1 if the mover wins normal play and otherwise -1. The first is -1 if the mover wins
 * misère play and otherwise 1.
 */
export function checkTails(
  f: Piecewise,
  moverWins: Readonly<Record<Convention, boolean>>,
): Violation | undefined {
  const pieces = readPieces(f);
  readFields("moverWins", moverWins, CONVENTIONS);
  const tail = (convention: Convention, piece: Piece, winningSlope: bigint): Violation | undefined => {
    const wins = moverWins?.[convention];
    if (typeof wins !== "boolean") throw invalidOption(`moverWins.${convention}`, wins, "true or false");
    if (piece.slope.equals(wins ? winningSlope : -winningSlope)) return undefined;
    return slopeViolation("tails", piece, `but the mover ${wins ? "wins" : "loses"} ${convention} play`);
  };
  return tail("normal", pieces[pieces.length - 1], 1n) ?? tail("misere", pieces[0], -1n);
}
