// Runs every sample of the manual against the built package. docs/architecture.md gives the conventions.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import * as rulesets from "../src/rulesets/index.js";
import * as values from "../src/values/index.js";
import { CLI, cli, scratch } from "./support/cli.js";
import { PAGES, samplesOf } from "./support/samples.mjs";

const samples = [...PAGES, "src/explorer/reference.md"].flatMap(samplesOf);
const written = (language) => samples.filter((sample) => sample.language === language);

/** A folder in which the package and its command are installed. */
function project() {
  const cwd = scratch();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/scoring-nim"));
  for (const name of ["node_modules/fast-check", "node_modules/vitest"])
    symlinkSync(resolve(name), join(cwd, name));
  symlinkSync(CLI, join(cwd, "scoring-nim"));
  return { cwd, encoding: "utf8", env: { ...process.env, PATH: cwd + delimiter + process.env.PATH } };
}

const isForVitest = ({ code }) => code.includes('from "vitest"');
const programs = written("ts").filter((sample) => !isForVitest(sample));

test.each(written("ts").filter(isForVitest))("$place passes in vitest", ({ code }) => {
  const options = project();
  writeFileSync(join(options.cwd, "sample.test.ts"), code);
  const args = ["node_modules/vitest/vitest.mjs", "run", "--reporter=json"];
  const report = JSON.parse(execFileSync(process.execPath, args, options));
  expect(report.numPassedTests).toBe(code.match(/^test\(/gm).length);
});

test.each(programs)("$place prints what the page shows", ({ code, output }) => {
  const options = project();
  writeFileSync(join(options.cwd, "sample.mjs"), transformSync(code, { loader: "ts" }).code);
  expect(execFileSync(process.execPath, ["sample.mjs"], options)).toBe(output);
});

test.each(written("console"))("$place is a true transcript", ({ code }) => {
  const options = project();
  for (const exchange of code.split(/^\$ /m).slice(1)) {
    const [command, ...shown] = exchange.split("\n");
    const printed = execFileSync("bash", ["-o", "pipefail", "-c", command], options);
    const pattern = shown
      .map((line) => (line === "..." ? "[^]*" : line.replace(/[^\w\s]/g, "\\$&")))
      .join("\n");
    expect(printed).toMatch(new RegExp(`^${pattern.replaceAll("[^]*\n", "(?:[^]*\n)?")}$`));
  }
});

test("every other command is run by CI, the benchmark aside", () => {
  const script = readFileSync(".ci/run", "utf8").split("\n");
  const commands = written("sh").flatMap(({ code }) =>
    code
      .trim()
      .split("\n")
      .map((line) => line.replace(/ +#.*/, "")),
  );
  expect(
    commands.filter((command) => !command.startsWith("npm run bench") && !script.includes(command)),
  ).toEqual([]);
  // test/package/parallel.mjs runs the bash block, and test/tex/run.mjs compiles the LaTeX.
  const others = samples.filter(({ language }) => !["ts", "console", "sh"].includes(language));
  expect(others.map(({ place, language }) => `${place.split(":")[0]} ${language}`)).toEqual([
    "docs/long-runs.md bash",
    "docs/guide/figures.md latex",
    "docs/guide/recipes.md latex",
  ]);
});

const anchorsOf = (file) =>
  Array.from(readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each([...PAGES, "CHANGELOG.md"])("the links of %s lead somewhere", (page) => {
  const links = Array.from(readFileSync(page, "utf8").matchAll(/\]\((?!https:)([^)]+)/g), ([, link]) => link);
  const leadsSomewhere = (link) => {
    const [path, anchor] = link.split("#");
    const file = path ? join(dirname(page), path) : page;
    return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
  };
  expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
});

test.each([
  ["the guide", 8_000, PAGES.filter((page) => page.startsWith("docs/guide/"))],
  ["the README", 1_000, ["README.md"]],
  ["the whole manual", 35_000, PAGES],
])("%s has at most %i words", (_, most, pages) => {
  const words = pages.flatMap((page) => readFileSync(page, "utf8").match(/\S+/g));
  expect(words.length).toBeLessThanOrEqual(most);
});

test("the README lists every page", () => {
  const manual = readFileSync("README.md", "utf8").split("## Manual")[1];
  expect(PAGES.slice(1).filter((page) => !manual.includes(`](${page})`))).toEqual([]);
});

test("the README's other games have the answers that it shows", () => {
  const table = readFileSync("README.md", "utf8").split("## Other games")[1].split("##")[0];
  const rows = Array.from(table.matchAll(/ \| `(.*)` \| (.*) \|$/gm), (cells) =>
    cells.slice(1).map((cell) => cell.replaceAll("\\|", "|")),
  );
  const names = { ...rulesets, ...values };
  const evaluate = (code) => new Function(...Object.keys(names), `return ${code}`)(...Object.values(names));
  expect(rows).toHaveLength(4);
  for (const [code, answer] of rows) {
    const result = evaluate(code);
    expect(result.toFraction?.() ?? `${result}`).toBe(answer);
  }
});

test("the README's plot is what the library draws", async () => {
  await expect((await cli("5 4 2 --bands --format svg")).stdout).toMatchFileSnapshot("../docs/plot.svg");
});
