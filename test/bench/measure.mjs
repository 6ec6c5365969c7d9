// Timing, and the tables that report it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const here = (file) => fileURLToPath(new URL(file, import.meta.url));

/** A folder that lasts as long as the process. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "scoring-nim-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

export function timed(action) {
  const started = performance.now();
  const result = action();
  return { seconds: (performance.now() - started) / 1000, result };
}

/** One of a topic's `tasks` in a process of its own, so that its caches are cold and its peak memory is its own. */
export function isolated(topic, task, input = null, flags = []) {
  const words = [...flags, here("task.mjs"), topic, task, JSON.stringify(input)];
  return JSON.parse(execFileSync(process.execPath, words, { maxBuffer: 2 ** 28 }));
}

/** Runs the contenders in turn, so that they share the machine's moods, and keeps the best time of each. */
export function race(rounds, ...contenders) {
  const runs = Array.from({ length: rounds }, () => contenders.map((contender) => contender()));
  return contenders.map((_, i) => ({
    seconds: Math.min(...runs.map((run) => run[i].seconds)),
    megabytes: Math.max(...runs.map((run) => run[i].megabytes)),
    result: runs[0][i].result,
  }));
}

/** A function in the form that the baseline prints. */
export function summary({ breakpoints, slopes }) {
  return { breakpoints: breakpoints.map(({ x, y }) => [Number(x), Number(y)]), leftSlope: Number(slopes[0]) };
}

export const time = ({ seconds }) =>
  seconds < 1 ? `${Number((seconds * 1000).toPrecision(3))} ms` : `${seconds.toFixed(2)} s`;
export const ratio = (a, b) => Number((a.seconds / b.seconds).toPrecision(3));
export const memory = ({ megabytes }) => `${Math.round(megabytes)} MB`;
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function table(...columns) {
  console.log();
  row(...columns);
  row(...columns.map(() => "---"));
}
