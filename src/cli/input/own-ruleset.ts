// A user's ruleset, from a module's default export.
import { existsSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { invalidPosition, ScoringNimError, show } from "../../base/errors.js";
import { isNestedTooDeep, MOST_NESTED } from "../../base/stored.js";
import { parsePosition } from "../../piles/parse.js";
import type { Listed } from "../../rulesets/catalogue.js";
import { copyRuleset } from "../../rulesets/combinators/parts.js";
import { factsOf } from "../../solver/facts.js";
import { invalidRuleset, type Ruleset, type TextRuleset } from "../../solver/ruleset.js";

export const isModule = (specification: string): boolean => /\.[cm]?[jt]s$/i.test(specification);

export async function loadRuleset(path: string): Promise<Listed> {
  if (!existsSync(path)) throw invalidRuleset(`There is no file ${path}.`);
  const module = await import(pathToFileURL(path).href).catch((error) => {
    const isTypeScript = error?.code === "ERR_UNKNOWN_FILE_EXTENSION";
    const reason = isTypeScript
      ? "this Node does not run TypeScript, so compile it first."
      : (error?.message ?? error);
    throw invalidRuleset(`${path} cannot be loaded: ${reason}`, error);
  });
  // A compiler that writes CommonJS puts the default export one level down.
  const ruleset: Ruleset<unknown> | undefined = module.default?.default ?? module.default;
  if (typeof ruleset?.moves !== "function") {
    throw invalidRuleset(
      `The default export of ${path} must be a ruleset, with moves, but it is ${show(ruleset)}.`,
    );
  }
  return {
    ruleset: withText(ruleset),
    notation: factsOf(ruleset).unordered && ruleset.parse ? "numbers" : "own",
  };
}

/** Names the module as the source of an error that its own code threw. */
export function blamed(error: unknown, path: string): unknown {
  if (!(error instanceof Error) || error instanceof ScoringNimError || !error.stack?.includes(basename(path)))
    return error;
  const hint =
    error instanceof TypeError ? " With no parse, 5 is a number, and one heap is written [5]." : "";
  return invalidRuleset(`${path} failed: ${error.message}.${hint}`, error);
}

/** Where a ruleset has no text of its own, its positions are JSON. */
function withText(ruleset: Ruleset<unknown>): TextRuleset<unknown> {
  if (ruleset.parse && ruleset.format) return ruleset as TextRuleset<unknown>;
  const { parse = parseJSON, format = JSON.stringify, ...rest } = copyRuleset(ruleset);
  return { ...rest, parse, format } as TextRuleset<unknown>;
}

export function parseJSON(text: string): unknown {
  if (isNestedTooDeep(text)) throw invalidPosition(`A position may be nested at most ${MOST_NESTED} deep.`);
  try {
    return JSON.parse(text);
  } catch {
    if (/\d[\s,]+\d|^\s*\(/.test(text)) return parsePosition(text);
    throw invalidPosition(
      `The ruleset has no parse, so a position is JSON, such as 5, [5,4] or '"xo."', not ${show(text)}.`,
    );
  }
}
