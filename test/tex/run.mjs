// Compiles what the built package writes with pdflatex, in a plain article. Set PDFS to a folder to keep the pages.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { payoffFunction } from "../../dist/index.js";
import { toHeatmap, toLaTeX, toTikZ } from "../../dist/render.js";
import { samplesOf } from "../support/samples.mjs";

const folder = process.env.PDFS ?? mkdtempSync(join(tmpdir(), "scoring-nim-tex-"));
process.on("exit", () => process.env.PDFS || rmSync(folder, { recursive: true }));

/** The errors, overfull boxes and lost characters, each with the name of its case. */
function faultsOf(topic, { packages, preamble = "", cases }) {
  const name = topic.replaceAll(" ", "-");
  const body = Object.entries(cases).map(
    ([title, tex]) => `\\typeout{CASE ${title}}\n${tex}\\par\\bigskip\n`,
  );
  const document = `\\documentclass{article}\\usepackage{${packages}}${preamble}\n\\begin{document}\n${body.join("\n")}\\end{document}\n`;
  writeFileSync(join(folder, `${name}.tex`), document);
  const flags = ["-interaction=batchmode", "-halt-on-error", "-no-shell-escape"];
  const { status, error } = spawnSync("pdflatex", [...flags, name], { cwd: folder, timeout: 600_000 });
  assert.ifError(error);

  const faults = [];
  let title = "the preamble";
  for (const line of readFileSync(join(folder, `${name}.log`), "latin1").split("\n")) {
    if (line.startsWith("CASE ")) title = line.slice(5);
    if (/^(?:!|Overfull|Missing character)/.test(line)) faults.push(`${title}: ${line}`);
  }
  return status === 0 ? faults : [...faults, `pdflatex ended with status ${status}`];
}

// The arguments, if there are any, name the files of cases to compile.
const files =
  process.argv.length > 2 ? process.argv.slice(2) : readdirSync(new URL("cases", import.meta.url));
for (const file of files) {
  const { TOPICS } = await import(`./cases/${file}`);
  for (const [topic, contents] of Object.entries(TOPICS)) {
    test(topic, () => assert.deepEqual(faultsOf(topic, contents), []));
  }
}

test("a formula that runs off the page is noticed", () => {
  const cases = { long: `\\[${toLaTeX(payoffFunction([31, 30, 1]))}\\]` };
  assert.match(faultsOf("too long", { packages: "amsmath", cases }).join(), /Overfull \\vbox/);
});

test("the preamble that a picture gives lets it compile where = and - are active, as in Turkish and Czech", () => {
  const active = String.raw`\usepackage[english]{babel}\AtBeginDocument{\useshorthands*{=}\useshorthands*{-}}`;
  const grid = { xs: [0, 1], ys: [0], cells: [[-1], [2]] };
  for (const picture of [toTikZ(payoffFunction([3, 2])), toHeatmap(grid, { format: "tikz" })]) {
    const [, packages, library] = /% In the preamble: \\usepackage\{(\w+)\} (.*)/.exec(picture);
    const faultsWith = (preamble) => faultsOf("active", { packages, preamble, cases: { picture } });
    assert.deepEqual(faultsWith(active + library), []);
    assert.notDeepEqual(faultsWith(active), []);
  }
});

test("the guide's paper compiles, with the preamble that the guide gives", () => {
  const cwd = mkdtempSync(join(folder, "paper-"));
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(fileURLToPath(new URL("../../", import.meta.url)), join(cwd, "node_modules/scoring-nim"));
  const [program, paper] = samplesOf("docs/guide/recipes.md").slice(-2);
  const preamble = samplesOf("docs/guide/figures.md").find(({ language }) => language === "latex");
  assert.ok(paper.code.includes(preamble.code));

  execFileSync(process.execPath, ["--input-type=module"], { cwd, input: program.code });
  writeFileSync(join(cwd, "paper.tex"), paper.code);
  const compile = () => `${execFileSync("pdflatex", ["-halt-on-error", "paper.tex"], { cwd })}`;
  compile();
  assert.doesNotMatch(compile(), /Overfull|Missing character|undefined/);
});
