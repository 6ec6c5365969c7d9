// sum  = term { "+" term }
// term = "(" sum ")" | [ "*" ] open side [ "|" side ] close | word
// side = atom | [ sum { "," sum } ]
import type { Fraction } from "../../../piecewise/fraction.js";
import { type Nested, unwind } from "../recurse.js";
import { Scanner } from "../scanner.js";
import type { Forest, Tree, TreeSum } from "./forest.js";

/** How one convention's forms are read. */
export interface TreeGrammar<Data> {
  /** The opening and the closing bracket of a form. */
  readonly brackets: "<>" | "[]" | "{}";
  readonly isImpartial?: boolean;
  /** Takes a game that has no brackets, or fails. */
  word(scanner: Scanner): Tree<Data>;
  /** Takes the atom that stands for a side, if one does. */
  atom?(scanner: Scanner): Fraction | undefined;
  readonly make: Forest<Data>["tree"];
  readonly add: TreeSum<Data>;
}

/** The terms of the outermost sum. */
export function readTerms<Data>(text: string, grammar: TreeGrammar<Data>): Tree<Data>[] {
  type Rule<Result> = Generator<Nested<Tree<Data>>, Result, Tree<Data>>;
  const scanner = new Scanner(text, grammar.brackets);
  const [open, close] = Array.from(grammar.brackets, (mark) => new RegExp(`\\${mark}`, "y"));
  const closing = `"${grammar.brackets[1]}"`;

  function* sum(): Rule<Tree<Data>> {
    let total = yield* term();
    while (scanner.take(/\+/y)) total = grammar.add(total, yield* term());
    return total;
  }

  function* term(): Rule<Tree<Data>> {
    if (scanner.take(/\(/y)) {
      const inside = yield sum();
      return scanner.take(/\)/y) ? inside : scanner.expected('"+" or ")"');
    }
    const isStarred = grammar.isImpartial && scanner.take(/\*(?=\s*\[)/y);
    if (!scanner.take(open)) return grammar.word(scanner);
    const left = yield* side();
    if (!grammar.isImpartial && !scanner.take(/\|/y)) scanner.expected('"|"');
    const right = grammar.isImpartial ? { options: [] } : yield* side();
    if (!scanner.take(close)) scanner.expected(closing);
    // CGSuite's *[G] is G itself, though *[G,H] is a list of options.
    if (isStarred && left.options.length === 1) return left.options[0];
    return grammar.make(left.options, right.options, { left: left.atom, right: right.atom });
  }

  function* side(): Rule<{ options: Tree<Data>[]; atom?: Fraction }> {
    const atom = grammar.atom?.(scanner);
    const options: Tree<Data>[] = [];
    if (atom || scanner.sees(/\|/y) || scanner.sees(close)) return { options, atom };
    do options.push(yield sum());
    while (scanner.take(/,/y));
    return { options };
  }

  const terms = [unwind(term())];
  while (scanner.take(/\+/y)) terms.push(unwind(term()));
  return scanner.skip() < text.length ? scanner.expected('"+" or the end') : terms;
}
