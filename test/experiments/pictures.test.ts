// After a change to a renderer, `vitest run test/experiments/pictures.test.ts -u` draws the pictures again.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { CLI, scratch } from "../support/cli.js";
import { samplesOf } from "../support/samples.mjs";

const pictures = ["docs/guide/tutorial.md", "docs/proofs/findings.md"].flatMap((page) =>
  Array.from(readFileSync(page, "utf8").matchAll(/!\[.*\]\((.*)\)/g), ([, file]) => [file, page]),
);

test.each(pictures)("%s is what the sample in %s draws", async (file, page) => {
  const { language, code } = samplesOf(page).find((sample) => sample.code.includes(file));
  const cwd = scratch();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/scoring-nim"));
  if (language === "ts") {
    const input = transformSync(code, { loader: "ts" }).code;
    execFileSync(process.execPath, ["--input-type=module"], { cwd, input });
  } else {
    execFileSync("bash", ["-c", code.replace("$ scoring-nim", '"$0" "$1"'), process.execPath, CLI], { cwd });
  }
  await expect(readFileSync(join(cwd, file), "utf8")).toMatchFileSnapshot(resolve(dirname(page), file));
});
