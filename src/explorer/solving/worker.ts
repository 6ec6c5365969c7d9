import type { Progress } from "../../base/limits.js";
import { type Refusal, refusalOf } from "./refusal.js";
import { TASKS, type Task } from "./tasks.js";

export type Message = { progress: Progress } | { answer: unknown } | { refusal: Refusal };

const send = (message: Message): void => postMessage(message);

addEventListener("message", ({ data: [task, question] }: MessageEvent<[Task, never]>) => {
  try {
    send({ answer: TASKS[task](question, (progress) => send({ progress })) });
  } catch (error) {
    send({ refusal: refusalOf(error) });
  }
});
