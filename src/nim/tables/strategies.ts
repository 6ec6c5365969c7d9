// The strategies of many positions, whose options are all read off one table.
import { unlessTooLarge, type Wording, worded } from "../../base/errors.js";
import { Meter } from "../../base/meter.js";
import { clamp } from "../../piecewise/fraction.js";
import { type Position, readPosition, showPosition, stonesIn } from "../../piles/position.js";
import type { StrategyRange } from "../../play/strategy.js";
import {
  findStrategy,
  partitionByMoves,
  planStrategy,
  SHORT_RANGE,
  type StrategyOptions,
} from "../best-play/strategy.js";
import { hasClosedMoves } from "../closed/moves.js";
import { capDominantPile, essentialPiles } from "../closed/reduce.js";
import type { Move } from "../move.js";
import type { Best, Run } from "../runs.js";
import { runsBetween } from "../sweep/evaluator.js";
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

/** What it takes to read one move at one N from the table, in steps of sweeping. */
const STEPS_PER_READING = 60;

/**
 * The strategies of a list of positions, as far as a picture shows them: see `partitionByMoves`. They share a table
 * if that is cheaper, and is within the limits. `maxWork` bounds them all together.
 */
export function* strategiesToDraw(
  positions: readonly Position[],
  options: StrategyOptions,
): Generator<StrategyRange<Move>[]> {
  const swept = new Map<Position, Position>();
  let workAlone = 0;
  let readings = 0;
  for (const position of positions) {
    const essential = essentialPiles(readPosition(position));
    if (hasClosedMoves(essential)) continue;
    const { piles } = capDominantPile(essential);
    const { first, last, byStrips, byBonus } = planStrategy(essential, options);
    swept.set(position, piles);
    workAlone += Math.min(byStrips, byBonus);
    readings += Number(last - first + 3n) * stonesIn(piles);
  }

  const meter = new Meter(options, () => `The strategies of ${positions.length} positions`);
  const admit = (work: number): void => {
    if (work <= meter.limits.maxWork) return;
    const advice: Wording = (spell) => `Raise ${spell("maxWork")}, or try ${worded(SHORT_RANGE, spell)}.`;
    meter.refuse("maxWork", work, "steps", advice);
  };
  let lookup: Lookup<Heights> | undefined;
  if (swept.size > 1) {
    const { top, maxStones } = enclosingBounds([...swept.values()]);
    const workShared = tableWork(HEIGHTS, top, maxStones) + STEPS_PER_READING * readings;
    admit(Math.min(workShared, workAlone));
    if (workShared < workAlone) lookup = unlessTooLarge(() => tabulate(HEIGHTS, top, maxStones, meter));
    if (!lookup) admit(workAlone);
  }
  for (const position of positions)
    yield lookup && swept.has(position)
      ? readStrategyOff(lookup, position, options)
      : findStrategy(position, options, true);
}

function readStrategyOff(
  lookup: Lookup<Heights>,
  position: Position,
  options: StrategyOptions,
): StrategyRange<Move>[] {
  const essential = essentialPiles(position);
  const { piles, shift } = capDominantPile(essential);
  const plan = planStrategy(essential, options);
  // Past the reach nothing changes, so an N out there has the moves of the integer next to it.
  const far = BigInt(stonesIn(piles) + 1);
  const [low, high] = [plan.first - 1n, plan.last + 1n].map((n) => clamp(n, -far, far));
  const best = bestAtIntegers(lookup, piles, shift, Number(low), Number(high));
  const bestAt = (n: bigint): Best => best[Number(clamp(n, low, high) - low)];
  const meter = new Meter(options, () => `The strategy of ${showPosition(position)}`);
  return partitionByMoves(position, plan, (n) => runsBetween(n, bestAt), meter, true);
}

/** The best moves from ascending piles at each integer N from `low` to `high`. The largest pile lacks `shift` stones. */
function bestAtIntegers(
  lookup: Lookup<Heights>,
  piles: Position,
  shift: number,
  low: number,
  high: number,
): Best[] {
  const moves = [...new Set(piles)].flatMap((size) =>
    Array.from({ length: size }, (_, leave) => {
      const option = [...piles];
      option[piles.indexOf(size)] = leave;
      return { size, leave, ...lookup(option) };
    }),
  );
  const skipped = low - moves[0].first;
  const gains = Int32Array.from(moves, ({ size, leave, start, slopes }) => {
    let height = start;
    for (let step = 0; step < skipped; step += WIDTH)
      height += riseAfter(slopes[step / WIDTH], Math.min(WIDTH, skipped - step));
    return size - leave - height;
  });

  const best: Best[] = [];
  for (let step = skipped; step <= skipped + high - low; step++) {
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
