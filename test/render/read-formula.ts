// Evaluates a formula as a reader of its language would. It shares no code with the writer.
import { Fraction } from "fraction.js";

/** Each language is first put in the words of the text form. */
const TRANSLATIONS = {
  text: (formula) => formula,
  latex: (formula) =>
    formula
      .replace(/\\frac\{(\d+)\}\{(\d+)\}/g, "$1/$2")
      .replaceAll("\\operatorname{dist}", "dist")
      .replaceAll("\\allowbreak", "")
      .replaceAll("\\ldots", "…")
      .replaceAll("\\cup", "∪")
      .replace(/\\(max|min|[{}])/g, "$1"),
  mathematica: (formula) => formula.replaceAll("[", "(").replaceAll("]", ")").replaceAll("*", ""),
};

const greatest = (values) => values.flat().reduce((a, b) => (b.gt(a) ? b : a));
const least = (values) => values.flat().reduce((a, b) => (b.lt(a) ? b : a));
const each = (value, change) => (Array.isArray(value) ? value.map(change) : change(value));

function range([first, last, step]) {
  const members = [];
  for (let x = first; x.lte(last); x = x.add(step)) members.push(x);
  if (!members.at(-1).equals(last)) throw new Error("A progression misses its last member.");
  return members;
}

const CALLS = {
  text: { max: greatest, min: least, dist: ([n, set]) => least(set.map((x) => n.sub(x).abs())) },
  mathematica: {
    Max: greatest,
    Min: least,
    Abs: ([value]) => each(value, (x) => x.abs()),
    Range: range,
    Round: ([x, unit]) => x.div(unit).add(1, 2).floor().mul(unit),
    Clip: ([x, [low, high]]) => least([greatest([x, low]), high]),
    Join: (lists) => lists.flat(),
  },
};

export function evaluate(formula, language, n) {
  const tokens = TRANSLATIONS[language](formula).match(/\d+(?:\/\d+)?|[a-zA-Z]+|\S/g);
  const calls = CALLS[language] ?? CALLS.text;
  let place = 0;
  const take = (token) => tokens[place] === token && ++place;
  const until = (closer, value) => {
    if (!take(closer)) throw new Error(`Expected ${closer} at token ${place} of ${formula}`);
    return value;
  };
  const list = (closer) => {
    const items = [];
    do items.push(take("…") ? "…" : sum());
    while (take(","));
    return until(closer, items);
  };
  const set = () => {
    const items = list("}");
    const members = items[2] === "…" ? range([items[0], items[3], items[1].sub(items[0])]) : items;
    return take("∪") ? [...members, ...atom()] : members;
  };
  function atom() {
    const token = tokens[place++];
    if (token === "N") return n;
    if (token === "{") return set();
    if (token === "|") return until("|", sum()).abs();
    if (token === "(") return until(")", sum());
    return take("(") ? calls[token](list(")")) : new Fraction(token);
  }
  function product(isInBars) {
    const first = atom();
    const next = tokens[place] ?? "";
    return /^[a-zA-Z]/.test(next) || (next === "|" && !isInBars) ? first.mul(atom()) : first;
  }
  function sum() {
    const isInBars = tokens[place - 1] === "|";
    let total = take("-") ? product(isInBars).neg() : product(isInBars);
    for (;;) {
      if (take("+")) total = total.add(product(isInBars));
      else if (take("-")) total = each(product(isInBars), (x) => total.sub(x));
      else return total;
    }
  }
  const value = sum();
  if (place < tokens.length) throw new Error(`Unread text at token ${place} of ${formula}`);
  return value;
}
