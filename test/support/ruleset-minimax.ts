import { Fraction } from "fraction.js";

/** Plain minimax for a ruleset at one bonus. It uses only `moves`: not the solver, and not even the key. */
export function rulesetMinimax(ruleset, bonus) {
  const known = new Map();
  const gains = (position, player) =>
    Array.from(ruleset.moves(position, player), ({ points, to }) => ({
      to,
      gain: new Fraction(points).sub(value(to, player === "left" ? "right" : "left")),
    }));
  const value = (position, player) => {
    const key = JSON.stringify([position, player]);
    if (!known.has(key)) {
      const [best] = gains(position, player).sort((a, b) => b.gain.compare(a.gain));
      known.set(key, best?.gain ?? new Fraction(bonus).neg());
    }
    return known.get(key);
  };
  const bestOptions = (position, player) =>
    gains(position, player)
      .filter(({ gain }) => gain.equals(value(position, player)))
      .map(({ to }) => to);
  return { value, bestOptions };
}
