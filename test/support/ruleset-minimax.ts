import { Fraction } from "fraction.js";

/** Plain minimax for a ruleset at one bonus. It uses only the rules of play: not the solver, and not even the key. */
export function rulesetMinimax(ruleset, bonus) {
  const known = new Map();
  const gains = (position, player) =>
    Array.from(ruleset.moves(position, player), ({ points, bonuses = 0, to, again }) => {
      const goesOn = again && [...ruleset.moves(to, player)].length > 0;
      const rest = goesOn ? value(to, player) : value(to, player === "left" ? "right" : "left").neg();
      return { to, gain: new Fraction(points).add(new Fraction(bonuses).mul(bonus)).add(rest) };
    });
  const end = (position, player) => {
    const payoff = ruleset.terminalPayoff?.(position, player) ?? new Fraction(bonus).neg();
    return payoff.breakpoints ? payoff.at(bonus) : new Fraction(payoff);
  };
  const value = (position, player) => {
    const key = JSON.stringify([position, player]);
    if (!known.has(key)) {
      const [best] = gains(position, player).sort((a, b) => b.gain.compare(a.gain));
      known.set(key, best?.gain ?? end(position, player));
    }
    return known.get(key);
  };
  const bestOptions = (position, player) =>
    gains(position, player)
      .filter(({ gain }) => gain.equals(value(position, player)))
      .map(({ to }) => to);
  return { value, bestOptions };
}
