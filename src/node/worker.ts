// A thread that is given the piles once. It answers each strip's first N with that strip's word. It answers a budget
// with the parts of the walk that are done, and then with its values.
import { parentPort, workerData } from "node:worker_threads";
import { walk } from "../nim/far/function.js";
import { Sweep } from "../nim/sweep/sweep.js";

const send = (message: unknown): void => parentPort?.postMessage(message);
let sweep: Sweep | undefined;

parentPort?.on("message", (request: number | { budget: number }) => {
  if (typeof request !== "number") return send({ values: walk(workerData, request.budget, send) });
  sweep ??= new Sweep(workerData);
  send(sweep.run(request));
});
