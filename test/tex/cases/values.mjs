// Values of each convention, with every symbol that their LaTeX uses.
import { kayles } from "../../../dist/rulesets.js";
import { GameValue, LoopyValue, MisereValue, misereQuotient, ScoringValue } from "../../../dist/values.js";

const set = (Value, texts) =>
  texts.map((text, i) => [`${Value.kind} ${i}`, `$${Value.parse(text).toLaTeX()}$`]);

const LOOPY = [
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
  values: {
    packages: "amsmath",
    cases: Object.fromEntries([
      ...set(GameValue, ["{5|4||0|-1/2}", "+-{3|2}", "1Miny(2)", "^^*3", "v3", "^<2>", "v[3]*"]),
      ...set(ScoringValue, ["-1/3", "<^-1/2|<1|2>>", "<2,<2|0>|-2,<0|-2>>", "<^1|^0>"]),
      ...set(MisereValue, ["0", "1", "12", "[1,2,3,[2,3]]"]),
      ["a genus", `$${MisereValue.from(10).genus.toLaTeX()}$`],
      ...set(LoopyValue, LOOPY),
      ...[0, 30].map((heap) => [`Kayles to heap ${heap}`, `$${misereQuotient(kayles(), heap).toLaTeX()}$`]),
    ]),
  },
};
