import { expect, onTestFinished, test } from "vitest";
import { computeShard, mergeShards, payoffFunctionAsync } from "../../src/node/index.js";
import { corners } from "../support/assertions.js";
import { range } from "../support/minimax.js";
import { unprunedValues } from "../support/unpruned.js";

const LONG = [1000, 850, 470];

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

test("a closed form needs no thread, and a dominant pile is shifted", async () => {
  const workers = watchWorkers();
  expect(corners(await payoffFunctionAsync([9, 9]))).toBe("(-1,1)");
  expect(workers.started()).toBe(0);
  expect((await payoffFunctionAsync([1e9, 5, 3])).at(0).toFraction()).toBe("999999998");
});

test("starts no more threads than fit in maxMemory", async () => {
  const { estimate } = await payoffFunctionAsync([50, 41, 23], { maxMemory: 1 }).catch((error) => error);
  const workers = watchWorkers();
  await payoffFunctionAsync([50, 41, 23], { threads: 4, maxMemory: 2 * estimate });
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

test("a worker that dies rejects the promise and takes the others along", async () => {
  const workers = watchWorkers((worker, count) => count === 2 && worker.terminate());
  await expect(payoffFunctionAsync(LONG, { threads: 2 })).rejects.toMatchObject({ code: "WORKER_FAILED" });
  expect(workers.running()).toBe(0);
});

test("so does a callback that throws", async () => {
  const workers = watchWorkers();
  const onProgress = ({ done }) => {
    if (done > 0) throw new Error("from the callback");
  };
  await expect(payoffFunctionAsync([50, 41, 23], { threads: 2, onProgress })).rejects.toThrow(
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
