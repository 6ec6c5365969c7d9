import { interpolateRdYlBu, interpolateViridis } from "d3-scale-chromatic";
import { show } from "../../../base/errors.js";
import { usageError } from "../../../base/options.js";
import { type Fraction, isFraction, sign, sortedSet, ZERO } from "../../../piecewise/fraction.js";
import { asText, byName, type CellContent } from "../../cells.js";
import { toFloat } from "../../picture/axis.js";
import { withMinus } from "../../picture/parts.js";

export const SCALES = ["auto", "sequential", "diverging", "categorical"] as const;

/** Paul Tol's "muted" scheme, made to be told apart by the colour-blind. */
const CATEGORIES: readonly string[] =
  "#88ccee #cc6677 #ddcc77 #117733 #332288 #44aa99 #882255 #999933 #aa4499".split(" ");

/** How the cells of a heat map look. */
export interface CellColours {
  /** The colour of each distinct value, by its text, in order. */
  readonly colours: ReadonlyMap<string, string>;
  /** For numbers on a scale, its ends and the colour of any number between them. */
  readonly range?: { readonly low: Fraction; readonly high: Fraction; at(value: Fraction): string };
}

export function contentText(content: CellContent): string {
  return isFraction(content) ? withMinus(content.toFraction()) : asText(content ?? "");
}

function share(value: Fraction, from: Fraction, to: Fraction): number {
  return from.equals(to) ? 0.5 : toFloat(value.sub(from).div(to.sub(from)));
}

/** Each sign has half of the scale, and starts a step away from the middle, so that no sign is in doubt. */
function diverging(value: Fraction, low: Fraction, high: Fraction): string {
  const strength = 0.12 + 0.38 * share(value, ZERO, sign(value) < 0 ? low : high);
  const channels = interpolateRdYlBu(0.5 + sign(value) * strength).match(/\d+/g) ?? [];
  return `#${channels.map((digits) => Number(digits).toString(16).padStart(2, "0")).join("")}`;
}

function categories(texts: readonly string[]): CellColours {
  const colour = (i: number): string =>
    texts.length <= CATEGORIES.length ? CATEGORIES[i] : interpolateViridis(i / (texts.length - 1));
  return { colours: new Map(texts.map((text, i) => [text, colour(i)])) };
}

/** `distinct` holds one cell for each text. */
export function colourValues(
  distinct: ReadonlyMap<string, CellContent>,
  scale: (typeof SCALES)[number],
): CellColours {
  const numbers = sortedSet([...distinct.values()].filter(isFraction));
  const words = [...distinct.keys()].filter((text) => !isFraction(distinct.get(text)));
  if (words.length > 0 && (scale === "sequential" || scale === "diverging")) {
    throw usageError(`A ${scale} scale needs numbers, but a cell holds ${show(words[0])}.`);
  }
  if (words.length > 0 || numbers.length === 0 || scale === "categorical") {
    return categories([...numbers.map(contentText), ...words.sort(byName)]);
  }
  const [low, high] = [numbers[0], numbers[numbers.length - 1]];
  const isDiverging = scale === "auto" ? sign(low) < 0 && sign(high) > 0 : scale === "diverging";
  const at = (value: Fraction): string =>
    isDiverging ? diverging(value, low, high) : interpolateViridis(share(value, low, high));
  return {
    colours: new Map(numbers.map((value) => [contentText(value), at(value)])),
    range: { low, high, at },
  };
}
