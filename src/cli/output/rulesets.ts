// The catalogue, for a person.

import { wrapWords } from "../../render/tex.js";
import { aligned } from "../../render/text/table.js";
import { CATALOGUE, entryNamed } from "../../rulesets/catalogue.js";

const WIDTH = 80;

export function rulesetList(): string {
  const rows = CATALOGUE.map(({ usage, example, summary }) => [usage, `"${example}"`, summary]);
  return aligned([["--ruleset", "A position", "The game"], ...rows]);
}

/** The rules of one game. Its name may be followed by parameters, as it is after --ruleset. */
export function rulesetPage(specification: string): string {
  const { title, rules, points, isLoopy, usage, settings, example } = entryNamed(specification.split(":")[0]);
  const lines = wrapWords(rules.split(" "), WIDTH);
  const varied = [usage, ...settings.map(({ name, sample }) => `${name}=${sample}`)].join(":");
  const facts = [
    ["Points", points],
    ...(isLoopy ? [["Draws", "Play can repeat, and endless play is a draw"]] : []),
    ["--ruleset", usage],
    ...(settings.length > 0 ? [["A variant", varied]] : []),
    ["A position", `"${example}"`],
  ];
  return `${title}\n\n${lines.join("\n")}\n\n${aligned(facts)}`;
}
