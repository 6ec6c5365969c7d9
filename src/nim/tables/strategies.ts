// The strategies of many positions, whose options are all read off one table.
import { unlessTooLarge } from "../../base/errors.js";
import type { Limits } from "../../base/limits.js";
import { Meter } from "../../base/meter.js";
import { integer } from "../../piecewise/fraction.js";
import { type Position, readPosition, showPosition, stonesIn } from "../../piles/position.js";
import type { StrategyRange } from "../../play/strategy.js";
import { partitionByMoves, STEPS_PER_MOVE, strategy } from "../best-play/strategy.js";
import { hasClosedMoves } from "../closed/moves.js";
import { capDominantPile, essentialPiles } from "../closed/reduce.js";
import type { Move } from "../move.js";
import type { Best, Run } from "../runs.js";
import { sweepWork } from "../sweep/cost.js";
import { runsBetween } from "../sweep/evaluator.js";
import { stripCount } from "../sweep/strips.js";
import { riseAfter, WIDTH } from "../sweep/words.js";
import { type Question, WHOLE_FUNCTION } from "./questions.js";
import { enclosingBounds } from "./shared-sweeps.js";
import { type Lookup, tableWork, tabulate } from "./tabulate.js";

/** A payoff as the table holds it: its height at N = `first`, and from there a slope bit for each unit of N. */
interface Heights {
  readonly first: number;
  readonly start: number;
  readonly slopes: Int32Array;
}

const HEIGHTS: Pick<Question<Heights>, "span"> = {
  span(stones) {
    const { first, strips } = WHOLE_FUNCTION.span(stones);
    return { first, strips, read: (start, slopes) => ({ first, start, slopes }) };
  },
};

/** `strategy`, for the positions of a list. They share a table if that is cheaper, and is within the limits. */
export function strategyFinder(
  positions: readonly Position[],
  options: Limits,
): (position: Position) => StrategyRange<Move>[] {
  const swept = new Map<Position, Position>();
  let workAlone = 0;
  for (const position of positions) {
    const essential = essentialPiles(readPosition(position));
    if (hasClosedMoves(essential)) continue;
    const { piles } = capDominantPile(essential);
    const stones = stonesIn(piles);
    swept.set(position, piles);
    workAlone += sweepWork(piles, stripCount(stones)) + STEPS_PER_MOVE * stones * 2 * stones;
  }
  const { top, maxStones } = enclosingBounds([...swept.values()]);
  const isCheaper = swept.size > 1 && tableWork(HEIGHTS, top, maxStones) < workAlone;
  const lookup = isCheaper && unlessTooLarge(() => tabulate(HEIGHTS, top, maxStones, new Meter(options)));
  return (position) =>
    lookup && swept.has(position) ? readStrategyOff(lookup, position, options) : strategy(position, options);
}

function readStrategyOff(
  lookup: Lookup<Heights>,
  position: Position,
  options: Limits,
): StrategyRange<Move>[] {
  const { piles, shift } = capDominantPile(essentialPiles(position));
  const reach = stonesIn(piles);
  const best = bestAtIntegers(lookup, piles, shift, reach + 1);
  const cuts = Array.from({ length: 2 * reach + 1 }, (_, i) => integer(i - reach));
  const meter = new Meter(options, () => `The strategy of ${showPosition(position)}`);
  return partitionByMoves(position, cuts, (n) => runsBetween(n, (k) => best[Number(k) + reach + 1]), meter);
}

/** The best moves from ascending piles at each integer N from `-far` to `far`. The largest pile lacks `shift` stones. */
function bestAtIntegers(lookup: Lookup<Heights>, piles: Position, shift: number, far: number): Best[] {
  const moves = [...new Set(piles)].flatMap((size) =>
    Array.from({ length: size }, (_, leave) => {
      const option = [...piles];
      option[piles.indexOf(size)] = leave;
      return { size, leave, ...lookup(option) };
    }),
  );
  const skipped = -far - moves[0].first;
  const gains = Int32Array.from(moves, ({ size, leave, start, slopes }) => {
    let height = start;
    for (let step = 0; step < skipped; step += WIDTH)
      height += riseAfter(slopes[step / WIDTH], Math.min(WIDTH, skipped - step));
    return size - leave - height;
  });

  const best: Best[] = [];
  for (let step = skipped; step <= skipped + 2 * far; step++) {
    let most = -Infinity;
    for (const gain of gains) if (gain > most) most = gain;
    const runs: Run[] = [];
    for (let i = gains.indexOf(most); i >= 0; i = gains.indexOf(most, i + 1)) {
      const { size, leave } = moves[i];
      while (gains[i + 1] === most && moves[i + 1].size === size) i++;
      // If a pile was capped, every best move is in that pile.
      runs.push({ size: size + shift, least: leave, most: moves[i].leave });
    }
    best.push({ runs, payoff: BigInt(most + shift) });
    const strip = Math.floor(step / WIDTH);
    for (let i = 0; i < gains.length; i++)
      gains[i] -= 2 * ((moves[i].slopes[strip] >> (step % WIDTH)) & 1) - 1;
  }
  return best;
}
