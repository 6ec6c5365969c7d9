import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const PROGRAM = `
  const [cjs, { domineering }] = [require("scoring-nim/values"), require("scoring-nim/rulesets")];
  import("scoring-nim/values").then((esm) => {
    const [g, h] = [esm.gameValue(domineering(), "...|..."), cjs.GameValue.parse("{1|*} + ^")];
    console.log(esm.GameValue === cjs.GameValue, g instanceof cjs.GameValue, h instanceof esm.GameValue);
    console.log(g.add(h).equals(h.add(g)), h.sub(g).add(g).compare(h), \`\${cjs.GameValue.fromOptions([g], [-3])}\`);
    const [s, m] = [cjs.ScoringValue.parse("<1|-1>"), cjs.MisereValue.from(2)];
    console.log(esm.ScoringValue.from(1).add(s), esm.MisereValue.from([m]), m instanceof esm.ScoringValue);
    console.log(esm.ScoringValue.parse("<^5|^-5>").add(cjs.ScoringValue.parse("<0,<^0|0>|^0>")).leftScore);
    console.log(esm.LoopyValue.from(1).add(cjs.LoopyValue.parse("over")));
  });
`;

test("values of the ESM and CJS builds work together", () => {
  const printed = execFileSync(
    process.execPath,
    ["--no-experimental-require-module", "--input-type=commonjs", "-e", PROGRAM],
    {
      encoding: "utf8",
    },
  );
  expect(printed).toBe(
    "false true true\ntrue = {2|-1/2||-3}\nScoringValue(<2|0>) MisereValue([2]) false\nFraction(5)\nLoopyValue(1over)\n",
  );
});
