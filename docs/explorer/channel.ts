import type { Progress } from "scoring-nim";
import type { Message, Question, Task } from "./tasks.js";

/** The bundled worker. A page opened from a file may start a worker from text, but not from another file. */
declare const WORKER_SOURCE: string;
const script: string = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** Asks one question at a time. A new one ends the old, whose promise then never settles. */
export class Channel {
  private worker: Worker | undefined;
  isBusy = false;

  cancel(): void {
    if (!this.isBusy) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.isBusy = false;
  }

  ask<Answer>(task: Task, question: Question, onProgress?: (progress: Progress) => void): Promise<Answer> {
    this.cancel();
    this.worker ??= new Worker(script);
    this.isBusy = true;
    const { worker } = this;
    return new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error("The computation stopped unexpectedly."));
      worker.onmessage = ({ data }: MessageEvent<Message>) => {
        if (worker !== this.worker) return;
        this.isBusy = "progress" in data;
        if ("progress" in data) onProgress?.(data.progress);
        else if ("json" in data) resolve(JSON.parse(data.json));
        else reject(new Error(data.error));
      };
      worker.postMessage([task, question]);
    });
  }
}
