// The commands about positions that are written in x, or in x and y.
import { InvalidArgumentError, Option } from "commander";
import { unlessTooLarge } from "../../base/errors.js";
import { limitsIn } from "../../base/limits.js";
import { usageError } from "../../base/options.js";
import { type Grid, type GridCell, gridOfCases } from "../../experiments/grid.js";
import { findPeriod, findQuasiPeriod, type Period, type QuasiPeriod } from "../../experiments/period.js";
import type { Game } from "../../game.js";
import { needsSweep } from "../../nim/methods.js";
import { payoffFormula } from "../../nim/payoff.js";
import type { Case } from "../../nim/tables/table.js";
import { type Fraction, frozen, sign } from "../../piecewise/fraction.js";
import type { Operand, PiecewiseLinear } from "../../piecewise/piecewise-linear.js";
import { plainSigns, type Rational, rational } from "../../piecewise/rational.js";
import type { Position } from "../../piles/position.js";
import { readBonus, readExtendedBonus, tailOf } from "../../play/bonus.js";
import { toBFile, toHeatmap, toTable } from "../../render/index.js";
import { type CommandSpec, command } from "../command.js";
import {
  bonusOption,
  type Flags,
  FormatOption,
  gameOptions,
  limitOptions,
  PICTURES,
  refuseFlags,
  themeOption,
} from "../flags.js";
import { heapGameSpec } from "../game.js";
import { parseTemplate } from "../input/template.js";
import { pictureOptions } from "../output/figures.js";

export type IntegerRange = readonly [number, number];

interface GridFlags extends Flags {
  readonly x: IntegerRange;
  readonly y?: IntegerRange;
  readonly value?: "payoff" | "breakpoints" | "candy" | "move";
}

/** What the cells hold, and what to call it. */
interface Measure {
  readonly name: string;
  /** The one N at which the payoff is asked for. */
  readonly bonus?: Fraction;
  of(found: Case<Position>, cell: GridCell, game: Game<Position>): unknown;
}

const TABLE_FORMATS = ["text", "markdown", "csv", "latex"] as const;

function range(text: string): IntegerRange {
  const [, first, last = first] = /^(-?\d+)(?:\.\.(-?\d+))?$/.exec(plainSigns(text)) ?? [];
  if (!first || BigInt(first) > BigInt(last))
    throw new InvalidArgumentError("Expected a rising range such as 0..20.");
  const ends = [Number(first), Number(last)] as const;
  if (ends.every(Number.isSafeInteger)) return ends;
  throw new InvalidArgumentError("Its ends must be within ±(2^53 - 1).");
}

export const rangeOption = (name: string): Option =>
  new Option(`--${name} <first..last>`, `the values of ${name}`).argParser(range).makeOptionMandatory();

const valueOption = (...choices: string[]): Option =>
  new Option("--value <value>", "what to show of each position; default: payoff").choices(choices);

/** If the mover loses normal play, the payoff ends as this value less N. */
function candyValue(payoff: PiecewiseLinear): Rational | undefined {
  const { slope, intercept } = tailOf(payoff, "normal");
  return slope.equals(-1n) ? frozen(intercept) : undefined;
}

/** Runs of peaks give the count without a list of breakpoints, which a sweep makes anyway. */
function countBreakpoints(
  found: Case<Position>,
  { sweeps }: Game<Position>,
  flags: Flags,
): number | Fraction {
  const { position } = found;
  if (!sweeps || sweeps.shares(position) || needsSweep(position)) return found.payoff.breakpoints.length;
  const count = payoffFormula(position, limitsIn(flags)).breakpointCount;
  return count <= Number.MAX_SAFE_INTEGER ? Number(count) : rational(count);
}

function chooseMeasure(flags: GridFlags): Measure {
  const { value = "payoff", bonus } = flags;
  if (value === "move") {
    if (bonus === undefined) throw usageError("--value move needs --bonus.");
    readExtendedBonus(bonus);
    return {
      name: `a best move at N = ${bonus}`,
      of({ position }, { bestOptions }, game) {
        // Scoring Nim's lists of best moves share their work, but one of them may be too long.
        const listed = flags.ruleset ? undefined : unlessTooLarge(() => bestOptions(bonus)[0]);
        return listed ?? game.bestMove(game.normalize(position), bonus)?.to;
      },
    };
  }
  if (value === "payoff") {
    if (bonus === undefined) return { name: "payoff", of: ({ payoff }) => payoff };
    const n = readBonus(bonus);
    return {
      name: `f(${n.toFraction()})`,
      bonus: n,
      of: ({ position }, _, game) => game.payoffAt(game.normalize(position), n),
    };
  }
  refuseFlags(flags, ["bonus"], `--value ${value} is a property of the whole function.`);
  return value === "candy"
    ? { name: "Candy Nim value", of: ({ payoff }) => candyValue(payoff) }
    : { name: "breakpoints", of: (found, _, game) => countBreakpoints(found, game, flags) };
}

async function measured(
  words: readonly string[],
  flags: GridFlags,
): Promise<{ grid: Grid<unknown>; name: string }> {
  const spec = await heapGameSpec(flags);
  const { variables, at } = parseTemplate(words);
  if (variables.has("y") && !flags.y) throw usageError('A sequence has only x. For x and y, use "grid".');
  const { name, bonus, of } = chooseMeasure(flags);
  return {
    name,
    grid: gridOfCases({ ...spec, x: flags.x, y: flags.y ?? [0, 0], position: at }, bonus, of),
  };
}

function periodText(found: Period | QuasiPeriod | undefined, first: number): string {
  if (!found)
    return "No period is seen: that takes 3 repeats, over at least half of the terms and at least 5.";
  const { preperiod, period } = found;
  const law = (added: string): string =>
    `Observed, not proved: a(x + ${period}) = a(x)${added} for x ≥ ${first + preperiod}`;
  if ("saltuses" in found) {
    // The saltuses go by the index of a term, which is x - first.
    const byResidue = found.saltuses.map((_, x, all) =>
      all.at((x - (first % period)) % period)?.toFraction(),
    );
    return `${law(` + s(x mod ${period})`)},\nwhere s(0), s(1), … are ${byResidue.join(", ")}.`;
  }
  const { saltus } = found;
  const added = sign(saltus) === 0 ? "" : ` ${sign(saltus) > 0 ? "+" : "-"} ${saltus.abs().toFraction()}`;
  return `${law(added)}.`;
}

export const GRID_COMMANDS: readonly CommandSpec[] = [
  command<GridFlags, (typeof TABLE_FORMATS)[number] | "json" | (typeof PICTURES)[number]>({
    name: "grid",
    description: "a table or heat map of the positions that x and y give",
    argument: ["<position...>", 'piles in x and y, such as x,y,1 or "x, y, x xor y"'],
    formats: [...TABLE_FORMATS, "json", ...PICTURES],
    options: [
      rangeOption("x"),
      rangeOption("y"),
      bonusOption("3 or -3/2"),
      valueOption("payoff", "breakpoints", "candy", "move"),
      new FormatOption("--title <text>", "the heading of a heat map", PICTURES),
      new FormatOption("--width <size>", "pixels in an SVG, or a length such as 8cm in TikZ", PICTURES),
      new FormatOption("--height <size>", "at most this, in the units of --width", PICTURES),
      ["x", "y"].map(
        (name) =>
          new FormatOption(`--${name}-label <text>`, `what to call ${name}`, [...TABLE_FORMATS, ...PICTURES]),
      ),
      themeOption(),
      limitOptions(),
      gameOptions(),
    ],
    examples: [
      "grid x,y,1 --x 0..20 --y 0..20 --bonus 3 --format latex",
      "grid x+y,y,2 --x 1..3 --y 4..7",
      'grid "x, y, x xor y" --x 0..31 --y 0..31 --value candy --output candy.svg',
    ],
    async run(words, flags) {
      const { format, xLabel, yLabel } = flags;
      const { grid, name } = await measured(words, flags);
      if (format === "json") return [{ json: () => grid }];
      if (format === "svg" || format === "tikz") {
        const { from: _from, to: _to, variable: _variable, ...picture } = pictureOptions(flags);
        return toHeatmap(grid, { ...picture, valueLabel: name });
      }
      return toTable(grid, { format, xLabel, yLabel });
    },
  }),

  command<GridFlags, (typeof TABLE_FORMATS)[number] | "json" | "bfile">({
    name: "sequence",
    description: "the values of the positions that x gives, and their period",
    argument: ["<position...>", "piles in x, such as x,5,2 or 2x+1,2x,1"],
    formats: [...TABLE_FORMATS, "json", "bfile"],
    options: [
      rangeOption("x"),
      bonusOption("3 or -3/2"),
      valueOption("payoff", "breakpoints", "candy"),
      limitOptions(),
      gameOptions(),
    ],
    examples: [
      "sequence x+1,x,2 --x 0..30 --value breakpoints",
      "sequence x --x 0..40 --bonus 0 --ruleset subtraction:2,3,7 --format bfile",
    ],
    async run(words, flags) {
      const { format, x } = flags;
      const { grid, name } = await measured(words, flags);
      const terms = grid.cells.map(([term]) => term as Operand);
      const gap = grid.xs.find((_, i) => terms[i] === undefined);
      if (gap !== undefined) {
        throw usageError(
          `There is no term at x = ${gap}: a pile is negative, or the position has no such value.`,
        );
      }
      if (format === "bfile") {
        if (name === "payoff") throw usageError("A b-file holds integers, so it needs --bonus or --value.");
        return toBFile(terms as Rational[], { offset: x[0] });
      }
      const period = findPeriod(terms) ?? null;
      const quasiPeriod = period ? undefined : findQuasiPeriod(terms);
      if (format === "json") return [{ json: () => ({ xs: grid.xs, terms, period, quasiPeriod }) }];
      const table = toTable({ ...grid, ys: [name] }, { format, yLabel: "" });
      return format === "text" ? `${table}${periodText(period ?? quasiPeriod, x[0])}\n` : table;
    },
  }),
];
