import type { Progress } from "../../base/limits.js";
import type { Refusal } from "./refusal.js";
import type { Answer, Task, TaskInput } from "./tasks.js";
import type { Message } from "./worker.js";

/** The bundled worker. A page opened from a file may start a worker from text, but not from another file. */
declare const WORKER_SOURCE: string;
const script: string = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

/** How many milliseconds a worker has to finish an outdated question. A new worker is slow at first. */
const GRACE = 250;
const CRASH: Refusal = { isTooLarge: false, message: "The computation stopped unexpectedly." };

/** Where a question stands. */
export interface Status<Result> {
  readonly isPending: boolean;
  readonly progress?: Progress;
  readonly result?: Result;
  readonly refusal?: Refusal;
}

/** One task, on a worker of its own. Only the latest question counts. */
export class Query<T extends Task, Result = Answer<T>> {
  private worker: Worker | undefined;
  private question: TaskInput<T> | undefined;
  private status: Status<Result> = { isPending: false };
  private isWorking = false;
  /** Set while the worker is on an outdated question. */
  private deadline: ReturnType<typeof setTimeout> | undefined;

  /** `onChange` is called when there is a new status to ask for. */
  constructor(
    private readonly task: T,
    private readonly onChange: () => void,
    private readonly decode: (answer: Answer<T>) => Result = (answer) => answer as Result,
  ) {}

  /** The status of a question, which is sent off if it is new. No question stops the work. */
  ask(question: TaskInput<T> | undefined): Status<Result> {
    if (JSON.stringify(question) === JSON.stringify(this.question)) return this.status;
    this.question = question;
    this.status = { isPending: question !== undefined };
    if (this.isWorking) this.deadline ??= setTimeout(() => this.replaceWorker(), GRACE);
    else this.send();
    return this.status;
  }

  private send(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    this.isWorking = this.question !== undefined;
    if (!this.isWorking) return;
    this.worker ??= this.startWorker();
    this.worker.postMessage([this.task, this.question]);
  }

  private startWorker(): Worker {
    const worker = new Worker(script);
    const receive = (message: Message): unknown => worker === this.worker && this.receive(message);
    worker.addEventListener("message", ({ data }) => receive(data));
    worker.addEventListener("error", () => receive({ refusal: CRASH }));
    return worker;
  }

  private replaceWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.send();
  }

  private receive(message: Message): void {
    const isPending = "progress" in message;
    if (this.deadline !== undefined) {
      if (!isPending) this.send();
      return;
    }
    this.isWorking = isPending;
    this.status =
      "answer" in message
        ? { isPending, result: this.decode(message.answer as Answer<T>) }
        : { isPending, ...message };
    this.onChange();
  }
}
