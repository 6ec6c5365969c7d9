import { invalidFile, ScoringNimError } from "../../base/errors.js";
import { UNREADABLE } from "../../node/decode.js";
import { type IO, note } from "../io.js";

/** A position to answer for. One from a file knows its place there, and may bring its N or its function. */
export interface Input {
  readonly position: unknown;
  readonly place?: string;
  readonly bonus?: string;
  readonly saved?: object;
}

const firstTen = (lines: string[]): string[] =>
  lines.length > 10 ? [...lines.slice(0, 10), `... and ${lines.length - 10} more.`] : lines;

/** What is found in a file. Faults are kept, so that they are all reported together. */
export class Findings {
  private readonly inputs: Input[] = [];
  private readonly remarks = { fault: [] as string[], note: [] as string[] };

  constructor(private readonly source: string) {}

  remark(kind: "fault" | "note", line: number, message: string): undefined {
    const cause =
      kind === "fault" && message.includes(UNREADABLE)
        ? ` Each ${UNREADABLE} is a byte that is not UTF-8, so save the file as UTF-8.`
        : "";
    this.remarks[kind].push(`${this.source}, line ${line}: ${message}${cause}`);
  }

  attempt<T>(line: number, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (error instanceof ScoringNimError) return this.remark("fault", line, error.message);
      throw error;
    }
  }

  add(line: number, read: () => Input): void {
    this.attempt(line, () => this.inputs.push({ place: `${this.source}, line ${line}`, ...read() }));
  }

  finish(io: IO): Input[] {
    if (this.remarks.fault.length > 0) throw invalidFile(firstTen(this.remarks.fault).join("\n"));
    for (const message of firstTen(this.remarks.note)) note(io, message);
    if (this.inputs.length === 0) throw invalidFile(`${this.source} holds no position.`);
    return this.inputs;
  }
}

/** Gives the line of each offset in a text, if they are asked for in ascending order. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let counted = 0;
  return (offset) => {
    for (; counted < offset; counted++) if (text[counted] === "\n") line++;
    return line;
  };
}
