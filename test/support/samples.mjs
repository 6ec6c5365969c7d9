import { readdirSync, readFileSync } from "node:fs";

const root = new URL("../../", import.meta.url);

export const PAGES = [
  "README.md",
  ...["docs", "docs/guide", "docs/games", "docs/proofs"].flatMap((folder) =>
    readdirSync(new URL(folder, root))
      .filter((name) => name.endsWith(".md"))
      .map((name) => `${folder}/${name}`),
  ),
];

/** The fenced blocks of a page. A `text` block straight after another is that block's output. */
export function samplesOf(page) {
  const text = readFileSync(new URL(page, root), "utf8");
  return Array.from(text.matchAll(/^```(\w*)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?/gms), (match) => ({
    place: `${page}:${text.slice(0, match.index).split("\n").length}`,
    language: match[1],
    code: match[2],
    output: match[3] ?? "",
  }));
}
