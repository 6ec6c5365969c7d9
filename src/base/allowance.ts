import { LimitError, showAmount, type Wording } from "./errors.js";
import { type CommonOptions, DEFAULT_LIMITS, LIMIT_NAMES, type LimitName } from "./limits.js";
import { limitOption, optionalFunction } from "./options.js";

/** The limits of one request whose size is known beforehand. A `Meter` also counts work as it goes. */
export class Allowance {
  readonly limits: Readonly<Record<LimitName, number>>;
  readonly onProgress: CommonOptions["onProgress"];

  /** @param subject Opens a refusal, as in "The payoff of (5,4,2)". A meter that serves many questions has none. */
  constructor(
    readonly options: CommonOptions | null | undefined,
    protected subject?: () => string,
    defaults: Allowance["limits"] = DEFAULT_LIMITS,
  ) {
    const limits = { ...defaults };
    if (options)
      for (const name of LIMIT_NAMES) limits[name] = limitOption(name, options[name] ?? defaults[name]);
    this.limits = limits;
    this.onProgress = optionalFunction("onProgress", options?.onProgress);
  }

  /** Refuses work before it starts, if its estimate passes a limit. */
  require(option: LimitName, estimate: number, unit: string): void {
    if (estimate > this.limits[option]) this.refuse(option, estimate, unit);
  }

  requireMemory(bytes: number, purpose: string): void {
    this.require("maxMemory", bytes, `bytes for ${purpose}`);
  }

  refuse(option: LimitName, estimate: number, unit: string, advice?: Wording, wouldFit?: string): never {
    const need = `${this.subject?.()} would take ${showAmount(estimate)} ${unit}`;
    throw new LimitError(need, { option, estimate, limit: this.limits[option], wouldFit }, advice);
  }
}
