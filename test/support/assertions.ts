import { expect } from "vitest";
import { Fraction, ScoringNimError } from "../../src/index.js";

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Expected an error, but none was thrown.");
}

export function expectRefusal(action, code, message) {
  const error = thrownBy(action);
  expect(error).toBeInstanceOf(ScoringNimError);
  expect(error.code).toBe(code);
  expect(error.message).toMatch(message);
  return error;
}

/** Compares with a value that fraction.js itself reads exactly: an integer or "p/q". */
export function expectValue(actual, expected) {
  expect(actual.toFraction()).toBe(new Fraction(expected).toFraction());
}

export function expectSame(f, g) {
  expect(f.toJSON()).toEqual(g.toJSON());
}

export function corners(f) {
  return f.breakpoints.map(({ x, y }) => `(${x.toFraction()},${y.toFraction()})`).join(" ");
}
