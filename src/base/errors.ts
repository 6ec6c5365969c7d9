/** What went wrong, as a word to branch on. Codes are stable; messages may be reworded. */
export type ErrorCode =
  | "INVALID_NUMBER"
  | "INVALID_POSITION"
  | "INVALID_FUNCTION"
  | "INVALID_VALUE"
  | "INVALID_OPTION"
  | "INVALID_RULESET"
  | "INVALID_FILE"
  | "INVALID_SHARD"
  | "NOT_P_POSITION"
  | "EMPTY_FAMILY"
  | "FALSE_CONJECTURE"
  | "CYCLE"
  | "LIMIT_EXCEEDED"
  | "WORKER_FAILED";

/**
 * A message. One that names options or functions passes each name through `spell`, so that the command line
 * can say `--max-work` where code says `maxWork`.
 */
export type Wording = string | ((spell: (name: string) => string) => string);

export function worded(wording: Wording, spell: (name: string) => string = String): string {
  return typeof wording === "string" ? wording : wording(spell);
}

const BRAND: unique symbol = Symbol.for("scoring-nim.error");

/** Every error that the library raises on purpose. */
export class ScoringNimError extends Error {
  /** The name of the class. */
  override readonly name: string = "ScoringNimError";
  /** The kind of fault. */
  readonly code: ErrorCode;
  /** @internal */
  declare readonly wording: Wording;

  /** An error of the given kind. */
  constructor(code: ErrorCode, message: string, options?: { cause?: unknown });
  /** @internal */
  constructor(code: ErrorCode, message: Wording, options?: { cause?: unknown });
  constructor(code: ErrorCode, message: Wording, options?: { cause?: unknown }) {
    super(typeof message === "function" ? worded(message) : message, options);
    this.code = code;
    Object.defineProperties(this, { [BRAND]: { value: new.target.kind }, wording: { value: message } });
  }

  /** @internal */
  static readonly kind: string = "any";

  /** @internal Lets `instanceof` recognise errors of the other build, ESM or CJS. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: `this` is the subclass that is asked for.
    const [asked, kind] = [this, this.kind];
    // A user's subclass only inherits its kind, and is tested in the ordinary way.
    if (!Object.hasOwn(asked, "kind")) return Function.prototype[Symbol.hasInstance].call(asked, value);
    return value instanceof Error && BRAND in value && (kind === "any" || kind === value[BRAND]);
  }
}

export interface Excess {
  readonly option: string;
  readonly estimate: number;
  readonly limit: number;
  readonly wouldFit?: Wording;
}

/** A request that would pass a limit. Its code is `LIMIT_EXCEEDED`. */
export class LimitError extends ScoringNimError {
  /** The name of the class. */
  override readonly name: string = "LimitError";
  /** The name of the option that raises the limit. It is empty if the limit is fixed. */
  readonly option: string;
  /** What the request needs, in the option's unit. */
  readonly estimate: number;
  /** The limit that was in force. */
  readonly limit: number;
  /** @internal A request that is within the limits, in words that complete "It would fit with". */
  readonly wouldFit: string | undefined;
  /** @internal The same refusal, with one more request that would fit. */
  declare readonly orFitting: (fit: Wording) => LimitError;

  /** `need` says what was asked for and what it costs, and `advice` what to do instead. */
  constructor(need: string, excess: { option: string; estimate: number; limit: number }, advice?: string);
  /** @internal */
  constructor(need: string, excess: Excess, advice?: Wording);
  constructor(need: string, excess: Excess, advice: Wording = raising(excess.option)) {
    const { wouldFit } = excess;
    super("LIMIT_EXCEEDED", (spell) => {
      const fit = wouldFit ? ` It would fit with ${worded(wouldFit, spell)}.` : "";
      return `${need}; the limit is ${showAmount(excess.limit)}. ${worded(advice, spell)}${fit}`;
    });
    this.wouldFit = wouldFit && worded(wouldFit);
    this.option = excess.option;
    this.estimate = excess.estimate;
    this.limit = excess.limit;
    const orFitting = (other: Wording): LimitError => {
      const fits = wouldFit ? [other, wouldFit] : [other];
      const either: Wording = (spell) => fits.map((fit) => worded(fit, spell)).join(", or with ");
      return new LimitError(need, { ...excess, wouldFit: either }, advice);
    };
    Object.defineProperty(this, "orFitting", { value: orFitting });
  }

  /** @internal */
  static override readonly kind: string = "limit";
}

/** The advice to raise some options. */
export function raising(...options: string[]): Wording {
  return (spell) => `Raise ${options.map(spell).join(" and ")} to allow it.`;
}

/** The error for a limit that no option lifts. */
export function pastFixedLimit(need: string, estimate: number, limit: number): LimitError {
  return new LimitError(need, { option: "", estimate, limit }, "No option admits more.");
}

/** The result of an attempt, unless it is refused at a limit. */
export function unlessTooLarge<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

export function invalidPosition(message: string): ScoringNimError {
  return new ScoringNimError("INVALID_POSITION", message);
}

/** A count for a message, rounded once it is long. */
export function showAmount(amount: number): string {
  if (amount === Infinity) return "an astronomical number of";
  return amount < 1e7 ? String(Math.ceil(amount)) : amount.toExponential(2).replace("+", "");
}

/** Cuts text that is too long for a message. */
export function shorten(text: string, length = 80): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** Any value, named briefly for a message. */
export function show(value: unknown): string {
  if (typeof value === "bigint") return shorten(`${value}n`);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" && typeof value !== "string") return String(value);
  try {
    return shorten(JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}n` : part)));
  } catch {
    return "an object";
  }
}

export const invalidFile = (message: string): ScoringNimError => new ScoringNimError("INVALID_FILE", message);
