// The grammar of short games, with these additions:
// expression = sum [ "&" sum ]
// operand    = "dud" | "pass" | label "{" lists "}" | label
// term       = [ number ] a name such as "over"

import { canonicalForm } from "../../normal/forms/canonical.js";
import type { Dyadic } from "../../normal/forms/dyadic.js";
import { CanonicalForm } from "../../normal/forms/form.js";
import { Grammar, type Reading } from "../../normal/notation/grammar.js";
import { addSides, bothSides, negateSides } from "../arithmetic.js";
import { byPlayer, explore, type Stopper, type Vertex } from "../graph.js";
import { isAtLeast } from "../order.js";
import { findSides, type StopperSides } from "../sides.js";
import { NAMED_STOPPERS, shaped } from "./names.js";

/** A game in braces. It is solved only when it must be, since it may refer to a game that is still being read. */
class Braces {
  options: Vertex<LoopyTerm> | undefined;
}

type LoopyTerm = StopperSides | Braces;

const PASS = new Braces();
const NAME = /(?:on|off|over|under|upon|downon)(?![a-z\d])|[\^v](?:\[on\]|<on>)\*?/y;
const ALIASES: Readonly<Record<string, string>> = { upon: "^[on]", downon: "v[on]" };
/** Any word but a name, a run of downs, Tiny and Miny. */
const WORD = /(?!(?:on|off|over|under|upon|downon|v+\d*|[tm]iny)(?![a-z\d]))[a-z][a-z\d]*/iy;

function named(name: string, x: Dyadic): Stopper {
  const [{ shape }] = NAMED_STOPPERS.filter(({ plain }) => plain === (ALIASES[name] ?? name));
  return shaped(shape, x);
}

function shortForms(terms: readonly LoopyTerm[]): CanonicalForm[] | undefined {
  const forms = terms.map((term) => !(term instanceof Braces) && term.onside === term.offside && term.onside);
  return forms.every((form) => form instanceof CanonicalForm) ? forms : undefined;
}

class LoopyGrammar extends Grammar<LoopyTerm> {
  private readonly labels = new Map<string, Braces>();

  solved(term: LoopyTerm): StopperSides {
    if (!(term instanceof Braces)) return term;
    const fault = "pass or a label must stand alone as an option, and cannot be added or negated";
    return findSides((side) => {
      const { graph } = explore([term], ({ options = this.scanner.fail(fault) }, player, numberOf) =>
        options[player].map((option) => (option instanceof Braces ? numberOf(option) : option[side])),
      );
      return graph;
    });
  }

  protected short(form: CanonicalForm): LoopyTerm {
    return bothSides(form);
  }

  protected game(left: readonly LoopyTerm[], right: readonly LoopyTerm[]): LoopyTerm {
    const [lefts, rights] = [shortForms(left), shortForms(right)];
    if (lefts && rights) return bothSides(canonicalForm(lefts, rights));
    const game = new Braces();
    game.options = byPlayer((player) =>
      ({ left, right })[player].map((option) => (option === PASS ? game : option)),
    );
    return game;
  }

  protected add(g: LoopyTerm, h: LoopyTerm): LoopyTerm {
    return addSides(this.solved(g), this.solved(h));
  }

  protected negate(g: LoopyTerm): LoopyTerm {
    return negateSides(this.solved(g));
  }

  protected override *expression(): Reading<LoopyTerm, LoopyTerm> {
    const first = yield* super.expression();
    const place = this.scanner.skip();
    if (!this.scanner.take(/&/y)) return first;
    const [{ onside }, { offside }] = [this.solved(first), this.solved(yield* super.expression())];
    if (isAtLeast(onside, offside)) return { onside, offside };
    return this.scanner.fail("the onside, before &, must be at least the offside", place);
  }

  protected override *operand(mayBeList: boolean): Reading<readonly LoopyTerm[], LoopyTerm> {
    const { scanner, labels } = this;
    const place = scanner.skip();
    const label = scanner.take(WORD);
    if (label === undefined) return yield* super.operand(mayBeList);
    if (label === "pass") return [PASS];
    if (label === "dud") return [{ onside: named("on", 0), offside: named("off", 0) }];
    const outer = labels.get(label);
    if (!scanner.sees(/\{/y))
      return [
        outer ?? scanner.fail(`${label} is neither a value nor the label of a game that it stands in`, place),
      ];

    const game = new Braces();
    labels.set(label, game);
    const [inside] = yield* super.operand(false);
    if (outer) labels.set(label, outer);
    else labels.delete(label);
    if (inside instanceof Braces) game.options = inside.options;
    return [inside];
  }

  protected override infinitesimal(x: Dyadic): LoopyTerm {
    const name = this.scanner.adjacent(NAME);
    return name ? bothSides(named(name, x)) : super.infinitesimal(x);
  }
}

export function parseLoopy(text: string): StopperSides {
  const grammar = new LoopyGrammar(text);
  return grammar.solved(grammar.read());
}
