import { LimitError } from "scoring-nim";
import { type Message, type Question, TASKS, type Task } from "./tasks.js";

const send = (message: Message): void => postMessage(message);

addEventListener("message", ({ data: [task, question] }: MessageEvent<[Task, Question]>) => {
  try {
    send({ json: JSON.stringify(TASKS[task](question, (progress) => send({ progress }))) });
  } catch (error) {
    const { message } = error as Error;
    const advice = ". That is too large for this page; the library can go further.";
    send({ error: error instanceof LimitError ? message.replace(/\. Raise .*/, advice) : message });
  }
});
