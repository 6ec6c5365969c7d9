import { ScoringNimError } from "../../errors.js";

/** A position from a file, not yet read, so that all faults can be reported together. */
export interface Row<P> {
  readonly line: number;
  read(): P;
}

export function invalidFile(message: string): ScoringNimError {
  return new ScoringNimError("INVALID_FILE", message);
}

export function faultyRow(line: number, message: string): Row<never> {
  return {
    line,
    read() {
      throw invalidFile(message);
    },
  };
}

const MOST_FAULTS = 10;

/** Every row's position, or an error that lists the faults by line. */
export function readRows<P>(rows: readonly Row<P>[], source: string): { position: P; place: string }[] {
  const faults: string[] = [];
  const positions = rows.flatMap(({ line, read }) => {
    const place = `${source}, line ${line}`;
    try {
      return [{ position: read(), place }];
    } catch (error) {
      if (!(error instanceof ScoringNimError)) throw error;
      faults.push(`${place}: ${error.message}`);
      return [];
    }
  });
  const more = faults.splice(MOST_FAULTS).length;
  if (more > 0) faults.push(`... and ${more} more.`);
  if (faults.length > 0) throw invalidFile(faults.join("\n"));
  if (positions.length === 0) throw invalidFile(`${source} holds no position.`);
  return positions;
}

/** One position a line, for rulesets whose positions are not lists of numbers. */
export function textRows<P>(text: string, parse: (text: string) => P): Row<P>[] {
  // A board may start with #, so here a comment needs a space after it.
  return text.split("\n").flatMap((content, i) => {
    const unquoted = content.trim().replace(/^"(.*)"$/, "$1");
    return /^(?:|#\s.*|(?:board|position)s?)$/i.test(unquoted)
      ? []
      : { line: i + 1, read: () => parse(unquoted) };
  });
}
