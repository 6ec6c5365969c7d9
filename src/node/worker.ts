// A thread that sweeps: it is given the piles once, and answers each strip's first N with that strip's word.
import { parentPort, workerData } from "node:worker_threads";
import { Sweep } from "../nim/sweep/sweep.js";

const sweep: Sweep = new Sweep(workerData);
parentPort?.on("message", (first: number) => parentPort?.postMessage(sweep.run(first)));
