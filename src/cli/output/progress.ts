import type { Progress } from "../../base/limits.js";
import type { Flags } from "../flags.js";

const BAR_WIDTH = 24;
const ERASE_LINE = "\r\x1b[K";

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/**
 * Draws a bar with the time left, or a count of positions, if a person is watching. It uses no timer, so it
 * also works while a computation holds the thread.
 */
export function progressBar({
  output,
  io: { stdout, stderr },
}: Flags): ((progress: Progress) => void) | undefined {
  if (!stderr.isTTY || !(stdout.isTTY || output) || process.env.TERM === "dumb") return undefined;
  let [started, drawn] = [0, 0];
  return ({ done, total }) => {
    const now = performance.now();
    if (done === 0) [started, drawn] = [now, now];
    if (done === total && drawn > started) stderr.write(ERASE_LINE);
    if (done === total || now - drawn < 200) return;
    drawn = now;
    if (total === Infinity) {
      // The cursor goes back, so that a refusal is written over the count.
      stderr.write(
        `${ERASE_LINE}${done.toLocaleString("en")} positions in ${duration((now - started) / 1000)}\r`,
      );
      return;
    }
    const bar = "█".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
    const left = duration((((now - started) / 1000) * (total - done)) / done);
    stderr.write(`${ERASE_LINE}${bar} ${done}/${total}, about ${left} left`);
  };
}
