import { show } from "../../base/errors.js";
import { refuseOptions, requireFunction } from "../../base/options.js";
import { keyText } from "../../solver/content.js";
import { isOurs, withFacts } from "../../solver/facts.js";
import { Rules } from "../../solver/rules.js";
import {
  invalidRuleset,
  type Ruleset,
  type StartingRuleset,
  type TextRuleset,
} from "../../solver/ruleset.js";
import { forward, ORDER_REMEDY, PHASES, partizanOf, wholeKey } from "./parts.js";

/** A position of a conjoined game in which the second ruleset has taken over. It is plain data, so it can be stored. */
export interface SecondPhase<Q> {
  /** The position of the second ruleset. */
  readonly second: Q;
  /** Only where the first ruleset is itself conjoined: which phase this is, counting from 1. So 3 or more. */
  readonly phase?: number;
}

function inPhase<Q>(phase: number, second: Q): SecondPhase<Q> {
  return phase === 2 ? { second } : { second, phase };
}

function isInPhase<Q>(phase: number, position: unknown): position is SecondPhase<Q> {
  if (typeof position !== "object" || position === null || !("second" in position)) return false;
  const isBare = Object.keys(position).every((key) => key === "second" || key === "phase");
  return isBare && ((position as SecondPhase<Q>).phase ?? 2) === phase;
}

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
  ...rest: []
): Ruleset<P | SecondPhase<Q>> {
  refuseOptions("conjoin", rest);
  type Position = P | SecondPhase<Q>;
  const early = new Rules(first);
  const late = new Rules(second);
  const convert = requireFunction("handOver", handOver ?? ((position: P) => position as unknown as Q));
  const phase = (Reflect.get(first, PHASES) ?? 1) + 1;
  const isLate = (position: Position): position is SecondPhase<Q> => isInPhase(phase, position);
  const prefix = phase === 2 ? "then " : `then[${phase}] `;

  // Between two games on unordered heaps, handing the heaps over as they are reads nothing of their order.
  const unordered = !handOver && early.facts.unordered && late.facts.unordered;
  // Our keys also drop empty heaps, which only our rules are known to ignore. A user's may merge still more.
  const sharesKey =
    unordered && [first, second].every((game: Ruleset<unknown>) => isOurs(game) && !game.unordered);
  const latePart = (position: Position): Q =>
    isLate(position) ? position.second : late.normalize(convert(position));
  const keyBy =
    (method: "key" | "memoKey") =>
    (position: Position): string =>
      isLate(position)
        ? `2${keyText(late[method](position.second))}`
        : `1${keyText(sharesKey ? early[method](position) : wholeKey(early, position))}`;
  const stillEarly = ({ to }: { to: P }): { to: P } => {
    if (!isLate(to)) return { to };
    throw invalidRuleset(
      `The first game has the position ${show(to)}, which would be read as one of the second.`,
    );
  };

  const conjoined: Ruleset<Position> = {
    ...("start" in first && { start: first.start }),
    ...{ [PHASES]: phase },
    partizan: partizanOf([early, late]),
    ...(unordered && !sharesKey && { unordered }),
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
  return withFacts(conjoined, {
    remedy: unordered ? undefined : ORDER_REMEDY,
    takesArrays: early.facts.takesArrays,
    fewestPositions,
    impartial,
    unordered: sharesKey,
    memoKey: keyBy("memoKey"),
  });
}
