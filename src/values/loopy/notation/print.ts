import { PLAYERS } from "../../../solver/ruleset.js";
import { checkLength } from "../../common/errors.js";
import { type Nested, unwind } from "../../common/recurse.js";
import { spend } from "../../common/steps.js";
import type { ValueNotation } from "../../common/written-value.js";
import { CanonicalForm } from "../../normal/forms/form.js";
import {
  afterNumber,
  barred,
  plusMinus,
  type Text,
  unbarred,
  whole,
  writeForm,
} from "../../normal/notation/print.js";
import { STYLES, type Style } from "../../normal/notation/styles.js";
import { bothSides, negateStopper } from "../arithmetic.js";
import { innerOptions, type LoopyForm, strongParts } from "../graph.js";
import { isAtLeast } from "../order.js";
import { type LoopyListing, listSubgames } from "./listing.js";
import { asNamed, asTiny, bold } from "./names.js";

/** Labels for the vertices that play comes back to. The letter v is taken by down. */
const LETTERS = "abcdefghijklmnopqrstu";

/** Writes a graph as a tree. A move back to a game that is still open is `pass`, or else that game's label. */
export class LoopyPrinter {
  private readonly style: Style;
  /** The games that are open, with their labels once they need one. */
  private readonly open = new Map<number, string | undefined>();
  /** A game on no cycle but a pass is written alike wherever it stands. */
  private readonly isAlone: boolean[] = [];
  /** Whether that holds of all its subgames too. */
  private readonly isPlumtree: boolean[] = [];
  private readonly texts = new Map<number, Text>();
  private labels = 0;

  constructor(
    private readonly listing: LoopyListing,
    private readonly notation: ValueNotation,
  ) {
    this.style = STYLES[notation];
    for (const [v, ...others] of strongParts(listing.games)) {
      this.isAlone[v] = others.length === 0;
      this.isPlumtree[v] =
        this.isAlone[v] && innerOptions(listing.games[v]).every((w) => w === v || this.isPlumtree[w]);
    }
  }

  print(): string {
    const { onside, offside } = this.listing;
    const [on, off] = [onside, offside].map((side) => whole(unwind(this.text(side)), this.style));
    if (onside === offside) return on;
    if (on === this.keyword("on") && off === this.keyword("off")) return this.keyword("dud");
    return `${on} ${this.notation === "latex" ? "\\mathbin{\\&}" : "&"} ${off}`;
  }

  private keyword(name: string): string {
    return this.notation === "latex" ? bold(name) : name;
  }

  private *text(game: number): Nested<Text> {
    if (this.open.has(game)) return unbarred(this.assignLabel(game));
    const text =
      this.texts.get(game) ?? this.named(game) ?? (yield* this.tiny(game)) ?? (yield* this.byOptions(game));
    checkLength(text.body.length);
    if (this.isAlone[game]) this.texts.set(game, text);
    return text;
  }

  private assignLabel(game: number): string {
    let label = this.open.get(game);
    if (label === undefined) {
      const n = this.labels++;
      label = LETTERS[n] ?? (this.notation === "latex" ? `a_{${n}}` : `a${n}`);
      this.open.set(game, label);
    }
    return label;
  }

  private named(game: number): Text | undefined {
    const { form } = this.listing.games[game];
    if (form instanceof CanonicalForm) return writeForm(form, this.style);
    const name = asNamed(form);
    return name && afterNumber(name.x, name.named[this.notation], this.style);
  }

  private *tiny(game: number): Generator<Nested<Text>, Text | undefined, Text> {
    const { style } = this;
    for (const sign of [1, -1] as const) {
      const tiny = this.isPlumtree[game] && asTiny(this.listing.games[game].form as LoopyForm, sign);
      if (!tiny) continue;
      const listing = listSubgames(bothSides(tiny.subscript));
      const subscript = yield new LoopyPrinter(listing, this.notation).text(listing.onside);
      return afterNumber(tiny.x, style.tiny(sign, whole(subscript, style)), style);
    }
    return undefined;
  }

  private *byOptions(game: number): Nested<Text> {
    const { style } = this;
    const isSwitch = this.isSwitch(game);
    const texts: Text[] = [];
    this.open.set(game, undefined);
    for (const player of isSwitch ? (["left"] as const) : PLAYERS) {
      const options = this.listing.games[game][player];
      spend(16 * options.length);
      for (const option of options) if (option !== game) texts.push(yield this.text(option));
      if (options.includes(game)) texts.push(unbarred(this.keyword("pass")));
    }
    const label = this.open.get(game);
    this.open.delete(game);

    const isBare = ({ body }: Text): boolean => ["on", "over"].some((name) => body === this.keyword(name));
    if (isSwitch) return plusMinus(texts, isBare(texts[0]), style);
    const text = barred(texts, this.listing.games[game].left.length, style);
    return label ? unbarred(label + whole(text, style)) : text;
  }

  /** Whether the game is ±(Left's options), which cannot be said of one that play comes back to. */
  private isSwitch(game: number): boolean {
    const { form, left, right } = this.listing.games[game];
    if (!this.isAlone[game] || left.includes(game) || left.length !== right.length) return false;
    const negative = negateStopper(form);
    return isAtLeast(form, negative) && isAtLeast(negative, form);
  }
}
