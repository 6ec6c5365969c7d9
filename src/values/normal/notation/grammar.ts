// sum     = signed { ("+" | "-" | "+-") signed }
// signed  = { "+" | "-" } [ "+-" ] ( "(" sum ")" | "{" lists "}" | term )
// term    = [ number ] ( ("Tiny" | "Miny") "(" sum ")" | [ arrows ] [ star ] ), with no spaces, and not empty
import { ZERO } from "../../../piecewise/fraction.js";
import { type Nested, unwind } from "../../common/recurse.js";
import { Scanner } from "../../common/scanner.js";
import { add, negate, ZERO_FORM } from "../forms/arithmetic.js";
import { canonicalForm } from "../forms/canonical.js";
import { type Dyadic, fromFraction, minus } from "../forms/dyadic.js";
import { CanonicalForm } from "../forms/form.js";
import { uptimalForm } from "./uptimals.js";

const PLUS_MINUS = /\+-|±/y;

/** A rule of the grammar. It yields to have a nested expression read, so that depth costs no call stack. */
export type Reading<Result, G> = Generator<Nested<G>, Result, G>;

/** Reads CGSuite's notation for normal play. A subclass says what its games G are, and may add rules. */
export abstract class Grammar<G> {
  protected readonly scanner: Scanner;

  constructor(private readonly text: string) {
    this.scanner = new Scanner(text);
  }

  protected abstract short(form: CanonicalForm): G;
  protected abstract game(left: readonly G[], right: readonly G[]): G;
  protected abstract add(g: G, h: G): G;
  protected abstract negate(g: G): G;

  read(): G {
    const { scanner } = this;
    const value = unwind(this.expression());
    if (scanner.sees(/[|,]/y)) scanner.fail("options must stand between braces, as in {1|0}");
    if (scanner.skip() < this.text.length) scanner.expected('"+", "-" or the end');
    return value;
  }

  protected *expression(): Reading<G, G> {
    let total = yield* this.signed();
    while (this.scanner.sees(/[-+±]/y)) {
      const subtracts = this.scanner.take(/-/y) !== undefined;
      total = this.add(total, this.flipped(yield* this.signed(), subtracts));
    }
    return total;
  }

  private *signed(): Reading<G, G> {
    const { scanner } = this;
    let negated = false;
    for (let sign = scanner.take(/-|\+(?!-)/y); sign; sign = scanner.take(/-|\+(?!-)/y)) {
      // A minus before a digit belongs to the number alone: -1^ is -1 + ↑.
      if (sign === "-" && scanner.sees(/\.?\d/y)) return this.flipped(yield* this.term(true), negated);
      negated = negated !== (sign === "-");
    }
    if (!scanner.take(PLUS_MINUS)) return this.flipped((yield* this.operand(false))[0], negated);
    const options = yield* this.operand(true);
    const negatives = options.map((option) => this.negate(option));
    return this.game(options, negatives);
  }

  private flipped(g: G, negated: boolean): G {
    return negated ? this.negate(g) : g;
  }

  /** One game, or after ± perhaps a list of them in braces. */
  protected *operand(mayBeList: boolean): Reading<readonly G[], G> {
    if (this.scanner.take(/\{/y)) return yield* this.lists(mayBeList);
    if (this.scanner.take(/\(/y)) return [yield* this.parenthesized()];
    return [yield* this.term(false)];
  }

  private *parenthesized(): Reading<G, G> {
    const inside = yield this.expression();
    return this.scanner.take(/\)/y) ? inside : this.scanner.expected('")"');
  }

  /** Lists of options between runs of bars, up to the closing brace. The shorter a run, the tighter it binds. */
  private *lists(mayBeList: boolean): Reading<readonly G[], G> {
    const { scanner } = this;
    const waiting: { left: readonly G[]; bars: number }[] = [];
    for (;;) {
      let options: G[] = [];
      if (!scanner.sees(/[|}]/y)) {
        do options.push(yield this.expression());
        while (scanner.take(/,/y));
      }
      const place = scanner.skip();
      const mark = scanner.take(/\|+|\}/y) ?? scanner.expected('",", "|" or "}"');
      if (mark === "}" && waiting.length === 0 && !(mayBeList && options.length > 0)) {
        scanner.fail("a bar must part Left's options from Right's", place);
      }
      const bars = mark === "}" ? Infinity : mark.length;
      for (let last = waiting.at(-1); last && last.bars <= bars; last = waiting.at(-1)) {
        if (last.bars === bars)
          scanner.fail("two runs of bars are equally long, so the nesting is unclear", place);
        options = [this.game(last.left, options)];
        waiting.pop();
      }
      if (mark === "}") return options;
      waiting.push({ left: options, bars });
    }
  }

  private *term(negative: boolean): Reading<G, G> {
    const { scanner } = this;
    const start = scanner.skip();
    const size = number(scanner);
    const x = negative ? minus(size) : size;
    const name = scanner.adjacent(/[TM]iny\s*\(/iy);
    if (name) {
      const zero = [this.short(ZERO_FORM)];
      const threat = this.game(zero, [this.negate(yield* this.parenthesized())]);
      const tiny = this.flipped(this.game(zero, [threat]), /^m/i.test(name));
      return this.add(this.short(CanonicalForm.closed(x)), tiny);
    }
    const g = this.infinitesimal(x);
    return scanner.place > start ? g : scanner.expected("a value");
  }

  /** The arrows and star at this place, added to x. */
  protected infinitesimal(x: Dyadic): G {
    const { scanner } = this;
    const arrows = scanner.adjacent(/[\^⇑]+|[v⇓]+/y)?.replace(/[⇑⇓]/g, "$&$&") ?? "";
    const sign = /[v⇓]/.test(arrows) ? -1 : 1;
    const bracket = arrows.length === 1 ? scanner.adjacent(/[<[]/y) : undefined;
    const n = (arrows.length === 1 ? scanner.count() : undefined) ?? (bracket ? 0 : arrows.length);
    if (bracket && n === 0) scanner.fail("a power of up must be a whole number from 1 on");
    if (bracket && !scanner.adjacent(bracket === "<" ? />/y : /\]/y)) {
      scanner.expected(bracket === "<" ? '">"' : '"]"');
    }
    const star = scanner.adjacent(/\*/y) ? (scanner.count() ?? 1) : 0;
    if (!bracket) return this.short(CanonicalForm.closed(x, n === 0 ? 0 : sign * n, star));
    const uptimal = uptimalForm({
      x,
      kind: bracket === "<" ? "power" : "sum",
      sign,
      n,
      star: star === 1 ? 1 : 0,
    });
    return this.short(star > 1 ? add(uptimal, CanonicalForm.closed(0, 0, star)) : uptimal);
  }
}

/** The number at this place, or 0 if there is none. */
function number(scanner: Scanner): Dyadic {
  const start = scanner.place;
  const x = fromFraction(scanner.number() ?? ZERO);
  return x ?? scanner.fail("the denominator of a short game must be a power of two", start);
}

class ShortGrammar extends Grammar<CanonicalForm> {
  protected short = (form: CanonicalForm): CanonicalForm => form;
  protected game = canonicalForm;
  protected add = add;
  protected negate = negate;
}

export function parseShort(text: string): CanonicalForm {
  return new ShortGrammar(text).read();
}
