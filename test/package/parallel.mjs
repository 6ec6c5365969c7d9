// Runs the manual's GNU parallel recipe, kills one shard in mid-sweep, resumes, and compares with a direct run.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { payoffFunction } from "scoring-nim";
import { samplesOf } from "../support/samples.mjs";

const cwd = mkdtempSync(join(tmpdir(), "scoring-nim-parallel-"));
after(() => rmSync(cwd, { recursive: true }));
symlinkSync(fileURLToPath(new URL("../../dist/cli.js", import.meta.url)), join(cwd, "scoring-nim"));
const options = {
  cwd,
  encoding: "utf8",
  env: { ...process.env, PATH: cwd + delimiter + process.env.PATH, PARALLEL_HOME: cwd },
};

const recipe = samplesOf("docs/long-runs.md").find(({ language }) => language === "bash").code;
const [compute, merge] = recipe.trim().split("\n");
const position = /scoring-nim ([\d ]+) --/.exec(compute)[1].split(" ").map(Number);

test("the recipe survives a killed shard", async () => {
  const first = spawn("bash", ["-c", compute], { ...options, stdio: "inherit" });
  const ended = once(first, "exit");
  // Matching this folder's own link leaves every other process alone.
  const victim = `^node ${join(cwd, "scoring-nim")} .*--shard 2/`;
  while (spawnSync("pgrep", ["-f", victim]).status !== 0) {
    assert.equal(first.exitCode, null, "the shard to be killed was never seen");
    await setTimeout(10);
  }
  await setTimeout(300);
  execFileSync("pkill", ["-KILL", "-f", victim]);
  assert.notEqual((await ended)[0], 0);
  assert.deepEqual(readdirSync(join(cwd, "shards")), ["1.json", "3.json", "4.json"]);

  const early = spawnSync("bash", ["-c", merge], options);
  assert.equal(early.status, 1);
  assert.match(early.stderr, /missing: 2\/4/);

  const resumed = execFileSync("bash", ["-e", "-c", recipe], options);
  assert.deepEqual(resumed.match(/^Wrote .*/gm), ["Wrote shards/2.json"]);
  assert.equal(resumed.match(/^Skipped/gm).length, 3);
  assert.equal(
    readFileSync(join(cwd, "payoff.json"), "utf8"),
    `${JSON.stringify(payoffFunction(position))}\n`,
  );
});
