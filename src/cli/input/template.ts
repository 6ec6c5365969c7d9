// A position whose piles are written in x and y, such as "x, y, x xor y" or "2x+1, 2x, 1".
import { invalidPosition, show } from "../../base/errors.js";
import { plainSigns } from "../../piecewise/rational.js";

type Pile = (x: bigint, y: bigint) => bigint;

export interface Template {
  readonly variables: ReadonlySet<string>;
  /** The position, or nothing if a pile would be negative. */
  at(x: number, y: number): number[] | undefined;
}

const OPERATIONS: Readonly<Record<string, Pile>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  xor: (a, b) => a ^ b,
};

/** The operators, from the loosest to the tightest. */
const LEVELS = [["xor"], ["+", "-"], ["*"]];

const MOST_TOKENS = 1000;

/** Piles are split by commas, or where there is none, by the words of the command line. */
export function parseTemplate(words: readonly string[]): Template {
  const typed = words.join(" ");
  const text = plainSigns(typed.includes(",") ? typed : words.join(",")).replaceAll("⊕", " xor ");
  const refuse = (rule: string): never => {
    throw invalidPosition(`The position is written ${show(typed)}, but ${rule}.`);
  };
  if (text.includes("^")) refuse("^ could be a power or a nim-sum; write x*x, or x xor y");
  // Brackets round all the piles go, and 2x is 2*x.
  const inner = /^[([]((?:[^()]|\([^(),]*\))*)[)\]]$/.exec(text)?.[1] ?? text;
  const tokens = inner.replace(/(\d)(?!xor)(?=[xy(])/g, "$1*").match(/\d+|[a-z]+|\S/gi) ?? [];
  if (tokens.length > MOST_TOKENS) refuse(`it may have at most ${MOST_TOKENS} parts`);
  const variables = new Set<string>();
  const unexpected = (token: string | undefined): never =>
    refuse(
      `${token === undefined ? "it ends too soon" : `${show(token)} is out of place`}; ` +
        "write piles such as x, 2y+1 or x xor y, with commas between them",
    );

  const operand = (): Pile => {
    const token = tokens.shift() ?? unexpected(undefined);
    if (token === "x" || token === "y") {
      variables.add(token);
      return (x, y) => (token === "x" ? x : y);
    }
    if (/^\d+$/.test(token)) return () => BigInt(token);
    if (token !== "(") return unexpected(token);
    const inside = expression(0);
    const closing = tokens.shift();
    return closing === ")" ? inside : unexpected(closing);
  };
  const expression = (level: number): Pile => {
    if (level === LEVELS.length) return operand();
    let result = expression(level + 1);
    while (LEVELS[level].includes(tokens[0] ?? "")) {
      const left = result;
      const operation = OPERATIONS[tokens.shift() as string];
      const right = expression(level + 1);
      result = (x, y) => operation(left(x, y), right(x, y));
    }
    return result;
  };

  const piles = [expression(0)];
  for (let token = tokens.shift(); token !== undefined; token = tokens.shift()) {
    piles.push(token === "," ? expression(0) : unexpected(token));
  }
  return {
    variables,
    at(x, y) {
      const position = piles.map((pile) => Number(pile(BigInt(x), BigInt(y))));
      return position.some((pile) => pile < 0) ? undefined : position;
    },
  };
}
