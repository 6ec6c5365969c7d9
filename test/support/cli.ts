import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { run } from "../../src/cli/run.js";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

const wordsOf = (args) => (typeof args === "string" ? args.split(" ") : args);

/** Streams for one run. `printed` holds what has been written to each. */
export function streams(input = "", { isTTY = false } = {}) {
  const printed = { stdout: "", stderr: "" };
  const collector = (name) => {
    const write = (chunk, _, done) => {
      printed[name] += chunk;
      done();
    };
    return Object.assign(new Writable({ write, decodeStrings: false }), { isTTY });
  };
  const io = {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: collector("stdout"),
    stderr: collector("stderr"),
  };
  return { io, printed };
}

/** Runs the command line in this process. A string of arguments is split at its spaces. */
export async function cli(args, { input, cwd = ".", isTTY } = {}) {
  const { io, printed } = streams(input, { isTTY });
  const home = process.cwd();
  process.chdir(cwd);
  const status = await run(wordsOf(args), io).finally(() => process.chdir(home));
  return { status, ...printed };
}

/** What a run prints, once it is seen to have succeeded with no note. */
export async function printed(args, options) {
  const { status, stdout, stderr } = await cli(args, options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

/** Runs the built command in a process of its own, for what only a process has: signals, pipes and a heap. */
export function spawnCli(args, options = {}) {
  return spawnSync(process.execPath, [CLI, ...wordsOf(args)], { encoding: "utf8", input: "", ...options });
}

export function startCli(args, options = {}) {
  const child = spawn(process.execPath, [CLI, ...args.split(" ")], options);
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  const ended = new Promise((resolve) =>
    child.on("close", (status, signal) => resolve({ status, signal, stderr })),
  );
  return { child, ended };
}

/** A folder that lasts for one test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "scoring-nim-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
