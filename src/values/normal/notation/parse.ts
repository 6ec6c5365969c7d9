import { add, negate } from "../forms/arithmetic.js";
import { canonical } from "../forms/canonical.js";
import type { CanonicalForm } from "../forms/form.js";
import { Grammar } from "./grammar.js";

class ShortGrammar extends Grammar<CanonicalForm> {
  protected short = (form: CanonicalForm): CanonicalForm => form;
  protected game = canonical;
  protected add = add;
  protected negate = negate;
}

export function parse(text: string, maxDepth: number): CanonicalForm {
  return new ShortGrammar(text).read(maxDepth);
}
