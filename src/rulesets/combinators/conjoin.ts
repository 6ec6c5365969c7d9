import { show } from "../../base/errors.js";
import { requireFunction } from "../../base/options.js";
import { Rules } from "../../solver/rules.js";
import {
  invalidRuleset,
  type Ruleset,
  type StartingRuleset,
  type TextRuleset,
} from "../../solver/ruleset.js";
import { combined } from "./nesting.js";
import { forward, keyText, partizanOf, startOf } from "./parts.js";
import { inPhase, isInPhase, PHASES, phasesOf, type SecondPhase } from "./phases.js";
import { PositionReader } from "./position-reader.js";

/** The conjoined game, which keeps the `start` of the first. */
export function conjoin<P, Q = P>(
  first: StartingRuleset<P>,
  second: TextRuleset<Q>,
  handOver?: (position: P) => Q,
): StartingRuleset<P | SecondPhase<Q>>;
/** The conjoined game, with `parse` and `format`. A position of the second phase is written like `then (3)`. */
export function conjoin<P, Q = P>(
  first: TextRuleset<P>,
  second: TextRuleset<Q>,
  handOver?: (position: P) => Q,
): TextRuleset<P | SecondPhase<Q>>;
/**
 * The conjoined game. It follows `first` until the player to move has no move there, and from then on
 * `second`, beginning with that same player. A position is one of `first`, or else `{ second: position }`.
 * The game ends in `second`, so only that one's `terminalPayoff` is paid.
 * @param handOver Turns the last position of `first` into one of `second`. It may be called more than once for a
 * position. Default: it is kept as it is.
 */
export function conjoin<P, Q = P>(
  first: Ruleset<P>,
  second: Ruleset<Q>,
  handOver?: (position: P) => Q,
): Ruleset<P | SecondPhase<Q>>;
export function conjoin<P, Q>(
  first: Ruleset<P>,
  second: Ruleset<Q>,
  handOver?: (position: P) => Q,
): Ruleset<P | SecondPhase<Q>> {
  type Position = P | SecondPhase<Q>;
  const [early, late] = [new Rules(first), new Rules(second)];
  const convert = requireFunction("handOver", handOver ?? ((position: P) => position as unknown as Q));
  const phase = (phasesOf(first)[PHASES] ?? 1) + 1;
  const isLate = (position: Position): position is SecondPhase<Q> => isInPhase(phase, position);
  const prefix = phase === 2 ? "then " : `then[${phase}] `;

  // Between two games on unordered heaps, handing the heaps over as they are reads nothing of their order.
  const unordered = !handOver && early.facts.unordered && late.facts.unordered;
  const reader = unordered ? undefined : new PositionReader(early);
  const latePart = (position: Position): Q => {
    if (isLate(position)) return position.second;
    const call = (given: (position: P) => P): Q => late.normalize(convert(given(position)));
    return reader ? reader.read(call, (handed) => late.key(handed)) : call((same) => same);
  };
  const keyBy =
    (method: "key" | "memoKey") =>
    (position: Position): string =>
      isLate(position)
        ? `2${keyText(late[method](position.second))}`
        : `1${keyText((reader ?? early)[method](position))}`;
  const stillEarly = ({ to }: { to: P }): { to: P } => {
    if (!isLate(to)) return { to };
    throw invalidRuleset(
      `The first game has the position ${show(to)}, which would be read as one of the second.`,
    );
  };

  const conjoined: Ruleset<Position> = {
    ...startOf(first),
    ...{ [PHASES]: phase },
    partizan: partizanOf([early, late]),
    *moves(position, player) {
      let isStuck = true;
      for (const move of isLate(position) ? [] : forward(early, position, player, stillEarly)) {
        isStuck = false;
        yield move;
      }
      if (isStuck) yield* forward(late, latePart(position), player, ({ to }) => ({ to: inPhase(phase, to) }));
    },
    key: keyBy("key"),
    terminalPayoff:
      second.terminalPayoff && ((position, player) => late.terminalPayoff(latePart(position), player)),
    normalize: (position) =>
      isLate(position) ? inPhase(phase, late.normalize(position.second)) : early.normalize(position),
    format: (position) => (isLate(position) ? prefix + late.format(position.second) : early.format(position)),
  };
  const [parseEarly, parseLate] = [first.parse?.bind(first), second.parse?.bind(second)];
  if (parseEarly && parseLate) {
    conjoined.parse = (text) => {
      const words = typeof text === "string" ? text.trimStart() : "";
      return words.startsWith(prefix)
        ? inPhase(phase, parseLate(words.slice(prefix.length)))
        : parseEarly(text);
    };
  }
  const impartial = early.facts.impartial && late.facts.impartial;
  const fewestPositions = (position: Position, isSplit: boolean): number =>
    (isLate(position)
      ? late.facts.fewestPositions?.(position.second, isSplit)
      : early.facts.fewestPositions?.(position, isSplit)) ?? 1;
  return combined(conjoined, [early, late], {
    ...reader?.facts(),
    fewestPositions,
    impartial,
    unordered,
    memoKey: keyBy("memoKey"),
  });
}
