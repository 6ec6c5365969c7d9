// sum     = signed { ("+" | "-" | "+-") signed }
// signed  = { "+" | "-" } [ "+-" ] ( "(" sum ")" | "{" lists "}" | term )
// term    = [ number ] ( ("Tiny" | "Miny") "(" sum ")" | [ arrows ] [ star ] ), with no spaces, and not empty
import { ZERO } from "../../../piecewise/fraction.js";
import { type Nested, unwind } from "../../shared/recurse.js";
import { Scanner } from "../../shared/scanner.js";
import { add, negate, ZERO_FORM } from "../forms/arithmetic.js";
import { canonical } from "../forms/canonical.js";
import { type Dyadic, fromFraction, minus } from "../forms/dyadic.js";
import { CanonicalForm, type Options } from "../forms/form.js";
import { uptimalForm } from "./uptimals.js";

const PLUS_MINUS = /\+-|±/y;

/** A rule of the grammar. It yields to have a nested sum read, so that depth costs no call stack. */
type Rule<T> = Generator<Nested<CanonicalForm>, T, CanonicalForm>;

export function parse(text: string, maxDepth: number): CanonicalForm {
  const scanner = new Scanner(text);
  scanner.checkDepth(maxDepth);
  const value = unwind(sum(scanner));
  if (scanner.sees(/[|,]/y)) scanner.fail("options must stand between braces, as in {1|0}");
  if (scanner.skip() < text.length) scanner.expected('"+", "-" or the end');
  return value;
}

function* sum(scanner: Scanner): Rule<CanonicalForm> {
  let total = yield* signed(scanner);
  while (scanner.sees(/[-+±]/y)) {
    const subtracts = scanner.take(/-/y);
    const next = yield* signed(scanner);
    total = add(total, subtracts ? negate(next) : next);
  }
  return total;
}

function* signed(scanner: Scanner): Rule<CanonicalForm> {
  let negated = false;
  for (let sign = scanner.take(/-|\+(?!-)/y); sign; sign = scanner.take(/-|\+(?!-)/y)) {
    // A minus before a digit belongs to the number alone: -1^ is -1 + ↑.
    if (sign === "-" && scanner.sees(/\.?\d/y)) return flipped(yield* term(scanner, true), negated);
    negated = negated !== (sign === "-");
  }
  if (!scanner.take(PLUS_MINUS)) return flipped((yield* operand(scanner, false))[0], negated);
  const options = yield* operand(scanner, true);
  return canonical(options, options.map(negate));
}

function flipped(form: CanonicalForm, negated: boolean): CanonicalForm {
  return negated ? negate(form) : form;
}

/** One game, or after ± perhaps a list of them in braces. */
function* operand(scanner: Scanner, mayBeList: boolean): Rule<Options> {
  if (scanner.take(/\{/y)) return yield* lists(scanner, mayBeList);
  if (scanner.take(/\(/y)) return [yield* parenthesized(scanner)];
  return [yield* term(scanner, false)];
}

function* parenthesized(scanner: Scanner): Rule<CanonicalForm> {
  const inside = yield sum(scanner);
  return scanner.take(/\)/y) ? inside : scanner.expected('")"');
}

/** Lists of options between runs of bars, up to the closing brace. The shorter a run, the tighter it binds. */
function* lists(scanner: Scanner, mayBeList: boolean): Rule<Options> {
  const waiting: { left: Options; bars: number }[] = [];
  for (;;) {
    const listed: CanonicalForm[] = [];
    if (!scanner.sees(/[|}]/y)) {
      do listed.push(yield sum(scanner));
      while (scanner.take(/,/y));
    }
    const place = scanner.skip();
    const mark = scanner.take(/\|+|\}/y) ?? scanner.expected('",", "|" or "}"');
    if (mark === "}" && waiting.length === 0 && !(mayBeList && listed.length > 0)) {
      scanner.fail("a bar must part Left's options from Right's", place);
    }
    const bars = mark === "}" ? Infinity : mark.length;
    let options: Options = listed;
    for (let last = waiting.at(-1); last && last.bars <= bars; last = waiting.at(-1)) {
      if (last.bars === bars)
        scanner.fail("two runs of bars are equally long, so the nesting is unclear", place);
      options = [canonical(last.left, options)];
      waiting.pop();
    }
    if (mark === "}") return options;
    waiting.push({ left: options, bars });
  }
}

function* term(scanner: Scanner, negative: boolean): Rule<CanonicalForm> {
  const start = scanner.skip();
  const size = number(scanner);
  const x = negative ? minus(size) : size;
  const name = scanner.adjacent(/[TM]iny\s*\(/iy);
  if (name) {
    const threat = canonical([ZERO_FORM], [negate(yield* parenthesized(scanner))]);
    return add(CanonicalForm.closed(x), flipped(canonical([ZERO_FORM], [threat]), /^m/i.test(name)));
  }
  const form = infinitesimal(scanner, x);
  return scanner.place > start ? form : scanner.expected("a value");
}

/** The number at this place, or 0 if there is none. */
function number(scanner: Scanner): Dyadic {
  const start = scanner.place;
  const x = fromFraction(scanner.number() ?? ZERO);
  return x ?? scanner.fail("the denominator of a short game must be a power of two", start);
}

/** The arrows and star at this place, added to x. */
function infinitesimal(scanner: Scanner, x: Dyadic): CanonicalForm {
  const arrows = scanner.adjacent(/[\^⇑]+|[v⇓]+/y)?.replace(/[⇑⇓]/g, "$&$&") ?? "";
  const sign = /[v⇓]/.test(arrows) ? -1 : 1;
  const bracket = arrows.length === 1 ? scanner.adjacent(/[<[]/y) : undefined;
  const n = (arrows.length === 1 ? scanner.count() : undefined) ?? (bracket ? 0 : arrows.length);
  if (bracket && n === 0) scanner.fail("a power of up must be a whole number from 1 on");
  if (bracket && !scanner.adjacent(bracket === "<" ? />/y : /\]/y)) {
    scanner.expected(bracket === "<" ? '">"' : '"]"');
  }
  const star = scanner.adjacent(/\*/y) ? (scanner.count() ?? 1) : 0;
  if (!bracket) return CanonicalForm.closed(x, n === 0 ? 0 : sign * n, star);
  const uptimal = uptimalForm({
    x,
    kind: bracket === "<" ? "power" : "sum",
    sign,
    n,
    star: star === 1 ? 1 : 0,
  });
  return star > 1 ? add(uptimal, CanonicalForm.closed(0, 0, star)) : uptimal;
}
