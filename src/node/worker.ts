// A thread that sweeps: it is given the piles once, and answers each strip's first N with that strip's word.
import { parentPort, workerData } from "node:worker_threads";
import { sweepOf } from "../nim/sweep/job.js";

const sweep: ReturnType<typeof sweepOf> = sweepOf(workerData);
parentPort?.on("message", (first: number) => parentPort?.postMessage(sweep.run(first)));
