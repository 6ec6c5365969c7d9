// Values in normal play as text, as data and as figures.
import { limitsIn } from "../../base/limits.js";
import { usageError } from "../../base/options.js";
import { MINUS_ONE, sortedSet } from "../../piecewise/fraction.js";
import { toThermograph } from "../../render/index.js";
import { aligned } from "../../render/text/table.js";
import { WINNERS } from "../../solver/outcome.js";
import type { GameValue } from "../../values/normal/game-value.js";
import type { Thermograph } from "../../values/normal/heat/thermograph.js";
import type { Flags } from "../flags.js";
import { pictureOptions } from "./figures.js";
import type { Report } from "./report.js";
import { TOO_LONG, textIfShort, type Valued, type ValuedItems, valuedReport } from "./valued.js";

const MOST_IN_A_FIGURE = 20;

/** Both walls, at each tax where either bends. */
function corners(value: GameValue, { maxSteps }: Flags): string {
  const { left, right } = value.thermograph({ maxSteps });
  const taxes = sortedSet([MINUS_ONE, ...[...left.breakpoints, ...right.breakpoints].map(({ x }) => x)]);
  const rows = taxes.reverse().map((t) => ["", ...[t, left.at(t), right.at(t)].map((x) => x.toFraction())]);
  return aligned([["", "tax", "left wall", "right wall"], ...rows]);
}

function summary(item: Valued<GameValue>, flags: Flags): string {
  const { value, name } = item;
  const { maxLength, maxSteps } = flags;
  const text = textIfShort(item, flags);
  const hasWeight = text !== undefined && value.isAllSmall && !value.isNimber;
  const lines = [
    `Value of ${name}: ${text ?? TOO_LONG}`,
    `Outcome: ${value.outcome} (${WINNERS[value.outcome]})`,
    `Stops: ${value.leftStop.toFraction()} if Left starts, ${value.rightStop.toFraction()} if Right does`,
    `Temperature: ${value.temperature.toFraction()}`,
    `Mean: ${value.mean.toFraction()}`,
    ...(hasWeight ? [`Atomic weight: ${value.atomicWeight({ maxSteps }).toString({ maxLength })}`] : []),
    "Thermograph:",
  ];
  return `${lines.join("\n")}\n${corners(value, flags)}`;
}

function valueReport(item: Valued<GameValue>, flags: Flags): Report {
  return valuedReport(item, flags, {
    text: () => summary(item, flags),
    fields() {
      const { outcome, leftStop, rightStop, temperature, mean } = item.value;
      return { outcome, leftStop, rightStop, temperature, mean };
    },
    details: () => ({ thermograph: item.value.thermograph(limitsIn(flags)) }),
  });
}

/** A report for each value, or in the formats of figures one for them all. */
export async function* valueReports(items: ValuedItems<GameValue>, flags: Flags): AsyncGenerator<Report> {
  const graphs: (Thermograph & { label: string })[] = [];
  for await (const item of items) {
    if (flags.format !== "svg" && flags.format !== "tikz") yield valueReport(item, flags);
    else if (graphs.length < MOST_IN_A_FIGURE)
      graphs.push({ ...item.value.thermograph(limitsIn(flags)), label: item.name });
    else
      throw usageError(`A figure holds at most ${MOST_IN_A_FIGURE} thermographs. Use --format csv or json.`);
  }
  if (graphs.length > 0) yield { text: () => toThermograph(graphs, pictureOptions(flags)) };
}
