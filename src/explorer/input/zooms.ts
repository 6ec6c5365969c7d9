import type { Fraction } from "../../piecewise/fraction.js";
import { contains, type Range, recentred } from "../plot/range.js";
import { problemKey } from "../problem.js";
import type { Scene } from "./scene.js";

/** The zoom that was chosen for each position, so that it comes back when a slip of typing is put right. */
export class Zooms {
  private readonly chosen = new Map<string | undefined, { zoom?: Range; bonus?: Fraction }>();

  keep({ problem, zoom, bonus }: Scene): void {
    this.chosen.set(problemKey(problem), { zoom, bonus });
  }

  /** A new position is shown whole, and a new N is brought into view. */
  find({ problem, bonus }: Scene): Range | undefined {
    const { zoom, bonus: earlier } = this.chosen.get(problemKey(problem)) ?? {};
    return zoom && bonus && !earlier?.equals(bonus) && !contains(zoom, bonus) ? recentred(zoom, bonus) : zoom;
  }
}
