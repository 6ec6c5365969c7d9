// Installs the package outside the checkout, as users do, and uses it. The git URL installs the last commit.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PAGES, samplesOf } from "../support/samples.mjs";

const root = fileURLToPath(new URL("../../", import.meta.url));
const { name, version, devDependencies } = JSON.parse(readFileSync(join(root, "package.json")));
const sources = {
  "the tarball of npm pack": join(root, `${name}-${version}.tgz`),
  "a git URL": `git+${pathToFileURL(root)}`,
};

for (const [title, source] of Object.entries(sources)) {
  test(`installed from ${title}`, (t) => {
    const cwd = mkdtempSync(join(tmpdir(), "scoring-nim-consumer-"));
    t.after(() => rmSync(cwd, { recursive: true }));
    const run = (command, ...args) =>
      execFileSync(command, args, { cwd, stdio: ["ignore", "inherit", "inherit"] });
    const bring = (from, to) => copyFileSync(join(root, "test/package/consumer", from), join(cwd, to));
    const install = (...packages) =>
      run("npm", "install", "--no-audit", "--no-fund", "--silent", ...packages);

    writeFileSync(join(cwd, "package.json"), '{ "private": true }');
    install(source);
    bring("both-builds.mjs", "both-builds.mjs");
    run("node", "both-builds.mjs");
    run("node", "--no-experimental-require-module", "both-builds.mjs");
    const printed = execFileSync("node_modules/.bin/scoring-nim", ["5", "4", "2", "--threads", "2"], { cwd });
    assert.match(`${printed}`, /\(-4,1\) \(-2,3\) \(-1,2\) \(0,3\) \(1,2\) \(2,3\) \(4,1\)/);

    install(
      ...["fast-check", "typescript", "@types/node", "vitest"].map(
        (tool) => `${tool}@${devDependencies[tool]}`,
      ),
    );
    bring("typed.ts", "typed.mts");
    bring("typed.ts", "typed.cts");
    const limits = readFileSync(join(root, "test/package/consumer/limits.ts"), "utf8");
    const [, fields] = /const LIMITS.*? = \{(.*?),\n\};/s.exec(limits);
    writeFileSync(
      join(cwd, "limits.mts"),
      limits.replaceAll("{ ...LIMITS", `{ ${fields}`).replaceAll(", ...LIMITS", `, ${fields}`),
    );
    const samples = PAGES.flatMap(samplesOf).filter(({ language }) => language === "ts");
    const files = samples.map(({ place }) => `${place.replace(/\W/g, "-")}.mts`);
    for (const [i, file] of files.entries()) writeFileSync(join(cwd, file), samples[i].code);
    const strict = ["--strict", "--module", "nodenext", "--target", "es2022", "--types", "node"];
    run("node_modules/.bin/tsc", ...strict, "typed.mts", "typed.cts", "limits.mts", ...files);
    run("node", "typed.mjs");
    run("node", "typed.cjs");
    run("node", "limits.mjs");
  });
}
