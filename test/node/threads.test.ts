import { expect, onTestFinished, test } from "vitest";
import { boxSize } from "../../src/nim/sweep/box.js";
import { sweepWork } from "../../src/nim/sweep/cost.js";
import { computeShard, mergeShards, payoffFunctionAsync } from "../../src/node/index.js";
import { corners } from "../support/assertions.js";
import { range } from "../support/minimax.js";
import { unprunedValues } from "../support/unpruned.js";

/** Two threads are expected to sweep the strips of these sooner than one would fill their far table. */
const LONG = [2000, 1900, 150];
/** The far table of these takes about a second. */
const LONG_TABLE = [240, 188, 132, 84];
/** Just the work of the strips of (50,41,23), which leaves none for the far table. */
const STRIPS_ONLY = { maxWork: sweepWork([23, 41, 50], 8) };

function watchWorkers(onStart = () => {}) {
  const workers = [];
  const listener = (worker) => {
    workers.push(worker);
    onStart(worker, workers.length);
  };
  process.on("worker", listener);
  onTestFinished(() => process.off("worker", listener));
  return {
    started: () => workers.length,
    running: () => workers.filter(({ threadId }) => threadId !== -1).length,
  };
}

test.each([1, 2, 3])("%i threads give the unpruned function, report progress and end", async (threads) => {
  const workers = watchWorkers();
  const reports = [];
  const f = await payoffFunctionAsync([50, 41, 23], {
    ...STRIPS_ONLY,
    threads,
    onProgress: (progress) => reports.push(progress),
  });
  expect(range(-120, 120).map((n) => Number(f.at(n)))).toEqual(unprunedValues([50, 41, 23], 120).top);
  expect([reports[0], reports.at(-1)]).toEqual([
    { done: 0, total: 8 },
    { done: 8, total: 8 },
  ]);
  expect([workers.started(), workers.running()]).toEqual([threads, 0]);
});

test.each([
  ["the far table takes one thread", {}, 1],
  [
    "a search that passes its budget leaves the work to the strips",
    { maxWork: sweepWork([13, 17, 18, 22], 5) + 4 * boxSize([13, 17, 18, 22]) + 1000 },
    3,
  ],
])("%s", async (_, limits, started) => {
  const workers = watchWorkers();
  const reports = [];
  const onProgress = ({ done, total }) => reports.push(`${done}/${total}`);
  const f = await payoffFunctionAsync([22, 18, 17, 13], { ...limits, threads: 2, onProgress });
  expect(range(-75, 75).map((n) => Number(f.at(n)))).toEqual(unprunedValues([22, 18, 17, 13], 75).top);
  expect(reports.slice(0, 4)).toEqual(["0/5", "1/5", "2/5", "3/5"]);
  expect(reports.at(-1)).toBe("5/5");
  expect([workers.started(), workers.running()]).toEqual([started, 0]);
});

test("an abort stops the far table part of the way, and no report follows it", async () => {
  const controller = new AbortController();
  const workers = watchWorkers();
  const reports = [];
  const onProgress = ({ done }) => {
    reports.push(done);
    if (done > 0) controller.abort(new Error("enough"));
  };
  await expect(
    payoffFunctionAsync(LONG_TABLE, { threads: 2, signal: controller.signal, onProgress }),
  ).rejects.toThrow("enough");
  expect([reports, workers.started(), workers.running()]).toEqual([[0, 1], 1, 0]);
});

test("a closed form needs no thread, and a dominant pile is shifted", async () => {
  const workers = watchWorkers();
  expect(corners(await payoffFunctionAsync([9, 9]))).toBe("(-1,1)");
  expect(workers.started()).toBe(0);
  expect((await payoffFunctionAsync([1e9, 5, 3])).at(0).toFraction()).toBe("999999998");
});

test("starts no more threads than fit in maxMemory", async () => {
  const { estimate } = await payoffFunctionAsync([50, 41, 23], { maxMemory: 1 }).catch((error) => error);
  const workers = watchWorkers();
  await payoffFunctionAsync([50, 41, 23], { ...STRIPS_ONLY, threads: 4, maxMemory: 2 * estimate });
  expect(workers.started()).toBe(2);
});

test("an abort stops the threads in mid-strip", async () => {
  const controller = new AbortController();
  const workers = watchWorkers((worker) =>
    worker.once("online", () => controller.abort(new Error("enough"))),
  );
  await expect(payoffFunctionAsync(LONG, { threads: 2, signal: controller.signal })).rejects.toThrow(
    "enough",
  );
  expect([workers.started(), workers.running()]).toEqual([2, 0]);
});

test("a signal that is already aborted starts nothing", async () => {
  const workers = watchWorkers();
  await expect(payoffFunctionAsync(LONG, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: "AbortError",
  });
  expect(workers.started()).toBe(0);
});

test.each([
  [LONG, 2],
  [LONG_TABLE, 1],
])("a worker that dies under %j rejects the promise and takes the others along", async (position, dying) => {
  const workers = watchWorkers((worker, count) => count === dying && worker.terminate());
  await expect(payoffFunctionAsync(position, { threads: 2 })).rejects.toMatchObject({
    code: "WORKER_FAILED",
  });
  expect(workers.running()).toBe(0);
});

test.each([{}, STRIPS_ONLY])("so does a callback that throws, within %j", async (limits) => {
  const workers = watchWorkers();
  const onProgress = ({ done }) => {
    if (done > 0) throw new Error("from the callback");
  };
  await expect(payoffFunctionAsync([50, 41, 23], { ...limits, threads: 2, onProgress })).rejects.toThrow(
    "from the callback",
  );
  expect(workers.running()).toBe(0);
});

test.each([
  [[-1], {}, "INVALID_POSITION"],
  [[1], { threads: 0 }, "INVALID_OPTION"],
  [[9e5, 8e5, 7e5], {}, "LIMIT_EXCEEDED"],
])("%j with %j is rejected", async (position, options, code) => {
  await expect(payoffFunctionAsync(position, options)).rejects.toMatchObject({ code });
});

test("a stray key or a number is refused before any work, but positions can be mapped", async () => {
  const shard = { index: 1, count: 2, file: "/nowhere/a.json" };
  await expect(payoffFunctionAsync([3, 2], { thread: 2 })).rejects.toThrow('mean "threads"');
  await expect(computeShard([3, 2], { ...shard, thread: 2 })).rejects.toThrow('mean "threads"');
  await expect(mergeShards(["a.json"], { threads: 2 })).rejects.toThrow('the key "threads"');
  for (const call of [payoffFunctionAsync, computeShard, mergeShards])
    await expect(call([3, 2], 3)).rejects.toThrow("must be an object");
  expect((await Promise.all([[1], []].map(payoffFunctionAsync))).map(String)).toEqual(["N + 1", "-N"]);
});
