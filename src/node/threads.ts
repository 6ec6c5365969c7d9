import { on } from "node:events";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { ScoringNimError } from "../base/errors.js";
import { type Limits, limitsIn } from "../base/limits.js";
import {
  invalidOption,
  type OptionsOrIndex,
  readOptions,
  unlessMapped,
  wholeNumber,
} from "../base/options.js";
import { functionOfPeaks } from "../nim/closed/functions.js";
import { farBudget } from "../nim/far/cost.js";
import { functionOfWalk, partReporter } from "../nim/far/function.js";
import {
  type FunctionRequest,
  functionOrJob,
  prefersCells,
  readRequest,
  throwUnlessSweepFits,
} from "../nim/methods.js";
import { sweepCost } from "../nim/sweep/cost.js";
import { type Job, joinWords } from "../nim/sweep/job.js";
import type { Word } from "../nim/sweep/words.js";
import { findCells, peaksByCells } from "../nim/theorems/kept.js";
import { PiecewiseLinear } from "../piecewise/piecewise-linear.js";
import { type Position, stonesIn } from "../piles/position.js";

/** Options for a sweep in worker threads. */
export interface ThreadOptions extends Limits {
  /**
   * The most threads to use. Default: one for each core. Each has its own table, so fewer are started
   * if that many tables would pass `maxMemory`. Only one is started where the far table is expected to be quicker.
   */
  readonly threads?: number;
  /** Stops the threads, even in mid-strip. The promise then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * `payoffFunction` in worker threads, which leaves the calling thread free.
 * No thread is left running once the promise has settled. Two huge piles beside a small rest need no sweep, and
 * are solved on the calling thread in short turns.
 * @throws `WORKER_FAILED` if a thread dies, besides what `payoffFunction` throws.
 */
export async function payoffFunctionAsync(
  position: Position,
  ...rest: OptionsOrIndex<ThreadOptions>
): Promise<PiecewiseLinear> {
  const options = readThreadOptions(unlessMapped(rest));
  const request = readRequest(position, limitsIn(options));
  const found = prefersCells(request) && (await tryCellsInTurns(request, options.signal));
  if (found) return found;
  const job = functionOrJob(request);
  if (job instanceof PiecewiseLinear) return job;
  const walked = await tryFarInThread(job, options);
  if (walked) return walked;
  await runJobInThreads(job, options);
  return joinWords(job.plan.words, job.shift);
}

/** Checks even the options that a closed form would never come to use. */
export function readThreadOptions<T extends ThreadOptions>(
  options: T | undefined,
  keys: (keyof T & string)[] = [],
): Partial<T> {
  const given = readOptions(options, [...keys, "threads", "signal"]);
  const { signal, threads } = given;
  if (signal !== undefined && signal !== null && typeof signal.throwIfAborted !== "function") {
    throw invalidOption("signal", signal, "an AbortSignal, such as an AbortController's .signal");
  }
  signal?.throwIfAborted();
  if (threads !== undefined) wholeNumber("threads", threads, 1);
  return given;
}

/** The milliseconds for which the calling thread is held at a time. */
const TURN = 10;

async function tryCellsInTurns(
  request: FunctionRequest,
  signal: AbortSignal | undefined,
): Promise<PiecewiseLinear | undefined> {
  const { piles, meter } = request;
  try {
    let started = performance.now();
    for (const _ of findCells(piles.slice(0, -2), meter)) {
      if (performance.now() - started >= TURN) {
        await setImmediate();
        started = performance.now();
      }
      signal?.throwIfAborted();
    }
    // The cells are now kept, so what is left is quick.
    return functionOfPeaks(peaksByCells(piles, meter), meter);
  } catch (error) {
    throwUnlessSweepFits(error, request);
    return undefined;
  }
}

/** `tryFar` in one thread, if that is expected to be quicker than the strips in all of them. */
async function tryFarInThread(job: Job, options: ThreadOptions): Promise<PiecewiseLinear | undefined> {
  const { piles, shift, plan, meter } = job;
  const budget = farBudget(piles, plan.wanted.length, meter, threadCount(job, options));
  if (budget === 0) return undefined;
  const report = partReporter(meter, plan.wanted.length);
  let values: number[] | undefined;
  report?.(0);
  await inThreads(piles, 1, options.signal, async (worker, stopped) => {
    worker.postMessage({ budget });
    for await (const [message] of on(worker, "message", { signal: stopped })) {
      if (typeof message !== "number") {
        values = message.values;
        return;
      }
      if (!stopped.aborted) report?.(message);
    }
  });
  if (values) report?.(1);
  return values && functionOfWalk(values, stonesIn(piles), shift);
}

function threadCount(
  { piles, plan, meter }: Job,
  { threads = availableParallelism() }: ThreadOptions,
): number {
  return Math.min(
    threads,
    plan.wanted.length,
    Math.floor(meter.limits.maxMemory / sweepCost(piles, 1).bytes),
  );
}

export async function runJobInThreads(job: Job, options: ThreadOptions): Promise<void> {
  const { piles, plan } = job;
  const { signal, onProgress } = options;
  onProgress?.(plan.progress());
  await inThreads(piles, threadCount(job, options), signal, async (worker, stopped) => {
    for (let first = plan.next(); first !== undefined; first = plan.next()) {
      worker.postMessage(first);
      const word = await new Promise<Word>((resolve) => worker.once("message", resolve));
      if (stopped.aborted) return;
      plan.record(first, word);
      onProgress?.(plan.progress());
    }
  });
}

/** Gives `task` each of `count` threads that know the piles. All are ended when all are done, or when one fails. */
async function inThreads(
  piles: Position,
  count: number,
  signal: AbortSignal | undefined,
  task: (worker: Worker, stopped: AbortSignal) => Promise<void>,
): Promise<void> {
  // The package's own import map finds the script from either build, wherever that is installed.
  const script = createRequire(import.meta.url).resolve("#worker");
  const workers: Worker[] = [];
  const stop = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    stop.signal.addEventListener("abort", () => reject(stop.signal.reason));
  });
  const abort = (): void => stop.abort(signal?.reason);
  const fail = (how: string, cause?: unknown): void =>
    stop.abort(new ScoringNimError("WORKER_FAILED", `A worker thread ${how}.`, { cause }));

  const work = async (): Promise<void> => {
    // Flags of this process, such as --input-type, can be fatal to a worker.
    const worker = new Worker(script, { workerData: piles, execArgv: [] });
    workers.push(worker);
    worker.on("error", (error) => fail(`failed: ${error.message}`, error));
    worker.on("exit", (code) => fail(`stopped early, with exit code ${code}`));
    await task(worker, stop.signal);
  };

  signal?.throwIfAborted();
  signal?.addEventListener("abort", abort);
  try {
    await Promise.race([stopped, Promise.all(Array.from({ length: count }, work))]);
  } finally {
    signal?.removeEventListener("abort", abort);
    stop.abort();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
