import type { Limits } from "../base/limits.js";
import { guardedMeter } from "../base/memory-guard.js";
import type { Meter } from "../base/meter.js";
import { readOptions } from "../base/options.js";
import type { Rules } from "./rules.js";

/**
 * Checks a caller's position and options, and answers one question within their limits.
 * @param task Opens a refusal, as in "Finding the value of".
 */
export function askAbout<P, Answer>(
  task: string,
  rules: Rules<P>,
  position: P,
  options: Limits | undefined,
  answer: (start: P, meter: Meter) => Answer,
): Answer {
  const meter = guardedMeter(readOptions(options));
  const start = rules.normalize(position);
  return meter.ask(
    () => `${task} ${rules.name(start)}`,
    () => answer(start, meter),
  );
}
