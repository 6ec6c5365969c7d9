// Words the law of growth. Mathematics stands between two $, as in statement.ts.
import { familyName, type Theorem } from "../../../nim/theorems/theorem.js";
import { PAGE, packed } from "../../tex.js";
import { byResidue, gapRanges } from "./cases.js";
import { affineText } from "./terms.js";

export interface GrowthStatement {
  readonly sentence: string;
  /** One table in parts that fit a page's width. Each starts with its headings. */
  readonly tables: readonly (readonly (readonly string[])[])[];
}

/** With a longer period, a table of the counts themselves would be long. */
const LONGEST_WITH_COUNTS = 12;

/** A row for each residue of y and a column for each gap, where those that are alike are joined. */
function layOutTables(all: readonly (readonly string[])[]): GrowthStatement["tables"] {
  const repeats = (n: number): boolean => all.every((row, y) => `${row}` === `${all[y % n]}`);
  const modulus = all.findIndex((_, i) => all.length % (i + 1) === 0 && repeats(i + 1)) + 1;
  const rows = byResidue(all.slice(0, modulus));
  const byGap = all[0].map((_, d) => rows.map(([, row]) => `$${row[d]}$`));
  const columns = gapRanges(byGap, 0).map(({ gaps, value }) => [
    `$${gaps
      .replace(/^(\d+)–/, "$1 ≤ d ≤ ")
      .replace(/^\d+$/, "d = $&")
      .replace(/^≥/, "d ≥")}$`,
    ...value,
  ]);
  const side = modulus > 1 ? [[`$y mod ${modulus}$`, ...rows.map(([residues]) => residues)]] : [];
  const width = (column: readonly string[]): number => Math.max(...column.map(({ length }) => length));
  return packed(columns, width, PAGE.characters - width(side[0] ?? [""])).map((some) =>
    some[0].map((_, i) => [...side, ...some].map((column) => column[i])),
  );
}

/** @param hasK Whether the statement has defined k, the quotient of y by the theorem's period. */
export function wordGrowth(theorem: Theorem, hasK: boolean): GrowthStatement {
  const { from, period, gains } = theorem.breakpointGrowth;
  const count = `the number of breakpoints of $f${familyName(theorem.rest)}$`;
  const opening = `Moreover, ${from > theorem.from ? `if $y ≥ ${from}$, then ` : ""}`;
  if (period > LONGEST_WITH_COUNTS) {
    return {
      sentence: `${opening}adding $${period}$ to both $x$ and $y$ increases ${count} by the following amount.`,
      tables: layOutTables(gains.map((row) => row.map(String))),
    };
  }
  const letter = hasK && period === theorem.period ? "k" : "j";
  const counts = gains.map((row, residue) => {
    const quotient = Math.ceil((from - residue) / period);
    const y = period * quotient + residue;
    const first = (d: number): number => Number(theorem.at(y + d, y).breakpointCount);
    return row.map((gain, d) => affineText("", [first(d) - gain * quotient, gain], letter));
  });
  const where = `${counts}`.includes("j") ? `, where $j = ⌊y/${period}⌋$` : "";
  return { sentence: `${opening}${count} is as follows${where}.`, tables: layOutTables(counts) };
}
