import { checkLength } from "../../common/errors.js";
import { baseCase, type Recursion, recurse } from "../../common/recurse.js";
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

export const unbarred = (body: string): Text => ({ body, bars: 0 });

export function whole({ body, bars }: Text, style: Style): string {
  return bars > 0 ? style.braces(body) : body;
}

/** A number before an infinitesimal, where 0 goes unsaid. */
export function afterNumber(x: Dyadic, infinitesimal: string, style: Style): Text {
  return unbarred(x === 0 && infinitesimal !== "" ? infinitesimal : style.number(x) + infinitesimal);
}

function list(texts: Text[], style: Style): string {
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

/**
 * ±G = {G | -G}, and likewise for several options, from the texts of Left's.
 * @param isBare Whether a lone option needs no parentheses.
 */
export function plusMinus(texts: Text[], isBare: boolean, style: Style): Text {
  if (texts.length > 1) return unbarred(style.plusMinus + style.braces(list(texts, style)));
  const [only] = texts;
  return unbarred(style.plusMinus + (isBare || only.bars > 0 ? whole(only, style) : `(${only.body})`));
}

function term(x: Dyadic, arrows: string, star: number, style: Style): Text {
  const nimber = star === 0 ? "" : style.star + (star > 1 ? star : "");
  return afterNumber(x, arrows + nimber, style);
}

/** The G, more than infinitesimal, for which a form is x + Tiny(G) = {x || x | x - G}; with sign -1, x + Miny(G). */
function tinySubscript(g: CanonicalForm, sign: 1 | -1): CanonicalForm | undefined {
  const [own, other] = sign > 0 ? (["left", "right"] as const) : (["right", "left"] as const);
  const x = g.leftStop;
  const fits = (form: CanonicalForm): boolean =>
    !form.isClosed && form.left.length + form.right.length === 2 && isStarred(form[own][0], x, 0);
  if (!fits(g) || !fits(g[other][0])) return undefined;
  const [threat] = g[other][0][other];
  if (compare(threat[`${other}Stop`], x) === 0) return undefined;
  const gain = subtract(threat, CanonicalForm.closed(x));
  return sign > 0 ? negate(gain) : gain;
}

/** Joins by concatenation, which shares the strings, so a text too long is found out before it is copied. */
export function writeForm(root: CanonicalForm, style: Style): Text {
  const uptimals = new Map<CanonicalForm, Uptimal | false>();
  return recurse<CanonicalForm, Text>(root, (g) => {
    if (g.isClosed) return baseCase(term(g.leftStop, g.ups === 0 ? "" : style.ups(g.ups), g.star, style));
    const uptimal = asUptimal(g, uptimals);
    if (uptimal) return baseCase(term(uptimal.x, style.uptimal(uptimal), uptimal.star, style));
    for (const sign of [1, -1] as const) {
      const subscript = tinySubscript(g, sign);
      if (subscript)
        return joining([subscript], ([text]) =>
          afterNumber(g.leftStop, style.tiny(sign, whole(text, style)), style),
        );
    }
    const isSwitch = compare(g.leftStop, minus(g.rightStop)) === 0 && equal(g, negate(g));
    const { left, right } = listed(g);
    if (isSwitch) return joining(left, (texts) => plusMinus(texts, left[0].isNumber, style));
    return joining(left.concat(right), (texts) => barred(texts, left.length, style));
  });
}

function joining(
  parts: readonly CanonicalForm[],
  join: (texts: Text[]) => Text,
): Recursion<CanonicalForm, Text> {
  return {
    parts,
    build(texts) {
      checkLength(texts.reduce((length, { body }) => length + body.length, 0));
      return join(texts);
    },
  };
}
