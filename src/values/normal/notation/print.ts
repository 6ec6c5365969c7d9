import { checkLength } from "../../common/errors.js";
import { recurse } from "../../common/recurse.js";
import { negate, subtract } from "../forms/arithmetic.js";
import { isStarred } from "../forms/canonical.js";
import { compare, type Dyadic, minus } from "../forms/dyadic.js";
import { CanonicalForm } from "../forms/form.js";
import { equal } from "../forms/order.js";
import { listed } from "./listing.js";
import type { Style } from "./styles.js";
import { asUptimal, type Uptimal } from "./uptimals.js";

/** As in CGSuite. Longer runs of bars cannot be counted by eye. */
const MOST_BARS = 4;

/** A game's text. With `bars` above 0 it is a pair of lists, and lacks its outer braces. */
export interface Text {
  readonly body: string;
  readonly bars: number;
}

/** How to write a game: the games that its text mentions, and what to make of their texts. */
interface TextLayout {
  readonly parts: readonly CanonicalForm[];
  write(texts: Text[]): Text;
}

export const unbarred = (body: string): Text => ({ body, bars: 0 });

export function whole({ body, bars }: Text, style: Style): string {
  return bars > 0 ? style.braces(body) : body;
}

/** A number before an infinitesimal, where 0 goes unsaid. */
export function afterNumber(x: Dyadic, infinitesimal: string, style: Style): Text {
  return unbarred(x === 0 && infinitesimal !== "" ? infinitesimal : style.number(x) + infinitesimal);
}

export function list(texts: Text[], style: Style): string {
  return texts.map((text) => whole(text, style)).reduce((all, text) => all + style.comma + text);
}

/**
 * A game by its options, of which the first `lefts` are Left's. A lone option drops its braces, and the bars
 * outside it grow by one.
 */
export function barred(texts: Text[], lefts: number, style: Style): Text {
  const [left, right] = [texts.slice(0, lefts), texts.slice(lefts)].map((side) =>
    side.length === 1 && side[0].bars < MOST_BARS ? side[0] : unbarred(list(side, style)),
  );
  const bars = 1 + Math.max(left.bars, right.bars);
  return { body: left.body + style.bars(bars) + right.body, bars };
}

/** Joins by concatenation, which shares the strings, so a text too long is found out before it is copied. */
class Printer {
  private readonly uptimals = new Map<CanonicalForm, Uptimal | false>();

  constructor(private readonly style: Style) {}

  layout(g: CanonicalForm): TextLayout {
    const { style } = this;
    if (g.isClosed) return this.term(g.leftStop, g.ups === 0 ? "" : style.ups(g.ups), g.star);
    const uptimal = asUptimal(g, this.uptimals);
    if (uptimal) return this.term(uptimal.x, style.uptimal(uptimal), uptimal.star);
    return this.plusMinus(g) ?? this.tiny(g, 1) ?? this.tiny(g, -1) ?? this.lists(g);
  }

  private term(x: Dyadic, arrows: string, star: number): TextLayout {
    const nimber = star === 0 ? "" : this.style.star + (star > 1 ? star : "");
    return { parts: [], write: () => afterNumber(x, arrows + nimber, this.style) };
  }

  /** ±G = {G | -G}, and likewise for several options. */
  private plusMinus(g: CanonicalForm): TextLayout | undefined {
    if (compare(g.leftStop, minus(g.rightStop)) !== 0 || !equal(g, negate(g))) return undefined;
    const parts = listed(g).left;
    const operand = (texts: Text[]): string => {
      if (texts.length > 1) return this.style.braces(list(texts, this.style));
      return texts[0].bars > 0 || parts[0].isNumber ? whole(texts[0], this.style) : `(${texts[0].body})`;
    };
    return { parts, write: (texts) => unbarred(this.style.plusMinus + operand(texts)) };
  }

  /** x + Tiny(G) = {x || x | x - G}, for a G that is more than infinitesimal; with sign -1, Miny. */
  private tiny(g: CanonicalForm, sign: 1 | -1): TextLayout | undefined {
    const [own, other] = sign > 0 ? (["left", "right"] as const) : (["right", "left"] as const);
    const x = g.leftStop;
    const fits = (form: CanonicalForm): boolean =>
      !form.isClosed && form.left.length + form.right.length === 2 && isStarred(form[own][0], x, 0);
    if (!fits(g) || !fits(g[other][0])) return undefined;
    const [threat] = g[other][0][other];
    if (compare(threat[`${other}Stop`], x) === 0) return undefined;
    const gain = subtract(threat, CanonicalForm.closed(x));
    return {
      parts: [sign > 0 ? negate(gain) : gain],
      write: ([subscript]) => afterNumber(x, this.style.tiny(sign, whole(subscript, this.style)), this.style),
    };
  }

  private lists(g: CanonicalForm): TextLayout {
    const { left, right } = listed(g);
    return { parts: left.concat(right), write: (texts) => barred(texts, left.length, this.style) };
  }
}

export function writeForm(g: CanonicalForm, style: Style, maxLength: number): Text {
  const printer = new Printer(style);
  const check = (length: number): void => checkLength(length, maxLength);
  const layouts = new Map<CanonicalForm, TextLayout>();
  const texts = new Map<CanonicalForm, Text>();
  return recurse<CanonicalForm, Text>(g, {
    known: (form) => texts.get(form),
    parts(form) {
      const layout = printer.layout(form);
      layouts.set(form, layout);
      return layout.parts;
    },
    join(form, parts) {
      check(parts.reduce((length, { body }) => length + body.length, 0));
      const written = (layouts.get(form) as TextLayout).write(parts);
      texts.set(form, written);
      return written;
    },
  });
}

export function printShort(g: CanonicalForm, style: Style, maxLength: number): string {
  const text = whole(writeForm(g, style, maxLength), style);
  checkLength(text.length, maxLength);
  return text;
}
