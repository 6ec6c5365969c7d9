// Scoring, misère and loopy values as text and as data.
import { unlessTooLarge } from "../../base/errors.js";
import { limitsIn } from "../../base/limits.js";
import type { CSVCell } from "../../render/text/csv.js";
import { WINNERS } from "../../solver/outcome.js";
import type { WrittenValue } from "../../values/common/written-value.js";
import type { LoopyValue, MisereValue, ScoringValue } from "../../values/index.js";
import type { Flags } from "../flags.js";
import type { Report } from "./report.js";
import { TOO_LONG, textIfShort, type ValuedItems, valuedReport } from "./valued.js";

/** What is known of a value, as lines of text and as data. */
interface ValueFacts {
  readonly lines: readonly string[];
  readonly fields: Record<string, CSVCell>;
}

export function scoringFacts(value: ScoringValue): ValueFacts {
  const { leftScore, rightScore, isGuaranteed } = value;
  return {
    lines: [
      `Scores: ${leftScore.toFraction()} if Left starts, ${rightScore.toFraction()} if Right does`,
      `Guaranteed: ${isGuaranteed ? "yes" : `no, so it is not reduced: ${value.fault()}`}`,
    ],
    fields: { leftScore, rightScore, guaranteed: isGuaranteed },
  };
}

export function misereFacts({ outcome, genus, birthday }: MisereValue): ValueFacts {
  return {
    lines: [`Outcome: ${outcome} (${WINNERS[outcome]})`, `Genus: ${genus}`, `Birthday: ${birthday}`],
    fields: { outcome, genus: `${genus}`, birthday },
  };
}

const RESULTS = { win: "wins", lose: "loses", draw: "draws" };

export function loopyFacts(value: LoopyValue, flags: Flags): ValueFacts {
  const { left, right } = value.outcome;
  const [onside, offside] = [value.onside, value.offside].map(
    (side) => unlessTooLarge(() => side.toString(limitsIn(flags))) ?? null,
  );
  return {
    lines: [
      `Outcome: going first, Left ${RESULTS[left]} and Right ${RESULTS[right]}`,
      `Onside: ${onside ?? TOO_LONG}`,
      `Offside: ${offside ?? TOO_LONG}`,
    ],
    fields: { leftFirst: left, rightFirst: right, onside, offside },
  };
}

/** A report for each value. */
export function reportsBy<Value extends WrittenValue>(
  title: string,
  factsOf: (value: Value, flags: Flags) => ValueFacts,
): (items: ValuedItems<Value>, flags: Flags) => AsyncGenerator<Report> {
  return async function* (items, flags) {
    for await (const item of items) {
      const heading = (): string => `${title} of ${item.name}: ${textIfShort(item, flags) ?? TOO_LONG}`;
      yield valuedReport(item, flags, {
        text: () => `${[heading(), ...factsOf(item.value, flags).lines].join("\n")}\n`,
        fields: () => factsOf(item.value, flags).fields,
      });
    }
  };
}
