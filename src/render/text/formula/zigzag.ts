import { MINUS_ONE, ONE } from "../../../piecewise/fraction.js";
import { type Progression, sameMembers, single } from "../../../piecewise/progression.js";
import type { Sawtooth } from "../../../piecewise/sawtooth.js";
import { cone, type Expression, extreme, line, tents, vee } from "./expression.js";

/** The function as a distance to its valleys, if both tails rise and the valleys are level. */
function asDistance({ runs, rays: { left, right } }: Sawtooth): Expression | undefined {
  if (!left || !right || runs.length === 0) return undefined;
  const level = left.add(runs[0].height).sub(runs[0].first).div(2n);
  /** Where the lines of one slope reach that level. The valleys are level if both slopes give the same places. */
  const feet = (slope: bigint): Progression[] => [
    single(slope > 0n ? level.sub(right) : left.sub(level)),
    ...runs.map((run) => ({ ...run, first: run.first.add(level.sub(run.height).mul(slope)) })),
  ];
  const valleys = feet(1n);
  return sameMembers(valleys, feet(-1n)) ? cone(level, ONE, valleys) : undefined;
}

/** The maximum of the tents under the peaks and of the rays, unless one distance will do. */
export function zigzag(f: Sawtooth): Expression {
  const { left, right } = f.rays;
  const rays = [
    left ? { slope: MINUS_ONE, intercept: left } : [],
    right ? { slope: ONE, intercept: right } : [],
  ].flat();
  const tails = rays.length === 2 ? [vee(rays[0], rays[1])] : rays.map(line);
  return asDistance(f) ?? extreme("max", [...tents(f.runs, ONE), ...tails]);
}
