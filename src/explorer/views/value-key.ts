import { create } from "../dom.js";

/** Each symbol that a value may be written with: how to spot it, a sample, and its meaning. */
const SYMBOLS: readonly (readonly [RegExp, string, string])[] = [
  [
    /(?:^|[{|,(-])(?!0(?![./]))\d/,
    "2, -1/2",
    "A number is so many spare moves: Left's if it is positive, and Right's if negative.",
  ],
  [/\*(?!\d)/, "*", "Star, a single move that either player may take. It is neither more nor less than 0."],
  [/\*\d/, "*n", "The same as one pile of n stones in Nim. Whoever starts wins it."],
  [/\^/, "^", "Up, {0|*}: an edge for Left that is less than any positive number."],
  [/v/, "v", "Down, {*|0}: an edge for Right that is less than any positive number."],
  [/\^\^|vv|[v^]\d/, "^^, v3", "Two ups, and three downs."],
  [/[v^][<[]/, "^<2>, ^[2]", "The power ↑², which is less than any share of up, and the sum ↑ + ↑²."],
  [/[\d^v>\]]\*|\d[v^TM+]/, "1*, v*", "Symbols side by side are added: 1 + *, and v + *."],
  [/\|/, "{a|b}", "Left can move to a, and Right to b. Commas part several options."],
  [/\|\|/, "{a||b|c}", "Short for {a|{b|c}}: the longest run of bars divides first."],
  [/\+-/, "+-a", "The switch {a|-a}: whoever moves there gains a."],
  [/Tiny|Miny/, "Tiny(a)", "{0||0|-a}, an edge for Left that is even less than up. Miny(a) is its negative."],
];

/** The terms and meanings of the symbols in a value's text. */
export function keyTo(value: string): HTMLElement[] {
  return SYMBOLS.filter(([pattern]) => pattern.test(value)).flatMap(([, sample, meaning]) => [
    create("dt", "", create("code", "", sample)),
    create("dd", "", meaning),
  ]);
}
