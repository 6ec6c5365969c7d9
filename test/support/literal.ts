import { PiecewiseLinear } from "../../src/index.js";

const known = new Map();

/** The specification: the recurrence itself, with no shortcut but a memo. */
export function literalPayoff(position) {
  const piles = position.filter(Boolean).sort((a, b) => a - b);
  if (piles.length === 0) return PiecewiseLinear.line(-1, 0);
  const key = piles.join();
  if (!known.has(key)) {
    const gains = piles.flatMap((stones, pile) =>
      Array.from({ length: stones }, (_, leave) =>
        literalPayoff(piles.with(pile, leave))
          .negate()
          .shift(stones - leave),
      ),
    );
    known.set(key, PiecewiseLinear.max(...gains));
  }
  return known.get(key);
}
