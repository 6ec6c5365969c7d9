// Loopy values and misère quotients, with every symbol that their LaTeX uses.
import { kayles } from "../../../dist/rulesets.js";
import { LoopyValue, misereQuotient } from "../../../dist/values.js";

const TEXTS = [
  "dud",
  "+-on",
  "-1/2over",
  "^[on]* & v[on]",
  "1^<on> & v<on>*",
  "1Tiny(on)",
  "{*,pass|v||under}",
  "a{0||||0|||a|*||*}",
];

export const TOPICS = {
  loopy: {
    packages: "amsmath",
    cases: Object.fromEntries([
      ...TEXTS.map((text, i) => [`loopy value ${i}`, `$${LoopyValue.parse(text).toLaTeX()}$`]),
      ...[0, 30].map((heap) => [`Kayles to heap ${heap}`, `$${misereQuotient(kayles(), heap).toLaTeX()}$`]),
    ]),
  },
};
